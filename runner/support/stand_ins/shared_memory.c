// Named semaphores and shared memory lie in the scratch folder: /dev/shm holds other people's too.
#include "runner/support/stand_ins/stand_in.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <semaphore.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/statvfs.h>
#include <unistd.h>

int open_memory(const char *name, int flags, mode_t mode) STANDS_IN_FOR("shm_open");
int remove_memory(const char *name) STANDS_IN_FOR("shm_unlink");
sem_t *open_semaphore(const char *name, int flags, ...) STANDS_IN_FOR("sem_open");
int close_semaphore(sem_t *semaphore) STANDS_IN_FOR("sem_close");
int remove_semaphore(const char *name) STANDS_IN_FOR("sem_unlink");
int describe_space(const char *path, struct statvfs *space) STANDS_IN_FOR("statvfs");
int describe_large_space(const char *path, struct statvfs *space) STANDS_IN_FOR("statvfs64")
    SAME_AS("statvfs");

static bool path_for(const char *kind, const char *name, char path[PATH_MAX]) {
    name += strspn(name, "/");
    if (!*name || strchr(name, '/'))
        errno = EINVAL;
    else if (snprintf(path, PATH_MAX, "%s/.%s.%s", scratch_folder(), kind, name) >= PATH_MAX)
        errno = ENAMETOOLONG;
    else
        return true;
    return false;
}

int open_memory(const char *name, int flags, mode_t mode) {
    char path[PATH_MAX];
    return path_for("shm", name, path) ? open(path, flags | O_CLOEXEC, mode) : -1;
}

int remove_memory(const char *name) {
    char path[PATH_MAX];
    return path_for("shm", name, path) ? unlink(path) : -1;
}

// It gets its name only once it has its value, since another process may be opening it.
static bool make_semaphore(const char *path, unsigned value) {
    char draft[PATH_MAX];
    sem_t initial;
    if (!path_for("new", "XXXXXX", draft) || sem_init(&initial, true, value) != 0)
        return false;
    int descriptor = mkostemp(draft, O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool made =
        write(descriptor, &initial, sizeof initial) == sizeof initial && link(draft, path) == 0;
    int cause = errno;
    close(descriptor);
    unlink(draft);
    errno = cause;
    return made;
}

sem_t *open_semaphore(const char *name, int flags, ...) {
    char path[PATH_MAX];
    if (!path_for("sem", name, path))
        return SEM_FAILED;
    if (flags & O_CREAT) {
        va_list rest;
        va_start(rest, flags);
        (void)va_arg(rest, mode_t);
        unsigned value = va_arg(rest, unsigned);
        va_end(rest);
        if (!make_semaphore(path, value) && (errno != EEXIST || (flags & O_EXCL)))
            return SEM_FAILED;
    }
    int descriptor = open(path, O_RDWR | O_CLOEXEC);
    if (descriptor < 0)
        return SEM_FAILED;
    void *mapped = mmap(NULL, sizeof(sem_t), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    close(descriptor);
    return mapped == MAP_FAILED ? SEM_FAILED : mapped;
}

int close_semaphore(sem_t *semaphore) {
    return munmap(semaphore, sizeof *semaphore);
}

int remove_semaphore(const char *name) {
    char path[PATH_MAX];
    return path_for("sem", name, path) ? unlink(path) : -1;
}

// Python puts shared values straight into /dev/shm unless that is full, and then into TMPDIR.
int describe_space(const char *path, struct statvfs *space) {
    int descriptor = open(path, O_PATH | O_CLOEXEC);
    if (descriptor < 0)
        return -1;
    int result = fstatvfs(descriptor, space);
    close(descriptor);
    if (strcmp(path, "/dev/shm") == 0)
        space->f_bfree = space->f_bavail = 0;
    return result;
}
