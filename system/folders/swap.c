#include "system/folders/swap.h"

#include "base/translation.h"
#include "system/files.h"
#include "system/folders/stand_in.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

held_lock swap_lock(const char *target) {
    held_lock lock = folder_lock(target);
    stand_in_clear(target);
    scratch_clear_in(target);
    return lock;
}

char *swap_obstacle(const char *target, const char *name) {
    for (size_t length = strcspn(name, "/");; length += 1 + strcspn(name + length + 1, "/")) {
        g_autofree char *path = string_format("%s/%.*s", target, (int)length, name);
        bool is_last = name[length] == '\0';
        if (path_is_taken(path) && (is_last || !path_is_folder(path)))
            return string_format("%.*s", (int)length, name);
        if (is_last)
            return NULL;
    }
}

static bool move(const char *from_folder, const char *to_folder, const char *name,
                 tl_error *error) {
    g_autofree char *from = string_format("%s/%s", from_folder, name),
                    *to = string_format("%s/%s", to_folder, name);
    g_autofree char *parent = path_folder(to);
    if (!folder_make(parent, error))
        return false;
    if (path_is_taken(to))
        return TL_FAIL(error, TL_FAILURE, "%s: a file is in the way", to);
    return rename(from, to) == 0 ||
           TL_FAIL(error, TL_FAILURE, "cannot move %s to %s: %s", from, to, tl_cause(errno));
}

// Returns how many were moved before one failed.
static size_t move_all(const char *from, const char *to, const string_list *names,
                       tl_error *error) {
    size_t moved = 0;
    while (moved < names->count && move(from, to, names->items[moved], error))
        moved++;
    return moved;
}

static void move_back(const char *from, const char *to, const string_list *names, size_t count,
                      tl_error *error) {
    while (count-- > 0)
        move(from, to, names->items[count], error);
}

static void remove_empty_folders(const char *target, const string_list *names) {
    for (size_t i = 0; i < names->count; i++) {
        g_autofree char *path = string_format("%s/%s", target, names->items[i]);
        for (char *slash; (slash = strrchr(path, '/')) > path + strlen(target);) {
            *slash = '\0';
            rmdir(path);
        }
    }
}

bool swap_files(const file_swap *swap, tl_error *error) {
    stand_in shown = stand_in_begin(swap->target, swap->scratch);
    const char *target = shown.hidden, *scratch = path_last_part(swap->scratch);
    g_autofree char *fresh = string_format("%s/%s/" SCRATCH_NEW, target, scratch),
                    *aside = string_format("%s/%s/" SCRATCH_OLD, target, scratch);
    tl_error cause = {0}, undoing = {0};
    size_t left = move_all(target, aside, swap->leaving, &cause), came = 0;
    if (cause.kind == TL_NO_ERROR)
        came = move_all(fresh, target, swap->coming, &cause);
    if (cause.kind == TL_NO_ERROR) {
        remove_empty_folders(target, swap->leaving);
    } else {
        move_back(target, fresh, swap->coming, came, &undoing);
        move_back(aside, target, swap->leaving, left, &undoing);
    }
    if (stand_in_end(&shown, &cause) && cause.kind == TL_NO_ERROR)
        return true;
    return TL_FAIL(error, TL_FAILURE, "%s; %s%s", cause.message,
                   undoing.kind ? _("the folder could not be put back as it was: ")
                                : _("the folder is as it was"),
                   undoing.message);
}
