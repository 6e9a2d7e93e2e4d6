// Holds an output against the expected one.
#ifndef PROBLEM_COMPARE_COMPARE_H
#define PROBLEM_COMPARE_COMPARE_H

#include "problem/compare/rules.h"

difference outputs_compare(const comparison *how, tl_span expected, tl_span got);

// The same as if the tokens were right, whatever they are.
difference layouts_compare(const comparison *how, tl_span expected, tl_span got);

bool tokens_agree(tl_span expected, tl_span got);

// The small ways in which a refused output differs, where it differs in no other. `{0}` is none.
typedef struct {
    bool layout, letter_case, order, digits;
    double error; // The largest, absolute or relative.
} small_differences;

small_differences small_differences_of(const comparison *how, tl_span expected, tl_span got);
void differences_add(small_differences *all, small_differences more);

static inline bool differences_exist(small_differences found) {
    return found.layout || found.letter_case || found.order || found.digits;
}

static inline bool differences_are_layout(small_differences found) {
    return found.layout && !found.letter_case && !found.order && !found.digits;
}

// Adds the options that ask for the comparison.
void comparison_add_options(const comparison *how, string_list *words);

// Gives a saved file the form that a judge uses: UTF-8 with no byte-order mark, and no CRLF.
void text_make_plain(tl_text *text);

// The same with a line feed alone at the end of every line, as a package wants it.
void text_make_strict(tl_text *text);

// Appends the lines without the blanks at their ends, and without the empty ones at the end.
void text_add_trimmed(tl_text *out, tl_span text);

#endif
