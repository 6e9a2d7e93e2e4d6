// One reading of a case, in the form from which larger ones are written: parts made of lines, and
// fields, which are the tokens that play one role. Of several tests the fullest stands for all.
#ifndef CASES_GROWING_MODEL_H
#define CASES_GROWING_MODEL_H

#include "cases/edits/ties.h"
#include "cases/growing/validation.h"

typedef enum {
    FIELD_NUMBER,
    FIELD_WORD,
    FIELD_TAG,   // Tells the kind of its row, and is only ever copied.
    FIELD_COUNT, // Announces a length.
    FIELD_RANGE, // Announces nothing, but a column is bounded by it, as vertices are.
    FIELD_LENGTH // Has no token: a length that nothing announces.
} field_kind;

typedef struct {
    field_kind kind;
    index_list tokens;
    size_t part;
    uint64_t key; // Names it from case to case.
    int64_t size; // A count's value, or the longest word's length.

    // What the case itself shows.
    int64_t least, most;
    bool distinct, ascending, descending;
    size_t widest;
    size_t tally[256]; // Of letters, or of the lowest bytes of numbers.
    size_t commonest;  // A number's token, or a word's letter.

    // What the validator allows. With a ceiling, `high` is that field's value plus the offset.
    int64_t low, high;
    size_t ceiling;
    int ceiling_offset;
    bool is_permutation;       // Of as many numbers from `low` on as it has tokens.
    bool below_next, strictly; // Than the next column.
    bool starts_edge, ends_edge, names_parent;
} field;

// Here the `count` of a measure is a field.
typedef struct {
    section source;
    measure rows;
    tie across;
    bool symmetric, has_diagonal; // A square; the second if its diagonal is all one value.
} model_part;

typedef struct {
    const document *page;
    model_part *parts;
    field *fields;
    size_t part_count, field_count;
    size_t first_in_test, end_of_test, tests; // Parts, and the field that counts the tests.
    size_t *field_of;                         // For each token of the parts.
} model;

// Each bit of `variant` overturns one choice among the ties. False if there are not so many
// choices.
bool model_build(const document *page, const layout *reading, unsigned variant, model *shape);
void model_free(model *shape);

// Notes what the tokens of each field have in common. Part of model_build.
void model_observe(model *shape);

// Asks the validator for the bounds. False if it shows that a supposed count is none.
bool model_learn(model *shape, validation *asking);

static inline bool part_has_list(const model_part *part) {
    return part->across.length.count != NOWHERE && !part->across.letters;
}

#endif
