#include "cases/spec/generate/fill/mending.h"

#include "cases/spec/generate/fill/choose.h"
#include "cases/spec/generate/plan/expressions.h"
#include "cases/spec/generate/plan/narrowing.h"
#include "cases/spec/model/evaluate.h"

enum { SPARE_PROBES = 12, STEPS_TO_A_VALUE = 200 };

static range term_in_hand(filling *state, const planned_sum *sum) {
    if (sum->term_of) {
        int64_t value = spec_row_at(&state->place, sum->counted->list)[sum->counted->slot].number;
        if (value >= 0 && value < TABLED_VALUES)
            return range_at(sum->term_of[value]);
    }
    range term = outlook_range(plain_view(state), sum->expression->operands[0]);
    return state->view.is_silent ? range_at(0) : term;
}

void add_terms(filling *state, const spec_list *list, int sign) {
    const number_list *sums = &state->plan->lists[list->number].sums_over;
    for (size_t i = 0; i < sums->count; i++) {
        range term = term_in_hand(state, &state->plan->sums[sums->items[i]]);
        range *total = &state->sums[sums->items[i]].total;
        if (term.low || term.high)
            *total = range_add(*total, sign > 0 ? term : (range){-term.low, -term.high});
    }
}

static range allowed_total(filling *state, const planned_sum *sum) {
    range allowed = {0, SPEC_HUGE};
    for (size_t i = 0; i < sum->conditions.count; i++) {
        const spec_expression *test = state->plan->conditions[sum->conditions.items[i]].test;
        for (size_t side = 0; is_ordering(test) && side < 2; side++) {
            if (!expressions_are_same(test->operands[side], sum->expression))
                continue;
            range limit = outlook_range(plain_view(state), test->operands[!side]);
            int gap = test->operation == EXPR_LESS;
            if (side == 1 || test->operation == EXPR_EQUAL)
                allowed.low = spec_most(allowed.low, limit.low + gap);
            if (side == 0 || test->operation == EXPR_EQUAL)
                allowed.high = spec_least(allowed.high, limit.high - gap);
        }
    }
    return allowed;
}

typedef struct {
    filling *state;
    size_t number; // Of the sum.
    spec_number wanted;
    bool spares_later; // Sums that are yet to be mended are not upset either.
} counting;

// How far the other sums of the same value are from what they must be.
static spec_number upset(const counting *job) {
    const spec_plan *plan = job->state->plan;
    spec_number distance = 0;
    for (size_t i = 0; i < (job->spares_later ? plan->sum_count : job->number); i++)
        if (i != job->number && plan->sums[i].counted == plan->sums[job->number].counted &&
            job->state->sums[i].is_finished) {
            spec_number total = job->state->sums[i].total.low;
            distance += magnitude_of(
                total - range_nearest(allowed_total(job->state, &plan->sums[i]), total));
        }
    return distance;
}

static void set_counted(filling *state, const quantity *counted, int64_t value) {
    add_terms(state, counted->list, -1);
    spec_row_at(&state->place, counted->list)[counted->slot].number = value;
    add_terms(state, counted->list, 1);
}

// A rule on neighbours is heeded at the later of the two.
static bool suits_next_row(filling *state, const quantity *counted) {
    size_t *row = &state->place.row[counted->list->depth];
    if (!counted->live_count || *row + 1 == state->place.rows[counted->list->depth]->count)
        return true;
    ++*row;
    int64_t next = spec_row_at(&state->place, counted->list)[counted->slot].number;
    range allowed;
    bool suits = allowed_range(state, counted, &allowed) && range_holds(allowed, next);
    state->view.candidate = range_at(next);
    suits = suits && heeds_allow(&state->view, counted->live_count);
    --*row;
    return suits;
}

// Changes the row in hand if that helps. False once the total is as wanted.
static bool mend_row(void *context, spec_place *place) {
    const counting *job = context;
    filling *state = job->state;
    const planned_sum *sum = &state->plan->sums[job->number];
    const spec_expression *term = sum->expression->operands[0];
    bool adds = state->sums[job->number].total.low < job->wanted;
    int outer_depth = state->view.depth;
    state->view.depth = sum->counted->list->depth;
    int64_t old = spec_row_at(place, sum->counted->list)[sum->counted->slot].number, chosen = 0;
    if ((bool)term_in_hand(state, sum).low != adds) {
        state->demand = term;
        state->demanded = adds;
        bool is_found = choose_value(state, sum->counted, UNFILLED, &chosen);
        state->demand = NULL;
        if (is_found) {
            spec_number before = upset(job);
            set_counted(state, sum->counted, chosen);
            if (upset(job) > before || !suits_next_row(state, sum->counted))
                set_counted(state, sum->counted, old);
        }
    }
    state->view.depth = outer_depth;
    return state->sums[job->number].total.low != job->wanted;
}

static bool enter_any_row(filling *state, const spec_list *within, const spec_list *list) {
    if (list == within)
        return true;
    if (!enter_any_row(state, within, list->parent))
        return false;
    size_t count = spec_enter(&state->place, list)->count;
    state->place.row[list->depth] = roll_place(&state->random, count);
    return count > 0;
}

static bool count_row(void *context, spec_place *place) {
    (void)place;
    ++*(spec_number *)context;
    return true;
}

// No marker has been drawn yet, so their number is.
static spec_number wanted_total(filling *state, size_t number) {
    const planned_sum *sum = &state->plan->sums[number];
    range allowed = allowed_total(state, sum);
    spec_number total = range_nearest(allowed, state->sums[number].total.low), rows = 0;
    if (allowed.low >= allowed.high || allowed.high == SPEC_HUGE || state->order->guide ||
        !sum->counted->marker_count)
        return total;
    spec_each_row(&state->place, sum->expression->list, sum->expression->over, count_row, &rows);
    range wished = range_towards(allowed, (range){total, spec_most(total, (rows + 1) / 2)});
    uint64_t fraction = roll_bits(&state->random);
    if (state->style.shape == SHAPE_LOWEST || state->style.shape == SHAPE_HIGHEST)
        fraction = state->style.shape == SHAPE_LOWEST ? 0 : UINT64_MAX;
    return scale_fraction(fraction, wished);
}

void mend_count(filling *state, size_t sum) {
    const spec_expression *expression = state->plan->sums[sum].expression;
    const range *total = &state->sums[sum].total;
    counting job = {state, sum, wanted_total(state, sum), true};
    spec_number probes = 3 * spec_least(magnitude_of(job.wanted - total->low), state->cells);
    for (probes += SPARE_PROBES; probes > 0 && total->low != job.wanted; probes--)
        if (enter_any_row(state, expression->list, expression->over))
            mend_row(&job, &state->place);
    for (int round = 0; round < 2 && total->low != job.wanted; round++) {
        job.spares_later = round == 0;
        spec_each_row(&state->place, expression->list, expression->over, mend_row, &job);
    }
}

typedef struct {
    filling *state;
    const spec_rule *rule;
    const spec_expression *look_up;
    int64_t found, displaced;
} looking;

static bool meets_rule(void *context, range values) {
    const looking *job = context;
    outlook *view = &job->state->view;
    view->candidate = values;
    return member_from(view->asked, values.low, 1) <= values.high &&
           outlook_range(view, job->rule->condition).high;
}

static bool take_displaced(void *context, spec_place *place) {
    const looking *job = context;
    const spec_variable *variable = job->look_up->variable;
    int64_t *value = &spec_row_at(place, variable->list)[variable->slot].number;
    job->state->allowance--;
    if (*value != job->found)
        return true;
    *value = job->displaced;
    return false;
}

// A marker is moved there, and a permutation's value swapped, so that their rules still hold.
static void make_way(looking *job, const quantity *asked, const spec_place *place) {
    bool is_scarce = asked->constraints.count || is_marker(asked, job->found) ||
                     is_marker(asked, job->displaced);
    spec_place there = *place;
    if (is_scarce && !spec_locate(job->look_up, &there) && asked->anchor->parent)
        spec_each_row(&there, asked->anchor->parent, asked->list, take_displaced, job);
}

static bool mend_look_up(void *context, spec_place *place) {
    looking *job = context;
    outlook *view = plain_view(job->state);
    spec_cell *cell = spec_rule_holds(job->rule, place) ? NULL : outlook_cell(view, job->look_up);
    if (!cell)
        return true;
    view->asked = quantity_of(view->plan, job->look_up->variable);
    view->cell = cell;
    range box = view->box[view->asked->number];
    for (int up = 0; up < 2; up++) {
        spec_number value = cell->number;
        if (first_that_passes(meets_rule, job, &value, up ? box.high : box.low,
                              &(int64_t){STEPS_TO_A_VALUE})) {
            job->found = (int64_t)value;
            job->displaced = cell->number;
            make_way(job, view->asked, place);
            cell->number = job->found;
            break;
        }
    }
    return job->state->allowance > 0;
}

bool mend_look_ups(filling *state, const spec_rule *rule) {
    looking job = {state, rule, rule->kind == RULE_CONDITION ? look_up_in(rule->condition) : NULL};
    if (!job.look_up || job.look_up->operation != EXPR_VALUE ||
        quantity_of(state->plan, job.look_up->variable)->is_count)
        return false;
    state->place = spec_place_of(state->plan->spec, state->values);
    state->view.depth = rule->scope->depth;
    return spec_each_row(&state->place, state->plan->spec->lists[0], rule->scope, mend_look_up,
                         &job);
}
