// Learns the range of a number. testlib names it when it refuses a value, so one question is often
// enough; with other validators the bounds are searched for.
#include "base/memory.h"
#include "cases/draft/learn/learn.h"
#include "cases/draft/learn/patch.h"

// Not translated below: the language of descriptions.

static const int64_t FAR = 4000000000000000000, USUAL_BOUND = 1000000000, LONG_LIST = 20000003;

// A bound as the validator gave it at two rows, which may be one.
typedef struct {
    size_t rows[2];
    int64_t values[2];
} named_bound;

static draft_answer accepts_value(void *context, int64_t value) {
    const token_place *place = context;
    g_auto(tl_text) token = {0};
    tl_text_format(&token, "%lld%s", (long long)value, place->column->decimals ? "." : "");
    tl_text_repeat(&token, '0', place->column->decimals);
    return ask_with_token(place, tl_text_span(&token));
}

// A validator that reads an int may refuse more than that without naming a range.
static bool ask_for_range(token_place *place, int64_t *low, int64_t *high) {
    const int64_t probes[] = {place->column->is_size ? LONG_LIST : INT32_MAX, FAR, -INT32_MAX};
    int64_t value = place->column->numbers[place->row];
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        draft_answer answer = accepts_value(place, probes[i]);
        if (answer == DRAFT_ILLEGAL &&
            complaint_range(place->questions->complaint, place->column->decimals, low, high))
            return *low <= value && value <= *high;
        i += answer != DRAFT_LEGAL && i == 0;
    }
    return false;
}

typedef enum {
    AS_IT_IS,
    LESS_ONE,
    PLUS_ONE,
    PAIRS,
    ORDERED_PAIRS,
    SQUARE,
    PRODUCT,
    FORMULAS
} formula;

// `next` is the value after it, for a product.
static spec_number apply(formula kind, spec_number value, spec_number next) {
    const spec_number results[] = {
        value,         value - 1,   value + 1, value * (value - 1) / 2, value * (value - 1),
        value * value, value * next};
    return results[kind];
}

static char *formula_text(const table *data, formula kind, const field *other) {
    static const char *const TEXTS[] = {"x", "x - 1", "x + 1", "x*(x-1)/2", "x*(x-1)", "x*x", "x*"};
    tl_text text = {0};
    tl_text_add(&text, TEXTS[kind]);
    text_replace(&text, "x", field_item(data, other, NULL).text);
    if (kind == PRODUCT)
        tl_text_add(&text, field_item(data, other + 1, NULL).text);
    return text.data;
}

static bool gives_bound(const field *column, const field *other, formula kind, named_bound bound) {
    if (!field_is_whole(other) || !field_sees(column, other) ||
        (kind == PRODUCT && (!field_is_whole(other + 1) || !field_sees(column, other + 1))))
        return false;
    for (size_t i = 0; i < 2; i++) {
        int64_t next =
            kind == PRODUCT ? field_seen_from(other + 1, column->group, bound.rows[i]) : 0;
        if (apply(kind, field_seen_from(other, column->group, bound.rows[i]), next) !=
            bound.values[i])
            return false;
    }
    return true;
}

// The earlier value from which the bound follows, or NULL. If the bound is the same at both rows it
// may as well be a constant, so only the usual ways count.
static field *find_source(const sketch *draft, const field *column, named_bound bound,
                          formula *kind) {
    bool varies = bound.values[0] != bound.values[1];
    bool is_usual = varies || (column->is_size && bound.values[0] % 100);
    for (*kind = 0; *kind < (is_usual ? FORMULAS : PLUS_ONE); ++*kind) {
        field *found = NULL;
        for (field *other = draft->data->fields; other < column; other++)
            if (gives_bound(column, other, *kind, bound) &&
                (!found || (found == column->group->counter && *kind == AS_IT_IS)))
                found = other;
        if (found)
            return found;
    }
    return NULL;
}

static void keep(draft_rule *rule, bool is_sure) {
    rule->is_kept = !rule->is_false;
    rule->is_sure = is_sure;
}

static void take_high(sketch *draft, field *column, named_bound bound) {
    bool varies = bound.values[0] != bound.values[1];
    formula kind;
    field *other = field_is_whole(column) ? find_source(draft, column, bound, &kind) : NULL;
    column->high = (field_bound){MAX(MAX(bound.values[0], bound.values[1]), column->most), !varies};
    column->high.is_sure &= other || bound_is_round(bound.values[0]) ||
                            column == draft->data->fields || column->type == FIELD_REAL;
    if (other && kind <= LESS_ONE) {
        draft_rule *rule =
            rule_note_at_most(draft->rules, WEIGHT_LIKELY, column, other, -(int)kind);
        rule->part = PART_CEILING;
        keep(rule, varies);
    } else if (other) {
        g_autofree char *text = formula_text(draft->data, kind, other);
        keep(rule_note(draft->rules, WEIGHT_LIKELY, "%s <= %s",
                       field_item(draft->data, column, NULL).text, text),
             varies);
        spec_number most = apply(kind, other->high.value, other[1].high.value);
        if (!column->is_size)
            column->high.value = (int64_t)CLAMP(most, column->most, FAR);
        column->high.is_sure = !column->is_size && other->high.is_sure;
    }
    column->follows_ceiling = other ? kind <= LESS_ONE : column->follows_ceiling && varies;
}

static void take_low(sketch *draft, field *column, named_bound bound) {
    bool varies = bound.values[0] != bound.values[1];
    formula kind;
    field *other = field_is_whole(column) && (varies || bound.values[0] > 2)
                       ? find_source(draft, column, bound, &kind)
                       : NULL;
    column->low = (field_bound){MIN(MIN(bound.values[0], bound.values[1]), column->least), !varies};
    if (!other || kind > PLUS_ONE)
        return;
    column->low.value = (int64_t)MIN(column->least, apply(kind, other->low.value, 0));
    column->low.is_sure = other->low.is_sure;
    if (kind != LESS_ONE) {
        keep(rule_note_at_most(draft->rules, WEIGHT_LIKELY, other, column, -(kind == PLUS_ONE)),
             varies);
        return;
    }
    g_autofree char *text = formula_text(draft->data, kind, other);
    keep(rule_note(draft->rules, WEIGHT_LIKELY, "%s <= %s", text,
                   field_item(draft->data, column, NULL).text),
         varies);
}

static bool learn_named_range(sketch *draft, token_place *place, field *column, size_t rows) {
    named_bound low = {{0, rows - 1}}, high = low;
    for (size_t i = 0; i < 2; i++) {
        place->row = low.rows[i];
        if (!ask_for_range(place, &low.values[i], &high.values[i]))
            return false;
    }
    take_low(draft, column, low);
    take_high(draft, column, high);
    return true;
}

// The last of the highest or the first of the lowest, which can move even in a sorted list.
static size_t extreme_row(const field *column, size_t rows, int sign) {
    size_t best = 0;
    for (size_t row = 1; row < rows; row++)
        if (sign > 0 ? column->numbers[row] >= column->numbers[best]
                     : column->numbers[row] < column->numbers[best])
            best = row;
    return best;
}

// False if the field's ceiling is what holds it back; otherwise that rule is given up.
static bool passes_ceilings(sketch *draft, token_place *place, int64_t *legal) {
    for (draft_rule *rule; (rule = rule_stated_for(draft->rules, place->column, PART_CEILING));) {
        int64_t beyond = field_seen_from(rule->second, place->column->group, place->row);
        beyond += beyond < INT64_MAX ? rule->offset + 1 : 0;
        if (accepts_value(place, beyond) != DRAFT_LEGAL)
            return false;
        rule_give_up(rule);
        *legal = MAX(*legal, beyond);
    }
    return true;
}

// Whether a bound is just what another value on its line has, or one beside it.
static bool meets_a_neighbour(const token_place *place, int64_t bound) {
    const table *data = place->draft->data;
    for (const field *other = data->fields; other < data->fields + data->field_count; other++)
        if (other != place->column && other->group == place->column->group &&
            other->line == place->column->line && other->type == FIELD_INTEGER && bound > 1 &&
            other->numbers[place->row] >= bound - 1 && other->numbers[place->row] <= bound + 1)
            return true;
    return false;
}

// How far the search need go. Zero if the validator accepts anything.
static int64_t search_limit(token_place *place, int64_t legal, int sign) {
    if (legal < INT32_MAX && accepts_value(place, (int64_t)sign * INT32_MAX) != DRAFT_LEGAL)
        return INT32_MAX;
    return accepts_value(place, sign * FAR) == DRAFT_LEGAL ? 0 : FAR;
}

// A value that cannot move at all may be held by some other rule.
static bool is_usual_bound(const field *column, int64_t bound, int sign) {
    return sign < 0 ? bound == 0 || bound == 1 : column->count >= 20 || bound % 10 == 0;
}

static void search_bound(sketch *draft, token_place *place, field *column, size_t rows, int sign) {
    field_bound *bound = sign > 0 ? &column->high : &column->low;
    place->row = extreme_row(column, rows, sign);
    int64_t start = column->numbers[place->row] * sign, legal = start;
    int64_t seen = sign > 0 ? column->most : -column->least;
    if (start >= FAR || (sign > 0 && !passes_ceilings(draft, place, &legal)))
        return;
    int64_t limit = search_limit(place, legal, sign);
    // One that accepts everything has told nothing, and a reference is unlikely to bear it.
    if (!limit) {
        int64_t usual = sign > 0 || seen > 0 ? USUAL_BOUND : seen;
        bound->value = sign * MAX(bound->value * sign, usual);
        return;
    }
    bool is_exact = find_bound(place->questions, &(bound_question){place, accepts_value, sign},
                               &legal, limit - 1);
    bool is_plausible = legal > start || is_usual_bound(column, sign * legal, sign);
    bool is_sure =
        is_exact && is_plausible && legal >= seen && !meets_a_neighbour(place, sign * legal);
    if (legal > start || (is_exact && (is_plausible || sign > 0)))
        *bound = (field_bound){sign * MAX(legal, seen), is_sure};
    column->follows_ceiling &= sign < 0;
}

void learn_range(sketch *draft, asking *questions, field *column) {
    size_t rows = patchable_rows(draft, column);
    token_place place = {draft, questions, column};
    bool is_named = rows && learn_named_range(draft, &place, column, rows);
    // The range of a test's first values has room for the line that ends the tests.
    bool may_end = column->group->kind == GROUP_BLOCK && column->group->parent &&
                   !column->group->counter && column->type == FIELD_INTEGER &&
                   column->low.value >= -1 && column->low.value < MIN(column->least, 1);
    if (may_end)
        column->low = (field_bound){MIN(column->least, 1)};
    if (!rows || (is_named && !may_end) || column->is_size || column->type != FIELD_INTEGER)
        return;
    if (!is_named)
        search_bound(draft, &place, column, rows, 1);
    search_bound(draft, &place, column, rows, -1);
}

void extend_along_orders(sketch *draft) {
    rule_list *rules = draft->rules;
    for (draft_rule *rule = rules->items; rule < rules->items + rules->count; rule++) {
        if (rule->part != PART_ORDER || !rule_is_stated(rule))
            continue;
        field *lower = rule->first, *higher = rule->second;
        if (!lower->high.is_sure && higher->high.is_sure)
            lower->high.value = MAX(lower->high.value, higher->high.value);
        if (!higher->low.is_sure && lower->low.is_sure)
            higher->low.value = MIN(higher->low.value, lower->low.value);
    }
}
