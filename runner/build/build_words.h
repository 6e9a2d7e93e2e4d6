// The words of a command that follow from a build's flags.
#ifndef RUNNER_BUILD_BUILD_WORDS_H
#define RUNNER_BUILD_BUILD_WORDS_H

#include "runner/program.h"

// Adds those for the placeholder (see languages.h). False if it is not one of these.
bool build_words_expand(const program *self, const char *placeholder, string_list *command);

#endif
