// Help, the manual page and shell completion, all made from the tables so that they keep up.
#ifndef CLI_OPTIONS_HELP_H
#define CLI_OPTIONS_HELP_H

#include "cli/options/parser.h"

#include <stdio.h>

void print_command_help(const command *chosen);
void print_command_usage(const command *chosen);

// `all` ends with NULL.
void print_overview(const command *const *all, FILE *stream);
void print_manual_page(const command *const *all);

// `words` ends with the one being typed. The shell picks what matches, and else offers files.
void print_completions(const command *const *all, int count, char **words);

#endif
