#include "judge/trial/differences.h"

#include <ctype.h>

enum { MOST_DIGITS = 18 };

int64_t number_in(tl_span word) {
    bool is_negative = word.length > 1 && word.data[0] == '-';
    span_advance(&word, is_negative);
    // A row of digits that starts with 0 is no number.
    if (word.length == 0 || word.length > MOST_DIGITS || (word.length > 1 && word.data[0] == '0'))
        return NO_VALUE;
    int64_t value = 0;
    for (size_t i = 0; i < word.length; i++) {
        if (!isdigit((unsigned char)word.data[i]))
            return NO_VALUE;
        value = 10 * value + word.data[i] - '0';
    }
    return is_negative ? -value : value;
}

word_difference first_word_difference(tl_span output, tl_span expected) {
    word_difference result = {.is_alone = true};
    for (size_t place = 0;; place++) {
        tl_span got = tl_span_word(&output), wanted = tl_span_word(&expected);
        if (got.length == 0 && wanted.length == 0)
            return result;
        result.words += wanted.length > 0;
        if (tl_span_equal(got, wanted))
            continue;
        if (result.is_known) {
            result.is_alone = false;
            continue;
        }
        result.is_known = true;
        result.place = place;
        result.got = number_in(got);
        result.expected = number_in(wanted);
    }
}

word_difference trial_difference(const trial *result, const test_case *item) {
    if (result->verdict != WRONG_ANSWER)
        return (word_difference){0};
    return first_word_difference(trial_output(result), tl_text_span(&item->expected));
}

bool is_answer_of(const test_case *item, tl_span words) {
    return tokens_agree(tl_text_span(&item->expected), words);
}
