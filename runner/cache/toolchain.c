#include "runner/cache/toolchain.h"

#include "base/memory.h"
#include "runner/process/environment.h"
#include "system/files.h"

#include <string.h>

void toolchain_add_stamp_in(fingerprint *print, const char *folder, const char *name) {
    g_autofree char *path = string_format("%s/%s", folder, name);
    fingerprint_add_stamp(print, path);
}

void toolchain_add_files_above(fingerprint *print, const char *folder, const char *name) {
    g_autofree char *above = tl_duplicate(folder);
    for (char *slash; (slash = strrchr(above, '/'));) {
        *slash = '\0';
        g_autofree char *path = string_format("%s/%s", above, name);
        if (path_exists(path))
            fingerprint_add_file(print, path);
    }
}

bool tool_is_shim(const char *tool) {
    return strstr(tool, "/shims/") != NULL;
}

bool tool_is_binary(const char *tool) {
    char start[sizeof "#!"];
    file_read_start(tool, start, sizeof start);
    return strcmp(start, "#!") != 0 && !tool_is_shim(tool);
}

// A wrapper usually goes on to the next program of its name, and a compiler to `as`, `ld` or `cc`.
static void add_all_on_path(fingerprint *print, const char *name) {
    const char *search = getenv("PATH");
    g_autofree char *folders = tl_duplicate(search ? search : "");
    for (char *rest = folders; rest;) {
        g_autofree char *path = string_format("%s/%s", strsep(&rest, ":"), name);
        // pyenv rewrites its shims in every new shell.
        if (path_exists(path) && !tool_is_shim(path))
            fingerprint_add_stamp(print, path);
    }
}

static int compare_strings(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

// PATH itself differs from one terminal to the next; what it leads to is added instead.
static void add_environment(fingerprint *print, const char *kept_variables) {
    g_auto(string_list) environment = environment_make((char *[]){"PATH=", NULL}, kept_variables);
    qsort(environment.items, environment.count, sizeof *environment.items, compare_strings);
    for (size_t i = 0; i < environment.count; i++)
        fingerprint_add_string(print, environment.items[i]);
}

void toolchain_identify(const char *tool, const char *kept_variables, fingerprint *print) {
    fingerprint_add_string(print, tool);
    add_environment(print, kept_variables);
    const char *names[] = {path_last_part(tool), "as", "ld", "cc"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        add_all_on_path(print, names[i]);
    // These change whenever a library or its headers are installed or upgraded.
    fingerprint_add_stamp(print, "/etc/ld.so.cache");
    fingerprint_add_stamp(print, "/usr/include");
}
