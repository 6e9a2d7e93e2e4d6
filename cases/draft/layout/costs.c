#include "cases/draft/layout/costs.h"

#include "base/memory.h"

// The last resort is for what the first test does not suggest, and a later one needs.
enum { COST_OF_A_VALUE = 10, COST_OF_LAST_RESORT = 110, ROWS_LOOKED_AT = 24 };

static const priced_measure FORMULAS[] = {
    {{MEASURE_VALUE, 1, 0}, 5},   {{MEASURE_VALUE, 1, -1}, 17},  {{MEASURE_VALUE, 1, 1}, 32},
    {{MEASURE_VALUE, 2, 0}, 34},  {{MEASURE_VALUE, 2, -1}, 55},  {{MEASURE_VALUE, 3, 0}, 55},
    {{MEASURE_SQUARE, 1, 0}, 45}, {{MEASURE_POWER, 1, 0}, 48},   {{MEASURE_POWER, 1, -1}, 50},
    {{MEASURE_SUM, 1, 0}, 66},    {{MEASURE_PRODUCT, 1, 0}, 42},
};

static bool takes(measure length, size_t step, size_t column) {
    return length.kind >= MEASURE_VALUE && length.step == step && length.column == column;
}

static bool counts_something(const layout *shape, size_t step, size_t column) {
    for (size_t i = step; i < shape->step_count; i++)
        if (takes(shape->steps[i].rows, step, column) || takes(shape->steps[i].list, step, column))
            return true;
    return false;
}

priced_measure *measures_offered(const layout *shape, size_t *count) {
    priced_measure *all =
        tl_allocate(shape->step_count * MOST_COLUMNS * COUNT_OF(FORMULAS) + 1, sizeof *all);
    int distance = 0;
    *count = 0;
    for (size_t step = shape->step_count; step-- > 0;) {
        size_t columns = shape->steps[step].rows.kind ? 0 : shape->steps[step].columns;
        for (size_t column = 0; column < columns; column++) {
            int extra = distance + (int)column + 6 * counts_something(shape, step, column);
            for (size_t i = 0; i < COUNT_OF(FORMULAS); i++) {
                priced_measure offer = FORMULAS[i];
                offer.length.step = step;
                offer.length.column = column;
                offer.cost += extra;
                if (offer.length.kind < MEASURE_PRODUCT || column + 1 < columns)
                    all[(*count)++] = offer;
            }
        }
        distance += columns > 0;
    }
    return all;
}

// What the lines that a step has read have in common.
typedef struct {
    size_t rows, most_rows, widest, narrowest, words, tokens;
    bool mixes_kinds;
    bool has_edges;      // Each begins with two vertices, whose count comes just before its own.
    bool has_small_tags; // Each begins with a word, or a number up to 4.
    bool repeats_a_tag, has_unsorted_tags;
    uint32_t widths, digit_tags; // A bit for each.
} lines_seen;

static bool is_an_edge(tl_span line, int64_t vertices) {
    int64_t from, to;
    return token_value(tl_span_word(&line), 0, &from) && token_value(tl_span_word(&line), 0, &to) &&
           from != to && MIN(from, to) >= 0 && MAX(from, to) <= vertices;
}

static void see_tag(lines_seen *seen, const sample_line *lines, size_t row) {
    tl_span rest = lines[row].text, tag = tl_span_word(&rest);
    seen->has_small_tags &=
        (lines[row].words & 1) || (tag.length == 1 && tag.data[0] >= '0' && tag.data[0] <= '4');
    seen->digit_tags |=
        tag.length == 1 && g_ascii_isdigit(*tag.data) ? 1U << (*tag.data - '0') : ~0U;
    seen->has_unsorted_tags |= row && *lines[row - 1].text.data > *tag.data;
    seen->widths |= 1U << MIN(lines[row].width, 31);
    for (size_t i = 0; i < row; i++) {
        tl_span earlier = lines[i].text;
        seen->repeats_a_tag |= tl_span_equal(tl_span_word(&earlier), tag);
    }
}

static void see_lines(lines_seen *seen, const layout_step *step, size_t place,
                      const layout_cursor *cursor) {
    size_t first = cursor->starts[place], count = cursor->starts[place + 1] - first;
    const sample_line *lines = &cursor->source->lines[first];
    measure rows = step->rows;
    int64_t vertices = rows.kind == MEASURE_VALUE && (rows.column || rows.offset == -1)
                           ? cursor->values[rows.step][rows.column - (rows.offset != -1)]
                           : -1;
    seen->rows += count;
    seen->most_rows = MAX(seen->most_rows, count);
    seen->mixes_kinds |= count && lines->same_kind_end < first + count;
    for (size_t row = 0; row < MIN(count, ROWS_LOOKED_AT); row++) {
        seen->widest = MAX(seen->widest, lines[row].width);
        seen->narrowest = MIN(seen->narrowest, lines[row].width);
        seen->words += (size_t)__builtin_popcount(lines[row].words);
        seen->tokens += MIN(lines[row].width, 32);
        seen->has_edges = seen->has_edges && is_an_edge(lines[row].text, vertices);
        if (step->form == LINE_OF_CHOICE)
            see_tag(seen, lines, row);
    }
}

// Queries that are equally wide are told from plain rows by their tags, and by coming after data.
static int choice_cost(const layout *shape, measure rows, const lines_seen *seen) {
    int cost = (seen->has_small_tags ? 12 : 45) + (seen->repeats_a_tag ? 0 : 15) +
               (rows.offset || counts_something(shape, rows.step, rows.column) ? 50 : 0);
    for (int width = 1; width <= MOST_COLUMNS; width++)
        cost += seen->widths >> width & 1 ? 6 * width : 0;
    if (seen->widest > seen->narrowest)
        return cost;
    // So many edges hardly all begin with 0 or 1, or with 1 or 2, unless they are sorted.
    if (seen->has_unsorted_tags && (seen->digit_tags == 3 || seen->digit_tags == 6) &&
        seen->most_rows >= 6 && seen->widest >= 3 && !rows.offset && rows.column)
        return COST_OF_A_VALUE * (int)seen->widest - 18;
    bool follows_data = false;
    for (size_t i = 0; i < shape->step_count; i++)
        follows_data |= shape->steps[i].rows.kind || shape->steps[i].list.kind;
    bool are_queries = follows_data && seen->has_small_tags && seen->repeats_a_tag &&
                       seen->widest >= 3 && !seen->has_edges;
    return are_queries ? COST_OF_A_VALUE * (int)seen->widest - 1 : COST_OF_LAST_RESORT;
}

static int list_cost(const layout_step *step, const lines_seen *seen) {
    int cost = COST_OF_A_VALUE + (step->columns ? 12 : 0);
    if (step->list.kind == MEASURE_OWN)
        return cost + (seen->widest > seen->narrowest ? 0 : 12);
    if (step->list.kind == MEASURE_INDEX)
        return seen->most_rows > 2 ? cost + 15 : COST_OF_LAST_RESORT;
    if (step->list.kind == MEASURE_FIXED)
        return step->rows.kind ? 58 : 68;
    bool is_plain =
        step->list.kind == MEASURE_VALUE && step->list.factor == 1 && !step->list.offset;
    if (!is_plain && (step->columns || seen->widest == 1))
        cost += 35;
    // Records of one width are likelier than a few values and a list whose length never changes.
    if (step->columns && seen->widest == seen->narrowest && seen->widest <= 5)
        cost += 10;
    // Two or three columns are more often points and edges than a narrow matrix.
    if (takes(step->rows, step->list.step, step->list.column))
        return cost + 18;
    return cost + (step->rows.kind && seen->widest == 2 && seen->most_rows > 2 ? 7 : 0);
}

static int values_cost(const layout_step *step, const lines_seen *seen) {
    int cost = COST_OF_A_VALUE * (int)step->columns;
    if (step->list.kind)
        return cost + list_cost(step, seen) + (seen->mixes_kinds && seen->widest < 3 ? 70 : 0);
    if (seen->has_edges && seen->rows && step->columns <= 4)
        return cost - (step->columns == 2 ? 9 : 17);
    return cost + (seen->mixes_kinds ? 70 : 0) + (step->rows.offset && step->columns == 1 ? 15 : 0);
}

// A few rows meet some formula by chance, and N + 1 rows are more often N and another line.
static int formula_cost(measure rows, const lines_seen *seen) {
    if (rows.kind < MEASURE_VALUE)
        return 0;
    if (rows.offset > 0)
        return 42;
    return (rows.kind > MEASURE_VALUE || rows.factor > 1) && seen->most_rows <= 2 ? 25 : 0;
}

int step_cost(const layout *shape, const layout_step *step, const layout_cursor *cursors,
              size_t cursor_count) {
    lines_seen seen = {.narrowest = SIZE_MAX, .has_edges = true, .has_small_tags = true};
    for (size_t i = 0; i < cursor_count; i++)
        see_lines(&seen, step, shape->step_count, &cursors[i]);
    if (step->form == LINE_OF_TEXT)
        return seen.words * 2 > seen.tokens ? COST_OF_A_STEP + (step->rows.kind ? 62 : 42)
                                            : COST_OUT_OF_THE_QUESTION;
    return COST_OF_A_STEP + formula_cost(step->rows, &seen) +
           (step->form == LINE_OF_CHOICE ? choice_cost(shape, step->rows, &seen)
                                         : values_cost(step, &seen));
}

static bool is_a_usual_last_line(tl_span line) {
    // Not translated: what inputs end with.
    static const char USUAL[] = "0 -1 0.0 0.00 # * . $ END end End EOF EOI ENDOFINPUT quit";
    for (tl_span token; (token = tl_span_word(&line)).length;)
        if (!words_hold(USUAL, token))
            return false;
    return true;
}

int repeat_cost(const layout *shape) {
    const layout_step *first = &shape->steps[shape->first_repeated];
    size_t repeated = shape->step_count - shape->first_repeated;
    int head = shape->first_repeated ? 12 : 0;
    if (shape->repeat == REPEAT_NEVER)
        return 2;
    if (shape->repeat == REPEAT_UNTIL_END)
        return 125 + 2 * head + (repeated > 1 && !first[repeated - 1].rows.kind ? 10 : 0);
    if (shape->repeat == REPEAT_UNTIL_LINE)
        return is_a_usual_last_line(shape->last_line) ? 42 + head : COST_OUT_OF_THE_QUESTION;
    if (repeated == 1 && !first->rows.kind) // That is a step with rows.
        return COST_OUT_OF_THE_QUESTION;
    // Tests that are only rows of one length fit any product by chance.
    if (repeated == 1 && first->rows.kind == MEASURE_VALUE && first->rows.step == shape->tests.step)
        return 45;
    if (counts_something(shape, shape->tests.step, shape->tests.column))
        return 45;
    return shape->first_repeated == 1 && shape->steps[0].columns == 1 ? 0 : 20;
}
