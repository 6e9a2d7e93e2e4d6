// Guesses which numbers of a case announce which lines. A small case can be read in several ways,
// and only the validator knows the true one.
//
//     2        a heading, whose number counts the tests
//     3 1      a heading        \  the first
//     1 2      \ 3 - 1 rows      > test
//     1 3      /                /
//     2 7      a heading        \  the second
//     1 2      2 - 1 rows       /
#ifndef CASES_EDITS_LAYOUT_H
#define CASES_EDITS_LAYOUT_H

#include "cases/edits/document.h"

// A length: `factor` times the value of the token `count`, plus `offset`.
typedef struct {
    size_t count; // NOWHERE if nothing announces it.
    int factor, offset;
} measure;

// A heading is one line that stands alone; only headings hold counts. Other sections are rows.
typedef struct {
    size_t first_line, line_count;
    measure rows;
    bool is_heading;
} section;

// `head` sections, then `tests` times `body` sections, then perhaps a line that marks the end.
typedef struct {
    section *sections;
    size_t section_count, head, body, tests;
    size_t tests_count; // The token, or NOWHERE.
    int cost;           // The lower, the likelier.
} layout;

typedef struct {
    layout *items;
    size_t count;
} layout_list;

// The few likeliest, best first, and then one with no counts. Takes time linear in the lines.
layout_list layouts_guess(const document *page);
void layouts_free(layout_list *layouts);

// Where the sections end that a count in the section `index` can speak of.
size_t layout_scope_end(const layout *reading, size_t index);

// The same for the matching sections of all tests.
size_t layout_role(const layout *reading, size_t index);

// Adds the tokens of a section that are in a place to be counts.
void section_counts(const document *page, const section *part, index_list *tokens);

static inline bool section_is_even(const document *page, const section *part) {
    size_t end = part->first_line + part->line_count;
    return !part->line_count || page->lines[part->first_line].alike_end >= end;
}

#endif
