#include "runner/process/environment.h"

#include "base/memory.h"

#include <string.h>
#include <unistd.h>

// A whole name ends with `=`; the others are beginnings of names.
static const char *const TOOLCHAIN_VARIABLES[] = {
    "PATH=", "HOME=", "LD_LIBRARY_PATH=",
    // C and C++
    "CPATH=", "C_INCLUDE_PATH=", "CPLUS_INCLUDE_PATH=", "LIBRARY_PATH=", "COMPILER_PATH=",
    "GCC_EXEC_PREFIX=",
    // Other languages
    "PYENV_ROOT=", "PYENV_VERSION=", "VIRTUAL_ENV=", "CONDA_PREFIX=", "JAVA_HOME=", "KOTLIN_HOME=",
    "RUSTUP_HOME=", "RUSTUP_TOOLCHAIN=", "CARGO_HOME=", "GOROOT=", "GOPATH=", "GOCACHE=",
    // Version managers, and Nix's wrappers around compilers
    "ASDF_", "MISE_", "JENV_", "NODENV_", "VOLTA_HOME=", "NIX_CC", "NIX_BINTOOLS", "NIX_CFLAGS",
    "NIX_LDFLAGS"};

static bool finds_a_toolchain(const char *entry) {
    for (size_t i = 0; i < COUNT_OF(TOOLCHAIN_VARIABLES); i++)
        if (strncmp(entry, TOOLCHAIN_VARIABLES[i], strlen(TOOLCHAIN_VARIABLES[i])) == 0)
            return true;
    return false;
}

static bool is_named_among(const char *entry, char *const *others) {
    for (; others && *others; others++)
        if (strncmp(entry, *others, strcspn(*others, "=") + 1) == 0)
            return true;
    return false;
}

string_list environment_make(char *const *additions, inheritance inherits) {
    string_list environment = {0};
    list_add_all(&environment, additions);
    for (char **entry = environ; *entry; entry++)
        if ((inherits == INHERIT_ALL || finds_a_toolchain(*entry)) &&
            !is_named_among(*entry, additions))
            list_add(&environment, *entry);
    return environment;
}

string_list environment_folders(const char *variable) {
    string_list folders = {0};
    const char *value = getenv(variable);
    g_autofree char *copy = value ? tl_duplicate(value) : NULL;
    for (char *rest = copy; rest;) {
        const char *folder = strsep(&rest, ":");
        g_autofree char *real = *folder == '/' ? realpath(folder, NULL) : NULL;
        if (real && !list_holds(&folders, real))
            list_add(&folders, real);
    }
    return folders;
}
