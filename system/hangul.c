#include "system/hangul.h"

#include "base/characters.h"
#include "system/strings.h"

// Unicode orders the syllables by their first consonant, vowel and last consonant, if any.
enum { FIRST_SYLLABLE = 0xAC00, FIRST_LEAD = 0x1100, FIRST_VOWEL = 0x1161, NO_TAIL = 0x11A7 };
enum { LEADS = 19, VOWELS = 21, TAILS = 28 };

// Takes the next character if it is one of `count` from `first` on. Returns which, or -1.
static int take_among(tl_span *rest, uint32_t first, uint32_t count) {
    uint32_t code = 0;
    size_t length = rest->length ? tl_character_decode(*rest, &code) : 0;
    if (length == 0 || code < first || code - first >= count)
        return -1;
    span_advance(rest, length);
    return (int)(code - first);
}

// The next syllable, or else the next byte; 0 at the end, and -1 for a broken syllable.
static int take_next(tl_span *rest) {
    while (span_starts_with(*rest, " "))
        span_advance(rest, 1);
    int syllable = take_among(rest, FIRST_SYLLABLE, LEADS * VOWELS * TAILS);
    if (syllable >= 0)
        return FIRST_SYLLABLE + syllable;
    int lead = take_among(rest, FIRST_LEAD, LEADS);
    if (lead < 0) {
        int byte = rest->length ? (unsigned char)*rest->data : 0;
        span_advance(rest, 1);
        return byte;
    }
    int vowel = take_among(rest, FIRST_VOWEL, VOWELS);
    int tail = take_among(rest, NO_TAIL + 1, TAILS - 1) + 1;
    return vowel < 0 ? -1 : FIRST_SYLLABLE + (lead * VOWELS + vowel) * TAILS + tail;
}

bool hangul_occurs_in(const char *text) {
    for (tl_span rest = string_span(text); rest.length;)
        if (take_next(&rest) >= FIRST_SYLLABLE)
            return true;
    return false;
}

bool hangul_reads_the_same(const char *first, const char *second) {
    for (tl_span one = string_span(first), other = string_span(second);;) {
        int next = take_next(&one);
        if (next < 0 || next != take_next(&other))
            return false;
        if (next == 0)
            return true;
    }
}
