// Scratch folders. One under TMPDIR is locked while it is in use, which is how a later run tells
// those that a killed one has left.
#include "system/files.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/interrupt.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static const char PATTERN[] = "tiltlab-scratch-XXXXXX", PATTERN_BESIDE[] = ".tiltlab-XXXXXX";
enum { RANDOM_LETTERS = 6 };

typedef struct held_lock {
    const char *path;
    int descriptor;
    struct held_lock *next;
} held_lock;

static pthread_mutex_t guard = PTHREAD_MUTEX_INITIALIZER;
static held_lock *held;

static int open_folder(const char *path) {
    return open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

static void clear_if_abandoned(const char *path) {
    int descriptor = open_folder(path);
    struct stat status;
    if (descriptor < 0)
        return;
    if (fstat(descriptor, &status) == 0 && status.st_uid == geteuid() &&
        (status.st_mode & ACCESSPERMS) == S_IRWXU && flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
        folder_empty(path);
        rmdir(path);
    }
    close(descriptor);
}

static bool fits(const char *name, const char *pattern) {
    return strlen(name) == strlen(pattern) &&
           strncmp(name, pattern, strlen(pattern) - RANDOM_LETTERS) == 0;
}

static void clear_abandoned(const char *parent) {
    static atomic_flag has_looked = ATOMIC_FLAG_INIT;
    DIR *folder = atomic_flag_test_and_set(&has_looked) ? NULL : opendir(parent);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (!fits(entry->d_name, PATTERN))
            continue;
        g_autofree char *path = string_format("%s/%s", parent, entry->d_name);
        clear_if_abandoned(path);
    }
    closedir(folder);
}

// False, with errno set, if it cannot be opened: another run may have cleared it just before.
static bool hold(const char *path) {
    int descriptor = open_folder(path);
    if (descriptor < 0)
        return false;
    flock(descriptor, LOCK_EX); // Where there are no locks, nobody clears it either.
    if (!path_exists(path)) {
        close(descriptor);
        errno = ENOENT;
        return false;
    }
    held_lock *lock = tl_allocate(1, sizeof *lock);
    pthread_mutex_lock(&guard);
    *lock = (held_lock){path, descriptor, held};
    held = lock;
    pthread_mutex_unlock(&guard);
    return true;
}

static void let_go(const char *path) {
    pthread_mutex_lock(&guard);
    held_lock **link = &held;
    while (*link && (*link)->path != path)
        link = &(*link)->next;
    held_lock *lock = *link;
    if (lock) {
        *link = lock->next;
        close(lock->descriptor);
        free(lock);
    }
    pthread_mutex_unlock(&guard);
}

// On failure errno is set.
static char *make_in(const char *parent, const char *name, bool locks) {
    char *path = NULL;
    for (bool was_cleared = true; was_cleared;) {
        g_autofree char *pattern = string_format("%s/%s", parent, name);
        bool made = mkdtemp(pattern) != NULL;
        path = made ? realpath(pattern, NULL) : NULL;
        if (path && locks && !hold(path)) {
            free(path);
            path = NULL;
        }
        int cause = errno;
        if (made && !path)
            rmdir(pattern);
        was_cleared = made && !path && cause == ENOENT;
        errno = cause;
    }
    return path;
}

const char *temporary_folder(void) {
    const char *chosen = getenv("TMPDIR");
    return chosen && *chosen ? chosen : "/tmp";
}

char *scratch_make(const char *beside, tl_error *error) {
    g_autofree char *parent = beside ? path_folder(beside) : tl_duplicate(temporary_folder());
    if (!beside)
        clear_abandoned(parent);
    interrupt_hold();
    char *path = make_in(parent, beside ? PATTERN_BESIDE : PATTERN, !beside);
    if (!path) {
        tl_error_set(error, TL_FAILURE, "%s: cannot make a scratch folder there: %s%s", parent,
                     tl_cause(errno), errno == EMFILE ? _(" (see ulimit -n)") : "");
        interrupt_release();
    }
    return path;
}

void scratch_remove(char *path) {
    if (!path)
        return;
    folder_empty(path);
    rmdir(path);
    let_go(path);
    free(path);
    interrupt_release();
}

static bool is_scratch_name(const char *name) {
    if (!string_starts_with(name, PARTIAL_FILE))
        return fits(name, PATTERN_BESIDE);
    const char *number = name + strlen(PARTIAL_FILE);
    return *number && number[strspn(number, "0123456789")] == '\0';
}

// Somebody else's folder may have such a name, and would have other contents.
static bool holds_only_scratch_work(const char *path) {
    DIR *folder = opendir(path);
    if (!folder)
        return true;
    g_auto(string_list) names = {0};
    list_add_words(&names, ". .. " SCRATCH_NEW " " SCRATCH_OLD);
    bool only = true;
    for (const struct dirent *entry; only && (entry = readdir(folder));)
        only = list_holds(&names, entry->d_name);
    closedir(folder);
    return only;
}

void scratch_clear_in(const char *folder) {
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (!is_scratch_name(entry->d_name))
            continue;
        g_autofree char *path = string_format("%s/%s", folder, entry->d_name);
        if (holds_only_scratch_work(path)) {
            folder_empty(path);
            remove(path);
        }
    }
    closedir(entries);
}
