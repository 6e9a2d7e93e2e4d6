#include "system/folders/walk.h"

#include "base/translation.h"

#include <errno.h>

typedef struct {
    const char *root;
    string_list *files;
    GHashTable *entered; // The real paths of folders.
    bool follows_links;
    tl_error *error;
} walk;

// `prefix` is empty or ends with a slash.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree, which the length of a path bounds.
static void visit(const walk *state, const char *prefix) {
    g_autofree char *path = string_format("%s/%s", state->root, prefix);
    char *real = realpath(path, NULL);
    if (real && !g_hash_table_add(state->entered, real))
        return;
    g_auto(string_list) names = {0}, folders = {0};
    if (!folder_names(path, &names))
        tl_error_set(state->error, TL_BAD_INPUT, "%s: cannot read the folder: %s", path,
                     tl_cause(errno));
    for (size_t i = 0; i < names.count; i++) {
        g_autofree char *whole = string_format("%s/%s", path, names.items[i]);
        if (!path_is_folder(whole) || (!state->follows_links && path_is_link(whole)))
            list_add_format(state->files, "%s%s", prefix, names.items[i]);
        else if (names.items[i][0] != '.')
            list_add_format(&folders, "%s%s/", prefix, names.items[i]);
    }
    for (size_t i = 0; i < folders.count; i++)
        visit(state, folders.items[i]);
}

static bool walk_from(const char *folder, bool follows_links, string_list *files, tl_error *error) {
    if (!path_is_folder(folder))
        return TL_FAIL(error, TL_BAD_INPUT, "%s: is not a folder", folder);
    g_autoptr(GHashTable) entered = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    visit(&(walk){folder, files, entered, follows_links, error}, "");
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
        list_add_format(paths, "%s/%s", folder, files.items[i]);
    return walked;
}
