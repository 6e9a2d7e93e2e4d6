// Stands in for the C library's ways of opening a file; probe.h says what for.
#include "runner/support/probe/probe.h"
#include "runner/support/supervisor/protocol.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define STANDS_IN_FOR(name) __asm__(name) __attribute__((visibility("default")))
#define SAME_AS(name) __attribute__((alias(name)))

int probed_open(const char *path, int flags, ...) STANDS_IN_FOR("open");
int probed_open64(const char *path, int flags, ...) STANDS_IN_FOR("open64") SAME_AS("open");
FILE *probed_fopen(const char *path, const char *mode) STANDS_IN_FOR("fopen");
FILE *probed_fopen64(const char *path, const char *mode) STANDS_IN_FOR("fopen64") SAME_AS("fopen");
FILE *probed_freopen(const char *path, const char *mode, FILE *stream) STANDS_IN_FOR("freopen");
FILE *probed_freopen64(const char *path, const char *mode, FILE *stream) STANDS_IN_FOR("freopen64")
    SAME_AS("freopen");

static void tell(const char *line, int length) {
    int cause = errno;
    if (write(SIDE_DESCRIPTOR, line, (size_t)length) < 0)
        errno = cause;
}

// Returns the path to open in its place.
static const char *notice(const char *path, bool writes) {
    char line[PATH_MAX + 3];
    if (!path || strlen(path) > PATH_MAX || strchr(path, '\n'))
        return path;
    int length = snprintf(line, sizeof line, "\n%s\n", path);
    const char *redirects = getenv(PROBE_REDIRECTS);
    if (redirects && strstr(redirects, line))
        return writes ? "/proc/self/fd/1" : "/proc/self/fd/0";
    line[0] = writes ? OPENED_TO_WRITE : OPENED_TO_READ;
    if (getenv(PROBE_OPENS))
        tell(line, length);
    return path;
}

int probed_open(const char *path, int flags, ...) {
    bool has_mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
    va_list rest;
    va_start(rest, flags);
    mode_t mode = has_mode ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    if (!(flags & O_DIRECTORY))
        path = notice(path, (flags & O_ACCMODE) == O_WRONLY || (flags & O_TRUNC));
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

FILE *probed_fopen(const char *path, const char *mode) {
    void *symbol = dlsym(RTLD_NEXT, "fopen64");
    FILE *(*real)(const char *, const char *) = NULL;
    memcpy(&real, &symbol, sizeof real);
    return real(notice(path, *mode != 'r'), mode);
}

FILE *probed_freopen(const char *path, const char *mode, FILE *stream) {
    void *symbol = dlsym(RTLD_NEXT, "freopen64");
    FILE *(*real)(const char *, const char *, FILE *) = NULL;
    memcpy(&real, &symbol, sizeof real);
    return real(notice(path, *mode != 'r'), mode, stream);
}
