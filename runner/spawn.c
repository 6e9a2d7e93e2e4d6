#include "runner/spawn.h"

#include "system/files.h"

#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <unistd.h>

static string_list launcher_command(const launch *how) {
    static const char *const modes[] = {[START_FRESH] = "fresh",
                                        [START_PRELOADED] = "preload",
                                        [START_SERVING] = "become",
                                        [START_RESIDENT] = "fresh"};
    string_list command = {0};
    list_adopt(&command, helper_program_path("launcher"));
    list_adopt(&command, string_format("%lld", (long long)how->stack_bytes));
    list_add(&command, modes[how->mode]);
    list_adopt(&command, helper_program_path("warden.so"));
    list_add_all(&command, how->command);
    return command;
}

static string_list environment_with(char *const *additions) {
    string_list environment = {0};
    list_add_all(&environment, additions);
    for (char **entry = environ; *entry; entry++) {
        bool replaced = false;
        for (char *const *added = additions; added && *added; added++)
            replaced |= strncmp(*entry, *added, strcspn(*added, "=") + 1) == 0;
        if (!replaced)
            list_add(&environment, *entry);
    }
    return environment;
}

int spawn_launcher(pid_t *warden, const launch *how, const int passed[PASSED_DESCRIPTORS]) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < PASSED_DESCRIPTORS && passed[i] >= 0; i++)
        posix_spawn_file_actions_adddup2(&actions, passed[i], i);
    if (how->folder)
        posix_spawn_file_actions_addchdir_np(&actions, how->folder);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    string_list command = launcher_command(how), environment = environment_with(how->environment);
    int cause = posix_spawn(warden, command.items[0], &actions, &attributes, command.items,
                            environment.items);
    list_free(&environment);
    list_free(&command);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}
