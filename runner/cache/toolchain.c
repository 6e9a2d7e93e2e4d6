#include "runner/cache/toolchain.h"

#include "base/memory.h"
#include "runner/cache/wrappers.h"
#include "runner/process/environment.h"
#include "system/files.h"

#include <string.h>

static void add_stamp_in(fingerprint *print, const char *folder, const char *name) {
    char *path = string_format("%s/%s", folder, name);
    fingerprint_add_stamp(print, path);
    free(path);
}

// Version managers look for such a file in the current folder and in every one above it.
static void add_files_above(fingerprint *print, const char *folder, const char *name) {
    char *above = tl_duplicate(folder);
    for (char *slash; (slash = strrchr(above, '/'));) {
        *slash = '\0';
        char *path = string_format("%s/%s", above, name);
        if (path_exists(path))
            fingerprint_add_file(print, path);
        free(path);
    }
    free(above);
}

static bool identify_shim(const char *tool, const char *folder, fingerprint *print) {
    char *shims = path_folder(tool), *root = path_folder(shims);
    tl_text script = {0};
    bool is_pyenv =
        read_regular_file(tool, &script) && strstr(tl_text_string(&script), "PYENV_ROOT");
    add_stamp_in(print, root, "version");
    add_stamp_in(print, root, "versions");
    add_files_above(print, folder, ".python-version");
    tl_text_free(&script);
    free(root);
    free(shims);
    return is_pyenv;
}

static void identify_rustup(const char *folder, fingerprint *print) {
    const char *chosen = getenv("RUSTUP_HOME"), *home = getenv("HOME");
    char *root = chosen ? tl_duplicate(chosen) : string_format("%s/.rustup", home ? home : "");
    char *toolchains = string_format("%s/toolchains", root);
    string_list installed = {0};
    folder_list(toolchains, "", &installed);
    for (size_t i = 0; i < installed.count; i++)
        add_stamp_in(print, installed.items[i], "bin/rustc");
    add_stamp_in(print, root, "settings.toml");
    add_files_above(print, folder, "rust-toolchain");
    add_files_above(print, folder, "rust-toolchain.toml");
    list_free(&installed);
    free(toolchains);
    free(root);
}

// A wrapper usually goes on to the next program of its name, and a compiler to `as`, `ld` or `cc`.
static void add_all_on_path(fingerprint *print, const char *name) {
    const char *search = getenv("PATH");
    char *folders = tl_duplicate(search ? search : "");
    for (char *rest = folders; rest;) {
        char *path = string_format("%s/%s", strsep(&rest, ":"), name);
        // pyenv rewrites its shims in every new shell.
        if (path_exists(path) && !strstr(path, "/shims/"))
            fingerprint_add_stamp(print, path);
        free(path);
    }
    free(folders);
}

static int compare_strings(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

// PATH itself differs from one terminal to the next; what it leads to is added instead.
static void add_environment(fingerprint *print) {
    string_list environment = environment_make((char *[]){"PATH=", NULL}, INHERIT_TOOLCHAINS);
    qsort(environment.items, environment.count, sizeof *environment.items, compare_strings);
    for (size_t i = 0; i < environment.count; i++)
        fingerprint_add_string(print, environment.items[i]);
    list_free(&environment);
}

bool toolchain_identify(const char *tool, const char *folder, fingerprint *print) {
    fingerprint_add_string(print, tool);
    add_environment(print);
    const char *names[] = {path_last_part(tool), "as", "ld", "cc"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        add_all_on_path(print, names[i]);
    // These change whenever a library or its headers are installed or upgraded.
    fingerprint_add_stamp(print, "/etc/ld.so.cache");
    fingerprint_add_stamp(print, "/usr/include");
    if (strcmp(path_last_part(tool), "rustc") == 0)
        identify_rustup(folder, print);
    if (strstr(tool, "/shims/"))
        return identify_shim(tool, folder, print);
    fingerprint_add_stamp(print, tool);
    return wrapper_identify(tool, folder, print);
}
