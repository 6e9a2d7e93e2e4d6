// The states of a level: a list of words for each part of a vector.
#ifndef SOLVER_MARBLE_SIMD_LISTS_H
#define SOLVER_MARBLE_SIMD_LISTS_H

#include "solver/marble/simd_vector.h"

#include <string.h>

// The longest list that is tilted. Its children are at most twice as many, and padding follows.
enum { WIDEST_LEVEL = 512, LIST_CAPACITY = 2 * WIDEST_LEVEL + PART };

// The ends lie apart, or compilers would put them in a vector, where their sums take longer.
typedef struct {
    struct {
        uint16_t *end;
        uint16_t words[2 * LIST_CAPACITY]; // The states, and NOTES words after each its note.
    } parts[PARTS];
} word_lists;

// A state's note is its route or, in a search with no cap, whether it is a repeat.
enum { STATES = 0, NOTES = LIST_CAPACITY };

INLINED void empty_lists(word_lists *lists) {
    for (size_t part = 0; part < PARTS; part++)
        lists->parts[part].end = lists->parts[part].words;
}

// Each part goes to the list of the other axis, which is the one to tilt next. `routes` may be
// NULL.
INLINED void append_across(word_lists *lists, const vector_pair states[WAYS],
                           const vector_pair *routes, const uint64_t picked[WAYS]) {
    uint16_t *ends[PARTS], *route_ends[PARTS];
    for (size_t part = 0; part < PARTS; part++)
        ends[part] = lists->parts[part ^ 1].end;
#pragma GCC unroll 2
    for (int way = 0; way < WAYS; way++) {
        for (size_t part = 0; part < PARTS; part++)
            route_ends[part] = ends[part] + NOTES;
        append_words(ends, states[way], picked[way]);
        if (routes)
            append_words(route_ends, routes[way], picked[way]);
    }
    for (size_t part = 0; part < PARTS; part++)
        lists->parts[part ^ 1].end = ends[part];
}

INLINED void pad_lists(word_lists *lists) {
    for (size_t part = 0; part < PARTS; part++)
        memset(lists->parts[part].end, 0, PART * sizeof(uint16_t));
}

// How many vectors the longest list fills.
INLINED size_t count_bundles(const word_lists *lists) {
    size_t longest = 0;
    for (size_t part = 0; part < PARTS; part++) {
        size_t length = (size_t)(lists->parts[part].end - lists->parts[part].words);
        longest = length > longest ? length : longest;
    }
    return (longest + PART - 1) / PART;
}

// `kind` is STATES or NOTES. A list that has run out gives its padding.
INLINED vector_pair load_bundle(const word_lists *lists, size_t number, size_t kind) {
    const uint16_t *from[PARTS];
    for (size_t part = 0; part < PARTS; part++) {
        const uint16_t *next = lists->parts[part].words + PART * number;
        from[part] = (next < lists->parts[part].end ? next : lists->parts[part].end) + kind;
    }
    return load_words(from);
}

// A bit for each state of 16 boards, by its word in a horizontal list.
typedef struct {
    uint64_t bits[(UINT16_MAX + 1) / 64];
} state_set;

// Four states are loaded at a time, since a load may wait for the address of every earlier store.
INLINED void visit_all(uint64_t *seen, uint16_t *next, const uint16_t *end, bool is_vertical) {
    for (; next < end; next += 4) {
        unsigned states[4];
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++)
            states[i] = is_vertical ? __builtin_bswap16(next[i]) : next[i];
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++) {
            uint64_t before = seen[states[i] / 64];
            seen[states[i] / 64] = before | 1ULL << states[i] % 64;
            next[NOTES + i] = (uint16_t)(before >> states[i] % 64);
        }
    }
}

// Adds the states of two padded lists to the set. Bit 0 of a note tells whether it was there.
INLINED void note_repeats(word_lists *lists, size_t part, state_set *seen) {
    visit_all(seen->bits, lists->parts[part].words, lists->parts[part].end, false);
    visit_all(seen->bits, lists->parts[part + 1].words, lists->parts[part + 1].end, true);
}

#endif
