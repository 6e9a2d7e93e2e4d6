#include "judge/explain/measures.h"

#include "base/translation.h"

#include <ctype.h>

enum { MOST_DIGITS = 18, SHORTEST_LIST = 3, LONGEST_LIST = 256 };

const char *measure_name(measure which) {
    const char *const names[MEASURE_COUNT] = {
        [MEASURE_ANSWER] = C_("subject", "the right answer"),
        [MEASURE_ROWS] = C_("subject", "the number of rows"),
        [MEASURE_COLUMNS] = C_("subject", "the number of columns"),
        [MEASURE_FIRST_NUMBER] = C_("subject", "the first number of the input"),
        [MEASURE_SECOND_NUMBER] = C_("subject", "the second number of the first line"),
        [MEASURE_LARGEST_NUMBER] = C_("subject", "the largest number of the input"),
        [MEASURE_SMALLEST_NUMBER] = C_("subject", "the smallest number of the input"),
        [MEASURE_LONGEST_WORD] = C_("subject", "the length of the longest word"),
        [MEASURE_REPEATS] = C_("subject", "the number of equal values in a line"),
    };
    return names[which];
}

int64_t number_in(tl_span word) {
    bool is_negative = word.length > 1 && word.data[0] == '-';
    span_advance(&word, is_negative);
    // A row of digits that starts with 0 is no number.
    if (word.length == 0 || word.length > MOST_DIGITS || (word.length > 1 && word.data[0] == '0'))
        return UNMEASURED;
    int64_t value = 0;
    for (size_t i = 0; i < word.length; i++) {
        if (!isdigit((unsigned char)word.data[i]))
            return UNMEASURED;
        value = 10 * value + word.data[i] - '0';
    }
    return is_negative ? -value : value;
}

static void raise_to(int64_t *value, int64_t least) {
    if (*value < least)
        *value = least;
}

static void measure_line(tl_span line, int64_t *values) {
    int64_t numbers[LONGEST_LIST], most_alike = 0;
    size_t count = 0;
    for (tl_span word; (word = tl_span_word(&line)).length;) {
        int64_t number = number_in(word), alike = 1;
        if (number == UNMEASURED) {
            raise_to(&values[MEASURE_LONGEST_WORD], (int64_t)word.length);
            continue;
        }
        raise_to(&values[MEASURE_LARGEST_NUMBER], number);
        if (values[MEASURE_SMALLEST_NUMBER] == UNMEASURED ||
            number < values[MEASURE_SMALLEST_NUMBER])
            values[MEASURE_SMALLEST_NUMBER] = number;
        for (size_t i = 0; i < count; i++)
            alike += numbers[i] == number;
        raise_to(&most_alike, alike);
        if (count < LONGEST_LIST)
            numbers[count++] = number;
    }
    if (count >= SHORTEST_LIST)
        raise_to(&values[MEASURE_REPEATS], most_alike);
}

static void measure_text(tl_span input, int64_t *values) {
    tl_span rest = input, first_line = tl_span_line(&rest);
    values[MEASURE_FIRST_NUMBER] = number_in(tl_span_word(&first_line));
    values[MEASURE_SECOND_NUMBER] = number_in(tl_span_word(&first_line));
    for (bool is_first = true; input.length; is_first = false) {
        tl_span line = tl_span_line(&input);
        // Digits with no blanks between them are the cells of a grid, and no number.
        if (is_first || (int64_t)line.length != values[MEASURE_COLUMNS])
            measure_line(line, values);
    }
}

case_measures measures_of(problem_context *context, const test_case *item) {
    const case_source *source = context->problem->source;
    case_measures result = {0};
    for (int i = 0; i < MEASURE_COUNT; i++)
        result.values[i] = UNMEASURED;
    tl_span answer = tl_text_span(&item->expected), first_word = tl_span_word(&answer);
    if (tl_span_word(&answer).length == 0)
        result.values[MEASURE_ANSWER] = number_in(first_word);
    grid_shape shape;
    if (source->shape && source->shape(context, item, &shape)) {
        result.values[MEASURE_ROWS] = shape.rows;
        result.values[MEASURE_COLUMNS] = shape.columns;
    }
    if (source->traits && context->problem->trait_count)
        result.traits = source->traits(context, item);
    else
        measure_text(tl_text_span(&item->input), result.values);
    return result;
}
