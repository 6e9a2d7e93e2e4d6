// Finds the rule that a case breaks.
#include "base/memory.h"
#include "cases/spec/model/arithmetic.h"
#include "cases/spec/model/evaluate.h"
#include "cases/spec/model/members.h"
#include "cases/spec/model/pattern.h"
#include "cases/spec/model/sums.h"

#include <string.h>

static bool is_met(const spec_expression *condition, spec_place *place) {
    spec_number result = 0;
    spec_evaluation outcome = spec_evaluate(condition, place, &result);
    return outcome == BEYOND_THE_LIST || (outcome == EVALUATED && result);
}

static bool mirrors(void *context, spec_place *place) {
    const spec_rule *rule = context;
    const spec_list *inner = rule->over, *outer = inner->parent;
    const spec_rows *matrix = place->rows[outer->depth];
    size_t row = place->row[outer->depth], column = place->row[inner->depth];
    if (place->rows[inner->depth]->count != matrix->count)
        return false;
    if (column >= row)
        return true;
    const spec_rows *other = matrix->cells[column * outer->width + inner->slot].rows;
    size_t slot = rule->members[0]->variable->slot;
    return row < other->count &&
           other->cells[row * inner->width + slot].number == spec_row_at(place, inner)[slot].number;
}

static bool keeps_border(void *context, spec_place *place) {
    const spec_rule *rule = context;
    for (int depth = rule->over->depth - 1; depth <= rule->over->depth; depth++)
        if (place->row[depth] == 0 || place->row[depth] + 1 == place->rows[depth]->count)
            return is_met(rule->condition, place);
    return true;
}

// Other characters than brackets may lie anywhere.
static bool is_balanced(const spec_rows *word) {
    static const char opening[] = "([{<", closing[] = ")]}>";
    char near[1024], *awaited = word->count > sizeof near ? tl_allocate(word->count, 1) : near;
    size_t open = 0;
    bool fits = true;
    for (size_t at = 0; at < word->count && fits; at++) {
        int64_t code = word->cells[at].number;
        if (code < '(' || code > '}')
            continue;
        const char *opened = strchr(opening, (int)code);
        if (opened)
            awaited[open++] = closing[opened - opening];
        else if (strchr(closing, (int)code))
            fits = open && awaited[--open] == code;
    }
    if (awaited != near)
        free(awaited);
    return fits && !open;
}

static bool word_fits(void *context, spec_place *place) {
    const spec_rule *rule = context;
    const spec_rows *word = spec_row_at(place, rule->over->parent)[rule->over->slot].rows;
    return rule->kind == RULE_PATTERN ? spec_pattern_matches(rule->pattern, word)
                                      : is_balanced(word);
}

bool spec_rule_holds(const spec_rule *rule, spec_place *place) {
    void *context = (void *)rule;
    switch (rule->kind) {
    case RULE_CONDITION:
        return is_met(rule->condition, place);
    case RULE_SYMMETRIC:
        return spec_each_row(place, rule->scope, rule->over, mirrors, context);
    case RULE_BORDER:
        return spec_each_row(place, rule->scope, rule->over, keeps_border, context);
    case RULE_BALANCED:
    case RULE_PATTERN:
        return spec_each_row(place, rule->scope, rule->over->parent, word_fits, context);
    default:
        return spec_members_hold(rule, place);
    }
}

static bool is_own_value(const spec_expression *expression, const spec_list *list) {
    if (expression->operation != EXPR_VALUE || expression->variable->list != list)
        return false;
    for (size_t i = 0; i < expression->operand_count; i++)
        if (expression->operands[i])
            return false;
    return true;
}

// Whether it is a number that is the same at every row of the list.
static bool is_steady(const spec_expression *expression, const spec_list *list) {
    spec_operation operation = expression->operation;
    if (operation == EXPR_WHOLE || operation == EXPR_LONG_NUMBER)
        return false;
    if (operation == EXPR_INDEX || operation == EXPR_SUM)
        return expression->list->depth < list->depth;
    for (size_t i = 0; i < expression->operand_count; i++)
        if (expression->operands[i] ? !is_steady(expression->operands[i], list)
                                    : (int)i + 1 >= list->depth)
            return false;
    return true;
}

enum { MOST_RANGES = 8 };

// Most rules keep one value of each row within ranges that are the same for the whole list. Those
// are checked in a plain loop.
typedef struct {
    const spec_rule *rule;
    const spec_variable *variable;                // NULL for any other rule.
    const spec_expression *ends[2 * MOST_RANGES]; // NULL where a range has no end.
    size_t end_count;
    bool is_strict;
} checking;

static void find_ranges(checking *check) {
    const spec_expression *condition = check->rule->condition;
    const spec_list *list = check->rule->scope;
    spec_operation operation = condition->operation;
    const spec_expression *const *operands = condition->operands;
    size_t own = 0, count = condition->operand_count;
    if (operation == EXPR_LESS || operation == EXPR_AT_MOST)
        own = is_own_value(operands[1], list);
    else if (operation != EXPR_AMONG || count > 2 * MOST_RANGES + 1)
        return;
    for (size_t i = 0; i < count; i++)
        if (!(i == own ? is_own_value(operands[i], list) : is_steady(operands[i], list)))
            return;
    check->variable = operands[own]->variable;
    check->is_strict = operation == EXPR_LESS;
    check->end_count = operation == EXPR_AMONG ? count - 1 : 2;
    for (size_t i = 0; i < check->end_count; i++)
        check->ends[i] = operation == EXPR_AMONG ? operands[i + 1] : i == own ? NULL : operands[i];
}

// How many of the first rows lie within the ranges.
static size_t rows_in_range(const checking *check, spec_place *place, const spec_rows *rows) {
    int64_t ends[2 * MOST_RANGES];
    for (size_t i = 0; i < check->end_count; i++) {
        spec_number end = i % 2 ? INT64_MAX : INT64_MIN;
        if (check->ends[i] && spec_evaluate(check->ends[i], place, &end))
            return 0;
        if (check->ends[i] && check->is_strict)
            end += i % 2 ? -1 : 1;
        if (end != (int64_t)end)
            return 0;
        ends[i] = (int64_t)end;
    }
    const spec_cell *cells = rows->cells + check->variable->slot;
    for (size_t row = 0, width = check->variable->list->width; row < rows->count; row++) {
        int64_t value = cells[row * width].number;
        bool fits = false;
        for (size_t i = 0; i + 1 < check->end_count; i += 2)
            fits |= (ends[i] <= value) & (value <= ends[i + 1]);
        if (!fits)
            return row;
    }
    return rows->count;
}

// At a row of the scope's parent.
static bool holds_in_list(void *context, spec_place *place) {
    const checking *check = context;
    const spec_list *scope = check->rule->scope;
    const spec_rows *rows = scope->parent ? spec_enter(place, scope) : place->rows[0];
    size_t row = check->variable && rows->count ? rows_in_range(check, place, rows) : 0;
    for (; row < rows->count; row++) {
        place->row[scope->depth] = row;
        if (!spec_rule_holds(check->rule, place))
            return false;
    }
    return true;
}

const spec_rule *spec_broken_rule(const spec_description *spec, const spec_values *values,
                                  spec_place *where) {
    struct spec_sums sums;
    spec_place place = spec_place_of(spec, values);
    place.sums = &sums;
    for (const spec_rule *rule = spec->rules; rule < spec->rules + spec->rule_count; rule++) {
        const spec_list *input = spec->lists[0], *parent = rule->scope->parent;
        checking check = {.rule = rule};
        if (rule->kind == RULE_CONDITION && parent)
            find_ranges(&check);
        sums.count = 0;
        memset(place.lists + 1, 0, sizeof place.lists - sizeof(spec_list *));
        if (spec_each_row(&place, input, parent ? parent : input, holds_in_list, &check))
            continue;
        place.sums = NULL;
        if (where)
            *where = place;
        return rule;
    }
    return NULL;
}
