// What the libFuzzer targets share. They are told their problem through the environment:
// TILTLAB_PROBLEM (13460 if unset) and TILTLAB_INJECT.
#ifndef FUZZ_TARGETS_TARGET_H
#define FUZZ_TARGETS_TARGET_H

#include "fuzz/catalogue.h"

#include <stdio.h>
#include <stdlib.h>

// Starts the line that a target prints before it aborts over a disagreement.
#define DISPUTE_MARK "tiltlab dispute: "

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline const builtin_problem *target_builtin(solver_list *solvers) {
    const char *name = getenv("TILTLAB_PROBLEM"), *fault = getenv("TILTLAB_INJECT");
    tl_error error = {0};
    const builtin_problem *builtin = builtin_find(name ? name : "13460", &error);
    if (!builtin || !solvers_with_fault(builtin, fault && *fault ? fault : NULL, solvers, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(2);
    }
    return builtin;
}

#endif
