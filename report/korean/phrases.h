// The messages of the catalogue, taken apart into their words and the places between those.
#ifndef REPORT_KOREAN_PHRASES_H
#define REPORT_KOREAN_PHRASES_H

#include "system/strings.h"

enum { MOST_PLACES = 8 };

// A format such as "It fails on %zu of %zu %s." has one more run of words than it has places.
typedef struct {
    string_list words;
    bool is_number[MOST_PLACES];
    int word_count;
    char *translation;
} phrase;

// Of phrase. It is empty while messages are in English.
GArray *phrases_of_catalogue(void);

// Appends the translation, with these texts in its places.
void phrase_write(const phrase *self, const char *const *fillings, tl_text *out);

#endif
