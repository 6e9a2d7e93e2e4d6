// A layout in the making: steps that read lines one after another, with a cost for each oddity.
#ifndef CASES_EDITS_OUTLINE_H
#define CASES_EDITS_OUTLINE_H

#include "cases/edits/layout.h"

typedef enum {
    STEP_HEADING,
    STEP_COUNTED, // Rows that a number in an earlier heading announces.
    STEP_ALIKE,   // All the next rows of one width.
    STEP_REST
} step_kind;

typedef struct {
    step_kind kind;
    unsigned char heading, column; // Where the count is: the step, and the place in its line.
    int factor, offset;
} outline_step;

// The depth of the search. What lies beyond it is read as rows that nothing announces.
enum { MOST_STEPS = 16 };

// A wider line is a list, of which only the first number can be a count.
enum { WIDEST_HEADING = 8 };

typedef struct {
    outline_step steps[MOST_STEPS];
    size_t starts[MOST_STEPS + 1]; // The first line of each step, and the line after the last.
    size_t step_count;
    size_t repeat_from; // The first step of a test, or NOWHERE.
    int cost;
} outline;

// False if the step does not fit the lines that are left.
bool outline_extend(const document *page, outline *draft, outline_step step);

// Reads the whole document by the outline; false if it does not come out even. Adds the number of
// sections that it read to `work`.
bool outline_complete(const document *page, const outline *draft, layout *reading, size_t *work);

#endif
