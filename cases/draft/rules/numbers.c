// The range of a number, and rules on its values alone: a set, parity, being prime.
//
// A range is that of the samples, widened only where a statement hardly ever forbids it.
#include "cases/draft/rules/finders.h"

// Not translated below: the language of descriptions.

enum {
    SURE_COUNT = 5, // Statements hardly ever ask for more than so many.
    MODEST_COUNT = 8,
    MODEST_TESTS = 4,
    MODEST_VALUE = 10,
    MODEST_INPUT = 25,
    MOST_IN_A_SET = 6
};

// A count below that of the samples is often illegal, but one test, query or edge is not.
static int64_t safe_count(const table *data, const field *column, const group *rows) {
    bool is_secondary = false;
    for (const field *other = data->fields; other < column; other++)
        is_secondary |= other->is_size && other->group == column->group;
    if (group_subscripts(column->group) || (rows && rows->kind == GROUP_BLOCK))
        return 1;
    if (rows && rows->parent->kind == GROUP_LIST) // The columns of a matrix.
        return 2;
    return rows && is_secondary ? 1 : SURE_COUNT;
}

static void set_size_range(const table *data, field *column) {
    const group *rows = field_counts(data, column);
    int64_t safe = safe_count(data, column, rows), low = MIN(column->least, safe);
    bool counts_tests = rows && rows->kind == GROUP_BLOCK && column == data->fields;
    int64_t modest = counts_tests ? MODEST_TESTS : MAX(MODEST_COUNT, low + 5);
    column->low.value = low;
    column->high.value = MAX(column->most, modest);
    if (column->is_doubtful || (column->different == 1 && column->count > 1 && column->most > 10))
        column->low = column->high = (field_bound){column->most};
}

static void set_length_range(const table *data, field *column) {
    bool is_of_word = column > data->fields && field_is_text(column - 1);
    bool is_fixed =
        column->different == 1 && (!is_of_word || column[-1].different > 1 || column->most == 1);
    column->low.value = is_fixed ? column->least : MIN(column->least, column->count > 2 ? 1 : 2);
    column->high.value = column->most;
}

static void set_value_range(const table *data, field *column) {
    int64_t least = column->least, most = column->most;
    bool is_all = data->field_count == 1 && data->group_count == 1;
    bool is_a_year = least >= 1900 && most <= 2100;
    bool is_wide = (uint64_t)most - (uint64_t)least >= 5 && !column->follows_ceiling;
    int64_t lowest = group_subscripts(column->group) || column->follows_ceiling ? 1 : 2;
    int64_t modest = is_all ? MODEST_INPUT : MODEST_VALUE;
    if (is_a_year || is_wide)
        lowest = least < most ? least : least - MODEST_VALUE;
    // A lone number as small as this is often the least that the statement allows.
    if (is_all && least > lowest && least <= 4) {
        modest += least - lowest;
        lowest = least;
    }
    bool has_room =
        most >= 2 + (data->group_count > 1) && column->different * 3 > column->count * 2;
    column->low.value = MIN(least, lowest);
    column->high.value = has_room && most < modest ? modest : most;
}

static void set_long_range(const table *data, field *column) {
    size_t digits = 0;
    bool has_negatives = false, has_zero = false;
    for (size_t row = 0; row < column->count; row++) {
        bool is_negative = column->texts[row].data[0] == '-';
        digits = MAX(digits, column->texts[row].length - is_negative);
        has_negatives |= is_negative;
        has_zero |= column->texts[row].data[0] == '0';
    }
    g_autofree char *low =
        has_negatives ? string_format("-10^%zu < ", digits) : string_format("%d <= ", !has_zero);
    g_free(column->form);
    column->form = string_format("%s%s < 10^%zu", low, field_item(data, column, NULL).text, digits);
}

// The ends of an edge or a range get one range.
static void share_range(rule_list *rules, field *column) {
    field *before = column - 1;
    if (column > rules->data->fields && field_beside(rules->data, before) == column &&
        before->follows_ceiling && column->follows_ceiling &&
        rule_stated_for(rules, before, PART_CEILING)->offset ==
            rule_stated_for(rules, column, PART_CEILING)->offset) {
        // A zero beside values that reach the ceiling is no vertex, so it stays in its own column.
        int64_t low = MAX(MIN(before->low.value, column->low.value),
                          1 + rule_stated_for(rules, column, PART_CEILING)->offset);
        before->low.value = MIN(before->low.value, low);
        column->low.value = MIN(column->low.value, low);
    }
}

void find_range(rule_list *rules, field *column) {
    column->follows_ceiling &= rule_stated_for(rules, column, PART_CEILING) != NULL;
    if (column->type == FIELD_LONG_NUMBER) {
        set_long_range(rules->data, column);
    } else if (column->type == FIELD_REAL) {
        column->low.value =
            column->different > 1 ? column->least : MIN(column->least, column->most / 2);
        column->high.value =
            MAX(column->most, column->different > 1 ? column->most : column->most / 2);
        g_free(column->form);
        column->form =
            string_format("%s has %s%zu decimals", field_item(rules->data, column, NULL).text,
                          column->has_fewer_decimals ? "at most " : "", column->decimals);
    } else if (column->is_size) {
        set_size_range(rules->data, column);
    } else if (column->type == FIELD_LENGTH) {
        set_length_range(rules->data, column);
    } else if (column->type == FIELD_INTEGER) {
        set_value_range(rules->data, column);
        share_range(rules, column);
    }
}

static bool counts_vertices(const rule_list *rules, const field *count) {
    for (const draft_rule *rule = rules->items; rule < rules->items + rules->count; rule++)
        if (rule->part == PART_GRAPH && rule->second == count)
            return true;
    return false;
}

// The least that statements nearly always allow for what it counts. A list on one line has none:
// many of those need three items or more.
static int64_t least_usual_count(rule_list *rules, field *count) {
    table *data = rules->data;
    const group *rows = field_counts(data, count);
    if (counts_vertices(rules, count))
        return 2;
    if (!rows || !rows->is_counted_plainly || rows->offset || data->is_of_calls)
        return SURE_COUNT;
    field *item = count + 1, *end = data->fields + data->field_count;
    while (item < end && item->group != rows && item->group->parent != rows)
        item++;
    if (item == end)
        return SURE_COUNT;
    if (item->group != rows || rows->parent->kind == GROUP_LIST) // A matrix.
        return 2;
    if (field_is_text(item))
        return rule_stated_for(rules, item + 1, PART_EQUAL) ? 2 : 1;
    if (field_beside(data, item)) // With nothing else in the heading they may be a polygon.
        return field_beside(data, count) ? 1 : 3;
    return rows->is_of_lines ? 2 : SURE_COUNT;
}

void find_small_counts(rule_list *rules, field *column) {
    if (column->is_size && column->low.value < column->high.value)
        column->low.value = MIN(column->low.value, least_usual_count(rules, column));
}

static void find_set(rule_list *rules, const field *column) {
    if (column->different < 2 || column->different > MOST_IN_A_SET ||
        column->count < 4 * column->different || column->is_size || column->follows_ceiling ||
        (uint64_t)column->most - (uint64_t)column->low.value < column->different)
        return;
    g_auto(tl_text) members = {0};
    for (int64_t value = column->least, next = column->most;; value = next, next = column->most) {
        tl_text_format(&members, "%s%lld", members.length ? ", " : "", (long long)value);
        if (value == column->most)
            break;
        for (size_t row = 0; row < column->count; row++)
            if (column->numbers[row] > value)
                next = MIN(next, column->numbers[row]);
    }
    rule_note(rules, WEIGHT_LIKELY, "%s in {%s}", field_item(rules->data, column, NULL).text,
              members.data);
}

static bool is_small_prime(int64_t number) {
    for (int64_t divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0)
            return false;
    return number >= 2;
}

void find_number_rules(rule_list *rules, field *column) {
    if (column->type != FIELD_INTEGER || column->low.value == column->high.value)
        return;
    find_set(rules, column);
    bool is_alike = true, are_primes = column->most <= INT32_MAX && column->count <= 1000;
    bool has_zero = false;
    for (size_t row = 0; row < column->count; row++) {
        is_alike &= ((column->numbers[row] ^ column->least) & 1) == 0;
        are_primes = are_primes && is_small_prime(column->numbers[row]);
        has_zero |= column->numbers[row] == 0;
    }
    field_label item = field_item(rules->data, column, NULL);
    size_t evidence = column->different + (group_subscripts(column->group) ? 0 : 2);
    if (are_primes)
        rule_note(rules,
                  column->different >= (group_subscripts(column->group) ? 4U : 2U) &&
                          column->most > 10
                      ? WEIGHT_LIKELY
                      : WEIGHT_CHANCE,
                  "%s is prime", item.text);
    // People choose round numbers for samples, so even ones tell less.
    if (is_alike)
        rule_note(rules, evidence >= (column->least & 1 ? 5U : 6U) ? WEIGHT_LIKELY : WEIGHT_CHANCE,
                  "%s is %s", item.text, column->least & 1 ? "odd" : "even");
    if (!has_zero && column->least < 0 && column->most > 0)
        rule_note(rules, column->count >= 8 ? WEIGHT_LIKELY : WEIGHT_CHANCE, "%s != 0", item.text);
}
