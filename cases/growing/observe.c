// What holds of each field throughout the case. A larger case keeps it until it proves needless.
#include "cases/growing/model.h"

#include "base/random.h"

static void tally(const document *page, field *role, size_t token) {
    tl_span word = token_text(page, token);
    if (role->kind == FIELD_WORD) {
        for (size_t i = 0; i < word.length; i++) {
            unsigned char letter = (unsigned char)word.data[i];
            if (++role->tally[letter] > role->tally[role->commonest])
                role->commonest = letter;
        }
        return;
    }
    size_t times = ++role->tally[(unsigned char)page->tokens[token].value];
    if (times > role->tally[(unsigned char)page->tokens[role->commonest].value])
        role->commonest = token;
}

static void observe_field(const document *page, field *role) {
    const size_t *tokens = role->tokens.items;
    memo seen = {0};
    role->least = role->most = page->tokens[tokens[0]].value;
    role->ascending = role->descending = role->tokens.count > 2;
    role->commonest = role->kind == FIELD_WORD ? 0 : tokens[0];
    for (size_t i = 0; i < role->tokens.count; i++) {
        int64_t value = page->tokens[tokens[i]].value;
        role->ascending &= value >= role->most;
        role->descending &= value <= role->least;
        role->least = value < role->least ? value : role->least;
        role->most = value > role->most ? value : role->most;
        role->widest = more(role->widest, page->tokens[tokens[i]].length);
        memo_set(&seen, signature_of(token_text(page, tokens[i])), 0);
        tally(page, role, tokens[i]);
    }
    role->distinct = seen.count == role->tokens.count && seen.count > 1;
    role->low = role->least;
    role->high = role->most;
    if (role->kind == FIELD_WORD)
        role->size = (int64_t)role->widest;
    memo_free(&seen);
}

static tl_span cell_of(const document *page, const model_part *part, size_t down, size_t across) {
    size_t first = token_at(page, part->source.first_line + down, part->across.column);
    if (part->across.letters)
        return (tl_span){token_text(page, first).data + across, 1};
    return token_text(page, first + across);
}

static void observe_square(const document *page, model_part *part) {
    const measure *rows = &part->rows, *columns = &part->across.length;
    size_t side = part->source.line_count;
    if (side < 2 || rows->count == NOWHERE || rows->count != columns->count ||
        rows->factor != columns->factor || rows->offset != columns->offset)
        return;
    part->symmetric = part->has_diagonal = true;
    bool is_uniform = true;
    for (size_t row = 0; row < side; row++) {
        tl_span corner = cell_of(page, part, 0, 0);
        part->has_diagonal &= tl_span_equal(cell_of(page, part, row, row), corner);
        for (size_t column = 0; column < row; column++) {
            tl_span cell = cell_of(page, part, row, column);
            part->symmetric &= tl_span_equal(cell, cell_of(page, part, column, row));
            is_uniform &= tl_span_equal(cell, corner);
        }
    }
    part->has_diagonal &= !is_uniform;
}

// A diagonal of one value says nothing of the other cells.
static void forget_diagonal(const document *page, const model_part *part, field *role) {
    size_t kept = 0;
    for (size_t i = 0; i < role->tokens.count; i++) {
        size_t token = role->tokens.items[i];
        size_t row = page->tokens[token].line - part->source.first_line;
        if (token_column(page, token) != part->across.column + row)
            role->tokens.items[kept++] = token;
    }
    role->tokens.count = kept;
}

void model_observe(model *shape) {
    for (size_t i = 0; i < shape->part_count; i++)
        observe_square(shape->page, &shape->parts[i]);
    for (size_t i = 0; i < shape->field_count; i++) {
        field *role = &shape->fields[i];
        const model_part *part = &shape->parts[role->part];
        if (role->kind == FIELD_NUMBER && part->has_diagonal && part_has_list(part))
            forget_diagonal(shape->page, part, role);
        if (role->tokens.count)
            observe_field(shape->page, role);
    }
}
