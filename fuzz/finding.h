// A case on which solvers differ, shrunk and ready to show.
#ifndef FUZZ_FINDING_H
#define FUZZ_FINDING_H

#include "fuzz/panel.h"
#include "system/strings.h"

// Here, since the problems' own code includes their headers and has no GLib.
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(solver_list, solvers_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(solver_panel, panel_close)

// Starts as `{0}`; `input` is NULL while nothing has been found.
typedef struct {
    void *input;
    tl_text reason;
    string_list answers; // On one line each, in the order of the solver list.
    tl_answer expected;  // With no values if every solver declined.
} solver_finding;

// Shrinks a disputed case. If it is disputed only as part of a batch, it is kept as it is.
void finding_make(solver_finding *finding, const builtin_problem *builtin,
                  const solver_list *solvers, const void *input);
void finding_free(solver_finding *finding);

#endif
