#include "cases/spec/generate/fill/choose.h"

#include "cases/spec/generate/fill/wishes.h"
#include "cases/spec/generate/plan/narrowing.h"

enum { NEAR_STEPS = 12, FAR_STEPS = 4000, MORE_WISHES = 8 };

// A tape cannot wait for a count to be met afterwards.
static size_t heed_count(const filling *state, const quantity *asked) {
    return state->order->tape && asked->is_counted ? asked->heed_count : asked->live_count;
}

bool allowed_range(filling *state, const quantity *asked, range *allowed) {
    outlook *view = &state->view;
    view->asked = asked;
    view->cell = spec_row_at(&state->place, asked->list) + asked->slot;
    view->candidate = view->box[asked->number];
    if (range_is_empty(view->candidate)) {
        view->blamed = asked->bounded_by;
        return false;
    }
    *allowed = view->candidate;
    view->share = EVERYTHING;
    if (!state->demand && !heed_count(state, asked))
        return true;
    if (state->demand && state->demanded)
        narrow_to_meet(view, state->demand);
    bool is_left = narrow_candidate(view, heed_count(state, asked));
    *allowed = view->candidate;
    return is_left;
}

static bool allows(void *context, range values) {
    filling *state = context;
    outlook *view = &state->view;
    const quantity *asked = view->asked;
    view->candidate = values;
    if (!heeds_allow(view, heed_count(state, asked)))
        return false;
    if (state->demand)
        return range_holds(outlook_range(view, state->demand), state->demanded);
    for (size_t i = 0; i < asked->constraints.count; i++) {
        const constraint *rule = &state->plan->constraints[asked->constraints.items[i]];
        if (rule->kind->allows && !rule->kind->allows(state, rule, asked, values)) {
            view->blamed = rule->rule;
            return false;
        }
    }
    return true;
}

static bool choose_from_tape(filling *state, range allowed, int64_t *chosen) {
    choice_tape *tape = state->order->tape;
    size_t at = tape->count;
    if (at == LONGEST_TAPE) {
        tape->gave_up = true;
        return false;
    }
    spec_number value = at < tape->given ? tape->values[at] : allowed.low;
    tape->steps--;
    if (at + 1 >= tape->given &&
        !first_that_passes(allows, state, &value, allowed.high, &tape->steps)) {
        tape->gave_up |= tape->steps <= 0;
        return false;
    }
    tape->chosen[at] = state->view.asked;
    tape->highs[at] = (int64_t)allowed.high;
    *chosen = tape->values[tape->count++] = (int64_t)value;
    return true;
}

// Of two that are as near, a count takes the lower, and so keeps to a cap.
static bool move_to_nearest(filling *state, range allowed, spec_number *value, int64_t steps) {
    spec_number down = *value, up = *value;
    int64_t down_steps = steps, up_steps = steps;
    bool lies_below = first_that_passes(allows, state, &down, allowed.low, &down_steps);
    spec_number end = lies_below ? spec_least(allowed.high, 2 * *value - down) : allowed.high;
    bool lies_above = !(lies_below && state->view.asked->is_count) &&
                      first_that_passes(allows, state, &up, end, &up_steps);
    state->allowance -= 2 * steps - down_steps - up_steps;
    if (lies_above || lies_below)
        *value = lies_above && !(lies_below && up - *value == *value - down) ? up : down;
    return lies_above || lies_below;
}

static bool looks_up(const quantity *asked) {
    for (size_t i = 0; i < asked->live_count; i++)
        if (asked->heeds[i].rule->looks_up)
            return true;
    return false;
}

// A neighbour serves for parity, and fresh wishes for a crowded list. The long search is for a
// rule that few values meet, such as a prime.
static bool find_another(filling *state, range allowed, spec_number *value) {
    const quantity *asked = state->view.asked;
    if (move_to_nearest(state, allowed, value, NEAR_STEPS))
        return true;
    if (!asked->constraints.count && !looks_up(asked))
        return move_to_nearest(state, allowed, value, FAR_STEPS);
    spec_number wish = *value;
    for (int tries = 1; tries <= MORE_WISHES; tries++) {
        wish = wish_for(state, asked, allowed, state->looseness + tries);
        if (move_to_nearest(state, allowed, &wish, tries)) {
            *value = wish;
            return true;
        }
    }
    if (!looks_up(asked) || state->demand) {
        *value = wish;
        return move_to_nearest(state, allowed, value, FAR_STEPS);
    }
    state->view.forgives_look_ups = true;
    bool is_found = move_to_nearest(state, allowed, value, FAR_STEPS);
    state->view.forgives_look_ups = false;
    return is_found;
}

// Few programs that read a line expect a blank at its end, and few statements mean to allow one.
static bool is_outer_blank(const filling *state, const quantity *asked, spec_number value) {
    const spec_list *list = asked->list;
    size_t row = state->place.row[list->depth];
    return value == ' ' && list->kind == LIST_LINE && !state->plan->spec->is_json &&
           (!row || row + 1 == state->place.rows[list->depth]->count);
}

static spec_number first_wish(filling *state, range allowed, bool *insists) {
    const quantity *asked = state->view.asked;
    range wished =
        range_is_empty(state->view.share) ? allowed : range_towards(allowed, state->view.share);
    for (size_t i = 0; i < asked->constraints.count && !range_is_point(wished); i++) {
        const constraint *rule = &state->plan->constraints[asked->constraints.items[i]];
        if (rule->kind->aim)
            *insists = rule->kind->aim(state, rule, asked, &wished);
    }
    spec_number wish = wish_for(state, asked, wished, state->looseness);
    return is_outer_blank(state, asked, wish) ? member_from(asked, wish + 1, 1) : wish;
}

bool choose_within(filling *state, range allowed, int64_t guide, int64_t *chosen) {
    if (state->order->tape)
        return choose_from_tape(state, allowed, chosen);
    bool insists = false;
    spec_number wish = guide == UNFILLED ? first_wish(state, allowed, &insists) : guide;
    spec_number value = range_nearest(allowed, wish);
    if (value != wish && insists)
        return false;
    const quantity *asked = state->view.asked;
    bool is_sure = asked->has_only_bounds && !state->demand;
    if (!is_sure && !allows(state, range_at(value)) &&
        (insists || !find_another(state, allowed, &value)))
        return false;
    *chosen = (int64_t)value;
    if (asked->variable && !asked->palette)
        state->echoes[state->echo_count++ % ECHOES] = *chosen;
    return true;
}
