#include "runner/cache/toolchain.h"

#include "base/memory.h"
#include "runner/cache/wrappers.h"
#include "runner/process/environment.h"
#include "system/files.h"

#include <string.h>

static void add_stamp_in(fingerprint *print, const char *folder, const char *name) {
    g_autofree char *path = string_format("%s/%s", folder, name);
    fingerprint_add_stamp(print, path);
}

// Version managers look for such a file in the current folder and in every one above it.
static void add_files_above(fingerprint *print, const char *folder, const char *name) {
    g_autofree char *above = tl_duplicate(folder);
    for (char *slash; (slash = strrchr(above, '/'));) {
        *slash = '\0';
        g_autofree char *path = string_format("%s/%s", above, name);
        if (path_exists(path))
            fingerprint_add_file(print, path);
    }
}

static bool identify_shim(const char *tool, const char *folder, fingerprint *print) {
    g_autofree char *shims = path_folder(tool), *root = path_folder(shims);
    g_auto(tl_text) script = {0};
    bool is_pyenv =
        read_regular_file(tool, &script) && strstr(tl_text_string(&script), "PYENV_ROOT");
    add_stamp_in(print, root, "version");
    add_stamp_in(print, root, "versions");
    add_files_above(print, folder, ".python-version");
    return is_pyenv;
}

static void identify_rustup(const char *folder, fingerprint *print) {
    const char *chosen = getenv("RUSTUP_HOME"), *home = getenv("HOME");
    g_autofree char *root =
        chosen ? tl_duplicate(chosen) : string_format("%s/.rustup", home ? home : "");
    g_autofree char *toolchains = string_format("%s/toolchains", root);
    g_auto(string_list) installed = {0};
    folder_list(toolchains, "", &installed);
    for (size_t i = 0; i < installed.count; i++)
        add_stamp_in(print, installed.items[i], "bin/rustc");
    add_stamp_in(print, root, "settings.toml");
    add_files_above(print, folder, "rust-toolchain");
    add_files_above(print, folder, "rust-toolchain.toml");
}

// A wrapper usually goes on to the next program of its name, and a compiler to `as`, `ld` or `cc`.
static void add_all_on_path(fingerprint *print, const char *name) {
    const char *search = getenv("PATH");
    g_autofree char *folders = tl_duplicate(search ? search : "");
    for (char *rest = folders; rest;) {
        g_autofree char *path = string_format("%s/%s", strsep(&rest, ":"), name);
        // pyenv rewrites its shims in every new shell.
        if (path_exists(path) && !strstr(path, "/shims/"))
            fingerprint_add_stamp(print, path);
    }
}

static int compare_strings(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

// PATH itself differs from one terminal to the next; what it leads to is added instead.
static void add_environment(fingerprint *print) {
    g_auto(string_list) environment =
        environment_make((char *[]){"PATH=", NULL}, INHERIT_TOOLCHAINS);
    qsort(environment.items, environment.count, sizeof *environment.items, compare_strings);
    for (size_t i = 0; i < environment.count; i++)
        fingerprint_add_string(print, environment.items[i]);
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
