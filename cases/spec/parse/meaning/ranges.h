// Works out the range of every value and length from the rules.
#ifndef CASES_SPEC_PARSE_MEANING_RANGES_H
#define CASES_SPEC_PARSE_MEANING_RANGES_H

#include "cases/spec/model/arithmetic.h"
#include "cases/spec/parse/meaning/structure.h"

// A side with no bound is at SPEC_HUGE. One that a long number gives is at LONG_BOUND.
typedef struct {
    spec_number least, most;
} span_of_values;

#define LONG_BOUND ((spec_number)1 << 90)

typedef struct {
    structure *all;
    span_of_values *values;           // By the number of a variable,
    span_of_values *lengths, *wholes; // and of a list.
} value_ranges;

value_ranges ranges_start(structure *all, size_t variable_count, size_t list_count);

// Narrows them until the rules say no more. A range that is left empty is an error, unless its list
// may be empty too.
void ranges_narrow(value_ranges *known);

// What a rule says of the value or length that `target` names, as if every row were under it.
span_of_values ranges_allowed(value_ranges *known, const spec_expression *condition,
                              const span_of_values *target);

// The range that an EXPR_VALUE, EXPR_LENGTH or EXPR_WHOLE has, or NULL.
span_of_values *range_named(const value_ranges *known, const spec_expression *expression);
span_of_values range_of(value_ranges *known, const spec_expression *expression);

#endif
