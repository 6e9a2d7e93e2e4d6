#include "cases/draft/layout/lines.h"

#include "base/memory.h"

#include <string.h>

enum { MOST_SAMPLES = 200, MOST_BYTES_IN_ALL = 4 << 20, MOST_BYTES_OF_ONE = 16 << 20 };

static size_t leading_digits(tl_span text) {
    size_t count = 0;
    while (count < text.length && g_ascii_isdigit(text.data[count]))
        count++;
    return count;
}

bool token_is_number(tl_span token, number_form *form) {
    bool is_negative = token.length && token.data[0] == '-';
    span_advance(&token, is_negative);
    *form = (number_form){leading_digits(token)};
    if (!form->digits || (token.data[0] == '0' && form->digits > 1))
        return false;
    if (form->digits == token.length)
        return !is_negative || token.data[0] != '0';
    bool has_point = token.data[form->digits] == '.';
    span_advance(&token, form->digits + 1);
    form->decimals = leading_digits(token);
    return has_point && form->decimals && form->decimals == token.length;
}

bool token_value(tl_span token, size_t decimals, int64_t *value) {
    number_form form;
    if (!token_is_number(token, &form) || form.decimals > decimals)
        return false;
    int64_t sum = 0;
    for (size_t i = 0; i < token.length + decimals - form.decimals; i++) {
        int digit = i < token.length ? g_ascii_digit_value(token.data[i]) : 0;
        if (digit >= 0 &&
            (__builtin_mul_overflow(sum, 10, &sum) || __builtin_add_overflow(sum, digit, &sum)))
            return false;
    }
    *value = token.data[0] == '-' ? -sum : sum;
    return true;
}

static sample_line line_of(tl_span text) {
    sample_line line = {text};
    for (tl_span token; (token = tl_span_word(&text)).length; line.width++)
        if (line.width < 32 && !token_is_number(token, &(number_form){0}) &&
            leading_digits(token) < token.length)
            line.words |= 1U << line.width;
    return line;
}

static void copy_plainly(tl_span saved, tl_text *out) {
    if (span_starts_with(saved, "\xEF\xBB\xBF"))
        span_advance(&saved, 3);
    while (saved.length && g_ascii_isspace(saved.data[saved.length - 1]))
        saved.length--;
    while (saved.length) {
        tl_span line = {saved.data, 0};
        while (line.length < saved.length && !strchr("\r\n", saved.data[line.length]))
            line.length++;
        span_advance(&saved, line.length);
        span_advance(&saved, span_starts_with(saved, "\r\n") ? 2 : 1);
        while (line.length && g_ascii_isspace(line.data[line.length - 1]))
            line.length--;
        tl_text_append(out, line.data, line.length);
        tl_text_add(out, "\n");
    }
}

static void find_lines(sample *one) {
    tl_span rest = tl_text_span(&one->text);
    one->lines = tl_allocate(line_count(rest) + 1, sizeof *one->lines);
    while (rest.length) {
        sample_line line = line_of(tl_span_line(&rest));
        if (line.width)
            one->lines[one->line_count++] = line;
    }
    for (uint32_t end = (uint32_t)one->line_count; end > 0; end--) {
        sample_line *line = &one->lines[end - 1], *next = line + 1;
        bool is_as_wide = next->width == line->width;
        line->same_width_end = is_as_wide ? next->same_width_end : end;
        line->same_kind_end = is_as_wide && next->words == line->words ? next->same_kind_end : end;
    }
}

static int shorter_first(const void *one, const void *other) {
    const tl_span *first = one, *second = other;
    if (first->length != second->length)
        return first->length < second->length ? -1 : 1;
    return first->length ? memcmp(first->data, second->data, first->length) : 0;
}

bool samples_take(sample_list *samples, const tl_span *texts, size_t count, tl_error *error) {
    if (count == 0)
        return TL_FAIL(error, TL_BAD_INPUT, "there are no samples to draft from");
    g_autofree tl_span *sorted = g_memdup2(texts, count * sizeof *texts);
    qsort(sorted, count, sizeof *sorted, shorter_first);
    if (sorted[0].length > MOST_BYTES_OF_ONE)
        return TL_FAIL(error, TL_BAD_INPUT, "a draft needs a sample of at most %d MB",
                       MOST_BYTES_OF_ONE >> 20);
    samples->items = tl_allocate(MOST_SAMPLES, sizeof *samples->items);
    size_t bytes = 0;
    for (size_t i = 0; i < count && samples->count < MOST_SAMPLES; i++) {
        if (!sorted[i].length || (i && tl_span_equal(sorted[i - 1], sorted[i])))
            continue;
        bytes += sorted[i].length;
        if (samples->count && bytes > MOST_BYTES_IN_ALL)
            break;
        if (!g_utf8_validate_len(sorted[i].data, sorted[i].length, NULL))
            return TL_FAIL(error, TL_BAD_INPUT, "a sample is not text, so nothing can be drafted");
        sample one = {0};
        copy_plainly(sorted[i], &one.text);
        if (!one.text.length)
            continue;
        find_lines(&one);
        samples->items[samples->count++] = one;
    }
    return samples->count ||
           TL_FAIL(error, TL_BAD_INPUT, "the samples are empty, so there is nothing to draft");
}

void samples_free(sample_list *samples) {
    for (size_t i = 0; i < samples->count; i++) {
        tl_text_free(&samples->items[i].text);
        free(samples->items[i].lines);
    }
    free(samples->items);
    *samples = (sample_list){0};
}
