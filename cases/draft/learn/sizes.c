// Learns the bounds that no change of one token can show, from cases that are made to measure:
// those of counts, of a function's values, and of a count's sum over the tests.
#include "cases/draft/learn/learn.h"

// Not translated below: the language of descriptions.

enum {
    MOST_ITEMS = 1000000,
    MOST_IN_ALL_TESTS = 2200000,
    LONGEST_SIDE = 2000,
    SMALL = 10,
    LARGE = 100000
};

typedef struct {
    sketch *draft;
    asking *questions;
    field *column;
    char *also; // NULL, or one more rule for every case.
} measuring;

// Other counts may follow this one beyond their guessed bounds, as edges follow vertices.
static bool open_with_value(const measuring *self, int64_t value, case_maker *maker) {
    table *data = self->draft->data;
    field_bound lows[MOST_FIELDS], highs[MOST_FIELDS];
    size_t count = data->field_count;
    for (size_t i = 0; i < count; i++) {
        field *other = &data->fields[i];
        lows[i] = other->low;
        highs[i] = other->high;
        if (other != self->column && !(other->is_size && self->column->is_size))
            continue;
        if (!other->high.is_sure)
            other->high.value = MAX(other->high.value, value);
        if (!other->low.is_sure && (other == self->column || value <= 1))
            other->low.value = MIN(other->low.value, other == self->column ? value : 1);
    }
    g_autofree char *rule =
        string_format("%s = %lld", field_item(data, self->column, NULL).text, (long long)value);
    bool is_open = maker_open(maker, self->draft, (char *[]){rule, self->also, NULL});
    for (size_t i = 0; i < count; i++) {
        data->fields[i].low = lows[i];
        data->fields[i].high = highs[i];
    }
    return is_open;
}

// A low value that the other rules forbid is as good as refused; a high one may just be too large.
static draft_answer accepts_size(void *context, int64_t value) {
    const measuring *self = context;
    g_auto(case_maker) maker = {0};
    draft_answer answer = value < self->column->least ? DRAFT_ILLEGAL : DRAFT_STOP;
    if (!open_with_value(self, value, &maker))
        return answer;
    // A small case is cheap, and may be refused for something else.
    bool is_small = value >= -SMALL && value <= SMALL && !self->also;
    spec_draw draw = {SERIES_TINY, 1, 0, {2, (uint64_t)CLAMP(llabs(value), 3, INT32_MAX) * 4}};
    for (; draw.index < (is_small ? 3 : 1) && maker_make(&maker, draw); draw.index++)
        if ((answer = ask_about(self->questions, tl_text_span(&maker.text))) != DRAFT_ILLEGAL)
            break;
    return answer;
}

static bool measures_words_in(const sketch *draft, const field *size, const group *rows) {
    for (size_t i = 0; i < draft->rules->count; i++) {
        const draft_rule *rule = &draft->rules->items[i];
        if (rule->part == PART_EQUAL && rule->is_kept && rule->second == size &&
            rule->first->group == rows)
            return true;
    }
    return false;
}

// Whether the two count the rows and the columns of one matrix or grid.
static bool are_sides(const sketch *draft, const field *down, const field *across) {
    const table *data = draft->data;
    for (const group *rows = data->groups + 1; rows < data->groups + data->group_count; rows++)
        if (rows->kind == GROUP_LIST &&
            ((rows->counter == across && rows->parent->kind == GROUP_LIST &&
              rows->parent->counter == down) ||
             (rows->counter == down && measures_words_in(draft, across, rows))))
            return true;
    return false;
}

static void learn_by_cases(measuring *self) {
    field *column = self->column;
    bool is_count = column->is_size || column->type == FIELD_LENGTH;
    int64_t high = MIN(column->most, MAX(column->least, 100)), low = -column->least;
    if (accepts_size(self, high) != DRAFT_LEGAL)
        return;
    if (!column->low.is_sure) {
        int64_t limit = is_count ? 0 : INT32_MAX;
        bool is_exact =
            find_bound(self->questions, &(bound_question){self, accepts_size, -1}, &low, limit);
        column->low = (field_bound){-low, is_exact || low == 0};
    }
    if (column->high.is_sure || column->follows_ceiling)
        return;
    high = column->most;
    int64_t limit = !is_count                                ? INT32_MAX
                    : are_sides(self->draft, column, column) ? LONGEST_SIDE
                                                             : MOST_ITEMS;
    bool is_exact =
        find_bound(self->questions, &(bound_question){self, accepts_size, 1}, &high, limit + 1);
    column->high =
        (field_bound){MAX(MIN(high, limit), column->most), is_exact && bound_is_round(high)};
}

// Finds how many tests of full size one input may have.
static void learn_sum(sketch *draft, asking *questions, field *size) {
    field *tests = size->group->counter;
    if (size->group->kind != GROUP_BLOCK || !tests || !size->is_size || tests->low.value > 1 ||
        size->high.value < 500 || size->high.value > MOST_ITEMS ||
        (size->high.value > LONGEST_SIDE / 2 && are_sides(draft, size, size)))
        return;
    int64_t items = size->high.value * (are_sides(draft, size, size) ? size->high.value : 1);
    g_autofree char *full = string_format("%s = %lld", size->name, (long long)size->high.value);
    measuring self = {draft, questions, tests, full};
    int64_t most = 1, limit = MIN(tests->high.value, MOST_IN_ALL_TESTS / items);
    if (limit < 2 || accepts_size(&self, 1) != DRAFT_LEGAL ||
        (accepts_size(&self, 2) == DRAFT_LEGAL && accepts_size(&self, limit) != DRAFT_ILLEGAL))
        return;
    find_bound(questions, &(bound_question){&self, accepts_size, 1}, &most, limit - 1);
    int64_t seen = 0, sum = 0;
    for (size_t row = 0; row < size->count; row++) {
        bool goes_on = row && size->group->owners[row] == size->group->owners[row - 1];
        sum = size->numbers[row] + (goes_on ? sum : 0);
        seen = MAX(seen, sum);
    }
    rule_note(draft->rules, WEIGHT_LIKELY, "sum of %s <= %lld", size->name,
              (long long)MAX(seen, most * size->high.value));
}

// Sides that are both long cannot be so at once.
static void guess_area(sketch *draft, const field *down) {
    const table *data = draft->data;
    for (const field *across = data->fields; across < data->fields + data->field_count; across++)
        if (across != down && across->group == down->group && across->high.value >= LARGE &&
            down->high.value >= LARGE && are_sides(draft, down, across)) {
            int64_t area = MAX(down->high.value, across->high.value);
            for (size_t row = 0; row < down->count; row++)
                area = MAX(area, down->numbers[row] * across->numbers[row]);
            rule_note(draft->rules, WEIGHT_LIKELY, "%s*%s <= %lld",
                      field_item(data, down, NULL).text, field_item(data, across, NULL).text,
                      (long long)area);
        }
}

void learn_sizes(sketch *draft, asking *questions) {
    field *const first = draft->data->fields, *const end = first + draft->data->field_count;
    for (int are_sizes = 0; are_sizes <= 1; are_sizes++)
        for (field *column = first; column < end; column++)
            if (field_is_whole(column) && column->count && column->is_size == are_sizes &&
                (are_sizes || draft->request->is_for_function) && !column->has_no_range &&
                !(column->low.is_sure && (column->high.is_sure || column->follows_ceiling)) &&
                !rule_stated_for(draft->rules, column, PART_EQUAL))
                learn_by_cases(&(measuring){draft, questions, column});
    for (field *column = first; column < end; column++) {
        learn_sum(draft, questions, column);
        guess_area(draft, column);
    }
}
