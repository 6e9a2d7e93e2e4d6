#include "cases/spec/generate/plan/narrowing.h"

#include "cases/spec/generate/plan/expressions.h"

enum { MOST_ROUNDS = 12, STEPS_TO_AN_END = 400 };

static inline bool was_in_doubt(const outlook *view, const condition *rule) {
    return view->is_silent || (view->is_unresolved && !rule->is_total);
}

static bool is_on_border(const outlook *view, const spec_list *scope) {
    if (!view->place || !is_in_hand(view, scope))
        return false;
    for (int depth = scope->depth - 1; depth <= scope->depth; depth++)
        if (view->place->row[depth] == 0 ||
            view->place->row[depth] + 1 == view->place->rows[depth]->count)
            return true;
    return false;
}

// Whether there is sure to be a row at which it has to hold.
static inline bool applies(outlook *view, const heed *heeded) {
    view->is_silent = view->is_unresolved = false;
    if (heeded->rule->looks_up && view->forgives_look_ups)
        return false;
    if (heeded->rule->on_border)
        return is_on_border(view, heeded->rule->scope);
    for (const spec_list *list = heeded->rule->scope; heeded->is_ahead && list != view->asked->list;
         list = list->parent)
        if (outlook_length(view, list).low < 1)
            return false;
    return true;
}

bool condition_may_hold(outlook *view, const condition *rule) {
    view->is_silent = view->is_unresolved = false;
    if (outlook_range(view, rule->test).high || was_in_doubt(view, rule))
        return true;
    view->blamed = rule->source;
    return false;
}

static void narrow(outlook *view, const spec_expression *expression, range wanted);

// A later term can make up for one that is as far from the average as the bounds let it be.
static void note_share(outlook *view, range needed, range terms_left) {
    spec_number terms = terms_left.high + 1;
    range average = {spec_divide(needed.low, terms), spec_divide(needed.high, terms)};
    range share = range_subtract(range_add(average, average), view->candidate);
    view->share = range_meet(view->share, (range){share.low, share.high + 1});
}

static void narrow_term(outlook *view, const spec_expression *sum, range wanted) {
    if (!is_in_hand(view, sum->over) || sum->over == sum->list)
        return;
    size_t number = sum_number(view->plan, sum);
    const planned_sum *planned = &view->plan->sums[number];
    if (view->sums[number].is_finished)
        return;
    range left = outlook_terms_left(view, planned);
    range needed = range_subtract(wanted, view->sums[number].total);
    narrow(view, sum->operands[0], range_subtract(needed, range_multiply(left, planned->term)));
    if (range_is_point(left) && is_bare(view->plan, sum->operands[0], view->asked))
        note_share(view, needed, left);
}

// What one operand must be, if the other is `known` and the result is to be `wanted`.
static range operand_for(spec_operation operation, size_t side, range known, range wanted) {
    if (operation == EXPR_ADD)
        return range_subtract(wanted, known);
    if (operation == EXPR_SUBTRACT)
        return side ? range_subtract(known, wanted) : range_add(wanted, known);
    if (known.low <= 0)
        return EVERYTHING;
    range up = range_negate(range_calculate(EXPR_DIVIDE, range_negate(wanted), known));
    return (range){wanted.low <= -SPEC_HUGE / 2 ? -SPEC_HUGE : up.low,
                   wanted.high >= SPEC_HUGE / 2 ? SPEC_HUGE
                                                : range_calculate(EXPR_DIVIDE, wanted, known).high};
}

static bool is_constant(const spec_expression *expression) {
    return expression->operation <= EXPR_LONG_NUMBER;
}

static void narrow(outlook *view, const spec_expression *expression, range wanted) {
    const spec_expression *const *operands = expression->operands;
    spec_operation operation = expression->operation;
    if (is_reference(expression) && named_quantity(view->plan, expression) == view->asked) {
        if (view->depth < 0 ? !has_subscripts(expression)
                            : outlook_cell(view, expression) == view->cell)
            view->candidate = range_meet(view->candidate, wanted);
    } else if (operation == EXPR_SUM) {
        narrow_term(view, expression, wanted);
    } else if (operation == EXPR_NEGATE) {
        narrow(view, operands[0], range_negate(wanted));
    } else if (operation == EXPR_ABSOLUTE) {
        narrow(view, operands[0], (range){-wanted.high, wanted.high});
    } else if (operation >= EXPR_ADD && operation <= EXPR_MULTIPLY &&
               expression->operand_count == 2) {
        for (size_t side = 0; side < 2; side++)
            if (!is_constant(operands[side]))
                narrow(view, operands[side],
                       operand_for(operation, side, outlook_range(view, operands[!side]), wanted));
    }
}

void narrow_to_meet(outlook *view, const spec_expression *test) {
    for (size_t side = 0; is_ordering(test) && side < 2; side++) {
        if (is_constant(test->operands[side]))
            continue;
        range other = outlook_range(view, test->operands[!side]);
        int gap = test->operation == EXPR_LESS;
        if (test->operation != EXPR_EQUAL)
            other =
                side ? (range){other.low + gap, SPEC_HUGE} : (range){-SPEC_HUGE, other.high - gap};
        narrow(view, test->operands[side], other);
    }
}

bool narrow_candidate(outlook *view, size_t count) {
    view->share = EVERYTHING;
    for (const heed *heeded = view->asked->heeds; count--; heeded++) {
        if (!applies(view, heeded))
            continue;
        range before = view->candidate;
        if (heeded->limit) {
            range limit = outlook_range(view, heeded->limit);
            if (heeded->is_lower)
                view->candidate.low = spec_most(before.low, limit.low + heeded->gap);
            if (heeded->is_upper)
                view->candidate.high = spec_least(before.high, limit.high - heeded->gap);
        } else {
            narrow_to_meet(view, heeded->rule->test);
        }
        if (was_in_doubt(view, heeded->rule))
            view->candidate = before;
        if (view->candidate.low != before.low || view->candidate.high != before.high)
            view->blamed = heeded->rule->source;
        if (range_is_empty(view->candidate))
            return false;
    }
    if (view->asked->member_count > 1)
        view->candidate = (range){member_from(view->asked, view->candidate.low, 1),
                                  member_from(view->asked, view->candidate.high, -1)};
    return !range_is_empty(view->candidate);
}

bool heeds_allow(outlook *view, size_t count) {
    const quantity *asked = view->asked;
    if (asked->member_count > 1 &&
        member_from(asked, view->candidate.low, 1) > view->candidate.high)
        return false;
    for (const heed *heeded = asked->heeds; count--; heeded++)
        if (!heeded->limit && applies(view, heeded) && !condition_may_hold(view, heeded->rule))
            return false;
    return true;
}

// Its stride doubles over what is ruled out, and halves where something may lie.
bool first_that_passes(range_test *test, void *context, spec_number *at, spec_number end,
                       int64_t *steps) {
    int direction = end < *at ? -1 : 1;
    for (spec_number width = 1; *steps > 0; --*steps) {
        width = spec_least(width, magnitude_of(end - *at) + 1);
        spec_number far = *at + direction * (width - 1);
        if (test(context, (range){spec_least(*at, far), spec_most(*at, far)})) {
            if (width == 1)
                return true;
            width /= 2;
        } else {
            *at = far + direction;
            if (far == end)
                return false;
            width *= 2;
        }
    }
    return false;
}

static bool box_allows(void *context, range values) {
    outlook *view = context;
    view->candidate = values;
    return heeds_allow(view, view->asked->heed_count);
}

static range narrowed(outlook *view) {
    if (range_is_empty(view->candidate) || !narrow_candidate(view, view->asked->heed_count))
        return (range){1, 0};
    range left = view->candidate;
    first_that_passes(box_allows, view, &left.low, left.high, &(int64_t){STEPS_TO_AN_END});
    if (!range_is_empty(left))
        first_that_passes(box_allows, view, &left.high, left.low, &(int64_t){STEPS_TO_AN_END});
    return range_is_empty(left) ? (range){1, 0} : left;
}

// A bound travels one link a round against the order of the round, so rounds go both ways.
void box_narrow(const spec_plan *plan, range *box, bool blames) {
    bool changed = true;
    for (size_t round = 0, count = plan->chosen.count; round < MOST_ROUNDS && changed; round++) {
        changed = false;
        for (size_t i = 0; i < count; i++) {
            quantity *asked = &plan->quantities[plan->chosen.items[round % 2 ? i : count - 1 - i]];
            range before = box[asked->number];
            outlook view = {plan, box, .depth = -1, .asked = asked, .candidate = before};
            range after = box[asked->number] = narrowed(&view);
            changed |= after.low != before.low || after.high != before.high;
            if (blames && view.blamed)
                asked->bounded_by = view.blamed;
        }
        outlook view = outlook_of_box(plan, box);
        for (size_t i = 1; i < plan->spec->list_count; i++)
            if (plan->spec->lists[i]->length)
                box[plan->spec->variable_count + i] = outlook_length(&view, plan->spec->lists[i]);
    }
}
