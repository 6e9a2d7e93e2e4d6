// Samples as lines of tokens, which is what a layout is looked for in.
#ifndef CASES_DRAFT_LAYOUT_LINES_H
#define CASES_DRAFT_LAYOUT_LINES_H

#include "system/strings.h"

typedef struct {
    tl_span text;
    uint32_t width; // In tokens.
    uint32_t words; // A bit for each of the first tokens that is no number.
    // The first later line with another width, and the first with another width or other words.
    uint32_t same_width_end, same_kind_end;
} sample_line;

typedef struct {
    tl_text text;       // With plain line ends, and no blanks before them.
    sample_line *lines; // The empty ones are left out.
    size_t line_count;
} sample;

typedef struct {
    sample *items; // Shortest first.
    size_t count;
} sample_list;

// Takes the shortest of them, as many as can be read quickly, and each only once.
bool samples_take(sample_list *samples, const tl_span *texts, size_t count, tl_error *error);
void samples_free(sample_list *samples);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(sample_list, samples_free)

// The form of a token such as -12.50.
typedef struct {
    size_t digits, decimals; // Before and after the point.
} number_form;

// False for anything else, and for leading zeros and a plus, which a number would lose.
bool token_is_number(tl_span token, number_form *form);

// Times ten to the power of `decimals`. False if that is no whole number of 64 bits.
bool token_value(tl_span token, size_t decimals, int64_t *value);

#endif
