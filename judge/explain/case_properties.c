#include "judge/explain/case_properties.h"

enum { SHORTEST_LIST = 3, LONGEST_LIST = 256 };

static void measure_line(tl_span line, int64_t *values) {
    int64_t numbers[LONGEST_LIST], most_alike = 0;
    size_t count = 0;
    for (tl_span word; (word = tl_span_word(&line)).length;) {
        int64_t number = number_in(word), alike = 1;
        if (number == NO_VALUE) {
            values[QUANTITY_LONGEST_WORD] =
                MAX(values[QUANTITY_LONGEST_WORD], (int64_t)word.length);
            continue;
        }
        values[QUANTITY_LARGEST_NUMBER] = MAX(values[QUANTITY_LARGEST_NUMBER], number);
        if (values[QUANTITY_SMALLEST_NUMBER] == NO_VALUE ||
            number < values[QUANTITY_SMALLEST_NUMBER])
            values[QUANTITY_SMALLEST_NUMBER] = number;
        for (size_t i = 0; i < count; i++)
            alike += numbers[i] == number;
        most_alike = MAX(most_alike, alike);
        if (count < LONGEST_LIST)
            numbers[count++] = number;
    }
    if (count >= SHORTEST_LIST)
        values[QUANTITY_REPEATS] = MAX(values[QUANTITY_REPEATS], most_alike);
}

static void measure_text(tl_span input, int64_t *values) {
    tl_span rest = input, first_line = tl_span_line(&rest);
    values[QUANTITY_FIRST_NUMBER] = number_in(tl_span_word(&first_line));
    values[QUANTITY_SECOND_NUMBER] = number_in(tl_span_word(&first_line));
    for (bool is_first = true; input.length; is_first = false) {
        tl_span line = tl_span_line(&input);
        // Digits with no blanks between them are the cells of a grid, and no number.
        if (is_first || (int64_t)line.length != values[QUANTITY_COLUMNS])
            measure_line(line, values);
    }
}

case_properties properties_of(problem_context *context, const test_case *item) {
    const case_source *source = context->problem->source;
    case_properties result = {0};
    for (int i = 0; i < QUANTITY_COUNT; i++)
        result.values[i] = NO_VALUE;
    tl_span answer = tl_text_span(&item->expected), first_word = tl_span_word(&answer);
    if (tl_span_word(&answer).length == 0)
        result.values[QUANTITY_ANSWER] = number_in(first_word);
    grid_shape shape;
    if (source->shape && source->shape(context, item, &shape)) {
        result.values[QUANTITY_ROWS] = shape.rows;
        result.values[QUANTITY_COLUMNS] = shape.columns;
    }
    if (source->traits && context->problem->trait_count)
        result.traits = source->traits(context, item);
    else
        measure_text(tl_text_span(&item->input), result.values);
    return result;
}
