#include "cases/spec/text/write.h"

#include "cases/spec/model/arithmetic.h"

#include <string.h>

typedef struct {
    tl_text *out;
    const spec_cell *stop;
    bool has_stopped;
    bool is_in_line; // So the next token needs a blank before it.
} writer;

// Room for `length` more bytes, which the caller counts once it has filled them.
static inline char *room_for(tl_text *out, size_t length) {
    if (out->length + length >= out->capacity) {
        tl_text_extend(out, length);
        out->length -= length;
    }
    return out->data + out->length;
}

static inline void add_byte(tl_text *out, char byte) {
    *room_for(out, 1) = byte;
    out->length++;
}

static void add_integer(tl_text *out, int64_t number) {
    char digits[48], *start = digits + 24;
    uint64_t size = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do
        *--start = (char)('0' + size % 10);
    while (size /= 10);
    start[-1] = '-';
    start -= number < 0;
    memcpy(room_for(out, 24), start, 24);
    out->length += (size_t)(digits + 24 - start);
}

static inline void add_character(tl_text *out, int64_t code) {
    if (code < 0x80) {
        add_byte(out, (char)code);
        return;
    }
    int more = 1 + (code >= 0x800) + (code >= 0x10000);
    add_byte(out, (char)((0xFF80 >> more) | code >> 6 * more));
    while (more--)
        add_byte(out, (char)(0x80 | (code >> 6 * more & 0x3F)));
}

static void add_value(tl_text *out, const spec_variable *variable, int64_t value) {
    if (variable->type == TYPE_INTEGER)
        add_integer(out, value);
    else if (variable->type == TYPE_REAL)
        spec_text_number(out, value, variable->decimals);
    else if (variable->type == TYPE_CHARACTER)
        add_character(out, value);
    else
        tl_text_add(out, variable->tokens[value]);
}

static void finish(tl_text *out) {
    *room_for(out, 1) = '\0';
}

void spec_write_value(const spec_variable *variable, int64_t value, tl_text *out) {
    add_value(out, variable, value);
    finish(out);
}

void spec_write_word(const spec_rows *word, tl_text *out) {
    for (size_t at = 0; at < word->count; at++)
        add_character(out, word->cells[at].number);
    finish(out);
}

static inline void begin_token(writer *to) {
    if (to->is_in_line)
        add_byte(to->out, ' ');
    to->is_in_line = true;
}

static inline bool stops_at(writer *to, const spec_cell *cell) {
    return to->has_stopped |= cell == to->stop;
}

static void write_rows(writer *to, const spec_list *list, const spec_rows *rows);

static void write_item(writer *to, const spec_item *item, const spec_cell *row) {
    const spec_list *list = item->list;
    switch (item->kind) {
    case ITEM_VALUE:
        begin_token(to);
        if (!stops_at(to, &row[item->variable->slot]))
            add_value(to->out, item->variable, row[item->variable->slot].number);
        return;
    case ITEM_TOKEN:
        begin_token(to);
        tl_text_add(to->out, item->token);
        return;
    case ITEM_LINE_END:
        add_byte(to->out, '\n');
        to->is_in_line = false;
        return;
    case ITEM_CHOICE:
        list = item->alternatives[row[item->variable->slot].number];
        break;
    case ITEM_LIST:
        break;
    }
    if (!stops_at(to, &row[list->slot]))
        write_rows(to, list, row[list->slot].rows);
}

static void write_rows(writer *to, const spec_list *list, const spec_rows *rows) {
    if (list->kind >= LIST_WORD) {
        if (rows->count)
            begin_token(to);
        spec_write_word(rows, to->out);
        return;
    }
    for (size_t row = 0; row < rows->count; row++)
        for (size_t i = 0; i < list->item_count && !to->has_stopped; i++)
            write_item(to, &list->items[i], rows->cells + row * list->width);
    if (list->last_line && !to->has_stopped)
        tl_text_format(to->out, "%s\n", list->last_line);
}

// Makes a JSON string of what was written from `start` on.
static void quote_from(tl_text *out, size_t start) {
    size_t length = out->length - start, extra = 2;
    for (size_t at = start; at < out->length; at++)
        extra += out->data[at] == '"' || out->data[at] == '\\' || out->data[at] == '\t';
    char *to = tl_text_extend(out, extra) + extra;
    *--to = '"';
    while (length--) {
        char byte = out->data[start + length];
        *--to = (char)(byte == '\t' ? 't' : byte);
        if (byte == '"' || byte == '\\' || byte == '\t')
            *--to = '\\';
    }
    *--to = '"';
}

static void write_json(writer *to, const spec_item *item, const spec_cell *row) {
    size_t start = to->out->length;
    const spec_variable *variable = item->variable;
    const spec_cell *cell = &row[item->kind == ITEM_VALUE ? variable->slot : item->list->slot];
    if (stops_at(to, cell))
        return;
    if (item->kind == ITEM_VALUE) {
        add_value(to->out, variable, cell->number);
        if (variable->type >= TYPE_CHARACTER && !variable->is_boolean)
            quote_from(to->out, start);
    } else if (item->list->kind >= LIST_WORD) {
        spec_write_word(cell->rows, to->out);
        if (item->list->kind != LIST_LONG_NUMBER)
            quote_from(to->out, start);
    } else {
        add_byte(to->out, '[');
        for (size_t i = 0; i < cell->rows->count; i++) {
            if (i)
                add_byte(to->out, ',');
            write_json(to, item->list->items, cell->rows->cells + i * item->list->width);
        }
        add_byte(to->out, ']');
    }
}

void spec_write_before(const spec_description *spec, const spec_values *values,
                       const spec_cell *cell, tl_text *out) {
    writer to = {.out = out, .stop = cell};
    const spec_list *input = spec->lists[0];
    out->length = 0;
    if (!spec->is_json)
        write_rows(&to, input, values->input);
    for (size_t i = 0; spec->is_json && i < input->item_count && !to.has_stopped; i++) {
        write_json(&to, &input->items[i], values->input->cells);
        if (!to.has_stopped)
            add_byte(out, '\n');
    }
    finish(out);
}

void spec_write(const spec_description *spec, const spec_values *values, tl_text *out) {
    spec_write_before(spec, values, NULL, out);
}
