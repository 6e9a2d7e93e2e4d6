// A case on which solvers differ or one breaks down, shrunk and ready to show.
#ifndef FUZZ_FINDING_H
#define FUZZ_FINDING_H

#include "fuzz/panel.h"
#include "system/strings.h"

// Here, since the problems' own code includes their headers and has no GLib.
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(solver_list, solvers_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(solver_panel, panel_close)

// Starts as `{0}`; `input` is NULL while nothing has been found. From then until it is freed,
// Ctrl-C only cuts the work on it short.
typedef struct {
    void *input;
    tl_text reason;
    tl_text log, hint;   // Of an outside solver: where it broke down, or its likely mistake.
    string_list answers; // On one line each, in the order of the solver list.
    tl_answer expected;  // With no values if every solver declined.
} solver_finding;

// Shrinks a disputed case. If it is disputed only as part of a batch, it is kept as it is.
void finding_make(solver_finding *finding, const builtin_problem *builtin,
                  const solver_list *solvers, const void *input);

// The same, with what a search saw, which an outside solver need not do again.
void finding_make_from(solver_finding *finding, const builtin_problem *builtin,
                       const solver_list *solvers, const void *input, const sighting *seen);

// Checks everything about one case, and makes a finding if it is disputed.
bool finding_look_at(solver_finding *finding, const builtin_problem *builtin,
                     const solver_list *solvers, const void *input);

// Makes a finding if an outside solver's threads share memory. A case is tried first, if given.
bool finding_look_for_sharing(solver_finding *finding, const builtin_problem *builtin,
                              const solver_list *solvers, const void *input);

void finding_free(solver_finding *finding);

#endif
