#include "problem/collection_roots.h"

#include "base/memory.h"
#include "runner/sandbox/grants.h"
#include "system/files.h"

#include <string.h>

char *collections_home(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && *data == '/')
        return string_format("%s/tiltlab/collections", data);
    return home && *home ? string_format("%s/.local/share/tiltlab/collections", home) : NULL;
}

void collections_list(string_list *roots) {
    const char *listed = getenv("TILTLAB_PROBLEMS");
    g_autofree char *copy = tl_duplicate(listed ? listed : ""), *home = collections_home();
    for (char *rest = copy; rest;) {
        const char *root = strsep(&rest, ":");
        if (*root)
            list_add(roots, root);
    }
    if (home)
        folder_list(home, "", roots);
}

static bool root_holds(const char *root, const char *path) {
    g_autofree char *real_root = realpath(root, NULL), *above = tl_duplicate(path);
    bool holds = false;
    // Every step of the path counts, or a link in the collection would lead out of confinement.
    for (char *end = above + strlen(above); real_root && end && !holds; end = strrchr(above, '/')) {
        *end = '\0';
        g_autofree char *real = realpath(above, NULL);
        holds = real && path_lies_within(real, real_root);
    }
    return holds;
}

bool collections_hold(const char *path) {
    g_auto(string_list) roots = {0};
    collections_list(&roots);
    g_autofree char *from_here =
        string_format("%s%s", *path == '/' || g_str_has_prefix(path, "../") ? "" : "./", path);
    for (size_t i = 0; i < roots.count; i++)
        if (root_holds(roots.items[i], from_here))
            return true;
    return false;
}

static void add_if_it_has_testlib(const char *root, const char *place, string_list *folders) {
    g_autofree char *header = string_format("%s/%stestlib.h", root, place),
                    *folder = path_folder(header);
    if (path_exists(header) && !list_holds(folders, folder))
        list_add(folders, folder);
}

void collections_add_header_folders(const char *problem, string_list *folders) {
    static const char vendored[] = "third_party/testlib/";
    g_autofree char *above = tl_duplicate(problem);
    for (char *slash; (slash = strrchr(above, '/'));) {
        *slash = '\0';
        add_if_it_has_testlib(above, vendored, folders);
    }
    g_auto(string_list) roots = {0};
    collections_list(&roots);
    for (size_t i = 0; i < roots.count; i++) {
        add_if_it_has_testlib(roots.items[i], vendored, folders);
        add_if_it_has_testlib(roots.items[i], "", folders);
    }
}
