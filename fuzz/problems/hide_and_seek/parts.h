// The parts from which lab.c puts the fuzzing side of the hide-and-seek problem together.
#ifndef FUZZ_PROBLEMS_HIDE_AND_SEEK_PARTS_H
#define FUZZ_PROBLEMS_HIDE_AND_SEEK_PARTS_H

#include "fuzz/lab.h"
#include "tiltlab/hide_and_seek.h"

extern const case_family hide_and_seek_families[];
extern const workload hide_and_seek_workloads[];
extern const known_fault hide_and_seek_faults[];
extern const case_traits hide_and_seek_traits_table;

void hide_and_seek_mutate(void *input, dice *random);
step_outcome hide_and_seek_shrink(const void *input, size_t step, void *simpler);
void hide_and_seek_transform(const void *input, int way, void *image);

static inline void graph_join(tl_graph *graph, int from, int to) {
    graph->edges[graph->edge_count++] = (tl_edge){(uint16_t)from, (uint16_t)to};
}

void graph_join_at_random(tl_graph *graph, dice *random);

#endif
