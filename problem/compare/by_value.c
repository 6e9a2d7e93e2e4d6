#include "problem/compare/by_value.h"

#include "base/memory.h"
#include "runner/functions/values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// LeetCode's. Up to the second, a double holds every whole number.
static const long double USUAL_TOLERANCE = 1e-5L, EXACT_DOUBLES = 0x1p53L, SLACK = 1 + 1e-9L;

static long double number_of(value_token token) {
    char digits[64];
    if (token.text.length >= sizeof digits) {
        g_autofree char *copy = span_string(token.text);
        return strtold(copy, NULL);
    }
    *(char *)mempcpy(digits, token.text.data, token.text.length) = '\0';
    return strtold(digits, NULL);
}

// A count that is off by one is wrong, however large it is, and even if it is written as a real.
static long double allowed_error(const comparison *how, bool expects_real, long double expected,
                                 long double got) {
    long double size = fmaxl(1, fabsl(expected));
    if (how->tolerance > 0)
        return how->tolerance * size;
    bool are_whole = expected == floorl(expected) && got == floorl(got) &&
                     (!expects_real || size < EXACT_DOUBLES);
    if (how->returns_wholes || (are_whole && !how->returns_reals))
        return 0;
    return USUAL_TOLERANCE * (expects_real || how->returns_reals ? size : 1);
}

static int order_of_bytes(tl_span first, tl_span second, bool ignores_case) {
    size_t shared = MIN(first.length, second.length);
    int order = ignores_case ? g_ascii_strncasecmp(first.data, second.data, shared)
                             : memcmp(first.data, second.data, shared);
    return order ? order : (first.length > second.length) - (first.length < second.length);
}

static int order_of_numbers(const comparison *how, value_token expected, value_token got) {
    long double wanted = number_of(expected), found = number_of(got);
    if (isnan(wanted) || isnan(found))
        return !!isnan(wanted) - !!isnan(found);
    long double allowed = allowed_error(how, expected.kind == IS_REAL, wanted, found);
    if (wanted == found && wanted != 0 && allowed == 0 && expected.kind == IS_WHOLE &&
        got.kind == IS_WHOLE)
        return order_of_bytes(expected.text, got.text, false); // They may go beyond 64 bits.
    if (isfinite(wanted) && fabsl(wanted - found) <= allowed * SLACK)
        return 0;
    return (wanted > found) - (wanted < found);
}

static int order_of_strings(const comparison *how, value_token expected, value_token got) {
    g_auto(tl_text) wanted = {0}, found = {0};
    value_decode_string(expected, &wanted);
    value_decode_string(got, &found);
    return order_of_bytes(tl_text_span(&wanted), tl_text_span(&found), how->ignores_case);
}

static int order_of_tokens(const comparison *how, value_token expected, value_token got) {
    int kind = expected.kind == IS_REAL ? IS_WHOLE : (int)expected.kind,
        other = got.kind == IS_REAL ? IS_WHOLE : (int)got.kind;
    if (kind != other || kind < IS_WHOLE || tl_span_equal(expected.text, got.text))
        return kind - other;
    return (kind == IS_WHOLE ? order_of_numbers : order_of_strings)(how, expected, got);
}

// Where they differ, leaves the two tokens in place of the texts.
static int order_of_values(const comparison *how, tl_span *expected, tl_span *got) {
    for (;;) {
        value_token wanted = value_next(expected), found = value_next(got);
        int order = order_of_tokens(how, wanted, found);
        if (order || wanted.kind == IS_END) {
            *expected = wanted.text;
            *got = found.text;
            return order;
        }
    }
}

static int in_order(const void *first, const void *second, void *how) {
    tl_span one = *(const tl_span *)first, other = *(const tl_span *)second;
    return order_of_values(how, &one, &other);
}

static tl_span *sorted_items(const comparison *how, tl_span list, size_t *count) {
    *count = value_length(list);
    tl_span *items = tl_allocate(*count + 1, sizeof *items);
    value_next(&list);
    for (size_t i = 0; i < *count; i++)
        items[i] = value_take(&list);
    qsort_r(items, *count, sizeof *items, in_order, (void *)how);
    return items;
}

static difference compare_in_any_order(const comparison *how, tl_span expected, tl_span got) {
    size_t wanted_count = 0, found_count = 0;
    g_autofree tl_span *wanted = sorted_items(how, expected, &wanted_count),
                       *found = sorted_items(how, got, &found_count);
    for (size_t i = 0; i < wanted_count || i < found_count; i++) {
        int order = i == wanted_count  ? 1
                    : i == found_count ? -1
                                       : in_order(&wanted[i], &found[i], (void *)how);
        if (order)
            return order < 0 ? (difference){MISSING_ITEM, .expected = wanted[i]}
                             : (difference){EXTRA_ITEM, .got = found[i]};
    }
    return (difference){NO_DIFFERENCE};
}

static bool is_list(tl_span value) {
    return value_next(&value).kind == IS_OPENING;
}

difference values_compare(const comparison *how, tl_span expected, tl_span got) {
    if (!value_is_sound(got)) {
        tl_span line = value_line(&got), next = value_line(&got);
        return next.length && value_is_sound(line)
                   ? (difference){EXTRA_LINE, .got = next}
                   : (difference){OTHER_VALUE, value_take(&expected), line};
    }
    difference found = {OTHER_VALUE, expected, got};
    if (order_of_values(how, &found.expected, &found.got) == 0)
        return (difference){NO_DIFFERENCE};
    return how->any_order && is_list(expected) && is_list(got)
               ? compare_in_any_order(how, expected, got)
               : found;
}

void value_add_path(tl_span text, const char *part, tl_text *out) {
    for (value_token token;
         (token = value_next(&text)).kind == IS_OPENING && token.text.data < part;) {
        size_t place = 0;
        for (tl_span item; (item = value_take(&text)).length; place++) {
            if (part < item.data + item.length) {
                text = item;
                break;
            }
        }
        tl_text_format(out, "[%zu]", place);
        if (text.data > part)
            return;
    }
}
