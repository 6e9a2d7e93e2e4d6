// The parts from which problem.c puts the hide-and-seek problem together.
#ifndef SOLVER_HIDE_AND_SEEK_PARTS_H
#define SOLVER_HIDE_AND_SEEK_PARTS_H

#include "tiltlab/hide_and_seek.h"

typedef struct graph_link {
    int vertex;
    struct graph_link *next;
} graph_link;

typedef struct {
    graph_link *neighbours[TL_GRAPH_VERTICES + 1];
    graph_link links[2 * TL_GRAPH_EDGES];
    int distances[TL_GRAPH_VERTICES + 1];
    int queue[TL_GRAPH_VERTICES]; // In the order of distance.
} graph_search;

// The search of the `bfs` solver.
void tl_graph_search(const tl_graph *graph, graph_search *search);

// The answer, from the distances of vertices 1 to `vertex_count`.
static inline void answer_from_distances(const int *distances, int vertex_count,
                                         tl_answer *answer) {
    int farthest = 1, count = 0;
    for (int vertex = 1; vertex <= vertex_count; vertex++) {
        if (distances[vertex] > distances[farthest]) {
            farthest = vertex;
            count = 0;
        }
        count += distances[vertex] == distances[farthest];
    }
    tl_hide_and_seek_answer(answer, farthest, distances[farthest], count);
}

// A page's pictures of a search, whose answer is the vertex `farthest`.
void tl_graph_illustrate(const tl_graph *graph, const graph_search *search, int farthest,
                         struct tl_album *album);

void tl_graph_explain(const tl_problem *problem, const void *input, const char *route,
                      tl_story *story);

extern const tl_solver tl_graph_reference, tl_graph_bfs, tl_graph_compact;

#endif
