#include "runner/support/supervisor/disk.h"

#include "runner/support/supervisor/listing.h"
#include "runner/support/supervisor/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_FILES = 10000, DEEPEST = 32, BLOCK_BYTES = 512, REMEMBERED_FILES = 128 };

// What is still allowed.
typedef struct {
    int64_t files, bytes;
} allowance;

static bool charge(allowance *left, const struct stat *file) {
    left->bytes -= file->st_blocks * BLOCK_BYTES;
    return --left->files >= 0 && left->bytes >= 0;
}

// A folder that cannot be looked into could hold anything, and so counts as too much.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST.
static bool folder_fits(int above, const char *name, int depth, allowance *left) {
    listing entries;
    listing_open(&entries, above, name);
    bool fits = depth <= DEEPEST && (entries.folder >= 0 || errno != EACCES);
    for (const char *entry; fits && (entry = listing_next(&entries));) {
        struct stat file;
        if (fstatat(entries.folder, entry, &file, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        bool can_be_filled = S_ISDIR(file.st_mode) && (file.st_mode & S_IXUSR);
        fits = charge(left, &file) &&
               (!can_be_filled || folder_fits(entries.folder, entry, depth + 1, left));
    }
    listing_close(&entries);
    return fits;
}

typedef struct {
    struct {
        dev_t device;
        ino_t number;
    } files[REMEMBERED_FILES];
    int count;
} file_set;

// False if it was there already.
static bool remember(file_set *seen, const struct stat *file) {
    for (int i = 0; i < seen->count; i++)
        if (seen->files[i].device == file->st_dev && seen->files[i].number == file->st_ino)
            return false;
    if (seen->count < REMEMBERED_FILES) {
        seen->files[seen->count].device = file->st_dev;
        seen->files[seen->count++].number = file->st_ino;
    }
    return true;
}

static bool nameless_files_fit(pid_t process, file_set *seen, allowance *left) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/fd", process);
    listing descriptors;
    listing_open(&descriptors, AT_FDCWD, path);
    bool fits = true;
    for (const char *entry; fits && (entry = listing_next(&descriptors));) {
        struct stat file;
        if (fstatat(descriptors.folder, entry, &file, 0) == 0 && S_ISREG(file.st_mode) &&
            file.st_nlink == 0 && remember(seen, &file))
            fits = charge(left, &file);
    }
    listing_close(&descriptors);
    return fits;
}

bool disk_is_overused(const char *folder, const offspring_usage *holders, int64_t most_bytes) {
    allowance left = {MOST_FILES, most_bytes};
    file_set seen = {0};
    struct stat input; // It is tiltlab's, and has no name either.
    if (fstat(STDIN_FILENO, &input) == 0)
        remember(&seen, &input);
    bool fits = folder_fits(AT_FDCWD, folder, 0, &left);
    for (int i = 0; fits && i < holders->listed; i++)
        fits = nameless_files_fit(holders->members[i].number, &seen, &left);
    return !fits;
}
