// The state of one attempt at filling a case.
#ifndef CASES_SPEC_GENERATE_FILL_FILLING_H
#define CASES_SPEC_GENERATE_FILL_FILLING_H

#include "base/random.h"
#include "cases/spec/generate/fill/style.h"
#include "cases/spec/generate/plan/extent.h"
#include "cases/spec/generate/plan/outlook.h"

enum { LONGEST_TAPE = 200, ECHOES = 8, NEAR_SCRATCH = 384 };

__extension__ typedef unsigned __int128 wide_number;

// The choices that make one case, for going through all cases as an odometer does.
typedef struct {
    int64_t values[LONGEST_TAPE], highs[LONGEST_TAPE];
    const quantity *chosen[LONGEST_TAPE];
    size_t count;
    size_t given;  // These stay, and the last of them may only rise. The rest start lowest.
    int64_t steps; // Left for the search.
    bool gave_up;  // It may have missed a case.
} choice_tape;

typedef struct {
    case_style style;
    dice random;
    spec_extent cap;
    const range *aims; // If not NULL, where each quantity is wished to lie.
    int attempts;

    // Values to keep where the rules let them stay. An UNFILLED cell is drawn.
    const spec_rows *guide;
    bool keeps_rows; // A row that cannot be kept fails the case, and is not drawn anew.

    choice_tape *tape; // Then nothing is drawn,
    const range *box;  // and this may be narrower than the plan's.
} fill_order;

// How one quantity is drawn, until its anchor begins again.
typedef struct {
    value_window window;
    list_shape shape;
    uint64_t salt;
    uint32_t width, period, density;
    int lean;      // A narrow window lies above zero (1), below it (-1) or around it.
    bool is_round; // A real has no fraction.
} column_style;

struct filling {
    const spec_plan *plan;
    const fill_order *order;
    case_style style;
    dice random;
    spec_values *values;
    spec_place place;
    outlook view;

    range *aims;
    column_style *columns;
    running_sum *sums; // Followed by a saved copy for each depth.
    void **kept;       // By each constraint.
    int64_t echoes[ECHOES];
    size_t echo_count;

    const spec_expression *demand; // While a value is changed afterwards: this must come to
    bool demanded;                 // this.
    int looseness;                 // How often what is in hand has failed. It dilutes the style.
    int first_looseness;           // Of the whole attempt. The counts take no notice of it.
    int64_t allowance;             // Of steps in searches and of rows drawn again.
    uint64_t cells;
    bool is_too_large;
    bool has_lowered_aims; // Of a long list, which deserves another attempt in the same style.
    bool packs;            // A rising list has run out of room, so its steps are now the least.

    spec_number *spare; // Scratch memory: at first `near`, and then the latest of `far`.
    size_t spare_count;
    void *far;
    spec_number *near;
};

// Zeroed, and valid until the attempt ends.
void *filling_take(filling *state, size_t count, size_t size);
void filling_release(filling *state);

static inline spec_number scale_fraction(uint64_t fraction, range within) {
    return within.low + (spec_number)(fraction * (wide_number)(within.high - within.low + 1) >> 64);
}

static inline size_t roll_place(dice *random, size_t count) {
    return (size_t)((wide_number)roll_bits(random) * count >> 64);
}

void shuffle_numbers(dice *random, size_t *numbers, size_t count);

// The outlook, with no quantity in question.
static inline outlook *plain_view(filling *state) {
    state->view.asked = NULL;
    state->view.cell = NULL;
    state->view.is_silent = false;
    return &state->view;
}

// A set of signatures. It starts as `{0}`, and lies in the scratch memory of `state`. If that is
// NULL, it has to be freed.
typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} key_set;

bool key_set_holds(const key_set *set, uint64_t key);
bool key_set_add(filling *state, key_set *set, uint64_t key); // False if it was there.
void key_set_free(key_set *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(key_set, key_set_free)

static inline uint64_t key_with(uint64_t key, int64_t number) {
    return scramble(key + 0x9E3779B97F4A7C15 + (uint64_t)number);
}

#endif
