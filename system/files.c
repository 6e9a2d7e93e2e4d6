#include "system/files.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/interrupt.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_FILE = 256 << 20 };

const char *file_display_name(const char *path) {
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

int file_open(const char *path, tl_error *error) {
    if (strcmp(path, "-") != 0 && path_is_folder(path)) {
        tl_error_set(error, TL_BAD_INPUT, "%s: is a folder; a file is needed", path);
        return -1;
    }
    int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        tl_error_set(error, TL_BAD_INPUT, "%s: cannot open: %s", file_display_name(path),
                     tl_cause(errno));
    return descriptor;
}

bool file_read(const char *path, tl_text *contents, tl_error *error) {
    int descriptor = file_open(path, error);
    if (descriptor < 0)
        return false;
    tl_text_truncate(contents, 0);
    char block[1 << 16];
    ssize_t count = 0;
    while (contents->length <= LARGEST_FILE && (count = read(descriptor, block, sizeof block)) > 0)
        tl_text_append(contents, block, (size_t)count);
    if (count < 0)
        tl_error_set(error, TL_FAILURE, "%s: cannot read: %s", path, tl_cause(errno));
    else if (count > 0)
        tl_error_set(error, TL_BAD_INPUT, "%s: is larger than %d MB", path, LARGEST_FILE >> 20);
    close(descriptor);
    return count == 0;
}

bool file_read_regular(const char *path, tl_text *contents) {
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && file_read(path, contents, &(tl_error){0});
}

void file_read_start(const char *path, char *start, size_t size) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t count = descriptor < 0 ? 0 : read(descriptor, start, size - 1);
    start[MAX(count, 0)] = '\0';
    if (descriptor >= 0)
        close(descriptor);
}

bool descriptor_write(int descriptor, tl_span bytes) {
    for (size_t done = 0; done < bytes.length;) {
        ssize_t count = write(descriptor, bytes.data + done, bytes.length - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool file_write(const char *path, tl_span contents, tl_error *error) {
    g_autofree char *folder = path_folder(path);
    g_autofree char *partial = string_format("%s/" PARTIAL_FILE "%d", folder, gettid());
    interrupt_hold();
    bool written = folder_make(folder, error);
    if (written) {
        int descriptor = open(partial, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
        written = descriptor >= 0 && descriptor_write(descriptor, contents);
        written =
            descriptor >= 0 && close(descriptor) == 0 && written && rename(partial, path) == 0;
    }
    if (!written) {
        tl_error_set(error, TL_FAILURE, "%s: cannot write: %s", path, tl_cause(errno));
        unlink(partial);
    }
    interrupt_release();
    return written;
}

bool file_write_in(const char *folder, const char *name, tl_span contents, tl_error *error) {
    g_autofree char *path = string_format("%s/%s", folder, name);
    return file_write(path, contents, error);
}

bool file_differs(const char *path, tl_span contents) {
    g_auto(tl_text) held = {0};
    return path_is_taken(path) && !(file_read(path, &held, &(tl_error){0}) &&
                                    tl_span_equal(tl_text_span(&held), contents));
}

static bool is_still_at(int descriptor, const char *path) {
    struct stat held, there;
    return fstat(descriptor, &held) != 0 ||
           (stat(path, &there) == 0 && held.st_dev == there.st_dev && held.st_ino == there.st_ino);
}

// Another folder may take the path during the wait. Where there are no locks, none is taken.
held_lock folder_lock(const char *path) {
    for (;;) {
        int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (descriptor < 0 || flock(descriptor, LOCK_EX) != 0 || is_still_at(descriptor, path))
            return descriptor;
        close(descriptor);
    }
}

void folder_unlock(held_lock lock) {
    if (lock >= 0)
        close(lock);
}

bool path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool path_is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool path_is_executable(const char *path) {
    return access(path, X_OK) == 0 && !path_is_folder(path);
}

bool path_is_folder(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

bool path_is_link(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

const char *path_last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_folder(const char *path) {
    return g_path_get_dirname(path);
}

char *path_without_last_slashes(const char *path) {
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    return string_format("%.*s", (int)length, path);
}

char *path_resolve(const char *path) {
    char *real = realpath(path, NULL);
    return real ? real : tl_duplicate(path);
}

bool folder_make(const char *path, tl_error *error) {
    int cause = g_mkdir_with_parents(path, 0777) == 0 ? 0 : errno;
    if (!path_is_folder(path))
        return TL_FAIL(error, TL_FAILURE, "%s: cannot make the folder: %s", path,
                       path_is_taken(path) ? _("a file is in the way") : tl_cause(cause));
    return access(path, W_OK | X_OK) == 0 ||
           TL_FAIL(error, TL_FAILURE, "%s: cannot write there: %s", path, tl_cause(errno));
}

bool folder_names(const char *folder, string_list *names) {
    g_autofree struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, versionsort);
    for (int i = 0; i < count; i++) {
        if (strcmp(entries[i]->d_name, ".") != 0 && strcmp(entries[i]->d_name, "..") != 0)
            list_add(names, entries[i]->d_name);
        free(entries[i]);
    }
    return count >= 0;
}

void folder_list(const char *folder, const char *ending, string_list *paths) {
    g_auto(string_list) names = {0};
    folder_names(folder, &names);
    for (size_t i = 0; i < names.count; i++)
        if (names.items[i][0] != '.' && g_str_has_suffix(names.items[i], ending))
            list_add_format(paths, "%s/%s", folder, names.items[i]);
}

bool folder_is_empty(const char *path) {
    g_auto(string_list) names = {0};
    return folder_names(path, &names) ? names.count == 0 : errno == ENOENT || errno == ENOTDIR;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int kind, struct FTW *place) {
    if (place->level > 0)
        remove(path);
    return 0;
}

void folder_empty(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void folder_remove(const char *path) {
    folder_empty(path);
    rmdir(path);
}

char *own_program_path(void) {
    char *path = realpath("/proc/self/exe", NULL);
    return path ? path : tl_duplicate(program_invocation_name);
}

// The program lies one folder below the root of its tree: in bin/.
static char *own_tree_path(const char *folder, const char *name) {
    g_autofree char *program = own_program_path(), *bin = path_folder(program),
                    *root = path_folder(bin);
    return string_format("%s/%s/%s", root, folder, name);
}

char *shared_data_path(const char *name) {
    return own_tree_path("share/tiltlab", name);
}

char *helper_program_path(const char *name) {
    return own_tree_path("libexec/tiltlab", name);
}

char *program_find(const char *name) {
    const char *search = getenv("PATH");
    g_auto(GStrv) folders = g_strsplit(search ? search : "/usr/local/bin:/usr/bin:/bin", ":", 0);
    for (char **listed = folders; *listed; listed++) {
        // Only the folder is resolved: some tools go by the name of the link they are called by.
        g_autofree char *folder = realpath(*listed, NULL);
        g_autofree char *path = folder ? string_format("%s/%s", folder, name) : NULL;
        if (path && path_is_executable(path))
            return g_steal_pointer(&path);
    }
    return NULL;
}
