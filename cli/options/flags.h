// Decides which programs each --flags is for.
#ifndef CLI_OPTIONS_FLAGS_H
#define CLI_OPTIONS_FLAGS_H

#include "cli/options/options.h"
#include "runner/program.h"

// Takes `WORDS`, `LANGUAGE=WORDS` or `LANGUAGE:WORDS`.
bool flags_take(const char *text, options *given, tl_error *error);

// Sets the flags of the programs of one run, and says where the plain ones do not apply.
void flags_assign(const options *given, program_request *requests, size_t count);

#endif
