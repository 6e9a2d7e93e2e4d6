// Where the rows will take up much of what there is, they are dealt from a deck of all tuples.
#include "cases/spec/generate/rules/distinct.h"

#include "cases/spec/generate/plan/conditions.h"
#include "cases/spec/generate/plan/expressions.h"
#include "cases/spec/generate/plan/rising.h"
#include "cases/spec/generate/rules/tuples.h"

enum { MOST_DEALT = 4, ROOMY = 8 };

typedef struct {
    const spec_expression *rows; // NULL if there can be no deck.
    const spec_expression *lows[MOST_DEALT], *highs[MOST_DEALT];
    bool share_a_list;
} dealing;

typedef struct {
    key_set seen;
    bool is_prepared;
    size_t *cards, card_count, next;
    range windows[MOST_DEALT]; // A card has a digit for each.
} tuples_so_far;

static const spec_expression *count_between(spec_plan *plan, const spec_expression *low,
                                            const spec_expression *high) {
    return build_plus(plan, build(plan, EXPR_SUBTRACT, high, low), 1);
}

static spec_number count_members(const quantity *member) {
    spec_number count = 0;
    for (size_t i = 0; i < member->member_count; i++)
        count = spec_add(count, member->members[i].high - member->members[i].low + 1);
    return count;
}

// For two members of which one is the lower, or that differ. Otherwise NULL.
static const spec_expression *count_pairs(spec_plan *plan, const spec_rule *rule,
                                          const dealing *deal) {
    const quantity *left = member_quantity(plan, rule, 0), *right = member_quantity(plan, rule, 1);
    bool is_ordered = least_rise(plan, left, right) >= 0 || least_rise(plan, right, left) >= 0;
    bool differ = members_differ(plan, rule);
    if (!is_ordered && !differ)
        return NULL;
    const spec_expression *count =
        count_between(plan, build(plan, EXPR_MINIMUM, deal->lows[0], deal->lows[1]),
                      build(plan, EXPR_MAXIMUM, deal->highs[0], deal->highs[1]));
    return build(plan, EXPR_DIVIDE,
                 build(plan, EXPR_MULTIPLY, count, build_plus(plan, count, differ ? -1 : 1)),
                 build_number(plan, 1 + is_ordered));
}

static void derive_distinct(spec_plan *plan, constraint *own) {
    const spec_rule *rule = own->rule;
    dealing *deal = plan_keep(plan, 0, sizeof *deal);
    own->prepared = deal;
    deal->share_a_list = members_share_a_list(plan, rule);
    watch_members(plan, own);
    const spec_expression *room = build_number(plan, 1);
    for (size_t i = 0; i < rule->member_count; i++) {
        const quantity *member = member_quantity(plan, rule, i);
        if (!member || i == MOST_DEALT)
            return;
        deal->lows[i] = steady_bound(plan, member, rule->scope, false);
        deal->highs[i] = steady_bound(plan, member, rule->scope, true);
        const spec_expression *count = count_between(plan, deal->lows[i], deal->highs[i]);
        if (member->member_count)
            count = build(plan, EXPR_MINIMUM, count, build_number(plan, count_members(member)));
        room = i ? build(plan, EXPR_MULTIPLY, room, count) : count;
    }
    if (!(deal->rows = build_row_count(plan, rule->scope, rule->over)) ||
        rule->kind == RULE_PERMUTATION)
        return;
    const spec_expression *pairs = rule->member_count == 2 ? count_pairs(plan, rule, deal) : NULL;
    condition_derive(plan, rule, rule->over, deal->rows, EXPR_AT_MOST, room);
    if (pairs)
        condition_derive(plan, rule, rule->over, deal->rows, EXPR_AT_MOST, pairs);
}

static void derive_permutation(spec_plan *plan, constraint *own) {
    bound_members(plan, own->rule, build_row_count(plan, own->rule->scope, own->rule->over));
    derive_distinct(plan, own);
}

static void begin(filling *state, const constraint *own) {
    state->kept[own->number] = filling_take(state, 1, sizeof(tuples_so_far));
}

static spec_number width_of(range window) {
    return window.high - window.low + 1;
}

// Members with a palette are dealt by their places in it.
static range whole_window(filling *state, const dealing *deal, const quantity *member, size_t at,
                          spec_number rows) {
    if (member->palette_count)
        return (range){0, (spec_number)member->palette_count - 1};
    range whole = {outlook_range(&state->view, deal->lows[at]).low,
                   outlook_range(&state->view, deal->highs[at]).high};
    whole = range_meet(whole, state->view.box[member->number]);
    range aimed = range_meet(whole, state->aims[member->number]);
    return at || width_of(aimed) >= rows || range_is_empty(whole) ? range_towards(whole, aimed)
                                                                  : range_simplest(whole, rows);
}

static range part_of(range whole, const column_style *column, spec_number width) {
    width = spec_least(width, width_of(whole));
    if (column->window == WINDOW_TOP || column->shape == SHAPE_HIGHEST)
        return (range){whole.high - width + 1, whole.high};
    if (column->window == WINDOW_BOTTOM || column->shape == SHAPE_LOWEST)
        return (range){whole.low, whole.low + width - 1};
    return range_simplest(whole, width);
}

// Returns how many tuples they hold, or zero if random values will seldom meet.
static spec_number choose_windows(filling *state, const constraint *own, spec_number rows) {
    const spec_rule *rule = own->rule;
    tuples_so_far *kept = state->kept[own->number];
    range wholes[MOST_DEALT];
    const column_style *columns[MOST_DEALT];
    spec_number all = 1, held = 1;
    bool is_spread = true;
    for (size_t i = 0; i < rule->member_count; i++) {
        const quantity *member = member_quantity(state->plan, rule, i);
        wholes[i] = whole_window(state, own->prepared, member, i, rows);
        columns[i] = &state->columns[member->number];
        if (member->direction || range_is_empty(wholes[i]))
            return 0;
        all = spec_multiply(all, width_of(wholes[i]));
        is_spread &= columns[i]->window == WINDOW_WHOLE && columns[i]->shape != SHAPE_LOWEST &&
                     columns[i]->shape != SHAPE_HIGHEST;
    }
    if (is_spread && all > ROOMY * rows)
        return 0;
    spec_number wanted =
        rule->member_count > 1 ? 3 * rows : rows + rows * (state->random.state % 3) / 2;
    wanted = is_spread ? all : spec_least(wanted, all);
    for (spec_number width = rule->member_count > 1 ? 1 : wanted;; width += 1 + width / 8) {
        held = 1;
        for (size_t i = 0; i < rule->member_count; i++)
            held *= width_of(kept->windows[i] = part_of(wholes[i], columns[i], width));
        if (held >= wanted)
            return held;
    }
}

static void prepare_deck(filling *state, const constraint *own, list_shape shape) {
    const dealing *deal = own->prepared;
    tuples_so_far *kept = state->kept[own->number];
    range rows = deal->rows ? outlook_range(&state->view, deal->rows) : EVERYTHING;
    kept->is_prepared = true;
    if (!range_is_point(rows) || rows.low < 1 || rows.low > MOST_BYTES)
        return;
    size_t count = kept->card_count = (size_t)choose_windows(state, own, rows.low);
    size_t *cards = kept->cards = filling_take(state, count, sizeof *cards);
    for (size_t i = 0; i < count; i++)
        cards[i] = shape == SHAPE_DESCENDING || shape == SHAPE_HIGHEST
                       ? count - 1 - i
                       : (i + (shape == SHAPE_PERIODIC)) % count; // That is one long cycle.
    if (shape == SHAPE_ONE_OUT && count > 1)
        shuffle_numbers(&state->random, cards + roll_place(&state->random, count - 1), 2);
    else if (shape != SHAPE_ASCENDING && shape != SHAPE_DESCENDING && shape != SHAPE_PERIODIC &&
             shape != SHAPE_LOWEST && shape != SHAPE_HIGHEST)
        shuffle_numbers(&state->random, cards, count);
}

static bool aim(filling *state, const constraint *own, const quantity *asked, range *wished) {
    const dealing *deal = own->prepared;
    tuples_so_far *kept = state->kept[own->number];
    if (!kept->is_prepared)
        prepare_deck(state, own, state->columns[asked->number].shape);
    size_t at = deal->share_a_list ? kept->next : state->place.row[asked->list->depth];
    if (at >= kept->card_count)
        return false;
    size_t member = member_number(state->plan, own->rule, asked), card = kept->cards[at];
    for (size_t i = own->rule->member_count - 1; i > member; i--)
        card /= (size_t)width_of(kept->windows[i]);
    spec_number value = kept->windows[member].low + card % (size_t)width_of(kept->windows[member]);
    *wished = range_at(asked->palette_count ? asked->palette[value] : value);
    return deal->share_a_list && !state->order->guide && own->rule->member_count > 1;
}

static uint64_t key_of_rows(const spec_list *list, const spec_rows *rows, uint64_t key) {
    key = key_with(key, (int64_t)rows->count);
    for (size_t row = 0; row < rows->count; row++)
        for (const spec_item *item = list->items; item < list->items + list->item_count; item++) {
            const spec_cell *cells = rows->cells + row * list->width;
            if (item->kind == ITEM_LIST)
                key = key_of_rows(item->list, cells[item->list->slot].rows, key);
            else if (item->variable)
                key = key_with(key, cells[item->variable->slot].number);
        }
    return key;
}

static bool key_of_row(filling *state, const spec_rule *rule, bool is_finished, uint64_t *key) {
    for (size_t i = 0; i < rule->member_count; i++) {
        int64_t value = 0;
        if (rule->members[i]->operation != EXPR_WHOLE) {
            if (!read_member(state, rule, i, &value))
                return false;
            *key = key_with(*key, value);
            continue;
        }
        const spec_cell *cell = is_finished ? outlook_cell(&state->view, rule->members[i]) : NULL;
        if (!cell || cell->number == UNFILLED)
            return false;
        *key = key_of_rows(rule->members[i]->list, cell->rows, *key);
    }
    return true;
}

static bool allows(filling *state, const constraint *own, const quantity *asked, range values) {
    (void)asked;
    uint64_t key = 0;
    return !range_is_point(values) || !key_of_row(state, own->rule, false, &key) ||
           !key_set_holds(&((tuples_so_far *)state->kept[own->number])->seen, key);
}

static bool commit(filling *state, const constraint *own) {
    tuples_so_far *kept = state->kept[own->number];
    uint64_t key = 0;
    if (key_of_row(state, own->rule, true, &key) && !key_set_add(state, &kept->seen, key))
        return false;
    kept->next++;
    return true;
}

static bool retry(filling *state, const constraint *own) {
    tuples_so_far *kept = state->kept[own->number];
    return ((const dealing *)own->prepared)->share_a_list && ++kept->next < kept->card_count;
}

const rule_kind DISTINCT_RULE = {derive_distinct, begin, aim, allows, commit, retry};
const rule_kind PERMUTATION_RULE = {derive_permutation, begin, aim, allows, commit, retry};
