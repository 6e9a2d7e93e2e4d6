// Draws the edges of a graph of a given shape, in linear time.
#ifndef CASES_SPEC_GENERATE_RULES_NETWORKS_H
#define CASES_SPEC_GENERATE_RULES_NETWORKS_H

#include "cases/spec/generate/fill/filling.h"

typedef struct {
    size_t vertices, edges;
    int traits;
    int order; // 1 if an edge must name its lower vertex first, and -1 if last.
} network_wish;

// Two numbers from zero for each edge, in scratch memory.
size_t *draw_network(filling *state, network_wish wish);

static inline uint64_t edge_key(int traits, size_t from, size_t to) {
    bool is_turned = !(traits & GRAPH_DIRECTED) && from > to;
    return key_with(key_with(0, (int64_t)(is_turned ? to : from)),
                    (int64_t)(is_turned ? from : to));
}

#endif
