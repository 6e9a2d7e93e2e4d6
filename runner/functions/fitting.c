// Whether a case is a call of a function, and what the function's program is fed for it.
#include "runner/functions/calls.h"

#include "base/characters.h"
#include "base/translation.h"
#include "runner/functions/form.h"
#include "runner/functions/values.h"
#include "runner/support/functions/values.h"

#include <string.h>

enum { SHOWN_BYTES = 40 };

static bool whole_fits(tl_span digits, const value_type *type) {
    bool is_negative = *digits.data == '-';
    uint64_t size = 0;
    for (size_t i = is_negative; i < digits.length; i++)
        if (__builtin_mul_overflow(size, 10, &size) ||
            __builtin_add_overflow(size, digits.data[i] - '0', &size))
            return !type->bytes;
    if (!type->bytes || !size)
        return true;
    uint64_t most = UINT64_MAX >> (64 - 8 * type->bytes);
    return type->is_unsigned ? !is_negative && size <= most : size - is_negative <= most / 2;
}

static bool character_fits(value_token token, const value_type *type) {
    if (token.text.length == strlen("'a'"))
        return true;
    g_auto(tl_text) text = {0};
    value_decode_string(token, &text);
    uint32_t code = 0;
    return text.length && tl_character_decode(tl_text_span(&text), &code) == text.length &&
           code < (type->bytes == 1 ? 0x80U : 0x10000U);
}

static bool single_fits(value_token token, const value_type *type) {
    switch (type->kind) {
    case VALUE_WHOLE:
        return token.kind == IS_WHOLE && whole_fits(token.text, type);
    case VALUE_REAL:
        return token.kind == IS_WHOLE || token.kind == IS_REAL;
    case VALUE_BOOLEAN:
        return token.kind == IS_TRUE || token.kind == IS_FALSE;
    case VALUE_CHARACTER:
        return token.kind == IS_STRING && character_fits(token, type);
    default:
        return token.kind == IS_STRING;
    }
}

// The first part of a value that does not have the type. Empty if all do.
static tl_span first_misfit(tl_span rest, const value_type *type) {
    for (int depth = 0;;) {
        tl_span before = rest;
        value_token token = value_next(&rest);
        if (token.kind == IS_END)
            return token.text;
        if (token.kind == IS_CLOSING)
            depth--;
        else if (token.kind == IS_OPENING ? depth++ == type->depth
                                          : depth < type->depth || !single_fits(token, type))
            return value_take(&before);
    }
}

static bool refuse_value(const char *format, size_t number, tl_span value, tl_text *why) {
    g_auto(tl_text) shown = {0};
    tl_text_escape(&shown, value, SHOWN_BYTES);
    tl_text_format(why, format, number, tl_text_string(&shown));
    return false;
}

static bool value_fits(tl_span line, size_t number, const value_type *type, tl_text *why) {
    if (!value_is_json(line))
        return refuse_value(
            _("line %zu is not one JSON value of numbers, strings in double quotes, "
              "true, false and lists: %s"),
            number, line, why);
    tl_span misfit =
        type && type->is_binding && type->kind ? first_misfit(line, type) : (tl_span){0};
    if (!misfit.length)
        return true;
    refuse_value(_("the type of parameter %zu cannot hold %s"), number, misfit, why);
    if (type->spelled.length) {
        tl_text_add(why, " (");
        tl_text_escape(why, type->spelled, SHOWN_BYTES);
        tl_text_add(why, ")");
    }
    return false;
}

static bool values_fit(tl_span input, const value_type *types, size_t typed, size_t least,
                       size_t most, tl_text *why) {
    size_t count = 0;
    for (tl_span line; count < most && (line = value_line(&input)).length; count++)
        if (!value_fits(line, count + 1, count < typed ? &types[count] : NULL, why))
            return false;
    count += value_line_count(input);
    if (count < least || count > most)
        tl_text_format(why, _("a line is needed for each parameter; lines: %zu, parameters: %zu"),
                       count, count < least ? least : most);
    return least <= count && count <= most;
}

bool kind_takes_case(const program_kind *kind, tl_span input, tl_text *why) {
    size_t count = kind->parameter_count;
    return !kind->function || values_fit(input, kind->parameters, count, count ? count : 1,
                                         count ? count : MOST_PARAMETERS, why);
}

bool kind_takes_answer(const program_kind *kind, tl_span answer, tl_text *why) {
    if (!kind->function || value_is_sound(answer))
        return true;
    tl_text_add(why, _("an answer must be one JSON value of numbers, strings, booleans and lists; "
                       "another type is not supported: "));
    tl_text_escape(why, value_line(&answer), SHOWN_BYTES);
    return false;
}

// In C, one number may stand for the lengths of all rows.
static bool rows_are_even(const function_signature *signature, tl_span input, tl_text *why) {
    tl_span line = input;
    for (size_t i = 0, number = 0; i < signature->count; i++) {
        if (signature->parameters[i].use == PASSES_VALUE) {
            line = value_line(&input);
            number++;
        } else if (signature->parameters[i].use == PASSES_COLUMNS) {
            value_next(&line);
            size_t columns = value_length(value_take(&line));
            for (tl_span row; (row = value_take(&line)).length;)
                if (value_length(row) != columns)
                    return refuse_value(_("the type of parameter %zu cannot hold %s"), number, row,
                                        why);
        }
    }
    return true;
}

static bool doubles_suffice(tl_span input, tl_text *why) {
    enum { ALWAYS_EXACT_DIGITS = 15 };
    tl_span line;
    for (size_t number = 1; (line = value_line(&input)).length; number++) {
        for (value_token token; (token = value_next(&line)).kind != IS_END;) {
            if (token.kind != IS_WHOLE || token.text.length <= ALWAYS_EXACT_DIGITS)
                continue;
            g_autofree char *digits = span_string(token.text);
            g_autofree char *kept = string_format("%.0f", g_ascii_strtod(digits, NULL));
            if (strcmp(digits, kept) != 0)
                return refuse_value(_("the type of parameter %zu cannot hold %s"), number,
                                    token.text, why);
        }
    }
    return true;
}

bool program_takes_case(const program *self, tl_span input, tl_error *error) {
    if (!program_is_function(self))
        return true;
    const function_signature *signature = &self->function;
    input.length -= span_from(input, TILTLAB_LENGTHS_MARK).length;
    value_type types[MOST_PARAMETERS];
    size_t typed = signature_value_types(signature, types);
    size_t wanted = self->request.kind.parameter_count;
    g_auto(tl_text) why = {0};
    return (values_fit(input, types, typed, wanted ? wanted : signature->least_values,
                       wanted ? wanted : signature->most_values, &why) &&
            rows_are_even(signature, input, &why) &&
            (!self->language->as_function->has_only_doubles || doubles_suffice(input, &why))) ||
           TL_FAIL(error, TL_BAD_INPUT,
                   "the problem is at fault: a case is no call of the function %.*s in %s: %s",
                   (int)signature->name.length, signature->name.data, self->request.path, why.data);
}

// Of the list and of every list within it, in the order in which they open.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the type.
static void add_lengths(tl_span list, int depth, tl_text *out) {
    tl_text_format(out, " %zu", value_length(list));
    if (depth == 1 || value_next(&list).kind != IS_OPENING)
        return;
    for (tl_span item; (item = value_take(&list)).length;)
        add_lengths(item, depth - 1, out);
}

tl_span program_feed(const program *self, tl_span input, tl_span expected, tl_text *buffer) {
    if (!program_is_function(self) || !signature_lacks_length(&self->function) ||
        !value_is_sound(expected))
        return input;
    text_set(buffer, input);
    tl_text_add(buffer, TILTLAB_LENGTHS_MARK);
    add_lengths(value_take(&expected), self->function.result.depth, buffer);
    return tl_text_span(buffer);
}
