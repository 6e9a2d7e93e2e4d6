#include "system/walk.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/files.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

typedef struct {
    const char *root;
    string_list *files;
    string_list entered; // The real paths of folders.
    bool follows_links;
    tl_error *error;
} walk;

bool path_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

static bool enter_once(walk *state, const char *path) {
    g_autofree char *real = realpath(path, NULL);
    bool is_new = !real || !list_holds(&state->entered, real);
    if (real && is_new)
        list_add(&state->entered, real);
    return is_new;
}

// `prefix` is empty or ends with a slash.
static void list_entries(walk *state, const char *path, const char *prefix, string_list *folders) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, versionsort);
    if (count < 0)
        tl_error_set(state->error, TL_BAD_INPUT, "%s: cannot read the folder: %s", path,
                     tl_cause(errno));
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        g_autofree char *whole = string_format("%s/%s", path, name);
        if (!path_is_folder(whole) || (!state->follows_links && path_is_link(whole)))
            list_adopt(state->files, string_format("%s%s", prefix, name));
        else if (name[0] != '.')
            list_adopt(folders, string_format("%s%s/", prefix, name));
        free(entries[i]);
    }
    free(entries);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree, which the length of a path bounds.
static void visit(walk *state, const char *prefix) {
    g_autofree char *path = string_format("%s/%s", state->root, prefix);
    g_auto(string_list) folders = {0};
    if (enter_once(state, path))
        list_entries(state, path, prefix, &folders);
    for (size_t i = 0; i < folders.count; i++)
        visit(state, folders.items[i]);
}

static bool walk_from(const char *folder, bool follows_links, string_list *files, tl_error *error) {
    if (!path_is_folder(folder))
        return TL_FAIL(error, TL_BAD_INPUT, "%s: is not a folder", folder);
    walk state = {.root = folder, .files = files, .follows_links = follows_links, .error = error};
    visit(&state, "");
    list_free(&state.entered);
    return error->kind == TL_NO_ERROR;
}

bool folder_walk(const char *folder, string_list *files, tl_error *error) {
    return walk_from(folder, true, files, error);
}

bool folder_walk_without_links(const char *folder, string_list *files, tl_error *error) {
    return walk_from(folder, false, files, error);
}

bool folder_walk_paths(const char *folder, string_list *paths, tl_error *error) {
    g_auto(string_list) files = {0};
    bool walked = folder_walk(folder, &files, error);
    for (size_t i = 0; i < files.count; i++)
        list_adopt(paths, string_format("%s/%s", folder, files.items[i]));
    return walked;
}
