#include "cases/spec/text/reader.h"

#include "base/characters.h"
#include "base/translation.h"
#include "cases/spec/text/names.h"

#include <string.h>

void spec_say_line(tl_text *why, const char *start, const char *at) {
    size_t line = 1;
    for (; start < at; start++)
        line += *start == '\n';
    tl_text_format(why, _("line %zu: "), line);
}

bool spec_reader_fail(spec_reader *in, const char *format, const char *name, const spec_list *list,
                      tl_span found) {
    if (!in->why)
        return false;
    tl_text named = {0}, shown = {0};
    spec_write_name(name, list, &in->place, &named);
    tl_text_escape(&shown, found, SPEC_MOST_SHOWN);
    spec_say_line(in->why, in->start, in->at);
    tl_text_format(in->why, format, tl_text_string(&named), tl_text_string(&shown));
    tl_text_free(&named);
    tl_text_free(&shown);
    return false;
}

static inline bool is_digit_at(const char *at, const char *end) {
    return at < end && *at >= '0' && *at <= '9';
}

// What is beyond 64 bits already stays as it is.
static inline spec_number with_digit(spec_number size, char digit) {
    return size > UINT64_MAX ? size : size * 10 + (digit - '0');
}

// Returns what is wrong with it, or NULL. It has no plus, no leading zero, and is not minus zero.
static const char *read_number(const spec_variable *variable, tl_span token, bool is_exact,
                               int64_t *out) {
    const char *at = token.data, *end = at + token.length;
    bool is_negative = at < end && *at == '-', is_real = variable->type == TYPE_REAL;
    const char *digits = at += is_negative;
    uint64_t short_size = 0;
    for (; is_digit_at(at, end) && at - digits < 18; at++)
        short_size = short_size * 10 + (uint64_t)(*at - '0');
    spec_number size = short_size;
    for (; is_digit_at(at, end); at++)
        size = with_digit(size, *at);
    bool is_plain = at > digits && (*digits != '0' || at == digits + 1);
    int decimals = 0;
    at += is_real && is_digit_at(at + (at < end), end) && *at == '.';
    for (; is_digit_at(at, end); at++)
        if (decimals < variable->decimals || is_exact || *at != '0') {
            size = with_digit(size, *at);
            decimals++;
        }
    if (!is_plain || at < end || (is_negative && !size))
        return is_real ? _("%s must be a number, not \"%s\"")
                       : _("%s must be an integer, not \"%s\"");
    if (decimals > variable->decimals)
        return _("%s = %s has too many decimals");
    if (decimals < variable->decimals && !variable->may_have_fewer_decimals)
        return _("%s = %s has too few decimals");
    for (; decimals < variable->decimals; decimals++)
        size = with_digit(size, '0');
    size = is_negative ? -size : size;
    *out = (int64_t)size;
    return size == *out ? NULL : _("%s = %s is far beyond its bounds");
}

bool spec_reader_value(spec_reader *in, const spec_variable *variable, tl_span token) {
    int64_t *out = &spec_row_at(&in->place, variable->list)[variable->slot].number;
    const char *fault = NULL;
    if (variable->type == TYPE_TOKEN) {
        for (*out = 0; (size_t)*out < variable->token_count; ++*out)
            if (tl_span_equal(token,
                              (tl_span){variable->tokens[*out], strlen(variable->tokens[*out])}))
                return true;
        fault = _("%s = \"%s\" is not in its set");
    } else if (variable->type == TYPE_CHARACTER) {
        uint32_t code = 0;
        if (!token.length || tl_character_decode(token, &code) != token.length)
            fault = _("%s must be one character, not \"%s\"");
        *out = code;
    } else {
        fault = read_number(variable, token, in->is_exact, out);
    }
    return !fault || spec_reader_fail(in, fault, variable->name, variable->list, token);
}

spec_rows *spec_reader_open(spec_reader *in, const spec_list *list, size_t count) {
    spec_row_at(&in->place, list->parent)[list->slot].rows =
        spec_rows_make(in->values, list, count);
    return spec_enter(&in->place, list);
}

void spec_reader_add_row(spec_reader *in, const spec_list *list) {
    spec_rows *rows = in->place.rows[list->depth];
    size_t count = rows->count;
    if ((count & (count - 1)) == 0) { // It is full at each power of two.
        spec_cell *cells = spec_rows_make(in->values, list, count ? 2 * count : 1)->cells;
        rows->cells = memcpy(cells, rows->cells, count * list->width * sizeof *cells);
    }
    in->place.row[list->depth] = rows->count++;
}

static bool is_long_number(tl_span token) {
    size_t first = token.length && token.data[0] == '-';
    for (size_t at = first; at < token.length; at++)
        if (token.data[at] < '0' || token.data[at] > '9')
            return false;
    return token.length > first && (token.data[first] != '0' || token.length == 1);
}

bool spec_reader_word(spec_reader *in, const spec_list *list, tl_span token) {
    if (list->kind == LIST_LONG_NUMBER && !is_long_number(token))
        return spec_reader_fail(in, _("%s must be an integer, not \"%s\""), list->name,
                                list->parent, token);
    spec_rows *word = spec_reader_open(in, list, token.length);
    size_t count = 0;
    for (size_t at = 0, length = 1; at < token.length; at += length) {
        uint32_t code = (unsigned char)token.data[at];
        length = code < 0x80
                     ? 1
                     : tl_character_decode((tl_span){token.data + at, token.length - at}, &code);
        if (!length)
            return spec_reader_fail(in, _("%s = \"%s\" is not UTF-8"), list->name, list->parent,
                                    token);
        word->cells[count++].number = code;
    }
    word->count = count;
    return true;
}
