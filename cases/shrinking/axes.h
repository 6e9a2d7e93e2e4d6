// The directions in which a case can be cut shorter: a count, with all that it announces.
#ifndef CASES_SHRINKING_AXES_H
#define CASES_SHRINKING_AXES_H

#include "cases/edits/ties.h"

typedef enum { ITEMS_TESTS, ITEMS_LINES, ITEMS_TOKENS, ITEMS_LETTERS } item_kind;

// One sequence along an axis. Tokens and letters are cut alike in each of the lines.
typedef struct {
    item_kind kind;
    size_t first_line, line_count, column;
    int factor, offset;
} strand;

typedef struct {
    const layout *reading;
    size_t count; // The token, or NOWHERE.
    size_t size;
    size_t first_section, end_section; // Where numbers may refer to the items.
    strand *strands;
    size_t strand_count;
} axis;

typedef struct {
    axis *items;
    size_t count;
} axis_list;

// How far to go beyond the likeliest guess.
typedef enum { GUESS_LIKELY, GUESS_OTHERS, GUESS_UNANNOUNCED } guesswork;

// The axes of one degree of guesswork, outermost first. Stops at about `most`, which is as many as
// the caller can afford to try. They point into the layouts.
axis_list axes_find(const document *page, const layout_list *layouts, guesswork degree,
                    size_t most);
void axes_free(axis_list *axes);

#endif
