// When generated cases are grown, and how far.
#ifndef PROBLEM_GENERATED_GROWTH_H
#define PROBLEM_GENERATED_GROWTH_H

#include "problem/programs/recipe.h"

typedef struct {
    int way;
    size_t most_bytes;
    size_t validated_bytes; // How much text the validator may be shown for it.
    bool needs_no_answer;   // It goes on where the reference is too slow to follow.
} growth_turn;

// Whether case `index` of the search is to be grown, and how.
bool growth_turn_at(uint64_t index, growth_turn *turn);
// The same for the grown cases that belong in every suite.
bool growth_landmark(uint64_t number, growth_turn *turn);
// Grows a generated case in place. SKIPPED leaves it as it was.
work_outcome grow_case(problem_context *context, growth_turn turn, test_case *item);
work_outcome generated_grow(problem_context *context, const test_case *item, size_t step,
                            test_case *out);

#endif
