// The commands, one file each.
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/options/options.h"

extern const command list_command, solve_command, validate_command, verify_command, gen_command,
    check_command, fuzz_command, census_command, hardest_command, stress_command, suite_command,
    judge_command, bench_command, report_command, problems_command;

extern const command *const COMMANDS[]; // Ends with NULL.

// Made from the tables above, so that they cannot fall behind.
void print_overview(FILE *stream);
void print_manual_page(void);
void print_completions(int count, char **words);

#endif
