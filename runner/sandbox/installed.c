#include "runner/sandbox/installed.h"

#include "runner/process/environment.h"
#include "runner/sandbox/installations.h"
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
    "ld.so.conf* passwd group nsswitch.conf hostname hosts timezone os-release locale.alias java* "
    "python* pypy* perl mono clang R crypto-policies ssl/openssl.cnf";

static const char VERSION_FILES[] = ".python-version .node-version .java-version .tool-versions "
                                    "rust-toolchain rust-toolchain.toml mise.toml .mise.toml";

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

void installed_grant_libraries(grant_list *grants, const language *row) {
    grant_to_all(grants, false);
    const string_list *toolchain = installations_of(row->runs_on);
    for (size_t i = 0; i < toolchain->count; i++) {
        const char *name = path_last_part(toolchain->items[i]);
        if (strcmp(name, "lib") == 0 || strcmp(name, "lib64") == 0 || strstr(name, "-linux-"))
            grants_offer(grants, toolchain->items[i]);
    }
}

static void add_version_files(string_list *reals, const char *folder) {
    g_autofree char *above = realpath(folder, NULL);
    for (char *end = above ? above + strlen(above) : NULL; end; end = strrchr(above, '/')) {
        *end = '\0';
        real_paths_add_matches(reals, above, VERSION_FILES);
    }
}

void installed_grant_tool(grant_list *grants, const language *row, const char *path,
                          const char *folder) {
    grant_to_all(grants, true);
    g_auto(string_list) reals = {0};
    installation_add(&reals, path);
    add_version_files(&reals, folder);
    grants_offer_reals(grants, &reals);
    grants_add(grants, path);
    for (runtime each = 0; each < RUNTIME_COUNT; each++)
        if (!row || row->runs_on == each) // A command may be a script that runs any of them.
            grants_offer_reals(grants, installations_of(each));
}
