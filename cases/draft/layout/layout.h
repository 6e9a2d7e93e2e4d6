// A layout as steps that read lines one after another, and the reading of a sample by it.
//
//     2        step 0: a heading, whose value counts the tests
//     3 1      step 1: a heading          \  the first
//     1 2      step 2: 3 - 1 rows          > test
//     1 3                                 /
//     2 7      step 1                     \  the second
//     1 2      step 2: 2 - 1 rows         /
#ifndef CASES_DRAFT_LAYOUT_LAYOUT_H
#define CASES_DRAFT_LAYOUT_LAYOUT_H

#include "cases/draft/layout/lines.h"

enum { MOST_STEPS = 14, MOST_COLUMNS = 8, MOST_ALTERNATIVES = 10 };

typedef enum {
    MEASURE_NONE,  // Of rows: the step is one line, a heading. Of a list: there is none.
    MEASURE_FIXED, // `offset` alone.
    MEASURE_OWN,   // The value just before the list.
    MEASURE_INDEX, // The number of the row, as in a triangle.
    // These take a value of an earlier heading, times `factor`, plus `offset`.
    MEASURE_VALUE,
    MEASURE_SQUARE,
    MEASURE_POWER,   // Of two.
    MEASURE_PRODUCT, // With the value after it.
    MEASURE_SUM,     // Likewise.
} measure_kind;

typedef struct {
    measure_kind kind;
    int factor, offset;
    size_t step, column;
} measure;

typedef struct {
    measure rows;
    enum {
        LINE_OF_VALUES, // So many `columns`, and then perhaps a `list`.
        LINE_OF_CHOICE, // Its first token tells how many follow.
        LINE_OF_TEXT,
    } form;
    size_t columns;
    measure list;
} layout_step;

typedef struct {
    layout_step steps[MOST_STEPS];
    size_t step_count;
    int cost; // The lower, the likelier.
    enum { REPEAT_NEVER, REPEAT_COUNTED, REPEAT_UNTIL_LINE, REPEAT_UNTIL_END } repeat;
    size_t first_repeated; // The step with which a test begins.
    measure tests;
    tl_span last_line;
} layout;

// How far a sample has been read.
typedef struct {
    const sample *source;
    size_t starts[MOST_STEPS + 1];            // The first line of each step.
    int64_t values[MOST_STEPS][MOST_COLUMNS]; // Of headings; -1 for what can count nothing.
} layout_cursor;

// Negative if it has none. Not for MEASURE_OWN and MEASURE_INDEX.
int64_t measure_value(measure length, const layout_cursor *cursor);

// Reads the step as number `place`, and sets where the next one starts. Adds to `work`.
bool step_read(const layout_step *step, size_t place, layout_cursor *cursor, size_t *work);

typedef struct {
    void *context;
    void (*test_begins)(void *context); // Or NULL.
    bool (*step_was_read)(void *context, size_t place, const layout_cursor *cursor);
} layout_listener;

// Whether it reads the sample to its very end.
bool layout_fits(const layout *shape, const sample *source, const layout_listener *listener,
                 size_t *work);

#endif
