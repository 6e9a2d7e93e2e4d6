#include "runner/installed.h"

#include "base/memory.h"
#include "system/files.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Even the user's own folders cannot hide these, but may lie within them.
static const char *const SYSTEM[] = {"/usr",  "/usr/bin", "/usr/lib", "/usr/local", "/bin",
                                     "/sbin", "/lib",     "/lib32",   "/lib64",     "/sys"};

// Not translated below: paths.
static const char MORE_OF_THE_SYSTEM[] =
    "opt snap nix/store gnu/store home/linuxbrew/.linuxbrew dev/random dev/urandom dev/zero "
    "proc/cpuinfo proc/meminfo";

static const char FIGURES_FOR_TOOLS[] = "stat cgroups sys/vm";

// Root can read the machine's secrets in /etc, so it gets no more of that than these.
static const char SETTINGS[] = "ld.so.cache ld.so.preload ld-musl* localtime";
static const char SETTINGS_OF_TOOLS[] =
    "ld.so.conf* passwd group nsswitch.conf hostname hosts timezone os-release locale.alias java* "
    "python* pypy* perl mono clang R crypto-policies ssl/openssl.cnf";

// Beside a folder of executables, an installation has some of these. Its top may be a home folder.
static const char PARTS_OF_A_PREFIX[] =
    "bin lib lib64 libexec include conf release build.txt pyvenv.cfg lib-python lib_pypy *-linux-*";

static const char IN_THE_HOME_FOLDER[] =
    ".rustup .local/lib .node_modules .node_libraries node_modules go/src go/pkg .volta "
    ".config/mise .tool-versions";

static const char VERSION_FILES[] = ".python-version .node-version .java-version .tool-versions "
                                    "rust-toolchain rust-toolchain.toml mise.toml .mise.toml";

// Each names folders that hold nothing but what is installed.
static const char *const FOLDER_VARIABLES[] = {
    "LD_LIBRARY_PATH", "LIBRARY_PATH",       "COMPILER_PATH", "CPATH",
    "C_INCLUDE_PATH",  "CPLUS_INCLUDE_PATH", "PYENV_ROOT",    "JAVA_HOME",
    "KOTLIN_HOME",     "RUSTUP_HOME",        "GOROOT",        "VOLTA_HOME",
    "ASDF_DIR",        "ASDF_DATA_DIR",      "MISE_DATA_DIR"};

static void add_executables(string_list *reals, const char *folder) {
    char *prefix = path_folder(folder), *go_tools = string_format("%s/pkg/tool", prefix);
    const char *name = path_last_part(folder);
    if (strcmp(name, "shims") == 0 || (strcmp(name, "bin") == 0 && path_exists(go_tools)))
        real_path_add(reals, prefix);
    else if (strcmp(name, "bin") == 0)
        real_paths_add_matches(reals, prefix, PARTS_OF_A_PREFIX);
    free(go_tools);
    free(prefix);
}

// As it is named and as it really is: a virtual environment links to the Python that made it.
static void add_installation_of(string_list *reals, const char *path) {
    char *real = realpath(path, NULL);
    const char *const names[] = {path, real};
    for (size_t i = 0; real && i < COUNT_OF(names); i++) {
        char *folder = path_folder(names[i]);
        add_executables(reals, folder);
        free(folder);
    }
    free(real);
}

// A script's author chose this line, so it opens an installation and never just any file.
static void add_interpreter(string_list *reals, const char *script) {
    FILE *file = fopen(script, "re");
    char interpreter[256];
    if (file && fscanf(file, "#! %255s", interpreter) == 1 && access(interpreter, X_OK) == 0 &&
        string_starts_with(path_last_part(interpreter), "python"))
        add_installation_of(reals, interpreter);
    if (file)
        fclose(file);
}

static string_list folders_in(const char *variable) {
    string_list folders = {0};
    const char *value = getenv(variable);
    char *copy = value ? tl_duplicate(value) : NULL;
    for (char *rest = copy; rest;) {
        const char *folder = strsep(&rest, ":");
        char *real = *folder == '/' ? realpath(folder, NULL) : NULL;
        if (real)
            list_adopt(&folders, real);
    }
    free(copy);
    return folders;
}

// Looking for these takes longer than a short run does, so it is done once.
static struct { string_list system, for_all, for_tools; } found;

static void find_by_environment(string_list *reals) {
    for (size_t i = 0; i < COUNT_OF(FOLDER_VARIABLES); i++) {
        string_list folders = folders_in(FOLDER_VARIABLES[i]);
        list_add_all(reals, folders.items);
        list_free(&folders);
    }
    string_list search = folders_in("PATH");
    for (size_t i = 0; i < search.count; i++) {
        add_executables(reals, search.items[i]);
        list_add(reals, search.items[i]);
    }
    list_free(&search);
    real_paths_add_matches(reals, getenv("GOPATH"), "src pkg");
    real_paths_add_matches(reals, getenv("HOME"), IN_THE_HOME_FOLDER);
}

static void find_installed(void) {
    for (size_t i = 0; i < COUNT_OF(SYSTEM); i++)
        real_path_add(&found.system, SYSTEM[i]);
    real_paths_add_matches(&found.for_all, "", MORE_OF_THE_SYSTEM);
    real_paths_add_matches(&found.for_tools, "/proc", FIGURES_FOR_TOOLS);
    if (geteuid() == 0) {
        real_paths_add_matches(&found.for_all, "/etc", SETTINGS);
        real_paths_add_matches(&found.for_tools, "/etc", SETTINGS_OF_TOOLS);
    } else {
        real_path_add(&found.system, "/etc");
    }
    find_by_environment(&found.for_all);
}

void installed_grant(grant_list *grants) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_installed);
    grants_add_reals(grants, &found.system);
    grants_offer_reals(grants, &found.for_all);
}

static void add_version_files(string_list *reals, const char *folder) {
    char *above = realpath(folder, NULL);
    for (char *end = above ? above + strlen(above) : NULL; end; end = strrchr(above, '/')) {
        *end = '\0';
        real_paths_add_matches(reals, above, VERSION_FILES);
    }
    free(above);
}

void installed_grant_tool(grant_list *grants, const char *path, const char *folder) {
    grants_offer_reals(grants, &found.for_tools);
    grants_add(grants, path);
    string_list reals = {0};
    add_installation_of(&reals, path);
    add_interpreter(&reals, path);
    add_version_files(&reals, folder);
    grants_offer_reals(grants, &reals);
    list_free(&reals);
}
