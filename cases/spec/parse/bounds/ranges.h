// Works out the range of every value and length from the rules.
#ifndef CASES_SPEC_PARSE_BOUNDS_RANGES_H
#define CASES_SPEC_PARSE_BOUNDS_RANGES_H

#include "cases/spec/parse/bounds/intervals.h"
#include "cases/spec/parse/meaning/structure.h"

typedef struct {
    structure *all;
    interval *values;           // By the number of a variable,
    interval *lengths, *wholes; // and of a list.
} value_ranges;

value_ranges ranges_start(structure *all, size_t variable_count, size_t list_count);

// Narrows them until the rules say no more. A range that is left empty is an error, unless its list
// may be empty too.
void ranges_narrow(value_ranges *known);

// What a rule says of the value or length that `target` names, as if every row were under it.
interval ranges_allowed(value_ranges *known, const spec_expression *condition,
                        const interval *target);

// The range that an EXPR_VALUE, EXPR_LENGTH or EXPR_WHOLE has, or NULL.
interval *range_named(const value_ranges *known, const spec_expression *expression);
interval range_of(value_ranges *known, const spec_expression *expression);

#endif
