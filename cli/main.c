// Picks the command, and turns its outcome into the exit status.
#include "base/translation.h"
#include "cli/commands/commands.h"
#include "cli/output/terminal.h"
#include "system/interrupt.h"
#include "system/language.h"
#include "system/spelling.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

const command *const COMMANDS[] = {
    &stress_command, &solve_command,  &validate_command, &verify_command,
    &gen_command,    &suite_command,  &judge_command,    &check_command,
    &fuzz_command,   &census_command, &hardest_command,  &bench_command,
    &report_command, &list_command,   &problems_command, NULL,
};

static const command *command_find(const char *name, tl_error *error) {
    g_auto(string_list) names = {0};
    const command *found = NULL;
    for (const command *const *entry = COMMANDS; *entry; entry++) {
        list_add(&names, (*entry)->name);
        found = strcmp((*entry)->name, name) == 0 ? *entry : found;
    }
    if (!found)
        spelling_fail(N_("command"), name, &names, error);
    return found;
}

// Otherwise the next file opened would take the place of a closed standard stream. Opened the wrong
// way round, the stand-in still makes every use fail.
static void fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

// Every job keeps several files open for each program that it runs.
static void allow_many_files(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

static int dispatch(int count, char **arguments, tl_error *error) {
    const char *first = arguments[0];
    bool help =
        strcmp(first, "help") == 0 || strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0;
    if (help && count > 1) {
        arguments[0] = arguments[1];
        arguments[1] = "--help";
    } else if (help) {
        print_overview(stdout);
        return 0;
    } else if (strcmp(first, "--version") == 0) {
        return puts("tiltlab " TILTLAB_VERSION) < 0;
    } else if (strcmp(first, "--manual-page") == 0) {
        print_manual_page();
        return 0;
    } else if (strcmp(first, "--complete") == 0) {
        print_completions(count - 1, arguments + 1);
        return 0;
    }
    const command *chosen = command_find(arguments[0], error);
    if (!chosen)
        return BAD_USAGE;
    static options given;
    options_parse(chosen, count, arguments, &given);
    int status = chosen->run(&given, error);
    options_free(&given);
    return status;
}

static bool command_returned;

// Parsing exits by itself after printing help.
static void check_output_of_early_exit(void) {
    tl_error error = {0};
    if (!command_returned && !output_ok(&error)) {
        say("tiltlab: %s", error.message);
        _exit(SURROUNDINGS_FAILED);
    }
}

static void choose_language(void) {
    tl_error error = {0};
    if (!language_choose(&error))
        say("tiltlab: %s; going on in English", error.message);
}

int main(int count, char **arguments) {
    fill_closed_streams();
    allow_many_files();
    atexit(check_output_of_early_exit);
    interrupt_install();
    choose_language();
    if (count < 2) {
        print_overview(stderr);
        return BAD_USAGE;
    }
    tl_error error = {0};
    int status = dispatch(count - 1, arguments + 1, &error);
    command_returned = true;
    progress_end();
    output_ok(&error);
    if (error.kind == TL_NO_ERROR)
        return status;
    say("tiltlab: %s", error.message);
    return error.kind == TL_BAD_INPUT ? BAD_USAGE : SURROUNDINGS_FAILED;
}
