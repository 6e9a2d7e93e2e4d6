#include "cases/draft/table/from_description.h"

#include "base/memory.h"
#include "cases/draft/table/from_json.h"
#include "cases/spec/text/read.h"

typedef struct {
    table *data;
    group **groups;  // By the number of a list,
    field **words;   // and likewise.
    field **numbers; // By that of a variable.
    size_t line;
} filling;

static bool is_word(const spec_list *list) {
    return list->kind == LIST_WORD || list->kind == LIST_LINE;
}

static void note_length(const filling *self, const spec_list *list, group *rows) {
    const spec_expression *length = list->length, *first = list->first_index;
    rows->starts_at_zero = first && first->operation == EXPR_NUMBER && first->number == 0;
    if (length && length->operation == EXPR_SUBTRACT &&
        length->operands[1]->operation == EXPR_NUMBER && length->operands[1]->number == 1) {
        rows->offset = -1;
        length = length->operands[0];
    }
    if (length && length->operation == EXPR_VALUE &&
        (rows->counter = self->numbers[length->variable->number]))
        rows->is_counted_plainly = rows->counter->is_size = true;
}

static bool add_items(filling *self, const spec_list *list);

static bool add_list(filling *self, const spec_list *list, group *parent) {
    if (list->kind == LIST_LONG_NUMBER)
        return true;
    if (is_word(list)) {
        field *word = self->words[list->number] =
            table_add_field(self->data, FIELD_WORD, parent, self->line);
        if (word)
            field_rename(word, list->name);
        return word;
    }
    group_kind kind = list->kind == LIST_PLAIN   ? GROUP_LIST
                      : list->kind == LIST_BLOCK ? GROUP_BLOCK
                                                 : GROUP_ALTERNATIVE;
    group *rows = self->groups[list->number] = table_add_group(self->data, kind, parent);
    if (rows)
        note_length(self, list, rows);
    return rows && add_items(self, list);
}

static bool add_items(filling *self, const spec_list *list) {
    group *rows = self->groups[list->number];
    for (const spec_item *item = list->items; item < list->items + list->item_count; item++) {
        self->line += item->kind == ITEM_LINE_END;
        if (item->kind == ITEM_VALUE && item->variable->type == TYPE_INTEGER) {
            field *column = self->numbers[item->variable->number] =
                table_add_field(self->data, FIELD_INTEGER, rows, self->line);
            if (!column)
                return false;
            field_rename(column, item->variable->name);
        }
        if (item->kind == ITEM_LIST && !add_list(self, item->list, rows))
            return false;
        for (size_t i = 0; item->kind == ITEM_CHOICE && i < item->alternative_count; i++)
            if (!add_list(self, item->alternatives[i], rows))
                return false;
    }
    return true;
}

static void take_word(const filling *self, const spec_list *list, const spec_rows *rows) {
    tl_text word = {0};
    tl_text_add(&word, "");
    for (size_t i = 0; i < rows->count; i++) {
        char bytes[8];
        gunichar letter = (gunichar)rows->cells[i * list->width].number;
        tl_text_append(&word, bytes, (size_t)g_unichar_to_utf8(letter, bytes));
    }
    list_adopt(&self->data->strings, word.data);
    field_add_text(self->words[list->number], tl_text_span(&word));
}

static void take_rows(const filling *self, const spec_list *list, const spec_rows *rows) {
    if (is_word(list))
        take_word(self, list, rows);
    for (size_t row = 0; self->groups[list->number] && row < rows->count; row++) {
        const spec_cell *cells = rows->cells + row * list->width;
        group_add_row(self->groups[list->number]);
        for (const spec_item *item = list->items; item < list->items + list->item_count; item++) {
            if (item->kind == ITEM_VALUE && self->numbers[item->variable->number])
                field_add_number(self->numbers[item->variable->number],
                                 cells[item->variable->slot].number);
            if (item->kind == ITEM_LIST)
                take_rows(self, item->list, cells[item->list->slot].rows);
            for (size_t i = 0; item->kind == ITEM_CHOICE && i < item->alternative_count; i++)
                take_rows(self, item->alternatives[i], cells[item->alternatives[i]->slot].rows);
        }
    }
}

static table *table_from_calls(const spec_description *spec, const sample_list *samples) {
    const spec_list *input = spec->lists[0];
    g_autofree spec_parameter *parameters = tl_allocate(input->item_count + 1, sizeof *parameters);
    size_t count = 0;
    for (const spec_item *item = input->items; item < input->items + input->item_count; item++)
        if (item->kind == ITEM_VALUE || item->kind == ITEM_LIST)
            parameters[count++] = (spec_parameter){
                item->kind == ITEM_LIST ? item->list->name : item->variable->name, -1};
    return table_from_json(samples, parameters, count, &(tl_error){0});
}

table *table_from_description(const spec_description *spec, const sample_list *samples) {
    if (spec->is_json)
        return table_from_calls(spec, samples);
    g_autoptr(table) data = table_new();
    g_autofree group **groups = tl_allocate(spec->list_count, sizeof(group *));
    g_autofree field **fields =
        tl_allocate(spec->list_count + spec->variable_count, sizeof(field *));
    filling self = {data, groups, fields, fields + spec->list_count};
    groups[0] = data->groups;
    if (!add_items(&self, spec->lists[0]))
        return NULL;
    spec_values values = {0};
    for (size_t i = 0; i < samples->count; i++)
        if (spec_read(spec, tl_text_span(&samples->items[i].text), READ_AS_SAVED, &values, NULL))
            take_rows(&self, spec->lists[0], values.input);
    spec_values_free(&values);
    table_finish(data);
    return g_steal_pointer(&data);
}
