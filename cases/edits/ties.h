// Guesses which numbers of a case announce the length of its lines or words.
#ifndef CASES_EDITS_TIES_H
#define CASES_EDITS_TIES_H

#include "cases/edits/layout.h"

// In every line of a section, the length of the list of tokens that starts at `column` and ends
// the line, or with `letters` the length of the word in that column.
typedef struct {
    measure length;
    size_t column;
    bool letters;
    bool likely; // Or else it may well be chance, as when two columns follow the number 2.
} tie;

// The likeliest way in which the count may announce a length in the section.
bool tie_find(const document *page, const section *part, size_t count, tie *found);

#endif
