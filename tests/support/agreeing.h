// Comparing a quick path with a fresh process.
#ifndef TESTS_SUPPORT_AGREEING_H
#define TESTS_SUPPORT_AGREEING_H

#include "tests/support/running.h"

typedef struct {
    char *deed;         // Passed to the program as its argument.
    const char *output; // What a fresh process prints, or NULL if that depends on the version.
} scenario;

// Twice on the quick path, so that anything left by one run shows in the next.
static inline void agree_with_input(const scenario *played, const char *input) {
    run_order order = {.input = span_of(input), .arguments = (char *[]){played->deed, NULL}};
    char *fresh = tl_duplicate(run_fresh(order));
    int status = outcome.report.status;
    if (played->output && strcmp(fresh, played->output) != 0)
        fail_msg("%s: a fresh process printed \"%s\"", played->deed, fresh);
    for (int i = 0; i < 2; i++) {
        if (!run_quick(order))
            fail_msg("%s: the quick path declined", played->deed);
        if (strcmp(tl_text_string(&outcome.output), fresh) != 0 || outcome.report.status != status)
            fail_msg("%s: \"%s\" and status %d, but afresh \"%s\" and %d", played->deed,
                     tl_text_string(&outcome.output), outcome.report.status, fresh, status);
    }
    free(fresh);
}

static inline void agree_on(const scenario *played) {
    agree_with_input(played, "12\n");
}

#endif
