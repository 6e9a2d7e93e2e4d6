#include "problem/compare/difference.h"

#include "base/characters.h"
#include "base/translation.h"
#include "problem/compare/by_value.h"

#include <string.h>

enum { SHOWN_TOKEN = 40, LINES_AROUND = 2, BYTES_AROUND = 32 };

static size_t line_number_of(tl_span text, const char *place) {
    size_t number = 1;
    for (const char *byte = text.data; byte < place; byte++)
        number += *byte == '\n';
    return number;
}

// No earlier than `start`, and never inside a character.
static const char *a_little_before(const char *place, const char *start, size_t bytes) {
    const char *from = (size_t)(place - start) > bytes ? place - bytes : start;
    while (from > start && (*from & 0xC0) == 0x80)
        from--;
    return from;
}

// Long tokens are shown from just before they part.
static void add_token(tl_span token, size_t same, tl_text *out) {
    if (token.length == 0) {
        tl_text_add(out, _("the end of the output"));
        return;
    }
    size_t left_out = 0;
    if (same >= SHOWN_TOKEN)
        left_out =
            (size_t)(a_little_before(token.data + same, token.data, SHOWN_TOKEN / 4) - token.data);
    span_advance(&token, left_out);
    tl_text_add(out, left_out ? "..." : "");
    tl_text_escape(out, token, SHOWN_TOKEN);
}

static size_t common_start(tl_span first, tl_span second) {
    size_t same = 0;
    while (same < first.length && same < second.length && first.data[same] == second.data[same])
        same++;
    return same;
}

static void describe_tokens(tl_span expected, tl_span got, const difference *place, tl_text *out) {
    tl_span wanted = place->expected, found = place->got, rest = expected;
    tl_span_word(&rest);
    if (tl_span_word(&rest).length && found.length)
        tl_text_format(out, _("value %zu, on line %zu: "), place->number,
                       line_number_of(got, found.data));
    else if (place->number > 1 && wanted.length)
        tl_text_format(out, _("value %zu: "), place->number);
    size_t same = common_start(wanted, found);
    g_auto(tl_text) right = {0}, wrong = {0};
    add_token(wanted, same, &right);
    add_token(found, same, &wrong);
    tl_text_format(out, C_("outputs", "expected %s, found %s"), tl_text_string(&right),
                   tl_text_string(&wrong));
}

// In quotes and with its end spelled out, since it is the blanks that matter.
static void add_quoted_line(tl_span line, size_t same, bool shows_end, tl_text *out) {
    tl_span rest = line, text = tl_span_line(&rest);
    if (line.length == 0) {
        add_token(line, 0, out);
        return;
    }
    tl_text_add(out, "\"");
    if (text.length)
        add_token(text, same < text.length ? same : text.length, out);
    tl_text_add(out, shows_end && text.length < line.length ? "\\n" : "");
    tl_text_add(out, "\"");
}

static void describe_layout(const difference *place, tl_text *out) {
    tl_span wanted = place->expected, found = place->got;
    if (place->number == 0) {
        tl_text_add(out, _("the lines have the right tokens, but not the right blanks"));
        return;
    }
    size_t same = common_start(wanted, found);
    bool shows_end = tl_span_equal(tl_span_line(&wanted), tl_span_line(&found));
    g_auto(tl_text) right = {0}, wrong = {0};
    add_quoted_line(place->expected, same, shows_end, &right);
    add_quoted_line(place->got, same, shows_end, &wrong);
    tl_text_format(out, _("line %zu: expected %s, found %s"), place->number, tl_text_string(&right),
                   tl_text_string(&wrong));
}

static void describe_lone_line(const char *format, tl_span text, tl_span line, tl_text *out) {
    g_auto(tl_text) quoted = {0};
    add_quoted_line(line, 0, false, &quoted);
    tl_text_format(out, format, line_number_of(text, line.data), tl_text_string(&quoted));
}

static void add_value(tl_span token, size_t same, tl_text *out) {
    if (words_hold("[ (", token) || words_hold("] )", token))
        tl_text_add(out, words_hold("[ (", token) ? _("a list") : _("the end of the list"));
    else if (token.length)
        add_token(token, same, out);
    else
        tl_text_add(out, _("no value"));
}

static void describe_values(tl_span expected, const difference *place, tl_text *out) {
    g_auto(tl_text) right = {0}, wrong = {0};
    size_t same = common_start(place->expected, place->got), before = out->length;
    add_value(place->expected, same, &right);
    add_value(place->got, same, &wrong);
    if (place->kind != OTHER_VALUE) {
        bool lacks = place->kind == MISSING_ITEM;
        tl_text_format(out, lacks ? _("the list lacks %s") : _("in the list, %s is one too many"),
                       lacks ? right.data : wrong.data);
        return;
    }
    value_add_path(expected, place->expected.data, out);
    tl_text_add(out, out->length > before ? ": " : "");
    tl_text_format(out, C_("outputs", "expected %s, found %s"), right.data, wrong.data);
}

void difference_describe(tl_span expected, tl_span got, const difference *found, tl_text *out) {
    if (found->kind == OTHER_TOKEN)
        describe_tokens(expected, got, found, out);
    else if (found->kind == OTHER_LAYOUT)
        describe_layout(found, out);
    else if (found->kind == MISSING_LINE)
        describe_lone_line(_("expected line %zu, %s, is missing"), expected, found->expected, out);
    else if (found->kind == EXTRA_LINE)
        describe_lone_line(_("line %zu, %s, is one too many"), got, found->got, out);
    else if (found->kind != NO_DIFFERENCE)
        describe_values(expected, found, out);
}

// Returns the column at which `place` is shown.
static size_t add_line(size_t number, tl_span line, const char *place, tl_text *out) {
    size_t start = out->length;
    const char *from = a_little_before(place, line.data, BYTES_AROUND);
    tl_text_format(out, "%7zu | %s", number, from > line.data ? "..." : "");
    tl_text_escape(out, (tl_span){from, (size_t)(place - from)}, SIZE_MAX);
    size_t column = tl_span_width((tl_span){out->data + start, out->length - start});
    tl_text_escape(out, (tl_span){place, (size_t)(line.data + line.length - place)}, BYTES_AROUND);
    tl_text_add(out, "\n");
    return column;
}

void difference_excerpt(tl_span text, tl_span token, tl_text *out) {
    const char *place = token.data;
    while (token.length == 0 && place > text.data && strchr(" \t\r\n", place[-1]))
        place--;
    size_t marked = line_number_of(text, place);
    for (size_t number = 1; text.length && number <= marked + LINES_AROUND; number++) {
        tl_span line = tl_span_line(&text);
        if (number + LINES_AROUND < marked)
            continue;
        size_t column = add_line(number, line, number == marked ? place : line.data, out);
        if (number == marked) {
            tl_text_repeat(out, ' ', column);
            tl_text_add(out, token.length ? "^\n" : _("^ it ends here\n"));
        }
    }
}
