#include "runner/sandbox/installed.h"

#include "runner/process/environment.h"
#include "system/files.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Not translated below: paths.
static const char LIBRARIES[] = "usr/lib usr/lib64 usr/local/lib usr/local/lib64 lib lib64 sys";
static const char SYSTEM[] = "usr usr/bin usr/local bin sbin lib32";

static const char FOR_ALL[] = "nix/store gnu/store home/linuxbrew/.linuxbrew dev/random "
                              "dev/urandom dev/zero proc/cpuinfo proc/meminfo";
static const char FOR_TOOLS[] = "snap proc/stat proc/cgroups proc/sys/vm";
static const char FOR_COMPILED[] = "usr/share/zoneinfo usr/share/locale";

// What programs give to system() and popen().
static const char COMMANDS[] = "sh cat clear sleep sort";

// Root can read the machine's secrets in /etc, so it gets no more of that than these.
static const char SETTINGS[] = "ld.so.cache ld.so.preload ld-musl* localtime";
static const char SETTINGS_OF_TOOLS[] =
    "ld.so.conf* passwd group nsswitch.conf hostname hosts timezone os-release locale.alias perl "
    "clang R crypto-policies ssl/openssl.cnf";

static const toolchain VERSION_MANAGERS = {.tools = "asdf mise",
                                           .in_home = ".config/mise .tool-versions",
                                           .variables = "ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR",
                                           .version_files = ".tool-versions mise.toml .mise.toml"};

// Looking for these takes longer than a short run does, so it is done once. Even the user's own
// folders cannot hide the first two, but may lie within them.
static struct { string_list libraries, system, for_all, for_tools, for_compiled; } found;

static void find_installed(void) {
    real_paths_add_matches(&found.libraries, "", LIBRARIES);
    real_paths_add_matches(&found.system, "", SYSTEM);
    found.for_all = environment_folders("LD_LIBRARY_PATH");
    real_paths_add_matches(&found.for_all, "", FOR_ALL);
    real_paths_add_matches(&found.for_tools, "", FOR_TOOLS);
    real_paths_add_matches(&found.for_compiled, "", FOR_COMPILED);
    real_paths_add_matches(&found.for_compiled, "/bin", COMMANDS);
    if (geteuid() == 0) {
        real_paths_add_matches(&found.for_all, "/etc", SETTINGS);
        real_paths_add_matches(&found.for_tools, "/etc", SETTINGS_OF_TOOLS);
    } else {
        real_path_add(&found.libraries, "/etc");
    }
}

static void grant_to_all(grant_list *grants, bool is_tool) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_installed);
    if (is_tool)
        grants_add_reals(grants, &found.system);
    grants_add_reals(grants, &found.libraries);
    grants_offer_reals(grants, &found.for_all);
    grants_offer_reals(grants, is_tool ? &found.for_tools : &found.for_compiled);
}

static void offer_libraries(grant_list *grants, const string_list *installed) {
    for (size_t i = 0; i < installed->count; i++) {
        const char *name = path_last_part(installed->items[i]);
        if (strcmp(name, "lib") == 0 || strcmp(name, "lib64") == 0 || strstr(name, "-linux-"))
            grants_offer(grants, installed->items[i]);
    }
}

void installed_grant_libraries(grant_list *grants, const toolchain *tools) {
    grant_to_all(grants, false);
    offer_libraries(grants, installations_of(&VERSION_MANAGERS));
    offer_libraries(grants, installations_of(tools));
}

void installed_grant_toolchain(grant_list *grants, const toolchain *tools, const char *folder) {
    grants_offer_reals(grants, installations_of(tools));
    g_auto(string_list) reals = {0};
    g_autofree char *above = realpath(folder, NULL);
    for (char *end = above ? above + strlen(above) : NULL; end; end = strrchr(above, '/')) {
        *end = '\0';
        real_paths_add_matches(&reals, above, tools->version_files);
    }
    grants_offer_reals(grants, &reals);
}

void installed_grant_tool(grant_list *grants, const char *path, const char *folder) {
    grant_to_all(grants, true);
    g_auto(string_list) reals = {0};
    installation_add(&reals, path);
    grants_offer_reals(grants, &reals);
    grants_add(grants, path);
    installed_grant_toolchain(grants, &VERSION_MANAGERS, folder);
}

static const char PARTS_OF_TILTLAB[] = "bin/tiltlab lib/libtiltlab.a lib/tiltlab libexec/tiltlab "
                                       "include/tiltlab share/tiltlab";

static string_list copies;

static void add_prefix_above(string_list *prefixes, const char *folder) {
    g_autofree char *prefix = path_folder(folder);
    list_add_once(prefixes, prefix);
}

static void add_program(string_list *prefixes, const char *path) {
    g_autofree char *real = realpath(path, NULL);
    if (!real || path_is_folder(real))
        return;
    g_autofree char *folder = path_folder(real);
    add_prefix_above(prefixes, folder);
    list_add(&copies, real);
}

static void find_copies(void) {
    g_auto(string_list) prefixes = list_of_words("/usr /usr/local");
    g_auto(string_list) folders = environment_folders("PATH");
    g_auto(string_list) libraries = environment_folders("LD_LIBRARY_PATH");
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
        real_paths_add_matches(&copies, prefixes.items[i], PARTS_OF_TILTLAB);
        // Its manual has whole solutions. No toolchain needs the others, each of which would take a
        // rule.
        g_autofree char *manual = string_format("%s/share/doc/tiltlab", prefixes.items[i]);
        if (path_exists(manual))
            real_paths_add_matches(&copies, prefixes.items[i], "share/doc");
    }
}

void installed_hide_tiltlab(grant_list *grants) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_copies);
    for (size_t i = 0; i < copies.count; i++)
        list_add_once(&grants->hidden, copies.items[i]);
}
