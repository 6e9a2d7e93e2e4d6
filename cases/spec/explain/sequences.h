// What may be said of the values of a list. One more is one entry in the table.
#ifndef CASES_SPEC_EXPLAIN_SEQUENCES_H
#define CASES_SPEC_EXPLAIN_SEQUENCES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What a property asks of the list.
enum { NEEDS_ORDER = 1, NEEDS_NUMBERS = 2, NEEDS_WHOLE_NUMBERS = 4 };

typedef struct {
    const char *clause; // With a place for a name, such as A_i.
    bool (*holds)(const int64_t *values, size_t count);
    int needs; // Without NEEDS_ORDER it is given them sorted.
    int cost;
    bool is_negated, is_reversed, is_upside_down;
} sequence_property;

extern const sequence_property SEQUENCE_PROPERTIES[]; // Up to one with no clause.

// Of one value or more, which it leaves changed.
bool sequence_has(const sequence_property *property, int64_t *values, size_t count);

#endif
