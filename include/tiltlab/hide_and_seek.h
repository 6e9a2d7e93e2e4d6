// Problem 6118: the vertices that are farthest from vertex 1.
#ifndef TILTLAB_HIDE_AND_SEEK_H
#define TILTLAB_HIDE_AND_SEEK_H

#include "tiltlab/problem.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TL_GRAPH_VERTICES = 20000, TL_GRAPH_EDGES = 50000 };

typedef struct {
    uint16_t from, to; // From 1.
} tl_edge;

__extension__ typedef struct {
    int vertex_count, edge_count;
    tl_edge edges[];
} tl_graph;

extern const tl_problem tl_hide_and_seek;

// The lowest vertex that has no path to vertex 1, or 0 if the graph is connected.
int tl_graph_stray_vertex(const tl_graph *graph);

static inline void tl_hide_and_seek_answer(tl_answer *answer, int vertex, int distance, int count) {
    tl_answer_set(answer, vertex);
    answer->values[1] = distance;
    answer->values[2] = count;
    answer->count = 3;
}

#ifdef __cplusplus
}
#endif

#endif
