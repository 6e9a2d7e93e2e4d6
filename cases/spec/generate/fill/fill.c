#include "cases/spec/generate/fill/fill.h"

#include "base/memory.h"
#include "cases/spec/generate/fill/mending.h"
#include "cases/spec/generate/fill/walk.h"
#include "cases/spec/model/evaluate.h"
#include "cases/spec/text/read.h"
#include "cases/spec/text/write.h"

#include <string.h>

enum {
    FIRST_ALLOWANCE = 20000,
    MENDING_ROUNDS = 4,
    ATTEMPTS_A_SIZE = 3,   // Each lowers the aims to what the one before had room for.
    ATTEMPTS_IN_CAPS = 30, // The rules may leave no case within a cap.
    NEAR_AIMS = 48,
    CELLS_OF_ALL_ATTEMPTS = 20000000,
};

// Counts that start above the side still get some play, and edges enough to make a graph dense.
static spec_number plain_aim(const filling *state, const quantity *count) {
    spec_number side = state->style.size.side;
    if (count->counts_tests)
        return state->style.size.tests;
    return spec_most(count->counts_edges ? 2 * side : side,
                     state->plan->box[count->number].low + side / 2);
}

static void aim_for_density(filling *state) {
    spec_number edges = 0, vertices = 1;
    const spec_plan *plan = state->plan;
    for (size_t i = 0; i < plan->quantity_count; i++)
        if (plan->quantities[i].counts_edges)
            edges = range_nearest(plan->box[i], state->aims[i].high);
    while (vertices * (vertices - 1) < 2 * edges)
        vertices += 1 + vertices / 256;
    for (size_t i = 0; edges && i < state->plan->quantity_count; i++)
        if (state->plan->quantities[i].counts_vertices)
            state->aims[i].high = spec_least(state->aims[i].high, vertices);
}

static void set_aims(filling *state, spec_extent cap) {
    const spec_plan *plan = state->plan;
    for (size_t i = 0; i < plan->chosen.count; i++) {
        const quantity *asked = &plan->quantities[plan->chosen.items[i]];
        range *aim = &state->aims[asked->number];
        *aim = EVERYTHING;
        if (asked->is_count)
            aim->high = plain_aim(state, asked);
        else if (cap.magnitude && cap.magnitude < UINT64_MAX && is_amount(asked))
            *aim = range_multiply((range){-(spec_number)cap.magnitude, cap.magnitude},
                                  range_at(unit_of(asked)));
    }
    if (state->style.size.bytes)
        sizes_fit(plan, state->style.size, state->aims);
    for (size_t i = 0; cap.size && i < plan->sizes.count; i++)
        state->aims[plan->sizes.items[i]].high =
            spec_least(state->aims[plan->sizes.items[i]].high, cap.size);
    if (state->style.network == NETWORK_DENSE)
        aim_for_density(state);
}

// A large case halves. A small one is tried at sizes that reach ever further.
static void restyle(filling *state, int attempt) {
    case_style *style = &state->style;
    if (style->size.side > 2 * (uint64_t)(SMALL_SIDE + attempt)) {
        style->size.side = MIN(style->size.side, state->cells + 1) / 2 + 1;
    } else {
        uint64_t side = 1 + roll_place(&state->random, 3 + (size_t)attempt / 2);
        bool is_guessing = attempt > 2 * ATTEMPTS_A_SIZE;
        *style = (case_style){{is_guessing ? side : style->size.side + 2, .tests = 1},
                              .window = is_guessing ? WINDOW_ANY : style->window};
    }
    style->shape = SHAPE_RANDOM;
    set_aims(state, attempt < ATTEMPTS_IN_CAPS ? state->order->cap : (spec_extent){0});
}

static bool reads_back(const spec_description *spec, const spec_values *values) {
    g_auto(tl_text) text = {0};
    spec_values again = {0};
    spec_write(spec, values, &text);
    bool is_legal = spec_validate(spec, tl_text_span(&text), READ_EXACTLY, &again, NULL);
    spec_values_free(&again);
    return is_legal;
}

static bool is_legal(filling *state) {
    const spec_description *spec = state->plan->spec;
    for (int round = 0; (state->view.blamed = spec_broken_rule(spec, state->values, NULL)); round++)
        if (round == MENDING_ROUNDS || state->order->tape ||
            !mend_look_ups(state, state->view.blamed))
            return false;
    return !state->plan->needs_reading || reads_back(spec, state->values);
}

static bool attempt_to_fill(filling *state) {
    const spec_plan *plan = state->plan;
    filling_release(state);
    state->columns = filling_take(state, plan->quantity_count, sizeof(column_style));
    state->sums = filling_take(state, (SPEC_MOST_DEPTH + 1) * plan->sum_count, sizeof(running_sum));
    state->kept = filling_take(state, plan->constraint_count, sizeof(void *));
    const range *box = state->order->box ? state->order->box : plan->box;
    state->view = (outlook){plan, box, &state->place, -1, state->sums};
    state->allowance = FIRST_ALLOWANCE;
    state->cells = 0;
    state->is_too_large = false;
    return fill_input(state, state->order->guide) && is_legal(state);
}

static bool fill_in_attempts(filling *state, fill_report *report) {
    const fill_order *order = state->order;
    uint64_t cells = 0;
    for (int attempt = 0, votes = 0; attempt < MAX(order->attempts, 1); attempt++) {
        if (attempt && attempt % ATTEMPTS_A_SIZE == 0 && !order->aims && !state->has_lowered_aims)
            restyle(state, attempt);
        state->has_lowered_aims = false;
        state->looseness = attempt % ATTEMPTS_A_SIZE == 2 ? 1 + attempt / ATTEMPTS_A_SIZE % 12 : 0;
        state->first_looseness = state->looseness;
        if (attempt_to_fill(state))
            return true;
        if (order->tape)
            order->tape->gave_up |= state->is_too_large;
        report->is_too_large = state->is_too_large;
        if (!votes)
            report->blamed = state->view.blamed;
        votes += report->blamed == state->view.blamed ? 1 : -1;
        if ((cells += state->cells) > CELLS_OF_ALL_ATTEMPTS && attempt >= ATTEMPTS_A_SIZE)
            break;
    }
    return false;
}

bool fill_case(const spec_plan *plan, const fill_order *order, spec_values *out,
               fill_report *report) {
    spec_number scratch[NEAR_SCRATCH];
    range near_aims[NEAR_AIMS];
    g_autofree range *far_aims =
        plan->quantity_count > NEAR_AIMS ? tl_allocate(plan->quantity_count, sizeof(range)) : NULL;
    filling state = {plan, order, order->style, order->random, out, .near = scratch};
    state.aims = far_aims ? far_aims : memset(near_aims, 0, plan->quantity_count * sizeof(range));
    if (order->aims)
        memcpy(state.aims, order->aims, plan->quantity_count * sizeof(range));
    else
        set_aims(&state, order->cap);
    fill_report outcome = {0};
    bool is_filled = fill_in_attempts(&state, &outcome);
    outcome.cells = state.cells;
    filling_release(&state);
    if (report)
        *report = outcome;
    if (!is_filled)
        spec_values_clear(out);
    return is_filled;
}
