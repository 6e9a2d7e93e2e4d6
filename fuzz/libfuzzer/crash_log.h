// The part of a libFuzzer target's last words that is of use to the author of a solver.
#ifndef FUZZ_LIBFUZZER_CRASH_LOG_H
#define FUZZ_LIBFUZZER_CRASH_LOG_H

#include "tiltlab/text.h"

// Appends the report, safe to print, without the dumps of the input and of memory, and without
// addresses.
void crash_log_tidy(tl_span log, tl_text *out);

#endif
