#include "runner/sandbox/own_copies.h"

#include "runner/process/environment.h"
#include "system/files.h"

#include <pthread.h>
#include <stdlib.h>

// Not translated: paths.
static const char PARTS[] = "bin/tiltlab lib/libtiltlab.a lib/tiltlab libexec/tiltlab "
                            "include/tiltlab share/tiltlab";

static string_list copies;

static void add_prefix_above(string_list *prefixes, const char *folder) {
    g_autofree char *prefix = path_folder(folder);
    if (!list_holds(prefixes, prefix))
        list_add(prefixes, prefix);
}

static void add_program(string_list *prefixes, const char *path) {
    g_autofree char *real = realpath(path, NULL);
    if (!real || path_is_folder(real))
        return;
    g_autofree char *folder = path_folder(real);
    add_prefix_above(prefixes, folder);
    list_add(&copies, real);
}

// Its manual has whole solutions. No toolchain needs the others, each of which would take a rule.
static void add_manuals(const char *prefix) {
    g_autofree char *own = string_format("%s/share/doc/tiltlab", prefix);
    if (path_exists(own))
        real_paths_add_matches(&copies, prefix, "share/doc");
}

static void find_copies(void) {
    g_auto(string_list) prefixes = {0}, folders = environment_folders("PATH");
    g_auto(string_list) libraries = environment_folders("LD_LIBRARY_PATH");
    list_add_words(&prefixes, "/usr /usr/local");
    real_paths_add_matches(&prefixes, getenv("HOME"), ".local");
    add_program(&prefixes, "/proc/self/exe");
    for (size_t i = 0; i < folders.count; i++) {
        g_autofree char *path = string_format("%s/tiltlab", folders.items[i]);
        add_program(&prefixes, path);
        add_prefix_above(&prefixes, folders.items[i]);
    }
    for (size_t i = 0; i < libraries.count; i++)
        add_prefix_above(&prefixes, libraries.items[i]);
    for (size_t i = 0; i < prefixes.count; i++) {
        real_paths_add_matches(&copies, prefixes.items[i], PARTS);
        add_manuals(prefixes.items[i]);
    }
}

void own_copies_hide(grant_list *grants) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_copies);
    for (size_t i = 0; i < copies.count; i++)
        if (!list_holds(&grants->hidden, copies.items[i]))
            list_add(&grants->hidden, copies.items[i]);
}
