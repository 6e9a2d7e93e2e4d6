// Runs of the failing case under other builds of the program.
#ifndef JUDGE_EXPLAIN_VARIANTS_H
#define JUDGE_EXPLAIN_VARIANTS_H

#include "judge/explain/explanation.h"

// Another build of the tested program. Starts as `{0}`.
typedef struct {
    program built;
    char *flags;
} program_variant;

// By the request, and with any `more_flags` after its own. False if it fails or is called off.
bool variant_build(program_variant *self, const explain_job *job, program_request request,
                   const char *more_flags);
void variant_free(program_variant *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(program_variant, variant_free)

// The failing case again in a fresh process, with another build of the program.
trial trial_of_variant(const explain_job *job, const program *variant, double cut_off);

// Whether a run has a sure result, and another than the failing one.
bool ends_otherwise(const explain_job *job, const trial *again);

#endif
