// Scratch folders. One under TMPDIR is locked while it is in use, which is how a later run tells
// those that a killed one has left.
#include "system/files.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static const char PATTERN[] = "tiltlab-scratch-XXXXXX", PATTERN_BESIDE[] = ".tiltlab-XXXXXX";
enum { RANDOM_LETTERS = 6 };

static GMutex guard;
static GHashTable *locks; // The descriptor of each locked folder, by the address of its path.

static int open_folder(const char *path) {
    return open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

static void clear_if_abandoned(const char *path) {
    g_auto(held_lock) lock = open_folder(path);
    struct stat status;
    if (lock >= 0 && fstat(lock, &status) == 0 && status.st_uid == geteuid() &&
        (status.st_mode & ACCESSPERMS) == S_IRWXU && flock(lock, LOCK_EX | LOCK_NB) == 0)
        folder_remove(path);
}

static bool fits(const char *name, const char *pattern) {
    return strlen(name) == strlen(pattern) &&
           strncmp(name, pattern, strlen(pattern) - RANDOM_LETTERS) == 0;
}

static void clear_abandoned(const char *parent) {
    static atomic_flag has_looked = ATOMIC_FLAG_INIT;
    g_autoptr(GDir) folder =
        atomic_flag_test_and_set(&has_looked) ? NULL : g_dir_open(parent, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = string_format("%s/%s", parent, name);
        if (fits(name, PATTERN))
            clear_if_abandoned(path);
    }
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
    g_mutex_lock(&guard);
    locks = locks ? locks : g_hash_table_new(NULL, NULL);
    g_hash_table_insert(locks, (void *)path, g_memdup2(&descriptor, sizeof descriptor));
    g_mutex_unlock(&guard);
    return true;
}

static void let_go(const char *path) {
    g_autofree void *descriptor = NULL;
    g_mutex_lock(&guard);
    if (locks && g_hash_table_steal_extended(locks, path, NULL, &descriptor))
        close(*(int *)descriptor);
    g_mutex_unlock(&guard);
}

// On failure errno is set.
static char *make_in(const char *parent, const char *name, bool is_locked) {
    char *path = NULL;
    for (bool was_cleared = true; was_cleared;) {
        g_autofree char *pattern = string_format("%s/%s", parent, name);
        bool made = mkdtemp(pattern) != NULL;
        path = made ? realpath(pattern, NULL) : NULL;
        if (path && is_locked && !hold(path))
            g_clear_pointer(&path, free);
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
    folder_remove(path);
    let_go(path);
    free(path);
    interrupt_release();
}

static bool is_scratch_name(const char *name) {
    if (!g_str_has_prefix(name, PARTIAL_FILE))
        return fits(name, PATTERN_BESIDE);
    const char *number = name + strlen(PARTIAL_FILE);
    return *number && number[strspn(number, "0123456789")] == '\0';
}

// Somebody else's folder may have such a name, and would have other contents.
static bool holds_only_scratch_work(const char *path) {
    g_auto(string_list) names = {0};
    folder_names(path, &names);
    return names.count == (size_t)list_holds(&names, SCRATCH_NEW) + list_holds(&names, SCRATCH_OLD);
}

void scratch_clear_in(const char *folder) {
    g_auto(string_list) names = {0};
    folder_names(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        g_autofree char *path = string_format("%s/%s", folder, names.items[i]);
        if (is_scratch_name(names.items[i]) && holds_only_scratch_work(path)) {
            folder_empty(path);
            remove(path);
        }
    }
}
