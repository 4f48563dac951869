/* Where drivers are named, by the rules of all loaders; and which of them one loader will skip. */
#ifndef OPENCL_DISCOVER_H
#define OPENCL_DISCOVER_H

#include "model/machine.h"

typedef enum route {
    ROUTE_FOLDER,    /* an .icd file in a folder */
    ROUTE_FILENAMES, /* OCL_ICD_FILENAMES */
    ROUTE_SINGLE     /* OCL_ICD_VENDORS names one file or library */
} route;

/* What is wrong with an .icd file. */
typedef enum flaw {
    FLAW_NONE,
    /* cldev reads through these, and loaders do not. */
    FLAW_BYTE_ORDER_MARK,
    FLAW_CRLF,
    FLAW_QUOTES,
    FLAW_EXTRA_LINES,
    FLAW_SPACES,
    /* With these it names no library. */
    FLAW_EMPTY,
    FLAW_DANGLING,
    FLAW_UNREADABLE,
    FLAW_SUFFIX
} flaw;

typedef struct candidate {
    route route;
    flaw flaw;
    const char *origin;
    const char *folder;  /* with ROUTE_FOLDER */
    const char *library; /* NULL if the file names none */
} candidate;

typedef struct candidates {
    candidate *all;
    size_t count;
} candidates;

candidates discover_drivers(arena *pool);
candidates discover_folder(arena *pool, const char *folder);
/* Adds the folder that this loader reads, if it is not among those tried. */
void discover_for_loader(arena *pool, candidates *found, const loader *used);
/* "has a Windows line ending (CRLF)" and so on. */
const char *flaw_text(flaw which);

typedef enum skip {
    SKIP_NONE,
    SKIP_NO_LOADER,
    SKIP_FLAW,
    SKIP_FILENAMES,
    SKIP_NOT_A_FOLDER,
    SKIP_NO_SLASH,
    SKIP_OTHER_FOLDER
} skip;

/* The folder of .icd files that the loader reads, given the environment. */
const char *loader_folder(const loader *used);
skip loader_skips(arena *pool, const loader *used, const candidate *driver);
const char *skip_text(arena *pool, skip why, const loader *used, const candidate *driver);

#endif
