// Several solvers side by side: do they agree on a case, and does each agree with itself?
#ifndef FUZZ_PANEL_H
#define FUZZ_PANEL_H

#include "fuzz/catalogue.h"
#include "fuzz/guard/guarded.h"

typedef struct {
    enum {
        NO_DISPUTE,
        ANSWERS_DIFFER,
        SYMMETRY_BROKEN,
        INCONSISTENT,
        TOO_FEW_ANSWERS, // Nothing was compared, which must not pass for agreement.
        BROKE_DOWN,      // An outside solver; its guard tells how.
    } kind;
    size_t solver; // The one that stands out.
} dispute;

// A dispute with what the solver that stands out did. `{0}` is none.
typedef struct {
    dispute found;
    tl_answer answer;
    breakdown failure;
} sighting;

// For one thread.
typedef struct {
    const builtin_problem *builtin;
    size_t count;
    tl_call *calls;
    tl_answer *answers; // By solver, then by case of the last batch.
    void *image;
    bool blames_image;  // The last dispute is an outside solver's, on `image`,
    tl_answer mirrored; // to which it gave this answer.
} solver_panel;

enum { PANEL_BATCH = 64 };

void panel_open(solver_panel *panel, const builtin_problem *builtin, const solver_list *solvers);
void panel_close(solver_panel *panel);

// After this time on clock_seconds, outside solvers leave batches unfinished. Zero for never.
void panel_stop_at(solver_panel *panel, double deadline);

// Has every solver answer up to PANEL_BATCH cases. Returns how many all of them got to.
size_t panel_solve(solver_panel *panel, const void *const *inputs, size_t count);

// A solver's answer to case `place` of the last batch, or NULL if it declined.
const tl_answer *panel_answer(const solver_panel *panel, size_t solver, size_t place);
const tl_answer *panel_first_answer(const solver_panel *panel, size_t place);

// Whether all solvers gave each case of the last batch one and the same value, and the problem has
// no routes to replay. Then panel_compare, which is much slower, would find nothing.
bool panel_is_plainly_unanimous(const solver_panel *panel, size_t count);

// Compares the answers to one case of the last batch.
dispute panel_compare(const solver_panel *panel, const void *input, size_t place);

// The same, and then the properties of one solver, picked by `choice`.
dispute panel_sample(solver_panel *panel, const void *input, size_t place, uint64_t choice);

// Solves one case as a batch of its own, and checks everything about it.
dispute panel_examine(solver_panel *panel, const void *input);

// For the dispute that was just found. An outside solver that fails on a case's image has failed on
// a case like any other, so these tell of the image then. It lasts until the panel's next use.
sighting panel_sighting(const solver_panel *panel, dispute found, size_t place);
const void *panel_case_to_blame(const solver_panel *panel, dispute found, const void *input);

bool solvers_are_guarded(const solver_list *solvers); // Any of them.

void dispute_describe(const solver_panel *panel, dispute found, tl_text *out);

#endif
