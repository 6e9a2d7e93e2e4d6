// Depth first, under a limit on the cost that rises until something fits. The steps are tried on
// the start of every sample, and after each one every way of repeating them to its end.
#include "cases/draft/layout/search.h"

#include "base/memory.h"
#include "cases/draft/layout/costs.h"

enum { NEARLY_AS_GOOD = 24, FIRST_LIMIT = 130, LAST_LIMIT = 1100 };
enum { WORK_ALLOWED = 1500000, WORK_FOR_A_LINE = 8 };
enum {
    COST_OF_FIXED_ROWS = 105,
    COST_OF_A_SQUARE = 52,
    COST_OF_MIXED_TESTS = 150,
    COST_OF_UNSEEN = 12,
    COST_OF_BARE_PAIRS = 50, // Just enough to prefer graphs, if their counts fit.
    MANY_LINES = 8,
};

typedef struct {
    const sample_list *samples;
    layout_cursor *cursors;
    layout shape; // In the making.
    int limit;
    size_t work, most_work;
    layout *found;
    size_t found_count;
} search;

static void extend(search *self);

static void keep(search *self, const layout *shape) {
    size_t place = MIN(self->found_count, MOST_LAYOUTS - 1);
    if (self->found_count == MOST_LAYOUTS && self->found[place].cost <= shape->cost)
        return;
    self->found_count = place + 1;
    for (; place > 0 && self->found[place - 1].cost > shape->cost; place--)
        self->found[place] = self->found[place - 1];
    self->found[place] = *shape;
    self->limit = MIN(self->limit, self->found[0].cost + NEARLY_AS_GOOD);
}

// Whether each step's lines have begun with a number, and with a word.
typedef struct {
    bool has_begun[MOST_STEPS][2];
} beginnings;

static bool note_beginning(void *context, size_t place, const layout_cursor *cursor) {
    beginnings *seen = context;
    if (cursor->starts[place] < cursor->starts[place + 1])
        seen->has_begun[place][cursor->source->lines[cursor->starts[place]].words & 1] = true;
    return true;
}

static bool is_bare_pairs(const layout *shape, const sample *first) {
    return shape->repeat == REPEAT_UNTIL_LINE && shape->step_count == 1 &&
           !shape->steps->rows.kind && shape->steps->columns == 2 &&
           first->line_count >= MANY_LINES;
}

static void try_whole(search *self, layout *shape) {
    beginnings seen = {0};
    shape->cost = self->shape.cost + repeat_cost(shape);
    if (is_bare_pairs(shape, self->samples->items))
        shape->cost += COST_OF_BARE_PAIRS;
    if (shape->cost > self->limit)
        return;
    for (size_t i = 0; i < self->samples->count; i++)
        if (!layout_fits(shape, &self->samples->items[i],
                         &(layout_listener){&seen, NULL, note_beginning}, &self->work))
            return;
    for (size_t place = 0; place < shape->step_count; place++) {
        const bool *kinds = seen.has_begun[place];
        if (!kinds[0] && !kinds[1])
            return;
        if (kinds[0] && kinds[1] && shape->repeat && shape->steps[place].form != LINE_OF_CHOICE)
            shape->cost += COST_OF_MIXED_TESTS;
    }
    if (shape->cost <= self->limit)
        keep(self, shape);
}

static void try_endings(search *self) {
    layout shape = self->shape;
    const sample *first = self->samples->items;
    bool has_ended = true;
    for (size_t i = 0; i < self->samples->count; i++)
        has_ended &= self->cursors[i].starts[shape.step_count] == first[i].line_count;
    if (has_ended)
        try_whole(self, &shape);
    shape.last_line = first->lines[first->line_count - 1].text;
    for (; shape.first_repeated < shape.step_count; shape.first_repeated++) {
        shape.repeat = REPEAT_UNTIL_LINE;
        try_whole(self, &shape);
        shape.repeat = REPEAT_UNTIL_END;
        if (!has_ended)
            try_whole(self, &shape);
        shape.repeat = REPEAT_COUNTED;
        for (size_t step = 0; step < shape.first_repeated; step++)
            for (size_t i = 0; !shape.steps[step].rows.kind && i < shape.steps[step].columns; i++) {
                shape.tests = (measure){MEASURE_VALUE, 1, 0, step, i};
                if (measure_value(shape.tests, self->cursors) > 0)
                    try_whole(self, &shape);
            }
    }
}

static void try_step(search *self, layout_step step, int cost) {
    layout *shape = &self->shape;
    if (shape->cost + cost + COST_OF_A_STEP > self->limit || self->work > self->most_work)
        return;
    for (size_t i = 0; i < self->samples->count; i++)
        if (!step_read(&step, shape->step_count, &self->cursors[i], &self->work))
            return;
    self->work += 4 * self->samples->count;
    cost += step_cost(shape, &step, self->cursors, self->samples->count);
    if (shape->cost + cost > self->limit)
        return;
    shape->steps[shape->step_count++] = step;
    shape->cost += cost;
    try_endings(self);
    extend(self);
    shape->cost -= cost;
    shape->step_count--;
}

// The width of the first of the rows, or zero if they are none so far. False if they cannot be in
// every sample.
static bool find_width(const search *self, measure rows, size_t *width) {
    *width = 0;
    for (const layout_cursor *cursor = self->cursors; cursor < self->cursors + self->samples->count;
         cursor++) {
        size_t start = cursor->starts[self->shape.step_count];
        size_t left = cursor->source->line_count - start;
        int64_t count = rows.kind ? measure_value(rows, cursor) : (int64_t)(left > 0);
        if (count < 0 || (size_t)count > left)
            return false;
        if (count && !*width)
            *width = cursor->source->lines[start].width;
    }
    return true;
}

typedef struct {
    priced_measure *items;
    size_t count;
} offers;

// The first test may have none of something that later ones have.
static bool may_be_empty(const search *self, measure length) {
    const layout_cursor *cursor = self->cursors;
    return length.kind == MEASURE_VALUE && length.factor == 1 &&
           cursor->starts[self->shape.step_count] < cursor->source->line_count;
}

static void try_lists(search *self, priced_measure rows, const offers *lengths, size_t columns) {
    layout_step step = {rows.length, LINE_OF_VALUES, columns};
    for (size_t i = 0; i < lengths->count; i++) {
        step.list = lengths->items[i].length;
        bool has_items = false;
        for (size_t j = 0; j < self->samples->count && !has_items; j++)
            has_items = measure_value(step.list, &self->cursors[j]) > 0;
        if (has_items || (!columns && may_be_empty(self, step.list)))
            try_step(self, step, rows.cost + lengths->items[i].cost + !has_items * COST_OF_UNSEEN);
    }
    step.list = (measure){columns ? MEASURE_OWN : MEASURE_INDEX};
    try_step(self, step, rows.cost);
}

static void try_rows(search *self, priced_measure rows, const offers *lengths) {
    self->work++;
    size_t width;
    if (self->shape.cost + rows.cost + COST_OF_A_STEP > self->limit ||
        !find_width(self, rows.length, &width))
        return;
    if (!width) {
        for (size_t columns = 0; columns <= 5 && may_be_empty(self, rows.length); columns++)
            try_step(self,
                     (layout_step){rows.length, columns ? LINE_OF_VALUES : LINE_OF_CHOICE, columns},
                     rows.cost + COST_OF_UNSEEN);
        return;
    }
    for (size_t columns = 0; columns <= MIN(width, 3); columns++)
        try_lists(self, rows, lengths, columns);
    if (width <= MOST_COLUMNS)
        try_step(self, (layout_step){rows.length, LINE_OF_VALUES, width}, rows.cost);
    if (width >= 5)
        try_step(self, (layout_step){rows.length, .list = {MEASURE_FIXED, 0, (int)width}},
                 rows.cost);
    if (rows.length.kind == MEASURE_VALUE)
        try_step(self, (layout_step){rows.length, LINE_OF_CHOICE}, rows.cost);
    try_step(self, (layout_step){rows.length, LINE_OF_TEXT}, rows.cost);
}

// As many rows as look alike, or as make a square.
static void try_fixed_rows(search *self, const offers *lengths) {
    size_t start = self->cursors->starts[self->shape.step_count];
    const sample_line *line = &self->cursors->source->lines[start];
    size_t alike = line->width ? line->same_kind_end - start : 0;
    size_t side = line->width == 1 ? line->text.length : line->width;
    if (side >= 3 && side <= alike)
        try_rows(self, (priced_measure){{MEASURE_FIXED, 0, (int)side}, COST_OF_A_SQUARE}, lengths);
    // Where counts explain so many lines, they hardly do so by chance.
    int cost = COST_OF_FIXED_ROWS + (alike >= MANY_LINES ? 9 : 0);
    if (alike >= 3 && alike != side)
        try_rows(self, (priced_measure){{MEASURE_FIXED, 0, (int)alike}, cost}, lengths);
}

static void extend(search *self) {
    if (self->shape.step_count == MOST_STEPS || self->shape.cost + COST_OF_A_STEP > self->limit)
        return;
    offers lengths;
    lengths.items = measures_offered(&self->shape, &lengths.count);
    for (size_t i = 0; i < lengths.count; i++)
        try_rows(self, lengths.items[i], &lengths);
    try_rows(self, (priced_measure){0}, &lengths);
    try_fixed_rows(self, &lengths);
    free(lengths.items);
}

size_t layouts_find(const sample_list *samples, layout found[MOST_LAYOUTS]) {
    g_autofree layout_cursor *cursors = tl_allocate(samples->count, sizeof *cursors);
    search self = {samples, cursors, .most_work = WORK_ALLOWED, .found = found};
    for (size_t i = 0; i < samples->count; i++) {
        cursors[i].source = &samples->items[i];
        self.most_work += WORK_FOR_A_LINE * samples->items[i].line_count;
    }
    for (int limit = FIRST_LIMIT; limit < LAST_LIMIT && !self.found_count; limit += limit / 4) {
        self.limit = limit;
        extend(&self);
    }
    while (self.found_count && found[self.found_count - 1].cost > found[0].cost + NEARLY_AS_GOOD)
        self.found_count--;
    return self.found_count;
}

bool no_layout_fits(tl_error *error) {
    return TL_FAIL(error, TL_BAD_INPUT,
                   "no layout fits all the samples; describe the input in input.spec, or give a "
                   "generator");
}
