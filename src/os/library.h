/* Dynamic libraries. None is ever closed: drivers leave threads and exit handlers behind. */
#ifndef OS_LIBRARY_H
#define OS_LIBRARY_H

#include "os/file.h"

/* NULL on failure, with the linker's words in `problem`. */
void *library_open(arena *pool, const char *name, const char **problem);
/* The mapped library that gives this process `symbol`, else one whose file name starts with `prefix`. */
void *library_mapped(const char *symbol, const char *prefix);
void *library_symbol(void *library, const char *name);
/* Resolved paths, or NULL. */
const char *library_path(arena *pool, void *library);
const char *library_path_at(arena *pool, const void *address);
/* Every file of this name that the linker could find, in the order in which it looks. */
name_list library_search(arena *pool, const char *name);
/* "32-bit", "another processor" and the like if the file is a library that this process cannot load. */
const char *library_foreign_build(const char *path);
/* One of cldev's own programs or drivers: in `folder`, else beside the library, else where installed. */
const char *helper_path(arena *pool, const char *folder, const char *name);

#endif
