// Finds a misused option before argp does, whose complaints are in English and suggest nothing.
#ifndef CLI_OPTIONS_MISUSE_H
#define CLI_OPTIONS_MISUSE_H

#include "cli/options/options.h"

// `known` ends with an empty entry, and the first of the arguments is the command.
bool options_are_well_used(const struct argp_option *known, int count, char *const *arguments,
                           tl_error *error);

#endif
