#include "runner/sandbox/installations.h"

#include "base/memory.h"
#include "runner/process/environment.h"
#include "runner/sandbox/grants.h"
#include "system/files.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Not translated below: names and paths.
// Beside a folder of executables, an installation has some of these. Its top may be a home folder.
// The OpenSSL in a Node.js from conda does not start without its own settings.
static const char PARTS_OF_A_PREFIX[] = "lib lib64 libexec include conf release build.txt "
                                        "pyvenv.cfg lib-python lib_pypy *-linux-* ssl/openssl.cnf";

// In ~/bin and its like lie the user's own programs.
static bool has_own_executables(const char *prefix) {
    g_auto(string_list) shared = {0}, here = {0};
    real_paths_add_matches(&shared, getenv("HOME"), ". .local");
    real_paths_add_matches(&here, prefix, ". lib");
    return here.count == 2 && !list_holds(&shared, here.items[0]);
}

static void add_around(string_list *reals, const char *executable) {
    static const char PACKAGES[] = "/opt/";
    g_autofree char *folder = path_folder(executable), *prefix = path_folder(folder);
    g_autofree char *go_tools = string_format("%s/pkg/tool", prefix);
    const char *name = path_last_part(folder);
    bool is_bin = strcmp(name, "bin") == 0 && strcmp(prefix, "/usr") != 0;
    if (strcmp(name, "shims") == 0 || (is_bin && path_exists(go_tools))) {
        real_path_add(reals, prefix);
    } else if (is_bin) {
        real_paths_add_matches(reals, prefix, PARTS_OF_A_PREFIX);
        if (has_own_executables(prefix))
            real_path_add(reals, folder);
    } else if (g_str_has_prefix(folder, PACKAGES)) {
        real_path_add(reals, folder);
    }
}

// As it is named and as it really is: a virtual environment links to the Python that made it.
static void add_installation_of(string_list *reals, const char *path) {
    g_autofree char *real = realpath(path, NULL);
    if (real && !g_str_has_prefix(path, "/bin/"))
        add_around(reals, path);
    if (real && strcmp(real, path) != 0)
        add_around(reals, real);
}

// A script's author chose its first line, so that opens an installation and never just any file.
void installation_add(string_list *reals, const char *executable) {
    add_installation_of(reals, executable);
    char start[512], interpreter[256];
    file_read_start(executable, start, sizeof start);
    if (sscanf(start, "#! %255s", interpreter) == 1 && access(interpreter, X_OK) == 0 &&
        g_str_has_prefix(path_last_part(interpreter), "python"))
        add_installation_of(reals, interpreter);
}

static bool add_executable(string_list *reals, const char *path) {
    if (!path_is_executable(path))
        return false;
    real_path_add(reals, path);
    add_installation_of(reals, path);
    return true;
}

// A script on PATH is the user's own, and may hand over to a tool that is not on it.
static void add_wrapped(string_list *reals, const char *wrapper) {
    char start[4096], *rest = start;
    file_read_start(wrapper, start, sizeof start);
    bool is_script = *start == '#';
    const char *home = getenv("HOME");
    while (is_script && rest) {
        const char *word = strsep(&rest, " \t\n\"'=!;"), *slash = strchr(word, '/');
        bool is_in_home =
            home && (g_str_has_prefix(word, "~/") || g_str_has_prefix(word, "$HOME/") ||
                     g_str_has_prefix(word, "${HOME}/"));
        if (*word == '/' || is_in_home) {
            g_autofree char *path = string_format("%s%s", is_in_home ? home : "", slash);
            add_executable(reals, path);
        }
    }
}

static string_list search_path;

static void find_search_path(void) {
    search_path = environment_folders("PATH");
}

// Every one, since a wrapper usually goes on to the next program of its name.
void installations_add_named(string_list *reals, const char *name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_search_path);
    for (size_t i = 0; i < search_path.count; i++) {
        g_autofree char *path = string_format("%s/%s", search_path.items[i], name);
        if (add_executable(reals, path))
            add_wrapped(reals, path);
    }
}

static void add_named_by(string_list *reals, const char *variable) {
    g_autofree char *name = g_strndup(variable, strcspn(variable, "/"));
    g_auto(string_list) folders = environment_folders(name);
    for (size_t i = 0; i < folders.count; i++) {
        g_autofree char *path = string_format("%s%s", folders.items[i], variable + strlen(name));
        real_path_add(reals, path);
    }
}

static string_list *find_installations(const toolchain *tools) {
    string_list *reals = tl_allocate(1, sizeof *reals);
    g_auto(string_list) variables = list_of_words(tools->variables);
    for (size_t i = 0; i < variables.count; i++)
        add_named_by(reals, variables.items[i]);
    real_paths_add_matches(reals, getenv("HOME"), tools->in_home);
    real_paths_add_matches(reals, "/etc", tools->in_etc);
    g_auto(string_list) names = list_of_words(tools->tools);
    for (size_t i = 0; i < names.count; i++)
        installations_add_named(reals, names.items[i]);
    return reals;
}

const string_list *installations_of(const toolchain *tools) {
    static GMutex lock;
    static GHashTable *found;
    g_mutex_lock(&lock);
    found = found ? found : g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(found, tools))
        g_hash_table_insert(found, (void *)tools, find_installations(tools));
    const string_list *reals = g_hash_table_lookup(found, tools);
    g_mutex_unlock(&lock);
    return reals;
}
