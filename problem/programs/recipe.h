// What a case remembers of its making by the problem's own programs.
#ifndef PROBLEM_PROGRAMS_RECIPE_H
#define PROBLEM_PROGRAMS_RECIPE_H

#include "problem/programs/programs.h"

// The start of a case's recipe; a tape may follow it. A case that a user gave has none.
typedef struct {
    enum {
        FROM_USER,
        FROM_FILE,
        FROM_SINGLE_GENERATOR,
        FROM_GENERATOR,
        FROM_DESCRIPTION,
        FROM_EDITING
    } origin;
    uint32_t number; // Of its generator.
    uint32_t seed;
    uint8_t size_step, magnitude_step; // For a description's case: see reference_reach.
    bool may_be_illegal;   // Neither the user nor a generator made it, or what it was shrunk from.
    bool beyond_reference; // It was made though the reference is known to be too slow for it.
} case_recipe;

case_recipe recipe_of(const test_case *item);
tl_span recipe_tape(const test_case *item);
void recipe_set(test_case *item, case_recipe recipe); // With no tape, which may be appended.

// Where a case came from, for a message. The caller frees it.
char *case_origin(const problem_programs *shared, const test_case *item);

#endif
