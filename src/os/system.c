#include "os/system.h"

#include "base/text.h"
#include "os/file.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

double clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* These variables name libraries to load, so a set-user-ID program must not heed them. */
const char *environment_raw(const char *name)
{
    return secure_getenv(name);
}

const char *environment_get(const char *name)
{
    const char *value = environment_raw(name);
    return value && *value ? value : NULL;
}

const char *host_name(arena *pool)
{
    char name[HOST_NAME_MAX + 1] = "";
    return gethostname(name, sizeof name - 1) == 0 ? arena_string(pool, name) : NULL;
}

unsigned user_number(void)
{
    return geteuid();
}

static bool number_in_file(arena *pool, const char *path, const char *after, uint64_t *number)
{
    const char *at = strstr(text_or(file_read_small(pool, path), ""), after);
    at = at ? skip_spaces(at + strlen(after)) : "";
    return take_digits(&at, 10, number);
}

size_t memory_available(void)
{
    arena pool = {0};
    uint64_t kib, limit, available = SIZE_MAX;
    if (number_in_file(&pool, "/proc/meminfo", "MemAvailable:", &kib))
        available = kib * 1024;
    const char *group = strstr(text_or(file_read_small(&pool, "/proc/self/cgroup"), ""), "0::/");
    const char *folder = arena_printf(&pool, "/sys/fs/cgroup%s", group ? group + strlen("0::") : "");
    for (; starts_with(folder, "/sys/fs/cgroup"); folder = path_folder(&pool, folder))
        if (number_in_file(&pool, arena_printf(&pool, "%s/memory.max", folder), "", &limit) &&
            limit < available)
            available = limit;
    arena_free(&pool);
    return (size_t)available;
}

const char *errno_text(int number)
{
    return strerror(number);
}

void *pages_reserve(size_t size)
{
    void *pages =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void pages_release(void *pages, size_t size)
{
    if (pages)
        munmap(pages, size);
}

/* The PROT_ bits of the page at an address, or -1. */
static int protection_at(uintptr_t address)
{
    buffer maps = {0};
    int protection = -1;
    file_read("/proc/self/maps", 64 << 20, &maps);
    span line;
    for (span rest = span_of(buffer_text(&maps)); span_next(&rest, "\n", &line);) {
        const char *at = line.start;
        uint64_t start, end;
        if (take_digits(&at, 16, &start) && *at++ == '-' && take_digits(&at, 16, &end) && address >= start &&
            address < end)
            protection = PROT_READ | (at[2] == 'w' ? PROT_WRITE : 0) | (at[3] == 'x' ? PROT_EXEC : 0);
    }
    buffer_free(&maps);
    return protection;
}

bool pointer_overwrite(void *place, const void *pointer)
{
    size_t page_size = (size_t)sysconf(_SC_PAGESIZE);
    char *page = (char *)place - (uintptr_t)place % page_size;
    int protection = protection_at((uintptr_t)place);
    if (protection < 0 || mprotect(page, page_size, protection | PROT_WRITE) != 0)
        return false;
    memcpy(place, &pointer, sizeof pointer);
    return mprotect(page, page_size, protection) == 0;
}
