#include "system/folders/stand_in.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The holder lies beside the folder. It has the copy or the folder, and an empty file for its date.
static char *holder_path(const char *folder, const char *entry) {
    const char *name = path_last_part(folder);
    return string_format("%.*s.%s.tiltlab-stand-in/%s", (int)(name - folder), folder, name, entry);
}

static FTS *open_tree(const char *root) {
    return fts_open((char *[]){(char *)root, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
}

static bool link_tree(const char *from, const char *to, const char *scratch) {
    FTS *tree = open_tree(from);
    bool linked = tree != NULL;
    for (FTSENT *entry; linked && (entry = fts_read(tree));) {
        g_autofree char *copy = string_format("%s%s", to, entry->fts_path + strlen(from));
        if (strcmp(entry->fts_path, scratch) == 0)
            fts_set(tree, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_D)
            linked = mkdir(copy, S_IRWXU) == 0 &&
                     chmod(copy, (entry->fts_statp->st_mode & ALLPERMS) | S_IRWXU) == 0;
        else if (entry->fts_info != FTS_DP)
            linked = link(entry->fts_path, copy) == 0;
    }
    if (tree)
        fts_close(tree);
    return linked;
}

static bool is_later(const struct stat *first, const struct stat *second) {
    const struct timespec one = first->st_mtim, other = second->st_mtim;
    return one.tv_sec != other.tv_sec ? one.tv_sec > other.tv_sec : one.tv_nsec > other.tv_nsec;
}

// Somebody may have saved a file in the one of the two that is about to go.
static void keep_new_files(const char *from, const char *to, const struct stat *start) {
    FTS *tree = open_tree(from);
    if (!tree)
        return;
    for (const FTSENT *entry; (entry = fts_read(tree));) {
        if (entry->fts_info != FTS_F || !is_later(entry->fts_statp, start))
            continue;
        g_autofree char *path = string_format("%s%s", to, entry->fts_path + strlen(from));
        g_autofree char *parent = path_folder(path);
        struct stat there;
        if ((lstat(path, &there) != 0 || is_later(entry->fts_statp, &there)) &&
            folder_make(parent, &(tl_error){0}))
            rename(entry->fts_path, path);
    }
    fts_close(tree);
}

void stand_in_clear(const char *folder) {
    g_autofree char *path = realpath(folder, NULL);
    if (!path)
        return;
    g_autofree char *holder = holder_path(path, ""), *hidden = holder_path(path, "folder"),
                    *date = holder_path(path, "date");
    holder[strlen(holder) - 1] = '\0'; // With its slash, a link would be followed.
    struct stat status;
    if (lstat(holder, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid()) {
        if (lstat(date, &status) == 0)
            keep_new_files(hidden, path, &status);
        folder_remove(holder);
    }
}

static bool trade_places(const char *first, const char *second) {
    return renameat2(AT_FDCWD, first, AT_FDCWD, second, RENAME_EXCHANGE) == 0;
}

stand_in stand_in_begin(const char *folder, const char *scratch) {
    char *path = path_resolve(folder);
    g_autofree char *holder = holder_path(path, "");
    stand_in self = {path, holder_path(path, "folder"), -1};
    bool is_ready = mkdir(holder, S_IRWXU) == 0 &&
                    file_write_in(holder, "date", string_span(""), &(tl_error){0}) &&
                    link_tree(path, self.hidden, scratch);
    if (is_ready)
        self.lock = folder_lock(self.hidden); // Other runs will take the copy for the folder.
    if (!is_ready || !trade_places(path, self.hidden)) {
        free(self.hidden);
        self.hidden = tl_duplicate(path);
        stand_in_clear(path);
    }
    return self;
}

bool stand_in_end(stand_in *self, tl_error *error) {
    bool is_back = strcmp(self->path, self->hidden) == 0 || trade_places(self->path, self->hidden);
    if (!is_back)
        tl_error_set(error, TL_FAILURE, "cannot move %s to %s: %s", self->hidden, self->path,
                     tl_cause(errno));
    stand_in_clear(self->path);
    folder_unlock(self->lock);
    free(self->hidden);
    free(self->path);
    return is_back;
}
