#include "problem/collections/collections.h"

#include "base/memory.h"
#include "problem/formats/folder/layout.h"
#include "system/files.h"

#include <string.h>

// Links may lead in circles, and no collection is laid out deeper.
enum { DEEPEST_PROBLEM = 8 };

// What a name may leave out, the longest first.
static const char *const USUAL_PLACES[] = {"testcase/boj/", "testcase/", "boj/", ""};

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_PROBLEM.
static void add_problems_under(const char *folder, int depth, string_list *folders) {
    g_auto(string_list) entries = {0};
    folder_list(folder, "", &entries);
    bool is_problem = false;
    for (size_t i = 0; i < entries.count && depth > 0 && !is_problem; i++)
        is_problem = layout_marks_a_problem(path_last_part(entries.items[i]));
    if (is_problem)
        list_add(folders, folder);
    for (size_t i = 0; i < entries.count && !is_problem && depth < DEEPEST_PROBLEM; i++)
        if (strcmp(path_last_part(entries.items[i]), "tiltlab-out") != 0)
            add_problems_under(entries.items[i], depth + 1, folders);
}

void collection_problems(const char *root, string_list *folders) {
    g_autofree char *inner = string_format("%s/testcase", root);
    add_problems_under(path_is_folder(inner) ? inner : root, 0, folders);
}

const char *collection_name_of(const char *root, const char *folder) {
    const char *name = folder + strlen(root) + 1;
    size_t place = 0;
    while (!g_str_has_prefix(name, USUAL_PLACES[place]))
        place++;
    return name + strlen(USUAL_PLACES[place]);
}

static char *find_in_usual_places(const char *root, const char *name) {
    for (size_t i = 0; i < COUNT_OF(USUAL_PLACES); i++) {
        g_autofree char *folder = string_format("%s/%s%s", root, USUAL_PLACES[i], name);
        if (path_is_folder(folder))
            return g_steal_pointer(&folder);
    }
    return NULL;
}

// A name that could mean two problems means neither.
static char *find_by_ending(const char *root, const char *name) {
    g_auto(string_list) folders = {0}, matches = {0};
    collection_problems(root, &folders);
    g_autofree char *ending = string_format("/%s", name);
    for (size_t i = 0; i < folders.count; i++)
        if (g_str_has_suffix(folders.items[i], ending))
            list_add(&matches, folders.items[i]);
    return matches.count == 1 ? tl_duplicate(matches.items[0]) : NULL;
}

char *collections_find(const char *name) {
    g_auto(string_list) roots = {0};
    if (*name && *name != '.' && *name != '/')
        collections_list(&roots);
    char *found = NULL;
    for (size_t i = 0; i < roots.count && !found; i++)
        found = find_in_usual_places(roots.items[i], name);
    for (size_t i = 0; i < roots.count && !found; i++)
        found = find_by_ending(roots.items[i], name);
    return found;
}
