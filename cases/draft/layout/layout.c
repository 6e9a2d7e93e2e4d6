#include "cases/draft/layout/layout.h"

enum { LARGEST_COUNT = 1 << 30, LONGEST_TAG = 16 };

int64_t measure_value(measure length, const layout_cursor *cursor) {
    if (length.kind < MEASURE_VALUE)
        return length.kind == MEASURE_FIXED ? length.offset : -1;
    const int64_t *values = &cursor->values[length.step][length.column];
    int64_t value = values[0];
    if (value < 0 || (length.kind >= MEASURE_PRODUCT && values[1] < 0))
        return -1;
    if (length.kind == MEASURE_SQUARE)
        value *= value;
    else if (length.kind == MEASURE_POWER)
        value = (int64_t)1 << MIN(value, 40);
    else if (length.kind == MEASURE_PRODUCT)
        value *= values[1];
    else if (length.kind == MEASURE_SUM)
        value += values[1];
    return value * length.factor + length.offset;
}

static void read_counts(const sample_line *line, size_t columns, int64_t *values) {
    tl_span rest = line->text;
    for (size_t i = 0; i < MOST_COLUMNS; i++)
        if (i >= columns || !token_value(tl_span_word(&rest), 0, &values[i]) ||
            values[i] > LARGEST_COUNT)
            values[i] = -1;
}

static bool have_own_lengths(const layout_step *step, const sample_line *lines, size_t count,
                             size_t *work) {
    for (size_t row = 0; row < count; row++, ++*work) {
        int64_t values[MOST_COLUMNS], length = (int64_t)row + 1;
        if (step->list.kind == MEASURE_OWN) {
            read_counts(&lines[row], step->columns, values);
            length = values[step->columns - 1];
        }
        if (length < 0 || lines[row].width != (int64_t)step->columns + length)
            return false;
    }
    return true;
}

static bool are_choices(const sample_line *lines, size_t count, size_t *work) {
    tl_span tags[MOST_ALTERNATIVES];
    size_t widths[MOST_ALTERNATIVES], known = 0;
    for (size_t row = 0; row < count; row++, ++*work) {
        tl_span rest = lines[row].text, tag = tl_span_word(&rest);
        size_t which = 0;
        while (which < known && !tl_span_equal(tags[which], tag))
            which++;
        if (which == MOST_ALTERNATIVES || lines[row].width > MOST_COLUMNS ||
            tag.length > (lines[row].words & 1 ? LONGEST_TAG : 3))
            return false;
        if (which == known) {
            tags[known] = tag;
            widths[known++] = lines[row].width;
        }
        if (widths[which] != lines[row].width)
            return false;
    }
    return true;
}

static bool lines_fit(const layout_step *step, const layout_cursor *cursor, size_t first,
                      size_t count, size_t *work) {
    const sample_line *lines = &cursor->source->lines[first];
    if (count == 0 || step->form == LINE_OF_TEXT)
        return true;
    if (step->form == LINE_OF_CHOICE)
        return are_choices(lines, count, work);
    if (step->list.kind == MEASURE_OWN || step->list.kind == MEASURE_INDEX)
        return have_own_lengths(step, lines, count, work);
    int64_t length = step->list.kind ? measure_value(step->list, cursor) : 0;
    return length >= 0 && lines->width == (int64_t)step->columns + length &&
           lines->same_width_end >= first + count;
}

bool step_read(const layout_step *step, size_t place, layout_cursor *cursor, size_t *work) {
    size_t first = cursor->starts[place];
    int64_t rows = step->rows.kind ? measure_value(step->rows, cursor) : 1;
    // An empty list is an empty line, and those are left out.
    if (rows > 0 && !step->columns && measure_value(step->list, cursor) == 0)
        rows = 0;
    ++*work;
    if (rows < 0 || (size_t)rows > cursor->source->line_count - first ||
        !lines_fit(step, cursor, first, (size_t)rows, work))
        return false;
    if (!step->rows.kind)
        read_counts(&cursor->source->lines[first], step->columns, cursor->values[place]);
    cursor->starts[place + 1] = first + (size_t)rows;
    return true;
}

static bool read_steps(const layout *shape, size_t first, size_t end, layout_cursor *cursor,
                       const layout_listener *listener, size_t *work) {
    for (size_t place = first; place < end; place++)
        if (!step_read(&shape->steps[place], place, cursor, work) ||
            !listener->step_was_read(listener->context, place, cursor))
            return false;
    return true;
}

static bool has_more_tests(const layout *shape, const layout_cursor *cursor, int64_t done) {
    size_t line = cursor->starts[shape->first_repeated];
    if (shape->repeat == REPEAT_COUNTED)
        return done < measure_value(shape->tests, cursor);
    return line < cursor->source->line_count &&
           (shape->repeat == REPEAT_UNTIL_END ||
            !tl_span_equal(cursor->source->lines[line].text, shape->last_line));
}

bool layout_fits(const layout *shape, const sample *source, const layout_listener *listener,
                 size_t *work) {
    layout_cursor cursor = {source};
    size_t head = shape->repeat ? shape->first_repeated : shape->step_count;
    if (!read_steps(shape, 0, head, &cursor, listener, work))
        return false;
    for (int64_t done = 0; shape->repeat && has_more_tests(shape, &cursor, done); done++) {
        if (listener->test_begins)
            listener->test_begins(listener->context);
        if (!read_steps(shape, head, shape->step_count, &cursor, listener, work) ||
            cursor.starts[shape->step_count] == cursor.starts[head])
            return false;
        cursor.starts[head] = cursor.starts[shape->step_count];
    }
    return cursor.starts[head] + (shape->repeat == REPEAT_UNTIL_LINE) == source->line_count;
}
