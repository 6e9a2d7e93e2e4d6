#include "cases/spec/generate/fill/long_numbers.h"

#include "cases/spec/generate/fill/choose.h"
#include "cases/spec/text/write.h"
#include "system/strings.h"

#include <string.h>

enum { USUAL_DIGITS = 128, DIGITS_OF_64_BITS = 19 };

static const range SHORT_NUMBERS = {-999999999999999999, 999999999999999999};

typedef struct {
    bool is_negative;
    tl_text digits;
} decimal;

static void decimal_clear(decimal *number) {
    tl_text_free(&number->digits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(decimal, decimal_clear)

// Takes the sign and leading zeros out of its digits.
static void tidy(decimal *number) {
    tl_text *digits = &number->digits;
    number->is_negative ^= *tl_text_string(digits) == '-';
    size_t skipped = strspn(tl_text_string(digits), "-0");
    if (!digits->data || skipped == digits->length) {
        number->is_negative = false;
        text_set(digits, string_span("0"));
    } else {
        memmove(digits->data, digits->data + skipped, digits->length - skipped);
        tl_text_truncate(digits, digits->length - skipped);
    }
}

static void decimal_copy(decimal *to, const decimal *from) {
    to->is_negative = from->is_negative;
    text_set(&to->digits, tl_text_span(&from->digits));
}

static int compare(const decimal *one, const decimal *other) {
    int sign = one->is_negative ? -1 : 1;
    if (one->is_negative != other->is_negative)
        return sign;
    if (one->digits.length != other->digits.length)
        return one->digits.length > other->digits.length ? sign : -sign;
    int order = strcmp(tl_text_string(&one->digits), tl_text_string(&other->digits));
    return sign * ((order > 0) - (order < 0));
}

// Adds one, or takes one away.
static void step(decimal *number, int direction) {
    tl_text *digits = &number->digits;
    if (*tl_text_string(digits) == '0')
        number->is_negative = direction < 0;
    bool grows = (direction < 0) == number->is_negative;
    size_t at = digits->length;
    for (; at && digits->data[at - 1] == (grows ? '9' : '0'); at--)
        digits->data[at - 1] = grows ? '0' : '9';
    if (at) {
        digits->data[at - 1] = (char)(digits->data[at - 1] + (grows ? 1 : -1));
    } else {
        tl_text_add(digits, "0");
        digits->data[0] = '1';
    }
    tidy(number);
}

static bool read_limit(filling *state, const spec_expression *limit, decimal *out) {
    const spec_cell *cell =
        limit->operation == EXPR_WHOLE ? outlook_cell(&state->view, limit) : NULL;
    if (limit->operation == EXPR_LONG_NUMBER)
        tl_text_add(&out->digits, limit->digits);
    else if (cell && cell->number != UNFILLED)
        spec_write_word(cell->rows, &out->digits);
    else
        return false;
    tidy(out);
    return true;
}

// The upper (1) or lower (-1) one. `known` is exact unless it is beyond LONG_BEYOND.
static void find_bound(filling *state, const quantity *asked, spec_number known, int side,
                       decimal *bound) {
    spec_text_number(&bound->digits, known, 0);
    tidy(bound);
    bool is_exact = magnitude_of(known) < LONG_BEYOND;
    for (const heed *heeded = asked->heeds; heeded < asked->heeds + asked->heed_count; heeded++) {
        g_auto(decimal) limit = {0};
        if (!(side > 0 ? heeded->is_upper : heeded->is_lower) ||
            !read_limit(state, heeded->limit, &limit))
            continue;
        if (heeded->gap)
            step(&limit, -side);
        if (!is_exact || compare(&limit, bound) == -side)
            decimal_copy(bound, &limit);
        is_exact = true;
    }
}

// Nines and powers of ten make carries run a long way.
static void draw_digits(dice *random, size_t length, bool is_nines, tl_text *digits) {
    int kind = is_nines ? 0 : roll_below(random, 6);
    for (size_t i = 0; i < length; i++) {
        int digit = kind == 1 ? !i : roll_between(random, !i, 9);
        tl_text_repeat(digits, (char)(kind ? '0' + digit : '9'), 1);
    }
}

// Often about as long as a 64-bit number, and seldom as long as the bound, which would cut it.
static size_t draw_length(filling *state, size_t most, size_t length_of_bound) {
    dice *random = &state->random;
    size_t length = MIN(most, length_of_bound), other = 1 + roll_place(random, length);
    if (state->style.counts != COUNTS_MOST)
        length = roll_percent(random, 25) ? MIN(length, DIGITS_OF_64_BITS + other % 2) : other;
    return length - (length == length_of_bound && length > 1 && roll_percent(random, 80));
}

static void draw_between(filling *state, const quantity *asked, const decimal *low,
                         const decimal *high, decimal *out) {
    const column_style *column = &state->columns[asked->number];
    dice *random = &state->random;
    bool is_highest = column->window == WINDOW_TOP || column->shape == SHAPE_HIGHEST;
    bool is_lowest = column->window == WINDOW_BOTTOM || column->shape == SHAPE_LOWEST;
    bool is_extreme =
        !state->looseness && (is_highest || is_lowest || column->window == WINDOW_ENDS);
    bool goes_down = is_lowest || (!is_highest && roll_percent(random, 50));
    const decimal *end =
        high->is_negative || (goes_down && (is_extreme || low->is_negative)) ? low : high;
    uint64_t side = asked->list->parent ? 0 : state->style.size.side;
    size_t most = (size_t)range_nearest((range){USUAL_DIGITS, MOST_BYTES}, side);
    out->is_negative = end->is_negative;
    if (!is_extreme || end->digits.length > most) {
        draw_digits(random, is_extreme ? most : draw_length(state, most, end->digits.length),
                    is_extreme, &out->digits);
        return;
    }
    decimal_copy(out, end);
    if (column->window == WINDOW_ENDS && roll_percent(random, 30))
        step(out, end == low ? 1 : -1);
}

static void choose_digits(filling *state, const quantity *asked, range allowed, decimal *number) {
    g_auto(decimal) low = {0};
    g_auto(decimal) high = {0};
    find_bound(state, asked, allowed.low, -1, &low);
    find_bound(state, asked, allowed.high, 1, &high);
    if (!number->digits.length)
        draw_between(state, asked, &low, &high, number);
    tidy(number);
    if (compare(number, &low) < 0)
        decimal_copy(number, &low);
    if (compare(number, &high) > 0)
        decimal_copy(number, &high);
}

spec_rows *long_number_of(spec_values *values, const spec_list *list, tl_span digits) {
    spec_rows *word = spec_rows_make(values, list, digits.length);
    for (size_t i = 0; i < digits.length; i++)
        word->cells[i].number = (unsigned char)digits.data[i];
    return word;
}

static bool is_to_be_short(const filling *state, const quantity *asked, const spec_rows *guide) {
    if (guide)
        return range_holds(SHORT_NUMBERS, range_of_digits(guide).low);
    return state->columns[asked->number].window <= WINDOW_MODEST ||
           state->aims[asked->number].high <= SHORT_NUMBERS.high;
}

spec_rows *choose_long_number(filling *state, const quantity *asked, const spec_rows *guide) {
    range allowed;
    if (!allowed_range(state, asked, &allowed))
        return NULL;
    range short_part = range_meet(allowed, SHORT_NUMBERS);
    choice_tape *tape = state->order->tape;
    if (tape && (short_part.low != allowed.low || short_part.high != allowed.high)) {
        tape->gave_up = true;
        return NULL;
    }
    g_auto(decimal) number = {0};
    g_auto(tl_text) text = {0};
    if (tape || (!range_is_empty(short_part) && is_to_be_short(state, asked, guide))) {
        int64_t chosen = guide ? (int64_t)range_of_digits(guide).low : UNFILLED;
        if (!choose_within(state, short_part, chosen, &chosen))
            return NULL;
        spec_text_number(&text, chosen, 0);
    } else {
        if (guide)
            spec_write_word(guide, &number.digits);
        choose_digits(state, asked, allowed, &number);
        tl_text_repeat(&text, '-', number.is_negative);
        tl_text_add(&text, tl_text_string(&number.digits));
    }
    return long_number_of(state->values, asked->measured, tl_text_span(&text));
}
