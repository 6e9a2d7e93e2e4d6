#include "cases/edits/outline.h"

// Only their sums are compared, so what matters is which reading of the same lines is cheaper.
enum {
    COST_HEADING = 10,
    COST_LIST = 6, // A line whose length was announced.
    COST_COUNTED = 4,
    COST_ALIKE = 19,
    COST_REST = 60,
    COST_ONE_LESS = 3,
    COST_OTHER_LENGTH = 9,
    COST_HARDLY_ROWS = 5,
    COST_UNEVEN = 11,
    COST_CUTS_ALIKE = 2,
    COST_COUNT_AGAIN = 2,
    COST_COUNT_IN_LIST = 6,
    COST_TESTS = 2,
    COST_TESTS_UNANNOUNCED = 15,
    COST_TESTS_DIFFER = 7, // For the first odd line of a step, the second, the fourth ...
    BONUS_MANY_TESTS = 6   // A count that so many tests bear out is no chance.
};

// So many rows do not match a number by chance.
enum { MANY_ROWS = 8 };

// As "3 10 20 30" does.
static bool counts_itself(const document *page, size_t line) {
    size_t width = page->lines[line].width;
    return width && page->tokens[token_at(page, line, 0)].value == (int64_t)width - 1;
}

// Whether the step's line, or an earlier heading, holds the number of its tokens or letters.
static bool is_list(const document *page, const outline *draft, size_t step) {
    const text_line *line = &page->lines[draft->starts[step]];
    if (line->width > 3 && counts_itself(page, draft->starts[step]))
        return true;
    size_t length = line->width == 1 ? page->tokens[line->first_token].length : line->width;
    for (size_t earlier = 0; earlier < step; earlier++) {
        if (draft->steps[earlier].kind != STEP_HEADING)
            continue;
        const text_line *heading = &page->lines[draft->starts[earlier]];
        for (size_t column = 0; column < fewer(heading->width, WIDEST_HEADING); column++) {
            int64_t value = page->tokens[heading->first_token + column].value;
            if (value == (int64_t)length || value == (int64_t)line->width)
                return true;
        }
    }
    return false;
}

// Reads the step at its start, and sets the start of the next.
static bool read_step(const document *page, outline *draft, size_t index, section *part) {
    const outline_step *step = &draft->steps[index];
    size_t start = draft->starts[index], left = page->line_count - start;
    *part = (section){start, 1, {NOWHERE, 1, 0}, step->kind == STEP_HEADING};
    if (step->kind == STEP_COUNTED) {
        size_t line = draft->starts[step->heading], count = token_at(page, line, step->column);
        if (step->column >= page->lines[line].width || !token_may_count(page, count))
            return false;
        int64_t rows = page->tokens[count].value * step->factor + step->offset;
        if (rows < 0)
            return false;
        part->line_count = (size_t)rows;
        part->rows = (measure){count, step->factor, step->offset};
    } else if (step->kind == STEP_REST) {
        part->line_count = left;
    } else if (step->kind == STEP_ALIKE && left) {
        part->line_count = page->lines[start].alike_end - start;
        part->line_count -= part->line_count == left && document_ends_with_mark(page);
    }
    draft->starts[index + 1] = start + part->line_count;
    return part->line_count <= left;
}

// Many rows of one width and one of another at an end are seldom one list.
static bool is_odd_at_an_end(const document *page, const section *part) {
    size_t end = part->first_line + part->line_count;
    return part->line_count > 4 && (page->lines[part->first_line].alike_end + 1 == end ||
                                    page->lines[part->first_line + 1].alike_end >= end);
}

static int counted_cost(const document *page, const outline *draft, const section *part) {
    const outline_step *step = &draft->steps[draft->step_count];
    int cost = COST_COUNTED;
    if (step->offset < 0)
        cost += COST_ONE_LESS;
    // Two arrays of three would otherwise pass for the edges of a tree.
    if (step->offset < 0 && part->line_count > 1 &&
        page->lines[part->first_line].width == part->line_count + 1)
        cost += COST_LIST;
    if (step->offset > 0 || step->factor > 1)
        cost += COST_OTHER_LENGTH;
    if (part->line_count < 2)
        cost += COST_HARDLY_ROWS;
    else if (!section_is_even(page, part))
        cost += is_odd_at_an_end(page, part) ? 2 * COST_UNEVEN : COST_UNEVEN;
    else if (page->lines[part->first_line].alike_end > part->first_line + part->line_count)
        cost += COST_CUTS_ALIKE;
    else if (part->line_count >= MANY_ROWS)
        cost -= COST_COUNTED;
    if (page->lines[draft->starts[step->heading]].width > 2 && is_list(page, draft, step->heading))
        cost += COST_COUNT_IN_LIST;
    for (const outline_step *other = draft->steps; other < step; other++)
        if (other->kind == STEP_COUNTED && other->heading == step->heading &&
            other->column == step->column)
            cost += COST_COUNT_AGAIN;
    return cost;
}

bool outline_extend(const document *page, outline *draft, outline_step step) {
    section part;
    draft->steps[draft->step_count] = step;
    if (!read_step(page, draft, draft->step_count, &part))
        return false;
    if (step.kind == STEP_HEADING)
        draft->cost += is_list(page, draft, draft->step_count) ? COST_LIST : COST_HEADING;
    else if (step.kind == STEP_COUNTED)
        draft->cost += counted_cost(page, draft, &part);
    else
        draft->cost += step.kind == STEP_ALIKE ? COST_ALIKE : COST_REST;
    draft->step_count++;
    return step.kind != STEP_ALIKE || part.line_count > 1;
}

static void add_section(layout *reading, section part) {
    reading->sections = array_with_room(reading->sections, reading->section_count, sizeof part);
    reading->sections[reading->section_count++] = part;
}

// Whether a step of a later test is unlike the same step of the first.
static bool differs(const document *page, const outline *first, const outline *later, size_t step,
                    const section *part) {
    if (!part->is_heading)
        return !section_is_even(page, part);
    const text_line *line = &page->lines[part->first_line];
    if (line->width == page->lines[first->starts[step]].width || is_list(page, later, step))
        return false;
    return !counts_itself(page, part->first_line);
}

// Reads tests for as long as they fit, and returns the line after the last.
static size_t read_tests(const document *page, const outline *draft, layout *reading) {
    outline later = *draft;
    size_t oddities[MOST_STEPS] = {0};
    size_t end = draft->starts[draft->step_count];
    for (reading->tests = 1; end < page->line_count; reading->tests++) {
        later.starts[reading->head] = end;
        section parts[MOST_STEPS];
        for (size_t step = reading->head; step < draft->step_count; step++)
            if (!read_step(page, &later, step, &parts[step]))
                return end;
        // A last line such as "0 0" marks the end, although it would do for an empty test.
        if (end + 1 == page->line_count && reading->tests_count == NOWHERE)
            return end;
        for (size_t step = reading->head; step < draft->step_count; step++) {
            add_section(reading, parts[step]);
            if (differs(page, draft, &later, step, &parts[step]) &&
                __builtin_popcountll(++oddities[step]) == 1)
                reading->cost += COST_TESTS_DIFFER;
        }
        end = later.starts[draft->step_count];
    }
    return end;
}

static size_t find_count(const document *page, const layout *reading, size_t value) {
    index_list counts = {0};
    for (size_t i = 0; i < reading->head; i++)
        section_counts(page, &reading->sections[i], &counts);
    size_t found = NOWHERE;
    for (size_t i = 0; i < counts.count && found == NOWHERE; i++)
        if (page->tokens[counts.items[i]].value == (int64_t)value)
            found = counts.items[i];
    free(counts.items);
    return found;
}

static bool complete_tests(const document *page, const outline *draft, layout *reading,
                           size_t *work) {
    reading->head = draft->repeat_from;
    reading->body = draft->step_count - draft->repeat_from;
    reading->tests_count = 0; // The first reading supposes that there is a count.
    size_t end = read_tests(page, draft, reading);
    *work += reading->section_count;
    reading->tests_count = find_count(page, reading, reading->tests);
    if (end == page->line_count && reading->tests_count != NOWHERE) {
        reading->cost += COST_TESTS - (reading->tests > 3 ? BONUS_MANY_TESTS : 0);
        return reading->body > 1; // Or else they are plain rows.
    }
    if (end + 1 < page->line_count)
        return false;
    reading->tests_count = NOWHERE;
    reading->section_count = draft->step_count;
    reading->cost = draft->cost + COST_TESTS_UNANNOUNCED;
    // Any lines at all would pass for tests of one line each.
    if (reading->body == 1 && !counts_itself(page, draft->starts[reading->head]))
        reading->cost += COST_ALIKE;
    end = read_tests(page, draft, reading);
    if (end < page->line_count)
        add_section(reading, (section){end, 1, {NOWHERE, 1, 0}, true});
    return reading->tests > 1 || end < page->line_count;
}

bool outline_complete(const document *page, const outline *draft, layout *reading, size_t *work) {
    *reading = (layout){.head = draft->step_count, .tests_count = NOWHERE, .cost = draft->cost};
    if (draft->repeat_from == NOWHERE && draft->starts[draft->step_count] < page->line_count)
        return false;
    outline first = *draft;
    for (size_t step = 0; step < draft->step_count; step++) {
        section part;
        read_step(page, &first, step, &part);
        add_section(reading, part);
    }
    if (draft->repeat_from == NOWHERE || complete_tests(page, draft, reading, work))
        return true;
    free(reading->sections);
    return false;
}
