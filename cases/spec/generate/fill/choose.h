// Chooses one value that the rules allow: the guide's, the style's, or the nearest to that.
#ifndef CASES_SPEC_GENERATE_FILL_CHOOSE_H
#define CASES_SPEC_GENERATE_FILL_CHOOSE_H

#include "cases/spec/generate/fill/filling.h"

// Puts the quantity in question, in the row in hand, and gives what is left for it.
bool allowed_range(filling *state, const quantity *asked, range *allowed);

// For the quantity in question. `guide` may be UNFILLED. The cell is left as it is.
bool choose_within(filling *state, range allowed, int64_t guide, int64_t *chosen);

static inline bool choose_value(filling *state, const quantity *asked, int64_t guide,
                                int64_t *chosen) {
    range allowed;
    return allowed_range(state, asked, &allowed) && choose_within(state, allowed, guide, chosen);
}

#endif
