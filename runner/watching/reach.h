// What the runs of a counting program have reached between them, and which lines they have not.
#ifndef RUNNER_WATCHING_REACH_H
#define RUNNER_WATCHING_REACH_H

#include "runner/watching/coverage.h"
#include "system/memo.h"

// Starts as `{0}`.
typedef struct {
    memo edges, traced_lines;
    tl_text *witnesses; // Inputs that between them take every one of the edges.
    size_t witness_count;
} reach;

// For a run that ended well.
void reach_add(reach *reached, const coverage *counted, tl_span input);
void reach_free(reach *reached);

// Starts as `{0}`; the caller frees `numbers`.
typedef struct {
    int *numbers; // From 1, in order.
    size_t count;
} line_list;

// The lines of the source that have code, none of which ran. False if that cannot be told.
// `plain` is the request that the counting program was built from.
bool reach_missed_lines(const reach *reached, const counting_program *counting,
                        const program_request *plain, line_list *missed);

#endif
