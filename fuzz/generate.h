// Numbered cases: case i depends on the plan and on i, and on nothing else.
#ifndef FUZZ_GENERATE_H
#define FUZZ_GENERATE_H

#include "base/numbers.h"
#include "fuzz/lab.h"

typedef struct {
    const builtin_problem *builtin;
    uint64_t seed;
    const case_family *family; // NULL mixes them all.
    tl_size size;              // Zero leaves it open.
    bool has_answer;
    int answer; // The first value of the answer.
} case_plan;

// Refuses a plan that is known to be impossible.
bool plan_check(const case_plan *plan, tl_error *error);

// Refuses a problem that has no exhaustive tools, and a size that it does not have.
bool exhaustive_size_check(const builtin_problem *builtin, tl_size size, tl_error *error);

// Returns the family that made the case, or NULL if a bounded search found none that fits.
const case_family *generate_case(const case_plan *plan, uint64_t index, void *input,
                                 tl_error *error);

// A case of the mix at one tier. This cannot fail: the uniform family stands in where need be.
const case_family *generate_in_tier(const builtin_problem *builtin, uint64_t seed, uint64_t index,
                                    size_tier tier, void *input);

// A length of 63, 64 or 65, or one around 128: where code that packs cells into words goes wrong.
static inline int word_edge_side(dice *random) {
    int words = roll_percent(random, 75) ? 1 : 2;
    return 64 * words + roll_between(random, -1, 1);
}

static inline tl_size size_cut_to(tl_size size, int side) {
    return (tl_size){lesser(size.rows, side), lesser(size.columns, side)};
}

// For families: the requested size, or else sides from `least` to what `most` gives for the tier.
// The full tier always has the largest sides.
tl_size choose_size(const case_request *request, dice *random, int least,
                    const int most[TIER_COUNT]);

#endif
