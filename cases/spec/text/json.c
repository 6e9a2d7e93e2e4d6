// Reads a function's case: a JSON value on a line for each parameter.
#include "base/translation.h"
#include "cases/spec/text/reader.h"
#include "cases/spec/text/write.h"

#include <string.h>

static void skip_blanks(spec_reader *in) {
    while (in->at < in->end && (*in->at == ' ' || *in->at == '\t' || *in->at == '\r'))
        in->at++;
}

static bool take(spec_reader *in, char mark) {
    skip_blanks(in);
    bool is_there = in->at < in->end && *in->at == mark;
    in->at += is_there;
    return is_there;
}

static tl_span rest_of_line(const spec_reader *in) {
    return tl_span_line(&(tl_span){in->at, (size_t)(in->end - in->at)});
}

// The four hexadecimal digits of an escape, or -1.
static int64_t read_hexadecimal(spec_reader *in) {
    int64_t code = 0;
    for (int i = 0; i < 4; i++, in->at++) {
        int digit = in->at < in->end ? *in->at | 0x20 : 0;
        if (!(digit >= '0' && digit <= '9') && !(digit >= 'a' && digit <= 'f'))
            return -1;
        code = code * 16 + (digit <= '9' ? digit - '0' : digit - 'a' + 10);
    }
    return code;
}

// After its backslash. Returns the character, or -1.
static int64_t read_escape(spec_reader *in) {
    static const char names[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    if (in->at == in->end)
        return -1;
    const char *name = memchr(names, *in->at, sizeof names - 1);
    if (*in->at++ != 'u')
        return name ? meanings[name - names] : -1;
    int64_t code = read_hexadecimal(in);
    if (code >> 10 != 0xD800 >> 10 || in->end - in->at < 2 || memcmp(in->at, "\\u", 2) != 0)
        return code;
    in->at += 2;
    int64_t low = read_hexadecimal(in);
    return low >> 10 == 0xDC00 >> 10 ? 0x10000 + ((code & 0x3FF) << 10) + (low & 0x3FF) : -1;
}

// `own` is used only if the string has escapes.
static bool read_string(spec_reader *in, tl_text *own, tl_span *out) {
    static const spec_variable character = {.type = TYPE_CHARACTER};
    if (!take(in, '"'))
        return false;
    const char *plain = in->at;
    while (in->at < in->end && *in->at != '"' && *in->at != '\n') {
        if (*in->at++ != '\\')
            continue;
        tl_text_append(own, plain, (size_t)(in->at - 1 - plain));
        int64_t code = read_escape(in);
        if (code < 0)
            return false;
        spec_write_value(&character, code, own);
        plain = in->at;
    }
    *out = (tl_span){plain, (size_t)(in->at - plain)};
    if (own->length) {
        tl_text_append(own, out->data, out->length);
        *out = tl_text_span(own);
    }
    return take(in, '"');
}

static bool read_single(spec_reader *in, const spec_item *item) {
    const spec_variable *variable = item->kind == ITEM_VALUE ? item->variable : NULL;
    bool is_string = variable ? variable->type >= TYPE_CHARACTER && !variable->is_boolean
                              : item->list->kind != LIST_LONG_NUMBER;
    skip_blanks(in);
    tl_span token = {in->at, 0};
    tl_text own = {0};
    bool is_read = !is_string || read_string(in, &own, &token);
    for (; !is_string && in->at<in->end && * in->at> ' ' && *in->at != ',' && *in->at != ']';
         in->at++)
        token.length++;
    if (!is_read)
        spec_reader_fail(in, _("%s must be a string in double quotes, but has \"%s\""),
                         variable ? variable->name : item->list->name,
                         variable ? variable->list : item->list->parent, rest_of_line(in));
    else
        is_read = variable ? spec_reader_value(in, variable, token)
                           : spec_reader_word(in, item->list, token);
    tl_text_free(&own);
    return is_read;
}

static bool read_item(spec_reader *in, const spec_item *item) {
    const spec_list *list = item->list;
    if (item->kind == ITEM_VALUE || list->kind >= LIST_WORD)
        return read_single(in, item);
    if (take(in, '[')) {
        spec_reader_open(in, list, 0);
        if (take(in, ']'))
            return true;
        do {
            spec_reader_add_row(in, list);
            if (!read_item(in, list->items))
                return false;
        } while (take(in, ','));
        if (take(in, ']'))
            return true;
    }
    return spec_reader_fail(in, _("%s must be a list in square brackets, but has \"%s\""),
                            list->name, list->parent, rest_of_line(in));
}

bool spec_read_json(spec_reader *in) {
    const spec_list *input = in->place.lists[0];
    for (const spec_item *item = input->items; item < input->items + input->item_count; item++) {
        const char *name = item->kind == ITEM_VALUE ? item->variable->name : item->list->name;
        while (!in->is_exact && take(in, '\n'))
            continue;
        if (in->at == in->end)
            return spec_reader_fail(in, _("%s is missing"), name, input, (tl_span){"", 0});
        if (!read_item(in, item))
            return false;
        if (!take(in, '\n') && in->at < in->end)
            return spec_reader_fail(in, _("the line should end after %s, but goes on with \"%s\""),
                                    name, input, rest_of_line(in));
    }
    return true;
}
