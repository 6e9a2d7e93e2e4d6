#include "cases/spec/parse/syntax/parser.h"

#include "base/characters.h"
#include "base/memory.h"

#include <string.h>

enum { MOST_WORK = 48 << 20, MOST_QUOTED = 300 };

bool parser_spend(parser *p, size_t steps) {
    if ((p->work += steps) > MOST_WORK)
        parser_fail(p, (position){0},
                    _("the description is too large; split or shorten its rules"));
    return !p->has_failed;
}

void *parser_allocate(parser *p, size_t count, size_t size) {
    void *memory = tl_allocate(count, size);
    g_ptr_array_add(p->memory, memory);
    parser_spend(p, count * size);
    return memory;
}

char *parser_copy(parser *p, const char *bytes, size_t length) {
    return memcpy(parser_allocate(p, length + 1, 1), bytes, length);
}

char *parser_format(parser *p, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = string_format_list(format, arguments);
    va_end(arguments);
    return parser_copy(p, text, strlen(text));
}

void pointers_add(parser *p, pointers *list, const void *item) {
    if ((list->count & (list->count - 1)) == 0) { // It is full at each power of two.
        void **items = parser_allocate(p, 2 * list->count + 1, sizeof *items);
        if (list->count)
            memcpy(items, list->items, list->count * sizeof *items);
        list->items = items;
    }
    list->items[list->count++] = (void *)item;
}

bool pointers_hold_text(const pointers *texts, const char *text) {
    for (size_t i = 0; i < texts->count; i++)
        if (strcmp(texts->items[i], text) == 0)
            return true;
    return false;
}

char *parser_unshield(parser *p, const char *bytes, size_t length) {
    char *plain = parser_allocate(p, length + 1, 1), *to = plain;
    for (size_t at = 0; at < length; at++) {
        uint32_t code = 0;
        bool is_shielded = tl_character_decode((tl_span){bytes + at, length - at}, &code) == 3 &&
                           code >> 8 == SHIELDED_BYTES >> 8;
        *to++ = (char)(is_shielded ? (char)code : bytes[at]);
        at += is_shielded ? 2 : 0;
    }
    return plain;
}

// The line, with a mark under the column.
static void quote_line(position at, tl_text *out) {
    const char *written = at.line->written, *column = written;
    for (int i = 1; i < at.column && *column; i++)
        column = g_utf8_next_char(column);
    if (strlen(written) > MOST_QUOTED)
        return;
    g_auto(tl_text) before = {0};
    tl_text_escape(&before, (tl_span){written, (size_t)(column - written)}, MOST_QUOTED);
    size_t start = out->length;
    tl_text_add(out, "\n    ");
    tl_text_escape(out, string_span(written), MOST_QUOTED);
    g_strdelimit(out->data + start, "\t", ' ');
    tl_text_add(out, "\n    ");
    tl_text_repeat(out, ' ', tl_span_width(tl_text_span(&before)));
    tl_text_add(out, "^");
}

bool parser_fail(parser *p, position at, const char *format, ...) {
    if (p->has_failed)
        return false;
    p->has_failed = true;
    if (!p->error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = string_format_list(format, arguments);
    va_end(arguments);
    g_auto(tl_text) message = {0};
    if (!at.line)
        tl_text_format(&message, "%s: ", p->name);
    else if (at.line->number > 0)
        tl_text_format(&message, _("%s: line %d, column %d: "), p->name, at.line->number,
                       at.column);
    else
        tl_text_format(&message, _("%s, column %d: "), at.line->number ? p->name : "--where",
                       at.column);
    tl_text_escape(&message, string_span(what), sizeof p->error->message / 2);
    if (at.line)
        quote_line(at, &message);
    if (p->stray_line)
        tl_text_format(&message,
                       _("\nLine %d looks like an exponent or a subscript that a browser copied "
                         "onto a line of its own; join it to the line before, as in 10^5 or A_i"),
                       p->stray_line);
    return TL_FAIL(p->error, TL_BAD_INPUT, "%s", message.data);
}

void parser_note(parser *p, position at, const char *format, ...) {
    if (!p->notes)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = string_format_list(format, arguments);
    va_end(arguments);
    g_auto(tl_text) note = {0};
    if (at.line && at.line->number > 0)
        tl_text_format(&note, _("%s: line %d: "), p->name, at.line->number);
    else
        tl_text_format(&note, "%s: ", at.line && !at.line->number ? "--where" : p->name);
    tl_text_escape(&note, string_span(what), MOST_QUOTED * 2);
    list_add_once(p->notes, note.data);
}
