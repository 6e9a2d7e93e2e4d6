// The numbers that a statement would speak of: N, A_i, |S|, the sum of A.
#ifndef CASES_SPEC_EXPLAIN_TERM_H
#define CASES_SPEC_EXPLAIN_TERM_H

#include "cases/spec/model/values.h"

typedef struct {
    enum { TERM_NONE, TERM_NUMBER, TERM_VALUE, TERM_LENGTH, TERM_SUM, TERM_ITEM, TERM_LAST } kind;
    const spec_list *scope;        // It has a value at each row of this.
    const spec_list *list;         // That it is read from.
    const spec_variable *variable; // NULL for a length. A number is written as this would be.
    int64_t number;                // For TERM_ITEM, its place from 0.
} spec_term;

enum { MOST_TERMS = 48 };

// The plainest first. Returns how many.
size_t terms_of(const spec_description *spec, spec_term terms[MOST_TERMS]);

// The row in hand may also be that of a list beside its scope. False if it has no value there.
bool term_at(const spec_term *term, const spec_place *place, spec_number *value);

bool term_is_numeric(const spec_term *term);
bool term_is_whole(const spec_term *term);
// Whether it says how long something is.
bool term_is_size(const spec_description *spec, const spec_term *term);

void term_write(const spec_term *term, tl_text *out);

// The input, test or query that the list is or lies in, and how many subscripts its names have.
const spec_list *block_around(const spec_list *list);
int subscript_count(const spec_list *list);

bool list_lies_within(const spec_list *list, const spec_list *outer); // Or is it.
bool list_is_text(const spec_list *list);
bool list_has_lines(const spec_list *list); // Each of its rows ends a line.

#endif
