#include "cases/spec/generate/styles.h"

#include "base/memory.h"
#include "base/translation.h"
#include "cases/spec/generate/fill/filling.h"

enum { FIRST_LARGE = 22, MANY_TESTS = 30, LARGE_BYTES = 3000000 };

typedef struct {
    enum { SMALLEST, NEXT_TO_SMALLEST, SMALL, LARGEST, MOST_TESTS, STRETCHED, RAGGED } size;
    value_window window;
    list_shape shape;
    network_shape network;
    const char *purpose;
} case_kind;

// The first of the search's cases that are not drawn at random, and the first landmarks.
static const case_kind SMALL_KINDS[] = {
    {SMALL, WINDOW_WHOLE, SHAPE_HIGHEST, NETWORK_PATH, N_("a small case with the highest values")},
    {SMALL, WINDOW_WHOLE, SHAPE_RANDOM, NETWORK_RANDOM, N_("a small case with random values")},
    {SMALL, WINDOW_WHOLE, SHAPE_LOWEST, NETWORK_STAR, N_("a small case with the lowest values")},
    {SMALL, WINDOW_ENDS, SHAPE_RANDOM, NETWORK_ANY, N_("values at and next to both bounds")},
    {SMALLEST, WINDOW_WHOLE, SHAPE_HIGHEST, NETWORK_ANY,
     N_("the least counts with the highest values")},
    {SMALL, WINDOW_NARROW, SHAPE_EQUAL, NETWORK_DENSE, N_("equal values")},
    {SMALLEST, WINDOW_WHOLE, SHAPE_LOWEST, NETWORK_ANY, N_("the smallest case")},
    {NEXT_TO_SMALLEST, WINDOW_TOP, SHAPE_RANDOM, NETWORK_ANY, N_("counts next to the least")},
};

static const case_kind LARGE_KINDS[] = {
    {LARGEST, WINDOW_WHOLE, SHAPE_HIGHEST, NETWORK_PATH,
     N_("full size with the highest values, for overflow and deep recursion")},
    {LARGEST, WINDOW_WHOLE, SHAPE_RANDOM, NETWORK_RANDOM, N_("full size with random values")},
    {LARGEST, WINDOW_NARROW, SHAPE_RANDOM, NETWORK_DENSE, N_("full size with many ties")},
    {LARGEST, WINDOW_WHOLE, SHAPE_LOWEST, NETWORK_STAR, N_("full size with the lowest values")},
    {MOST_TESTS, WINDOW_WHOLE, SHAPE_RANDOM, NETWORK_ANY,
     N_("the most tests, for work that each repeats")},
    {LARGEST, WINDOW_WHOLE, SHAPE_ASCENDING, NETWORK_CATERPILLAR, N_("full size, ascending")},
    {LARGEST, WINDOW_WHOLE, SHAPE_DESCENDING, NETWORK_PATH, N_("full size, descending")},
    {STRETCHED, WINDOW_WHOLE, SHAPE_SPARSE, NETWORK_DEEP, N_("one count as large as it can be")},
    {LARGEST, WINDOW_WHOLE, SHAPE_WINDING, NETWORK_BROOM,
     N_("full size, with a zigzag or a long corridor")},
    {LARGEST, WINDOW_ENDS, SHAPE_RANDOM, NETWORK_BINARY,
     N_("full size with values at both bounds")},
    {STRETCHED, WINDOW_TOP, SHAPE_RANDOM, NETWORK_ANY, N_("one count as large as it can be")},
    {LARGEST, WINDOW_WHOLE, SHAPE_PERIODIC, NETWORK_DEEP, N_("full size, periodic")},
    {LARGEST, WINDOW_WHOLE, SHAPE_PALINDROME, NETWORK_STAR, N_("full size, a palindrome")},
    {RAGGED, WINDOW_SCALED, SHAPE_RANDOM, NETWORK_ANY,
     N_("a large case with values of every magnitude")},
};

// Counts are mostly a few, since a failure that needs more is rare and each costs time.
case_style random_style(const spec_plan *plan, dice *random, uint64_t side) {
    static const uint8_t windows[16] = {WINDOW_NARROW, WINDOW_NARROW, WINDOW_NARROW, WINDOW_NARROW,
                                        WINDOW_NARROW, WINDOW_NARROW, WINDOW_MODEST, WINDOW_MODEST,
                                        WINDOW_MODEST, WINDOW_MODEST, WINDOW_WHOLE,  WINDOW_SCALED};
    static const uint8_t tests[8] = {1, 1, 1, 1, 2, 2, 2, 3};
    uint64_t bits = roll_bits(random);
    uint64_t most = side > SMALL_SIDE ? plan->medium_side : plan->small_side;
    return (case_style){{MIN(side, most), .tests = tests[bits % 8]},
                        bits >> 16 & 7 ? COUNTS_RANDOM : COUNTS_MOST,
                        windows[bits / 32 % 16]};
}

static const quantity *tests_count(const spec_plan *plan) {
    for (size_t i = 0; i < plan->sizes.count; i++)
        if (plan->quantities[plan->sizes.items[i]].counts_tests)
            return &plan->quantities[plan->sizes.items[i]];
    return NULL;
}

case_style mixed_style(const spec_plan *plan, dice *random) {
    static const uint8_t sides[16] = {2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 7, 8, 8, 10, 10, 20};
    int kind = roll_below(random, 256);
    uint64_t side = sides[kind % 16];
    if (kind < 3)
        side = (uint64_t)roll_between(random, 21, kind ? 100 : MEDIUM_SIDE);
    case_style style = random_style(plan, random, MIN(side, plan->modest_side));
    if (kind > 2 && kind < 9)
        style.size.tests = (uint64_t)roll_between(random, 4, MANY_TESTS);
    return style;
}

// The counts take turns at being stretched.
static aimed_style style_of(const spec_plan *plan, const case_kind *kind, uint64_t turn,
                            uint64_t bytes) {
    case_style style = {
        {ANY_SIDE, bytes, NULL, 1}, COUNTS_MOST, kind->window, kind->shape, kind->network};
    if (kind->size <= SMALL)
        style.size = (size_wish){MIN(plan->small_side, 8), .tests = kind->size == SMALL ? 2 : 1};
    if (kind->size < SMALL)
        style.counts = kind->size == SMALLEST ? COUNTS_LEAST : COUNTS_NEXT_TO_LEAST;
    if (kind->size == RAGGED)
        style.counts = COUNTS_RANDOM;
    if (kind->size == MOST_TESTS)
        style.size.stretched = tests_count(plan);
    if (kind->size == STRETCHED && plan->sizes.count)
        style.size.stretched =
            &plan->quantities[plan->sizes.items[plan->sizes.count - 1 - turn % plan->sizes.count]];
    return (aimed_style){style, kind->purpose, kind->size > SMALL};
}

static bool applies(const spec_plan *plan, const case_kind *kind) {
    return (kind->size != MOST_TESTS || tests_count(plan)) &&
           (kind->size != STRETCHED || plan->sizes.count > 1);
}

// Takes from `number` those that it passes over.
static bool find_large_kind(const spec_plan *plan, uint64_t *number, aimed_style *out) {
    for (size_t i = 0, turn = 0; i < COUNT_OF(LARGE_KINDS); i++) {
        const case_kind *kind = &LARGE_KINDS[i];
        if (applies(plan, kind) && (*number)-- == 0) {
            *out = style_of(plan, kind, turn, MOST_BYTES);
            return true;
        }
        turn += kind->size == STRETCHED;
    }
    return false;
}

aimed_style large_style(const spec_plan *plan, uint64_t number, dice *random) {
    aimed_style aimed;
    if (find_large_kind(plan, &number, &aimed))
        return aimed;
    case_kind kind = {.size = (unsigned)roll_between(random, LARGEST, RAGGED)};
    return style_of(plan, &kind, roll_bits(random), LARGE_BYTES);
}

bool landmark_style(const spec_plan *plan, uint64_t number, aimed_style *out) {
    size_t small = COUNT_OF(SMALL_KINDS);
    if (number < small) { // The smallest first.
        *out = style_of(plan, &SMALL_KINDS[(number + small - 2) % small], 0, 0);
        return true;
    }
    number -= small;
    return find_large_kind(plan, &number, out);
}

// Large case n is at about n³/4, so that they take a share of the time that never grows.
static bool is_large_turn(uint64_t number, uint64_t *large) {
    for (*large = 0;; ++*large) {
        wide_number at = FIRST_LARGE + (wide_number)*large * (5 + *large * *large / 4);
        if (at >= number)
            return at == number;
    }
}

aimed_style search_style(const spec_plan *plan, uint64_t number, bool not_large, dice *random) {
    uint64_t large = 0;
    if (!not_large && is_large_turn(number, &large))
        return large_style(plan, large, random);
    if (number % 3 == 2 && number / 3 < COUNT_OF(SMALL_KINDS))
        return style_of(plan, &SMALL_KINDS[number / 3], 0, 0);
    if (number < FIRST_LARGE) { // Of rising size, and with ties.
        case_style style = random_style(plan, random, 4 + number / 3);
        style.window = number % 3 ? WINDOW_MODEST : WINDOW_NARROW;
        return (aimed_style){style};
    }
    if (number % 64 == 31)
        return (aimed_style){random_style(plan, random, number % 256 == 31 ? MEDIUM_SIDE : 50)};
    return (aimed_style){mixed_style(plan, random)};
}
