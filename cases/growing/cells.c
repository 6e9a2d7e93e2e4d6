// Where a cell of a grown grid comes from, and the letters of grown words.
#include "cases/growing/plan.h"

static size_t stretched(size_t index, size_t count, size_t old_count) {
    if (index + 1 == count)
        return old_count - 1;
    if (index + 1 < old_count)
        return index;
    return old_count > 2 ? 1 + (index - 1) % (old_count - 2) : 0;
}

bool cell_source(const cell *place, fill pattern, size_t *row, size_t *column) {
    size_t old_rows = place->part->source.line_count;
    bool stretches = pattern == FILL_STRETCH;
    *row = stretches ? stretched(place->row, place->rows, old_rows) : place->row % old_rows;
    *column = stretches ? stretched(place->column, place->columns, place->old_columns)
                        : place->column % place->old_columns;
    bool is_old_row = stretches ? place->row + 1 < old_rows || place->row + 1 == place->rows
                                : place->row < old_rows;
    bool is_old_column =
        stretches ? place->column + 1 < place->old_columns || place->column + 1 == place->columns
                  : place->column < place->old_columns;
    return pattern == FILL_CYCLE || (is_old_row && is_old_column);
}

cell cell_mirrored(cell place) {
    if (place.part->symmetric && place.column < place.row && place.rows == place.columns) {
        size_t row = place.row;
        place.row = place.column;
        place.column = row;
    }
    return place;
}

bool cell_is_fixed(const cell *place) {
    return place->part->has_diagonal && place->row == place->column && place->columns > 1;
}

typedef struct {
    char letters[256];
    size_t count;
} alphabet;

static alphabet alphabet_of(const field *role) {
    alphabet found;
    found.count = 0;
    for (size_t letter = 0; letter < 256; letter++)
        if (role->tally[letter])
            found.letters[found.count++] = (char)letter;
    return found;
}

static char copied_letter(const document *page, const field *role, size_t source, const cell *place,
                          fill pattern) {
    size_t row, column;
    bool is_old = cell_source(place, pattern, &row, &column);
    if (place->part->across.letters && token_column(page, source) == place->part->across.column)
        source = token_at(page, place->part->source.first_line + row, place->part->across.column);
    char letter = token_text(page, source).data[column];
    // A letter that came once, such as the start of a maze, must not come again.
    bool may_repeat = pattern == FILL_STRETCH && role->tally[(unsigned char)letter] > 1;
    if (is_old || may_repeat)
        return letter;
    return (char)role->commonest;
}

// Words that differ from row to row: its number, in the letters that the field has.
static void write_numbered(const alphabet *known, uint64_t number, size_t length, tl_text *out) {
    size_t needed = 1;
    for (uint64_t rest = number / known->count; rest && known->count > 1; rest /= known->count)
        needed++;
    length = more(length, needed);
    char *letters = tl_text_extend(out, length);
    for (; length; number /= known->count)
        letters[--length] = known->letters[number % known->count];
}

void plan_write_word(const plan *design, size_t source, cell place, tl_text *out) {
    const document *page = design->shape->page;
    size_t index = design->shape->field_of[source];
    const field *role = &design->shape->fields[index];
    fill pattern = design->fields[index].pattern;
    bool is_tied =
        place.part->across.letters && token_column(page, source) == place.part->across.column;
    place.columns = place.old_columns = page->tokens[source].length;
    if (is_tied)
        place.columns = plan_length(design, place.part->across.length, 0);
    else if (design->fields[index].size > role->size)
        place.columns = (size_t)design->fields[index].size;
    alphabet known;
    if (!fill_copies(pattern))
        known = alphabet_of(role);
    if (pattern == FILL_NEAR_BOTTOM) {
        write_numbered(&known, place.row, place.columns, out);
        return;
    }
    char *letters = tl_text_extend(out, place.columns);
    for (place.column = 0; place.column < place.columns; place.column++) {
        cell twin = cell_mirrored(place);
        fill_place spot = {twin.row * twin.columns + twin.column, twin.rows * twin.columns,
                           twin.seed};
        if (is_tied && cell_is_fixed(&twin))
            letters[place.column] = token_text(page, role->tokens.items[0]).data[0];
        else if (fill_copies(pattern))
            letters[place.column] = copied_letter(page, role, source, &twin, pattern);
        else
            letters[place.column] =
                known.letters[fill_value(pattern, spot, 0, (int64_t)known.count - 1)];
    }
}
