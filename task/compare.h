// Compares outputs token by token, and shows where they part.
#ifndef TASK_COMPARE_H
#define TASK_COMPARE_H

#include "base/translation.h"
#include "tiltlab/text.h"

// The first tokens that differ. One that is empty stands at the end of its text.
typedef struct {
    tl_span expected, got;
    size_t number; // From 1.
} token_difference;

// Any run of blanks and line breaks is like any other. With a tolerance above zero, two decimal
// numbers are alike if their absolute or relative error is within it. `difference` may be NULL.
bool tokens_agree(tl_span expected, tl_span got, double tolerance, token_difference *difference);

// Whether the very same tokens are spread over the lines differently. Blanks at the ends of lines,
// and empty lines at the end, make no difference.
bool only_lines_differ(tl_span expected, tl_span got);

#define NOTE_ON_LAYOUT                                                                             \
    _("Its tokens are right, but laid out on other lines than expected. That passes here; some "   \
      "judges refuse it.")

// Appends one line's worth, safe to print.
void difference_describe(tl_span expected, tl_span got, const token_difference *difference,
                         tl_text *out);

// Appends the numbered lines around a token of `text`, with a mark under it. Safe to print.
void difference_excerpt(tl_span text, tl_span token, tl_text *out);

// Gives a saved file the form that a judge uses: UTF-8 with no byte-order mark, and a line feed
// alone at the end of every line.
void text_make_plain(tl_text *text);

// Appends the lines without the blanks at their ends, and without the empty ones at the end.
void text_add_trimmed(tl_text *out, tl_span text);

#endif
