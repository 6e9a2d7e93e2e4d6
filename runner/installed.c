#include "runner/installed.h"

#include "base/memory.h"
#include "system/files.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Even the user's own folders cannot hide these, but may lie within them.
static const char *const SYSTEM[] = {"/usr",  "/usr/bin", "/usr/lib", "/usr/local", "/bin",
                                     "/sbin", "/lib",     "/lib32",   "/lib64",     "/sys"};

static const char MORE_OF_THE_SYSTEM[] =
    "opt snap nix/store gnu/store home/linuxbrew/.linuxbrew dev/random dev/urandom dev/zero "
    "proc/cpuinfo proc/meminfo proc/stat proc/cgroups proc/sys/vm";

// Root can read the machine's secrets in /etc, so it gets no more of that than this.
static const char SETTINGS[] =
    "ld.so.* ld-musl* passwd group nsswitch.conf hostname hosts localtime timezone os-release "
    "locale.alias java* python* pypy* perl mono clang R crypto-policies ssl/openssl.cnf";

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

static void grant_executables(grant_list *grants, const char *folder) {
    char *prefix = path_folder(folder), *go_tools = string_format("%s/pkg/tool", prefix);
    const char *name = path_last_part(folder);
    if (strcmp(name, "shims") == 0 || (strcmp(name, "bin") == 0 && path_exists(go_tools)))
        grants_offer(grants, prefix);
    else if (strcmp(name, "bin") == 0)
        grants_offer_in(grants, prefix, PARTS_OF_A_PREFIX);
    free(go_tools);
    free(prefix);
}

// As it is named and as it really is: a virtual environment links to the Python that made it.
static void grant_installation_of(grant_list *grants, const char *path) {
    char *real = realpath(path, NULL);
    const char *const names[] = {path, real};
    for (size_t i = 0; real && i < COUNT_OF(names); i++) {
        char *folder = path_folder(names[i]);
        grant_executables(grants, folder);
        free(folder);
    }
    free(real);
}

// A script's author chose this line, so it opens an installation and never just any file.
static void grant_interpreter(grant_list *grants, const char *script) {
    FILE *file = fopen(script, "re");
    char interpreter[256];
    if (file && fscanf(file, "#! %255s", interpreter) == 1 && access(interpreter, X_OK) == 0 &&
        string_starts_with(path_last_part(interpreter), "python"))
        grant_installation_of(grants, interpreter);
    if (file)
        fclose(file);
}

void installed_grant_tool(grant_list *grants, const char *path) {
    grants_add(grants, path);
    grant_installation_of(grants, path);
    grant_interpreter(grants, path);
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

static void grant_by_environment(grant_list *grants) {
    for (size_t i = 0; i < COUNT_OF(FOLDER_VARIABLES); i++) {
        string_list folders = folders_in(FOLDER_VARIABLES[i]);
        for (size_t j = 0; j < folders.count; j++)
            grants_offer(grants, folders.items[j]);
        list_free(&folders);
    }
    string_list search = folders_in("PATH");
    for (size_t i = 0; i < search.count; i++) {
        grant_executables(grants, search.items[i]);
        grants_offer(grants, search.items[i]);
    }
    list_free(&search);
    grants_offer_in(grants, getenv("GOPATH"), "src pkg");
    grants_offer_in(grants, getenv("HOME"), IN_THE_HOME_FOLDER);
}

void installed_grant(grant_list *grants, const char *folder) {
    for (size_t i = 0; i < COUNT_OF(SYSTEM); i++)
        grants_add(grants, SYSTEM[i]);
    grants_offer_in(grants, "", MORE_OF_THE_SYSTEM);
    if (geteuid() == 0)
        grants_offer_in(grants, "/etc", SETTINGS);
    else
        grants_add(grants, "/etc");
    grant_by_environment(grants);
    char *above = realpath(folder, NULL);
    for (char *end = above ? above + strlen(above) : NULL; end; end = strrchr(above, '/')) {
        *end = '\0';
        grants_offer_in(grants, above, VERSION_FILES);
    }
    free(above);
}
