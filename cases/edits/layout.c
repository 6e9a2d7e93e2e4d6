// A beam search over outlines, one step deeper in each round.
#include "cases/edits/layout.h"

#include "cases/edits/outline.h"

#include <string.h>

enum { BEAM_WIDTH = 96, LAYOUTS_KEPT = 6, COST_MARGIN = 20 };

typedef struct {
    outline *items;
    size_t count;
} outline_list;

// Makes a place for an outline in a list that is sorted by cost; among equals the earlier wins.
static void keep_outline(outline_list *beam, const outline *draft) {
    size_t place = beam->count;
    while (place && beam->items[place - 1].cost > draft->cost)
        place--;
    if (place == BEAM_WIDTH)
        return;
    beam->count = fewer(beam->count + 1, BEAM_WIDTH);
    memmove(beam->items + place + 1, beam->items + place,
            (beam->count - place - 1) * sizeof *draft);
    beam->items[place] = *draft;
}

static void keep_layout(layout_list *layouts, layout reading) {
    size_t place = layouts->count++;
    for (; place && layouts->items[place - 1].cost > reading.cost; place--)
        layouts->items[place] = layouts->items[place - 1];
    layouts->items[place] = reading;
    while (layouts->count > LAYOUTS_KEPT ||
           layouts->items[layouts->count - 1].cost > layouts->items[0].cost + COST_MARGIN)
        free(layouts->items[--layouts->count].sections);
}

static void try_step(const document *page, outline draft, outline_step step, outline_list *next) {
    if (!outline_extend(page, &draft, step))
        return;
    // No rows at all are worth a step only in a test, since other tests may have some.
    bool is_empty = draft.starts[draft.step_count] == draft.starts[draft.step_count - 1];
    if (!is_empty || draft.repeat_from != NOWHERE)
        keep_outline(next, &draft);
}

static void try_counts(const document *page, const outline *draft, unsigned char heading,
                       outline_list *next) {
    static const int LENGTHS[][2] = {{1, 0}, {1, -1}, {2, 0}, {1, 1}};
    size_t width = page->lines[draft->starts[heading]].width;
    size_t columns = width > WIDEST_HEADING ? 1 : width;
    for (size_t column = 0; column < columns; column++)
        for (size_t i = 0; i < COUNT_OF(LENGTHS); i++) {
            outline_step step = {STEP_COUNTED, heading, (unsigned char)column, LENGTHS[i][0],
                                 LENGTHS[i][1]};
            try_step(page, *draft, step, next);
        }
}

static void try_steps(const document *page, const outline *draft, outline_list *next) {
    for (size_t step = 0; step < draft->step_count; step++)
        if (draft->steps[step].kind == STEP_HEADING)
            try_counts(page, draft, (unsigned char)step, next);
    try_step(page, *draft, (outline_step){STEP_HEADING}, next);
    if (draft->repeat_from != NOWHERE)
        return;
    try_step(page, *draft, (outline_step){STEP_ALIKE}, next);
    outline repeating = *draft;
    repeating.repeat_from = draft->step_count;
    try_step(page, repeating, (outline_step){STEP_HEADING}, next);
}

// The reading that always fits, since it supposes no count.
static layout last_resort(const document *page) {
    enum { PLAIN_STEPS = 2 };
    outline draft = {.repeat_from = NOWHERE};
    while (draft.starts[draft.step_count] < page->line_count) {
        outline alike = draft;
        if (draft.step_count == PLAIN_STEPS)
            outline_extend(page, &draft, (outline_step){STEP_REST});
        else if (outline_extend(page, &alike, (outline_step){STEP_ALIKE}))
            draft = alike;
        else
            outline_extend(page, &draft, (outline_step){STEP_HEADING});
    }
    layout reading;
    size_t work = 0;
    outline_complete(page, &draft, &reading, &work);
    return reading;
}

layout_list layouts_guess(const document *page) {
    layout_list layouts = {tl_allocate(LAYOUTS_KEPT + 1, sizeof(layout)), 0};
    keep_layout(&layouts, last_resort(page));
    outline_list beam = {tl_allocate(BEAM_WIDTH, sizeof(outline)), 1};
    outline_list next = {tl_allocate(BEAM_WIDTH, sizeof(outline)), 0};
    beam.items[0].repeat_from = NOWHERE;
    size_t work = 0, most_work = 100000 + 20 * page->line_count;
    for (size_t depth = 0; depth <= MOST_STEPS; depth++) {
        for (const outline *draft = beam.items; draft < beam.items + beam.count; draft++) {
            if (draft->cost > layouts.items[0].cost + COST_MARGIN)
                break;
            layout reading;
            bool affordable = work < most_work || draft->repeat_from == NOWHERE;
            if (depth && affordable && outline_complete(page, draft, &reading, &work))
                keep_layout(&layouts, reading);
            if (depth < MOST_STEPS && draft->starts[depth] < page->line_count)
                try_steps(page, draft, &next);
        }
        outline_list spent = {beam.items, 0};
        beam = next;
        next = spent;
    }
    free(beam.items);
    free(next.items);
    layouts.items[layouts.count++] = last_resort(page);
    return layouts;
}

void layouts_free(layout_list *layouts) {
    for (size_t i = 0; i < layouts->count; i++)
        free(layouts->items[i].sections);
    free(layouts->items);
    *layouts = (layout_list){0};
}

static bool is_in_test(const layout *reading, size_t index) {
    return index >= reading->head && index < reading->head + reading->tests * reading->body;
}

size_t layout_scope_end(const layout *reading, size_t index) {
    if (!is_in_test(reading, index))
        return reading->section_count;
    return index + reading->body - (index - reading->head) % reading->body;
}

size_t layout_role(const layout *reading, size_t index) {
    if (is_in_test(reading, index))
        return reading->head + (index - reading->head) % reading->body;
    return fewer(index, reading->head + reading->body);
}

void section_counts(const document *page, const section *part, index_list *tokens) {
    if (!part->is_heading)
        return;
    const text_line *line = &page->lines[part->first_line];
    size_t columns = line->width > WIDEST_HEADING ? 1 : line->width;
    for (size_t token = line->first_token; token < line->first_token + columns; token++)
        if (token_may_count(page, token))
            index_add(tokens, token);
}
