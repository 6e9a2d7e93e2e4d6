// The samples are read twice: for the alternatives and the types of the tokens, then for values.
#include "cases/draft/table/from_layout.h"

#include "base/memory.h"

#include <string.h>

typedef struct {
    size_t count, digits, decimals, longest;
    bool has_words, has_huge, has_large_digits;
    uint8_t other_lengths[MOST_STEPS]; // A bit for each value of a heading that is not its length.
} tokens_seen;

typedef struct {
    layout_fields *parts;
    table *data; // NULL during the first reading.
    tokens_seen seen[MOST_STEPS][MOST_ALTERNATIVES][MOST_COLUMNS + 1]; // The last is the list.
} filling;

static void see_token(tokens_seen *seen, tl_span token, size_t place, const layout_cursor *cursor) {
    number_form form = {0};
    seen->has_words |= !token_is_number(token, &form);
    seen->has_huge |= form.digits > 18 && !token_value(token, form.decimals, &(int64_t){0});
    seen->digits = MAX(seen->digits, form.digits);
    seen->decimals = MAX(seen->decimals, form.decimals);
    seen->longest = MAX(seen->longest, token.length);
    seen->count++;
    for (size_t i = 0; i < token.length && !seen->has_large_digits; i++)
        seen->has_large_digits = token.data[i] != '0' && token.data[i] != '1';
    for (size_t step = 0; step < place; step++)
        for (size_t i = 0; i < MOST_COLUMNS && seen->other_lengths[step] != UINT8_MAX; i++)
            if (cursor->values[step][i] != (int64_t)token.length || token.data[0] == '-')
                seen->other_lengths[step] |= (uint8_t)(1U << i);
}

static line_fields *form_of(step_fields *step, bool is_choice, tl_span *rest, size_t width) {
    tl_span tag = is_choice ? tl_span_word(rest) : string_span("");
    for (size_t i = 0; i < step->form_count; i++)
        if (tl_span_equal(step->forms[i].tag, tag))
            return step->forms[i].column_count == width ? &step->forms[i] : NULL;
    if (step->form_count == MOST_ALTERNATIVES)
        return NULL;
    step->forms[step->form_count] = (line_fields){tag, .column_count = width};
    return &step->forms[step->form_count++];
}

static bool take_line(filling *self, size_t place, const sample_line *line,
                      const layout_cursor *cursor) {
    const layout_step *step = &self->parts->shape.steps[place];
    step_fields *fields = &self->parts->steps[place];
    bool is_choice = step->form == LINE_OF_CHOICE, is_text = step->form == LINE_OF_TEXT;
    tl_span rest = line->text;
    line_fields *form =
        form_of(fields, is_choice, &rest, is_choice ? line->width - 1 : step->columns + is_text);
    if (!form)
        return false;
    if (self->data && step->rows.kind)
        group_add_row(fields->rows);
    if (self->data && is_choice)
        group_add_row(form->rows);
    for (size_t i = 0; rest.length; i++) {
        tl_span token = is_text ? tl_span_line(&rest) : tl_span_word(&rest);
        bool is_listed = i >= form->column_count;
        if (!self->data)
            see_token(&self->seen[place][form - fields->forms][is_listed ? MOST_COLUMNS : i], token,
                      place, cursor);
        else if (is_listed)
            group_add_row(fields->list->group);
        if (self->data)
            field_add_text(is_listed ? fields->list : form->columns[i], token);
    }
    return true;
}

static bool take_step(void *context, size_t place, const layout_cursor *cursor) {
    for (size_t line = cursor->starts[place]; line < cursor->starts[place + 1]; line++)
        if (!take_line(context, place, &cursor->source->lines[line], cursor))
            return false;
    return true;
}

static void begin_test(void *context) {
    const filling *self = context;
    if (self->data)
        group_add_row(self->parts->tests);
}

static bool read_samples(filling *self, const sample_list *samples) {
    for (size_t i = 0; i < samples->count; i++) {
        if (self->data)
            group_add_row(self->data->groups);
        if (!layout_fits(&self->parts->shape, &samples->items[i],
                         &(layout_listener){self, begin_test, take_step}, &(size_t){0}))
            return false;
    }
    return true;
}

// Digits are a word where an earlier value announces how many they are, as in a maze of 0 and 1.
static bool are_digit_words(const tokens_seen *seen, size_t place) {
    bool is_announced = false;
    for (size_t step = 0; step < place; step++)
        is_announced |= seen->other_lengths[step] != UINT8_MAX;
    if (seen->has_large_digits)
        return is_announced && seen->longest >= 5 - (size_t)(seen->count >= 3);
    return seen->longest > 10 || (is_announced && seen->longest >= 3 - (size_t)(seen->count >= 2));
}

static field *add_field(filling *self, const tokens_seen *seen, group *rows, size_t place) {
    field_type type = FIELD_INTEGER;
    if (self->parts->shape.steps[place].form == LINE_OF_TEXT)
        type = FIELD_LINE;
    else if (seen->decimals && !seen->has_words)
        type = seen->digits + seen->decimals <= 17 ? FIELD_REAL : FIELD_WORD;
    else if (seen->has_words || are_digit_words(seen, place))
        type = FIELD_WORD;
    else if (seen->has_huge)
        type = FIELD_LONG_NUMBER;
    field *column = seen->count ? table_add_field(self->data, type, rows, place) : NULL;
    if (column && type == FIELD_REAL)
        column->decimals = seen->decimals;
    return column;
}

// NULL too if what counts it has turned out to be a word.
static group *add_group(filling *self, group_kind kind, group *parent, measure length) {
    group *rows = table_add_group(self->data, kind, parent);
    if (!rows || length.kind < MEASURE_VALUE)
        return rows;
    rows->counter = measured_by(self->parts, length, 0);
    rows->is_counted_plainly = length.kind == MEASURE_VALUE && length.factor == 1;
    rows->offset = length.offset;
    for (size_t i = 0; i <= (length.kind >= MEASURE_PRODUCT); i++) {
        if (measured_by(self->parts, length, i)->type != FIELD_INTEGER)
            return NULL;
        measured_by(self->parts, length, i)->is_size = true;
    }
    return rows;
}

static bool add_list(filling *self, size_t place) {
    const layout_step *step = &self->parts->shape.steps[place];
    step_fields *fields = &self->parts->steps[place];
    measure length = step->list.kind == MEASURE_OWN
                         ? (measure){MEASURE_VALUE, 1, 0, place, step->columns - 1}
                         : step->list;
    fields->list = add_field(self, &self->seen[place][0][MOST_COLUMNS],
                             add_group(self, GROUP_LIST, fields->rows, length), place);
    return fields->list;
}

static bool add_step(filling *self, size_t place, group *block) {
    const layout_step *step = &self->parts->shape.steps[place];
    step_fields *fields = &self->parts->steps[place];
    bool is_choice = step->form == LINE_OF_CHOICE;
    fields->rows = step->rows.kind
                       ? add_group(self, is_choice ? GROUP_BLOCK : GROUP_LIST, block, step->rows)
                       : block;
    if (fields->rows && step->rows.kind)
        fields->rows->is_of_lines = true;
    for (size_t i = 0; i < fields->form_count && fields->rows; i++) {
        line_fields *form = &fields->forms[i];
        form->rows =
            is_choice ? table_add_group(self->data, GROUP_ALTERNATIVE, fields->rows) : fields->rows;
        if (!form->rows)
            return false;
        for (size_t j = 0; j < form->column_count; j++)
            if (!(form->columns[j] = add_field(self, &self->seen[place][i][j], form->rows, place)))
                return false;
    }
    return fields->rows && fields->form_count && (!step->list.kind || add_list(self, place));
}

table *table_from_layout(const layout *shape, const sample_list *samples, layout_fields *out) {
    g_autofree filling *self = tl_allocate(1, sizeof *self);
    g_autoptr(table) data = table_new();
    *out = (layout_fields){*shape};
    self->parts = out;
    if (!read_samples(self, samples))
        return NULL;
    self->data = data;
    group *block = data->groups;
    for (size_t place = 0; place < shape->step_count; place++) {
        if (shape->repeat && place == shape->first_repeated)
            block = out->tests =
                add_group(self, GROUP_BLOCK, block,
                          shape->repeat == REPEAT_COUNTED ? shape->tests : (measure){0});
        if (!block || !add_step(self, place, block))
            return NULL;
    }
    read_samples(self, samples);
    table_finish(data);
    return g_steal_pointer(&data);
}
