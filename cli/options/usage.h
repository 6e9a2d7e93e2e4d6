// A command's --help and --usage. argp would wrap them by bytes, and in English alone.
#ifndef CLI_OPTIONS_USAGE_H
#define CLI_OPTIONS_USAGE_H

#include "cli/options/options.h"

// `known` ends with an empty entry.
void print_command_help(const command *chosen, const struct argp_option *known);
void print_command_usage(const command *chosen, const struct argp_option *known);

#endif
