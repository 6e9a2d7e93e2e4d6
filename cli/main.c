// Picks the command, and turns its outcome into the exit status.
#include "cli/options/help.h"
#include "cli/output/terminal.h"
#include "system/interrupt.h"
#include "system/language.h"
#include "system/spelling.h"

#include <fcntl.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { BAD_USAGE = 2, SURROUNDINGS_FAILED = 3 };

// Each has a file in cli/commands/ or cli/loop/. The help lists them in this order.
extern const command receive_command, test_command, stress_command, problems_command, draft_command,
    hardest_command, solve_command, list_command, judge_command, report_command, suite_command,
    check_command, gen_command, validate_command, verify_command, bench_command, fuzz_command,
    census_command;

static const command *const COMMANDS[] = {
    &receive_command,
    &test_command,
    &stress_command,
    &problems_command,
    &draft_command,
    &hardest_command,
    &solve_command,
    &list_command,
    &judge_command,
    &report_command,
    &suite_command,
    &check_command,
    &gen_command,
    &validate_command,
    &verify_command,
    &bench_command,
    &fuzz_command,
    &census_command,
    NULL,
};

static const command *command_find(const char *name, tl_error *error) {
    g_auto(string_list) names = {0};
    for (const command *const *entry = COMMANDS; *entry; entry++)
        list_add(&names, (*entry)->name);
    int place = spelling_find(N_("command"), name, &names, error);
    return place < 0 ? NULL : COMMANDS[place];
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

static int run_command(const command *chosen, int count, char **arguments, tl_error *error) {
    g_auto(command_line) line = {chosen, COMMANDS};
    if (command_line_parse(&line, count, arguments))
        return chosen->run(line.values, error);
    if (line.wants_help || line.wants_usage) {
        (line.wants_help ? print_command_help : print_command_usage)(chosen);
        return 0;
    }
    g_autofree char *name = string_format("tiltlab %s", chosen->name);
    say("%s: %s", name, line.misuse.message);
    if (line.suggests_help)
        say("Try `%s --help` for more.", name);
    return BAD_USAGE;
}

static int dispatch(int count, char **arguments, tl_error *error) {
    const char *first = arguments[0];
    bool help =
        strcmp(first, "help") == 0 || strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0;
    if (help && count > 1) {
        arguments[0] = arguments[1];
        arguments[1] = "--help";
    } else if (help) {
        print_overview(COMMANDS, stdout);
        return 0;
    } else if (strcmp(first, "--version") == 0) {
        return puts("tiltlab " TILTLAB_VERSION) < 0;
    } else if (strcmp(first, "--manual-page") == 0) {
        print_manual_page(COMMANDS);
        return 0;
    } else if (strcmp(first, "--complete") == 0) {
        print_completions(COMMANDS, count - 1, arguments + 1);
        return 0;
    }
    const command *chosen = command_find(arguments[0], error);
    return chosen ? run_command(chosen, count, arguments, error) : BAD_USAGE;
}

int main(int count, char **arguments) {
    fill_closed_streams();
    allow_many_files();
    interrupt_install();
    tl_error no_language = {0};
    if (!language_choose(&no_language))
        say("tiltlab: %s; going on in English", no_language.message);
    if (count < 2) {
        print_overview(COMMANDS, stderr);
        return BAD_USAGE;
    }
    tl_error error = {0};
    int status = dispatch(count - 1, arguments + 1, &error);
    progress_end();
    output_ok(&error);
    if (error.kind == TL_NO_ERROR)
        return status;
    say("tiltlab: %s", error.message);
    return error.kind == TL_BAD_INPUT ? BAD_USAGE : SURROUNDINGS_FAILED;
}
