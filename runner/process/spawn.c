#include "runner/process/spawn.h"

#include "runner/process/environment.h"
#include "system/files.h"

#include <signal.h>
#include <spawn.h>

static string_list launcher_command(const launch *how) {
    static const char *const modes[] = {[START_FRESH] = "fresh",
                                        [START_PROBED] = "probe",
                                        [START_PRELOADED] = "preload",
                                        [START_SERVING] = "become",
                                        [START_RESIDENT] = "fresh"};
    string_list command = {0};
    list_adopt(&command, helper_program_path("launcher"));
    list_adopt(&command, string_format("%lld", (long long)how->stack_bytes));
    list_add(&command, modes[how->mode]);
    list_add(&command, how->held_to ? "posted" : how->rules.length ? "confined" : "free");
    list_adopt(&command, helper_program_path(how->mode == START_PROBED ? "probe.so" : "supervisor.so"));
    list_add_all(&command, how->command);
    return command;
}

int spawn_launcher(pid_t *supervisor, const launch *how, const int passed[PASSED_DESCRIPTORS]) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < PASSED_DESCRIPTORS; i++) {
        if (passed[i] >= 0)
            posix_spawn_file_actions_adddup2(&actions, passed[i], i);
        else
            posix_spawn_file_actions_addclose(&actions, i);
    }
    if (how->folder)
        posix_spawn_file_actions_addchdir_np(&actions, how->folder);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all, none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    g_auto(string_list) command = launcher_command(how);
    g_auto(string_list) environment = environment_make(how->environment, how->inherits);
    int cause = posix_spawn(supervisor, command.items[0], &actions, &attributes, command.items,
                            environment.items);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}
