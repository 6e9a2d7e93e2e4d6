// The sizes and patterns from which a model writes a case.
#ifndef CASES_GROWING_PLAN_H
#define CASES_GROWING_PLAN_H

#include "cases/growing/fills.h"
#include "cases/growing/model.h"

typedef struct {
    fill pattern;
    int64_t size; // The value of a count, a range or a length; or the length of a word.
    bool grows;   // The validator has accepted a greater size.
} field_plan;

typedef struct {
    const model *shape;
    field_plan *fields;
    tree_shape tree;
    uint64_t seed;
    bool keeps_parity; // Sizes grow only by twos.
} plan;

// Replaces `out`. False as soon as it is longer than `most_bytes`.
bool plan_write(const plan *design, size_t most_bytes, tl_text *out);

// About the length of that text, and seldom less, without writing it.
double plan_estimate(const plan *design);

// The length by a measure of the model, or `otherwise` if nothing measures it.
static inline size_t plan_length(const plan *design, measure length, size_t otherwise) {
    if (length.count == NOWHERE)
        return otherwise;
    return (size_t)(design->fields[length.count].size * length.factor + length.offset);
}

// One place in a part: a token, or a letter of one.
typedef struct {
    const model_part *part;
    size_t row, rows;
    size_t column, columns, old_columns; // Within the list or the word.
    uint64_t seed;
} cell;

// The row and column of the small case that a copying pattern takes; false for the padding.
bool cell_source(const cell *place, fill pattern, size_t *row, size_t *column);

// A square that was symmetric stays so, and one diagonal value stays on the diagonal.
cell cell_mirrored(cell place);
bool cell_is_fixed(const cell *place);

// Appends the word that stands for the token `source` in that row.
void plan_write_word(const plan *design, size_t source, cell place, tl_text *out);

#endif
