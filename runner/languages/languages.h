// Answers what takes a look at every language of list.h.
#ifndef RUNNER_LANGUAGES_LANGUAGES_H
#define RUNNER_LANGUAGES_LANGUAGES_H

#include "runner/model/program_data.h"

// By name if that is not NULL, or else by the path's extension.
const language *language_find(const char *name, const char *path, tl_error *error);

// Sets its `runtimes` and `kept_variables`.
void languages_introduce(program *self);

// Whether some runtime reports an uncaught error there, after which it exits with 1 or 2.
bool trace_is_uncaught_error(tl_span errors);

#endif
