// Values that an earlier one gives or bounds: |S| = N, u_i <= N.
#include "cases/draft/rules/finders.h"

// Not translated below: the language of descriptions.

static bool counts_rows_around(const field *other, const field *column) {
    for (const group *rows = column->group; rows; rows = rows->parent)
        if (rows->counter == other)
            return true;
    return false;
}

static bool counts_tests(const table *data, const field *column) {
    for (const group *rows = data->groups; rows < data->groups + data->group_count; rows++)
        if (rows->counter == column && rows->kind == GROUP_BLOCK && rows->parent == data->groups &&
            rows + 1 < data->groups + data->group_count && rows[1].kind != GROUP_ALTERNATIVE)
            return true;
    return false;
}

static bool may_depend_on(const table *data, const field *column, const field *other) {
    return field_is_whole(other) && field_sees(column, other) && !counts_tests(data, other) &&
           (other < column || (data->is_of_calls && other->group != column->group) ||
            (other->type == FIELD_LENGTH && column->type == FIELD_INTEGER && other->is_size));
}

static bool is_always(const field *one, const field *equal, int factor) {
    comparisons seen = fields_compare(one, equal, factor);
    return !seen.less && !seen.greater;
}

// In a square sample, the rows' length goes to the value that does not count the rows.
static field *length_giver(const rule_list *rules, const field *column, int factor) {
    field *best = NULL;
    for (field *other = rules->data->fields; other < column; other++) {
        bool is_convincing =
            column->most > 1 && (factor == 1 || column->count > 1) &&
            (other->type == FIELD_INTEGER || other->is_size || column->different > 1 ||
             (column->most > 2 && (column->is_size || column[-1].different == 1)));
        if (may_depend_on(rules->data, column, other) && is_convincing &&
            is_always(column, other, factor) &&
            (!best || (counts_rows_around(best, column) && other->type == FIELD_INTEGER)))
            best = other;
    }
    return best;
}

static void add_equal(rule_list *rules, field *column, field *giver, int factor) {
    draft_rule *rule =
        rule_note(rules, WEIGHT_LIKELY, "%s = %s%s", field_item(rules->data, column, NULL).text,
                  factor == 2 ? "2*" : "", field_item(rules->data, giver, NULL).text);
    rule->part = PART_EQUAL;
    rule->first = column;
    rule->second = giver;
}

void find_equal_field(rule_list *rules, field *column) {
    bool is_length = column->type == FIELD_LENGTH;
    if (column->has_no_range || !(is_length || (field_is_whole(column) && column->different > 3)))
        return;
    for (int factor = 1; factor <= 1 + is_length; factor++) {
        field *giver = length_giver(rules, column, factor);
        if (!giver)
            continue;
        add_equal(rules, column, giver, factor);
        giver->is_size |= is_length;
        return;
    }
}

// The lower, the likelier that it is the true ceiling. The count of edges seldom bounds their ends.
static double looseness(const table *data, field *column, const field *other) {
    bool is_in_pair =
        field_beside(data, column) || (column > data->fields && field_beside(data, column - 1));
    bool is_own = counts_rows_around(other, column) && column->group->offset != -1;
    bool counts_from_zero = column->least == 0 && !fields_compare(column, other, 1).equal;
    double most = (double)other->most - (counts_from_zero ? 1.1 : 0);
    if (is_in_pair)
        return most * (is_own ? 3 : other->is_size ? 1 : 1.001);
    return most * (is_own ? 1.01 : other->is_size ? 1.02 : 1);
}

// Whether it counts edges, queries or the like.
static bool counts_records(const table *data, const field *size) {
    const group *rows = field_counts(data, size);
    size_t values = 0;
    for (const field *column = data->fields; column < data->fields + data->field_count; column++)
        values += column->group == rows && column->type != FIELD_LENGTH;
    return rows && (rows->kind == GROUP_BLOCK || values > 1);
}

// Whether it counts rows of several values, as it does edges, queries and the rows of a grid.
static bool counts_a_table(const table *data, const field *size) {
    size_t values = 0;
    for (const field *column = data->fields; column < data->fields + data->field_count; column++)
        if (counts_rows_around(size, column))
            values += MAX(group_subscripts(column->group), 1) + (column->group->kind != GROUP_LIST);
    return values > 1;
}

static bool is_below_by_design(const table *data, const field *column, const field *other) {
    if (!column->is_size)
        return column->most > 1;
    // A second list that is no longer than the first often picks from it, and a value that counts
    // nothing is often how many to pick.
    bool picks = field_counts(data, column)
                     ? !counts_a_table(data, column)
                     : field_counts(data, other) && !counts_a_table(data, other);
    return picks && column->most > 1 && fields_compare(column, other, 1).less;
}

static void add_ceiling(rule_list *rules, field *column, field *other, bool is_best) {
    bool is_near = column->most > 1 && column->most >= other->most / 3 && !field_is_a_code(column);
    bool reaches_half = column->most >= other->most - other->most / 2;
    bool is_around = other->group != column->group;
    bool is_likely =
        is_best && (is_around ? is_near : is_below_by_design(rules->data, column, other));
    draft_rule *strict = NULL;
    if (!fields_compare(column, other, 1).equal) {
        bool counts_from_zero = is_likely && column->least == 0;
        strict = rule_note_at_most(rules, counts_from_zero ? WEIGHT_LIKELY : WEIGHT_CHANCE, column,
                                   other, -1);
        strict->part = PART_CEILING;
    }
    draft_rule *rule =
        rule_note_at_most(rules, is_likely ? WEIGHT_LIKELY : WEIGHT_CHANCE, column, other, 0);
    rule->part = PART_CEILING;
    rule_follows_from(rule, strict);
    const draft_rule *equal = rule_stated_for(rules, column, PART_EQUAL);
    if (equal && equal->second == other)
        rule_follows_from(rule, equal);
    bool is_a_mode = !is_around && column->most <= 3 && column->count > column->different &&
                     column->different > 1;
    column->follows_ceiling |= is_likely && is_near && reaches_half && !is_a_mode;
    other->is_size |=
        is_likely && is_around && reaches_half && other->most <= 4 * (int64_t)column->count;
}

static bool is_below(const table *data, const field *column, const field *other) {
    bool is_around = other->group != column->group;
    return may_depend_on(data, column, other) && other->most > 1 && other->least >= 0 &&
           (is_around || other->is_size) && !fields_compare(column, other, 1).greater;
}

// The two ends of an edge have one ceiling, though one of them may happen to stay lower.
static field *best_ceiling(table *data, field *column) {
    field *best = NULL, *partner = field_beside(data, column);
    for (int turn = 0; turn < 2 && !best; turn++)
        for (field *other = data->fields; other < data->fields + data->field_count; other++)
            if (is_below(data, column, other) &&
                (turn || (partner && is_below(data, partner, other))) &&
                (!best || looseness(data, column, other) < looseness(data, column, best)))
                best = other;
    return best;
}

// The 0 or 1, or the 1 or 2, with which a query begins.
static bool is_a_tag(const field *column, const field *ceiling) {
    return column->different == 2 && column->most <= 2 && column->count >= 3 &&
           column->group->offset != -1 && ceiling->most > 4 * column->most;
}

// Where one end of a pair reaches for the ceiling, so may the other.
static void share_ceiling(rule_list *rules, field *column, field *best) {
    field *before = column - 1;
    if (column == rules->data->fields || field_beside(rules->data, before) != column ||
        before->is_size || column->is_size || !is_below(rules->data, before, best) ||
        (before > rules->data->fields && before->line == before[-1].line &&
         before[-1].follows_ceiling) ||
        !(before->follows_ceiling || column->follows_ceiling) || before->least < 0 ||
        is_a_tag(before, best))
        return;
    bool counts_from_zero = MIN(before->least, column->least) == 0 &&
                            !fields_compare(before, best, 1).equal &&
                            !fields_compare(column, best, 1).equal;
    for (field *end = before; end <= column; end++) {
        rule_note_at_most(rules, WEIGHT_LIKELY, end, best, -counts_from_zero)->part = PART_CEILING;
        end->follows_ceiling = true;
    }
    best->is_size |= best->most <= MOST_VERTICES;
}

// The samples cannot tell it from the best, or it counts the vertices that a list may well name.
static bool is_as_good(const table *data, const field *column, const field *other,
                       const field *best) {
    if (counts_rows_around(other, column) || other->group != best->group)
        return false;
    if (other->group == column->group)
        return !column->is_size && !counts_records(data, other);
    if (other->is_size)
        return counts_rows_around(best, column) && other < best && !field_counts(data, other);
    return other->line == best->line && is_always(other, best, 1);
}

static void find_ceilings(rule_list *rules, field *column) {
    table *data = rules->data;
    if (column->type != FIELD_INTEGER || column->least < -1 || counts_tests(data, column))
        return;
    field *best = best_ceiling(data, column);
    const draft_rule *before = column > data->fields && field_beside(data, column - 1) == column
                                   ? rule_stated_for(rules, column - 1, PART_CEILING)
                                   : NULL;
    if (before && is_below(data, column, before->second) && best &&
        !(best == before->second + 1 && !counts_rows_around(best, column)))
        best = before->second;
    for (field *other = data->fields; best && other < data->fields + data->field_count; other++)
        if (is_below(data, column, other))
            add_ceiling(rules, column, other,
                        other == best || is_as_good(data, column, other, best));
    if (best && column->least >= 0)
        share_ceiling(rules, column, best);
}

static bool may_be_a_side(const table *data, const field *column, const field *side) {
    return side->group != column->group && is_below(data, column, side) &&
           !field_counts(data, side) && column->least >= 0 && column->most >= side->most / 3;
}

// Cells of a board have a ceiling for each coordinate, though both may happen to fit under one.
void find_cells(rule_list *rules, field *column) {
    table *data = rules->data;
    if (column->type != FIELD_INTEGER || !field_beside(data, column) ||
        (column > data->fields && field_beside(data, column - 1)) || graph_rule(rules, column, 0))
        return;
    for (field *side = data->fields; side < column; side++)
        for (int turn = 0; turn < 2 && field_beside(data, side); turn++) {
            if (!may_be_a_side(data, column, side + turn) ||
                !may_be_a_side(data, column + 1, side + !turn))
                continue;
            rule_note_at_most(rules, WEIGHT_LIKELY, column, side + turn, 0)->part = PART_CEILING;
            rule_note_at_most(rules, WEIGHT_LIKELY, column + 1, side + !turn, 0)->part =
                PART_CEILING;
            return;
        }
}

// If a later value that counts nothing always equals the count of some records, either may be the
// true count. Cases in which they stay equal are legal both ways.
void find_rival_count(rule_list *rules, field *column) {
    table *data = rules->data;
    if (column->type != FIELD_INTEGER || column->least < 3 || field_counts(data, column) ||
        rule_stated_for(rules, column, PART_EQUAL))
        return;
    for (field *count = data->fields; count < column; count++)
        if (count->group == column->group && count->line == column->line &&
            counts_records(data, count) && is_always(column, count, 1)) {
            add_equal(rules, column, count, 1);
            return;
        }
}

void find_ceilings_in_lists(rule_list *rules, field *column) {
    if (group_subscripts(column->group) || column->group->kind == GROUP_ALTERNATIVE)
        find_ceilings(rules, column);
}

void find_ceilings_outside_lists(rule_list *rules, field *column) {
    if (!group_subscripts(column->group) && column->group->kind != GROUP_ALTERNATIVE)
        find_ceilings(rules, column);
}
