// Makes a finding of the input on which a libFuzzer target stopped.
#ifndef FUZZ_LIBFUZZER_FAILURE_H
#define FUZZ_LIBFUZZER_FAILURE_H

#include "fuzz/finding.h"
#include "fuzz/libfuzzer/target_setup.h"

// Starts as `{0}`. At most one of the finding and the crash is there.
typedef struct {
    solver_finding finding;
    // What only the target shows: a sanitizer's report, or a crash or a hang of tiltlab's own code.
    bool crashed;
    tl_text crash_input, crash_log;
    tl_text crash_reason; // Empty unless an outside solver is to blame.
} fuzz_failure;

// `log` is what worker `number` wrote. With no finding, crash or error, the target only ran out of
// time or memory over an outside solver that is slow or frees nothing, and may be started again.
bool fuzz_failure_examine(fuzz_failure *self, target_setup *place, const char *log, int number);

static inline bool fuzz_failure_is_found(const fuzz_failure *self) {
    return self->crashed || self->finding.input;
}

// Until then, Ctrl-C does not end the process over one that was found.
void fuzz_failure_free(fuzz_failure *self);

#endif
