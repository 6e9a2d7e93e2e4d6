// What may be said of one number, or of two. One more is one entry in the table.
#ifndef CASES_SPEC_EXPLAIN_RELATIONS_H
#define CASES_SPEC_EXPLAIN_RELATIONS_H

#include "cases/spec/model/description.h"

// What a relation is tried on.
enum {
    ON_ONE = 1,        // A number alone.
    ON_ZERO = 2,       // A number and zero.
    ON_OWN_VALUE = 4,  // Anything, and a value that it has in the finding.
    ON_TWO = 8,        // Two named things.
    ON_ITSELF = 16,    // A number and itself.
    ALSO_SWAPPED = 32, // The two, either way round.
    ONLY_NUMBERS = 64,
    ONLY_WHOLE = 128,
};

typedef struct {
    const char *clause; // With a place for each of the two.
    bool (*holds)(spec_number left, spec_number right);
    bool is_negated;
    int uses, cost;
} number_relation;

extern const number_relation NUMBER_RELATIONS[]; // Up to one with no clause.

// Whether a signed integer with so many bits beside its sign cannot hold it.
bool is_beyond(spec_number value, int bits);

#endif
