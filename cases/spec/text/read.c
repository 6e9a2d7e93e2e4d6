// Reads lines of tokens by a description's layout.
#include "cases/spec/text/read.h"

#include "base/characters.h"
#include "base/translation.h"
#include "cases/spec/model/arithmetic.h"
#include "cases/spec/model/evaluate.h"
#include "cases/spec/text/reader.h"

#include <string.h>

enum { SPARE_ROWS = 4096 }; // For empty lines that an editor took off the end.

static inline bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r';
}

static inline void skip_blanks(spec_reader *in) {
    while (in->at < in->end && is_blank(*in->at))
        in->at++;
}

static void skip_empty_lines(spec_reader *in) {
    while (in->at < in->end && (is_blank(*in->at) || *in->at == '\n'))
        in->at++;
}

static tl_span rest_of_line(const spec_reader *in) {
    return tl_span_line(&(tl_span){in->at, (size_t)(in->end - in->at)});
}

static bool fail(spec_reader *in, const char *format, const char *name, tl_span found) {
    return spec_reader_fail(in, format, name, in->place.lists[0], found);
}

static bool goes_on(spec_reader *in, const char *format) {
    tl_text rest = {0};
    if (in->why)
        tl_text_escape(&rest, rest_of_line(in), SPEC_MOST_SHOWN);
    fail(in, format, tl_text_string(&rest), (tl_span){"", 0});
    tl_text_free(&rest);
    return false;
}

// It is empty if the line has no more.
static inline tl_span next_token(spec_reader *in, bool may_be_empty) {
    if (in->is_exact)
        in->at += in->is_in_line && in->end - in->at > 1 && in->at[0] == ' ' &&
                  (unsigned char)in->at[1] > ' ';
    else if (in->is_in_line || may_be_empty)
        skip_blanks(in);
    else
        skip_empty_lines(in);
    const char *start = in->at, *at = start;
    while (at < in->end && ((unsigned char)*at > ' ' || (!is_blank(*at) && *at != '\n')))
        at++;
    in->at = at;
    in->is_in_line |= at > start;
    return (tl_span){start, (size_t)(at - start)};
}

static bool is_missing(spec_reader *in, const char *name, const spec_list *list) {
    tl_span rest = rest_of_line(in);
    if (tl_span_word(&rest).length)
        return spec_reader_fail(in, _("%s has a stray blank before it: \"%s\""), name, list,
                                rest_of_line(in));
    return spec_reader_fail(in, _("%s is missing"), name, list, (tl_span){"", 0});
}

static bool read_line_end(spec_reader *in) {
    if (!in->is_exact)
        skip_blanks(in);
    bool was_empty = !in->is_in_line;
    in->is_in_line = false;
    if (in->at < in->end && *in->at == '\n') {
        in->at++;
        return true;
    }
    if (!in->is_exact && (was_empty || in->at == in->end))
        return true;
    if (in->at == in->end)
        return fail(in, _("the line feed at its end is missing"), "", (tl_span){"", 0});
    return goes_on(in, _("the line should end, but goes on with \"%s\""));
}

static tl_span next_line(spec_reader *in, bool may_be_empty) {
    if (in->is_in_line)
        in->at += in->at < in->end && *in->at == ' ';
    tl_span line = rest_of_line(in);
    while (!in->is_exact && !may_be_empty && !in->is_in_line && line.length <= 1 &&
           (!line.length || line.data[0] == '\r') && in->at + line.length < in->end) {
        in->at += line.length + 1;
        line = rest_of_line(in);
    }
    line.length -= line.length && line.data[line.length - 1] == '\r';
    in->at += line.length;
    in->is_in_line = true;
    return line;
}

static bool read_length(spec_reader *in, const spec_list *list, spec_number *length) {
    if (!spec_evaluate(list->length, &in->place, length) && *length >= 0)
        return true;
    return spec_reader_fail(in, _("the values before %s give it no length"), list->name,
                            list->parent, (tl_span){"", 0});
}

static bool read_word(spec_reader *in, const spec_list *list) {
    spec_number length = list->least_length;
    if (list->length && !read_length(in, list, &length))
        return false;
    tl_span word = list->kind == LIST_LINE ? next_line(in, !length) : next_token(in, !length);
    if (!word.length && length)
        return is_missing(in, list->name, list->parent);
    if (!spec_reader_word(in, list, word))
        return false;
    return !list->length || (spec_number)in->place.rows[list->depth]->count == length ||
           spec_reader_fail(in, _("%s = \"%s\" is not as long as the layout says"), list->name,
                            list->parent, word);
}

static bool read_row(spec_reader *in, const spec_list *list);

// Takes the line if it is this one.
static bool take_line(spec_reader *in, const char *line) {
    spec_reader ahead = *in;
    ahead.why = NULL;
    tl_span wanted = {line, strlen(line)};
    for (tl_span word = tl_span_word(&wanted); word.length; word = tl_span_word(&wanted))
        if (!tl_span_equal(word, next_token(&ahead, false)))
            return false;
    if (!read_line_end(&ahead))
        return false;
    in->at = ahead.at;
    return true;
}

static bool is_at_end(spec_reader *in) {
    const char *at = in->at;
    if (!in->is_exact)
        skip_empty_lines(in);
    bool has_ended = in->at == in->end;
    in->at = at;
    return has_ended;
}

static bool read_until(spec_reader *in, const spec_list *list) {
    spec_reader_open(in, list, 0);
    while (!(list->last_line && take_line(in, list->last_line))) {
        if (is_at_end(in))
            return !list->last_line || fail(in, _("the closing line \"%s\" is missing"),
                                            list->last_line, (tl_span){"", 0});
        const char *before = in->at;
        spec_reader_add_row(in, list);
        if (!read_row(in, list))
            return false;
        if (in->at == before)
            return goes_on(in, _("the input should end, but goes on with \"%s\""));
    }
    return true;
}

static bool read_list(spec_reader *in, const spec_list *list) {
    if (list->kind >= LIST_WORD)
        return read_word(in, list);
    if (!list->length)
        return read_until(in, list);
    spec_number length = 0;
    if (!read_length(in, list, &length))
        return false;
    // A count may be far too large, so make only the rows that the text has room for.
    spec_number room = spec_least((spec_number)in->rows_left, in->end - in->at + SPARE_ROWS);
    size_t count = spec_reader_open(in, list, (size_t)spec_least(length, room))->count;
    in->rows_left -= count;
    for (size_t row = 0; row < count; row++) {
        in->place.row[list->depth] = row;
        if (!read_row(in, list))
            return false;
    }
    return (spec_number)count == length || is_missing(in, list->name, list->parent);
}

static bool read_alternative(spec_reader *in, const spec_item *choice, size_t chosen) {
    spec_row_at(&in->place, choice->variable->list)[choice->variable->slot].number =
        (int64_t)chosen;
    spec_reader_open(in, choice->alternatives[chosen], 1);
    return read_row(in, choice->alternatives[chosen]);
}

// If none fits, the one that fits furthest says why.
static bool read_choice(spec_reader *in, const spec_item *choice) {
    for (size_t i = 0; i < choice->alternative_count; i++)
        spec_reader_open(in, choice->alternatives[i], 0);
    const char *start = in->at, *furthest = start;
    tl_span first = next_token(in, false);
    tl_text *why = in->why;
    size_t best = choice->alternative_count;
    for (size_t i = 0; i < choice->alternative_count; i++) {
        const char *token = choice->alternatives[i]->items[0].token;
        if (token && !tl_span_equal(first, (tl_span){token, strlen(token)}))
            continue;
        in->at = start;
        in->is_in_line = false;
        in->why = NULL;
        bool fits = read_alternative(in, choice, i);
        in->why = why;
        if (fits)
            return true;
        spec_reader_open(in, choice->alternatives[i], 0);
        if (in->at >= furthest) {
            furthest = in->at;
            best = i;
        }
    }
    in->at = first.data;
    in->is_in_line = false;
    if (!first.length)
        return is_missing(in, choice->variable->name, in->place.lists[0]);
    if (best < choice->alternative_count)
        return read_alternative(in, choice, best);
    return fail(in, _("no form of %s reads \"%s\""), choice->variable->name, rest_of_line(in));
}

static inline bool read_item(spec_reader *in, const spec_item *item) {
    if (item->kind == ITEM_LINE_END)
        return read_line_end(in);
    if (item->kind == ITEM_LIST)
        return read_list(in, item->list);
    if (item->kind == ITEM_CHOICE)
        return read_choice(in, item);
    tl_span token = next_token(in, false);
    if (item->kind == ITEM_TOKEN)
        return tl_span_equal(token, (tl_span){item->token, strlen(item->token)}) ||
               fail(in, _("expected \"%s\", not \"%s\""), item->token, token);
    return token.length ? spec_reader_value(in, item->variable, token)
                        : is_missing(in, item->variable->name, item->variable->list);
}

static bool read_row(spec_reader *in, const spec_list *list) {
    for (size_t i = 0; i < list->item_count; i++)
        if (!read_item(in, &list->items[i]))
            return false;
    return true;
}

bool spec_read(const spec_description *spec, tl_span text, spec_reading how, spec_values *out,
               tl_text *why) {
    const char *start = text.length ? text.data : "";
    spec_values_clear(out);
    out->input = spec_rows_make(out, spec->lists[0], 1);
    spec_reader in = {.start = start,
                      .at = start,
                      .end = start + text.length,
                      .is_exact = how == READ_EXACTLY,
                      .rows_left = SPEC_MOST_DEPTH * (text.length + SPARE_ROWS),
                      .values = out,
                      .place = spec_place_of(spec, out),
                      .why = why};
    if (!in.is_exact && text.length >= 3 && memcmp(start, "\xEF\xBB\xBF", 3) == 0)
        in.at += 3;
    if (!(spec->is_json ? spec_read_json(&in) : read_row(&in, spec->lists[0])))
        return false;
    if (!in.is_exact)
        skip_empty_lines(&in);
    return in.at == in.end || goes_on(&in, _("the input should end, but goes on with \"%s\""));
}
