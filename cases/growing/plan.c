#include "cases/growing/plan.h"

#include "base/random.h"

#include <math.h>

typedef struct {
    const plan *design;
    const model *shape;
    const document *page;
    int64_t *latest; // The value that each field was last given.
    edge_walk edges;
    size_t most_bytes;
    tl_text *out;
} writer;

static int64_t high_of(const writer *self, const field *role) {
    if (role->ceiling == NOWHERE)
        return role->high;
    return self->latest[role->ceiling] + role->ceiling_offset;
}

// The token of the small case that a copying pattern puts in a cell.
static size_t copied_token(const writer *self, size_t source, const cell *place, fill pattern) {
    const field *role = &self->shape->fields[self->shape->field_of[source]];
    size_t row, column, first_line = place->part->source.first_line;
    bool is_old = cell_source(place, pattern, &row, &column);
    if (cell_is_fixed(place))
        return token_at(self->page, first_line, place->part->across.column);
    if (place->old_columns > 1 && place->part->has_diagonal && row == column)
        return role->commonest;
    if (place->old_columns > 1)
        source = token_at(self->page, first_line + row, place->part->across.column + column);
    else if (role->tokens.count == place->part->source.line_count)
        source = role->tokens.items[row];
    bool may_repeat =
        pattern == FILL_STRETCH && role->tally[(unsigned char)self->page->tokens[source].value] > 1;
    return is_old || may_repeat ? source : role->commonest;
}

static int64_t tree_value(writer *self, const field *role, const cell *place, uint64_t index) {
    tree_shape tree = self->design->tree;
    if (role->starts_edge || role->ends_edge) {
        uint64_t vertices = (uint64_t)(high_of(self, role) - role->low + 1);
        if (role->starts_edge)
            edge_next(&self->edges, tree, vertices, place->seed);
        uint64_t vertex = role->starts_edge ? self->edges.from : self->edges.to;
        // A random tree has random numbers too, but for its root, unless edges must lead upwards.
        if (tree != TREE_RANDOM || !vertex || role[-role->ends_edge].below_next)
            return role->low + (int64_t)vertex;
        return fill_value(FILL_SHUFFLED, (fill_place){vertex - 1, vertices - 1, place->seed},
                          role->low + 1, high_of(self, role));
    }
    int64_t first = self->page->tokens[role->tokens.items[0]].value;
    uint64_t child = index + (first > 0);
    return child ? 1 + (int64_t)tree_parent(tree, child, place->seed) : first;
}

static int64_t filled_value(writer *self, size_t index, cell place) {
    const field *role = &self->shape->fields[index];
    fill pattern = self->design->fields[index].pattern;
    fill_place spot = {place.row * place.columns + place.column, place.rows * place.columns,
                       place.seed + index};
    if (pattern == FILL_TREE)
        return tree_value(self, role, &place, spot.index);
    int64_t high = role->is_permutation ? role->low + (int64_t)spot.total - 1 : high_of(self, role);
    return fill_value(pattern, spot, role->low, high);
}

// Keeps a column below the next, whose value is a pure function of the place and so known ahead.
static int64_t ordered_value(writer *self, size_t index, cell place) {
    const field *role = &self->shape->fields[index];
    int64_t value = filled_value(self, index, place);
    if (self->design->fields[index].pattern == FILL_TREE)
        return value;
    if (role->below_next && self->design->fields[index + 1].pattern > FILL_TREE) {
        int64_t next = filled_value(self, index + 1, place) - role->strictly;
        if (value > next && next >= role->low)
            value = fill_value(value == high_of(self, role) ? FILL_HIGHEST : FILL_RANDOM,
                               (fill_place){place.row, place.rows, place.seed}, role->low, next);
    }
    if (index && role[-1].below_next && value < self->latest[index - 1] + role[-1].strictly)
        value = self->latest[index - 1] + role[-1].strictly;
    return value;
}

static void write_token(writer *self, size_t source, cell place) {
    size_t index = self->shape->field_of[source];
    const field *role = &self->shape->fields[index];
    fill pattern = self->design->fields[index].pattern;
    const text_token *old = &self->page->tokens[source];
    place = cell_mirrored(place);
    if (role->kind == FIELD_WORD) {
        // A list of words is filled as one column.
        place.row = place.row * place.columns + place.column;
        place.rows *= place.columns;
        plan_write_word(self->design, source, place, self->out);
    } else if (role->kind == FIELD_COUNT || role->kind == FIELD_RANGE) {
        self->latest[index] = self->design->fields[index].size;
        text_add_integer(self->out, self->latest[index]);
    } else if (fill_copies(pattern) || cell_is_fixed(&place)) {
        if (role->kind != FIELD_TAG)
            source = copied_token(self, source, &place, pattern);
        tl_span word = token_text(self->page, source);
        tl_text_append(self->out, word.data, word.length);
        self->latest[index] = self->page->tokens[source].value;
    } else {
        self->latest[index] = ordered_value(self, index, place);
        text_add_integer(self->out, self->latest[index]);
        if (old->kind == TOKEN_REAL) {
            tl_text_add(self->out, ".");
            tl_text_repeat(self->out, '0', old->length - old->whole_length - 1);
        }
    }
}

static void write_row(writer *self, cell place) {
    const model_part *part = place.part;
    const text_line *line =
        &self->page->lines[part->source.first_line + place.row % part->source.line_count];
    size_t fixed = part_has_list(part) ? part->across.column : line->width;
    size_t listed = part_has_list(part) ? plan_length(self->design, part->across.length, 0) : 0;
    for (size_t column = 0; column < fixed + listed; column++) {
        if (self->out->length > self->most_bytes)
            return;
        size_t source = column;
        if (column >= fixed) {
            place.column = column - fixed;
            place.columns = listed;
            place.old_columns = line->width - fixed;
            source = fixed + place.column % place.old_columns;
        }
        if (column)
            *tl_text_extend(self->out, 1) = ' ';
        write_token(self, line->first_token + source, place);
    }
    // The line's own ending, in case the validator wants a blank or a carriage return there.
    size_t end = line->start;
    if (line->width) {
        const text_token *last = &self->page->tokens[line->first_token + line->width - 1];
        end = last->start + last->length;
    }
    tl_text_append(self->out, self->page->text.data + end, line->end - end);
    if (self->page->text.data[line->end - 1] != '\n')
        tl_text_add(self->out, "\n");
}

static void write_parts(writer *self, size_t first, size_t end, uint64_t test) {
    for (size_t index = first; index < end; index++) {
        const model_part *part = &self->shape->parts[index];
        cell place = {part, .rows = plan_length(self->design, part->rows, part->source.line_count),
                      .columns = 1, .old_columns = 1,
                      .seed = dice_for(self->design->seed, test).state};
        self->edges = (edge_walk){0};
        if (!part->source.line_count)
            continue;
        for (; place.row < place.rows && self->out->length <= self->most_bytes; place.row++)
            write_row(self, place);
    }
}

static size_t test_count(const plan *design) {
    return plan_length(design, (measure){design->shape->tests, 1, 0}, 0);
}

bool plan_write(const plan *design, size_t most_bytes, tl_text *out) {
    const model *shape = design->shape;
    writer self = {design, shape, shape->page, .most_bytes = most_bytes, .out = out};
    self.latest = tl_allocate(shape->field_count + 1, sizeof *self.latest);
    tl_text_truncate(out, 0);
    write_parts(&self, 0, shape->first_in_test, 0);
    for (size_t test = 0; test < test_count(design) && out->length <= most_bytes; test++)
        write_parts(&self, shape->first_in_test, shape->end_of_test, test);
    write_parts(&self, shape->end_of_test, shape->part_count, 0);
    free(self.latest);
    return out->length <= most_bytes;
}

static double digits_of(int64_t value) {
    return floor(log10(fabs((double)value) + 0.5) + 1 + (value == 0)) + (value < 0);
}

static double token_bytes(const plan *design, const model_part *part, size_t index) {
    const field *role = &design->shape->fields[index];
    const field_plan *chosen = &design->fields[index];
    if (role->kind == FIELD_WORD) {
        size_t tied = part->across.letters ? plan_length(design, part->across.length, 0) : 0;
        size_t numbered = chosen->pattern == FILL_NEAR_BOTTOM && !tied ? 8 : 0;
        return (double)more(more(tied, numbered), (size_t)chosen->size);
    }
    if (role->kind == FIELD_COUNT || role->kind == FIELD_RANGE)
        return digits_of(chosen->size);
    if (fill_copies(chosen->pattern))
        return (double)role->widest;
    int64_t high = role->high;
    if (role->ceiling != NOWHERE) {
        const field *ceiling = &design->shape->fields[role->ceiling];
        high = ceiling->kind == FIELD_NUMBER ? ceiling->high : design->fields[role->ceiling].size;
    }
    const text_token *old = &design->shape->page->tokens[role->tokens.items[0]];
    double above = chosen->pattern == FILL_LOWEST ? 0 : digits_of(high);
    if (role->is_permutation || (role->names_parent && chosen->pattern == FILL_TREE))
        above = 6;
    double below = chosen->pattern == FILL_HIGHEST ? 0 : digits_of(role->low);
    return fmax(above, below) + (double)(old->length - old->whole_length);
}

double plan_estimate(const plan *design) {
    const model *shape = design->shape;
    double total = 0;
    for (size_t index = 0; index < shape->field_count; index++) {
        const field *role = &shape->fields[index];
        if (!role->tokens.count)
            continue;
        const model_part *part = &shape->parts[role->part];
        double old_rows = (double)part->source.line_count;
        double tokens = (double)role->tokens.count / old_rows;
        size_t last = role->tokens.items[role->tokens.count - 1];
        if (part_has_list(part) && token_column(shape->page, last) >= part->across.column)
            tokens = (double)plan_length(design, part->across.length, 0);
        tokens *= (double)plan_length(design, part->rows, part->source.line_count);
        if (role->part >= shape->first_in_test && role->part < shape->end_of_test)
            tokens *= (double)test_count(design);
        total += tokens * (token_bytes(design, part, index) + 1);
    }
    // A little more for blank lines and the like.
    return total * 1.02 + 16;
}
