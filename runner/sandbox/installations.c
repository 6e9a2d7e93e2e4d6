#include "runner/sandbox/installations.h"

#include "base/memory.h"
#include "runner/sandbox/grants.h"
#include "system/files.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Not translated below: names and paths.
typedef struct {
    const char *tools;     // Those that the first may call by name, too.
    const char *in_home;   // Patterns.
    const char *variables; // Each names folders that hold nothing but what is installed.
} toolchain;

static const toolchain TOOLCHAINS[RUNTIME_COUNT] = {
    [RUNTIME_C] = {"gcc g++ as ld", "",
                   "LIBRARY_PATH COMPILER_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH"},
    [RUNTIME_RUST] = {"rustc cc as ld", ".rustup", "RUSTUP_HOME LIBRARY_PATH"},
    [RUNTIME_GO] = {"go gcc as ld", "go/src go/pkg", "GOROOT"},
    [RUNTIME_PYTHON] = {"python3 pypy3", ".local/lib/python* .local/lib/pypy*", "PYENV_ROOT"},
    [RUNTIME_JVM] = {"java javac kotlinc", "", "JAVA_HOME KOTLIN_HOME"},
    [RUNTIME_NODE] = {"node esbuild", ".node_modules .node_libraries node_modules .volta",
                      "VOLTA_HOME"},
    [RUNTIME_MONO] = {"mono mcs", "", ""},
    [RUNTIME_RUBY] = {"ruby", ".gem .local/share/gem", ""},
};

static const toolchain VERSION_MANAGERS = {"asdf mise", ".config/mise .tool-versions",
                                           "ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR"};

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
    } else if (string_starts_with(folder, PACKAGES)) {
        real_path_add(reals, folder);
    }
}

// As it is named and as it really is: a virtual environment links to the Python that made it.
static void add_installation_of(string_list *reals, const char *path) {
    g_autofree char *real = realpath(path, NULL);
    if (real && !string_starts_with(path, "/bin/"))
        add_around(reals, path);
    if (real && strcmp(real, path) != 0)
        add_around(reals, real);
}

// A script's author chose its first line, so that opens an installation and never just any file.
void installation_add(string_list *reals, const char *executable) {
    add_installation_of(reals, executable);
    FILE *file = fopen(executable, "re");
    char interpreter[256];
    if (file && fscanf(file, "#! %255s", interpreter) == 1 && access(interpreter, X_OK) == 0 &&
        string_starts_with(path_last_part(interpreter), "python"))
        add_installation_of(reals, interpreter);
    if (file)
        fclose(file);
}

static bool add_executable(string_list *reals, const char *path) {
    if (access(path, X_OK) != 0 || path_is_folder(path))
        return false;
    real_path_add(reals, path);
    add_installation_of(reals, path);
    return true;
}

// A script on PATH is the user's own, and may hand over to a tool that is not on it.
static void add_wrapped(string_list *reals, const char *wrapper) {
    char start[4096] = "", *rest = start;
    FILE *file = fopen(wrapper, "re");
    bool is_script = file && fread(start, 1, sizeof start - 1, file) > 2 && *start == '#';
    if (file)
        fclose(file);
    const char *home = getenv("HOME");
    while (is_script && rest) {
        const char *word = strsep(&rest, " \t\n\"'=!;"), *slash = strchr(word, '/');
        bool is_in_home =
            home && (string_starts_with(word, "~/") || string_starts_with(word, "$HOME/") ||
                     string_starts_with(word, "${HOME}/"));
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

static void add_toolchain(string_list *reals, const toolchain *row) {
    string_list words = {0};
    list_add_words(&words, row->variables);
    for (size_t i = 0; i < words.count; i++) {
        g_auto(string_list) folders = environment_folders(words.items[i]);
        list_add_all(reals, folders.items);
    }
    list_free(&words);
    real_paths_add_matches(reals, getenv("HOME"), row->in_home);
    list_add_words(&words, row->tools);
    for (size_t i = 0; i < words.count; i++)
        installations_add_named(reals, words.items[i]);
    list_free(&words);
}

const string_list *installations_of(runtime kind) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static string_list found[RUNTIME_COUNT];
    static bool has_looked[RUNTIME_COUNT];
    pthread_mutex_lock(&lock);
    if (!has_looked[kind]) {
        add_toolchain(&found[kind], &VERSION_MANAGERS);
        add_toolchain(&found[kind], &TOOLCHAINS[kind]);
        if (kind == RUNTIME_GO)
            real_paths_add_matches(&found[kind], getenv("GOPATH"), "src pkg");
        has_looked[kind] = true;
    }
    pthread_mutex_unlock(&lock);
    return &found[kind];
}
