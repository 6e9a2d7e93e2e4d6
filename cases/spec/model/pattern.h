// A regular expression that a whole word matches, as a deterministic automaton.
#ifndef CASES_SPEC_MODEL_PATTERN_H
#define CASES_SPEC_MODEL_PATTERN_H

#include "cases/spec/model/values.h"

enum { PATTERN_MOST_STATES = 2048 };

typedef struct {
    int64_t first, last; // Code points.
    size_t next;
} spec_pattern_edge;

typedef struct {
    bool accepts;
    const spec_pattern_edge *edges; // In order, and apart.
    size_t edge_count;
} spec_pattern_state;

struct spec_pattern {
    const spec_pattern_state *states; // It starts at the first.
    size_t state_count;
};

static inline bool spec_pattern_matches(const spec_pattern *pattern, const spec_rows *word) {
    const spec_pattern_state *state = pattern->states;
    for (size_t at = 0; at < word->count; at++) {
        size_t i = 0;
        while (i < state->edge_count && state->edges[i].last < word->cells[at].number)
            i++;
        if (i == state->edge_count || state->edges[i].first > word->cells[at].number)
            return false;
        state = &pattern->states[state->edges[i].next];
    }
    return state->accepts;
}

#endif
