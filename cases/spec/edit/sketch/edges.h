// Keeps a graph what it is while vertices or edges are dropped from a sketch.
#ifndef CASES_SPEC_EDIT_SKETCH_EDGES_H
#define CASES_SPEC_EDIT_SKETCH_EDGES_H

#include "cases/spec/edit/sketch/axes.h"

typedef struct {
    const spec_rule *rule;
    const quantity *members[2];
    cell_list ends[2];
    size_t vertices;
} sketched_graph;

// Finds the graph whose vertices the axis counts, or else whose edges. `out` is freed either way.
bool graph_on_axis(case_axis *axis, bool of_vertices, sketched_graph *out);
void sketched_graph_free(sketched_graph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(sketched_graph, sketched_graph_free)

// From zero.
size_t end_of_edge(const sketched_graph *graph, size_t edge, size_t end);

// Takes back those of the edges that the graph would fall apart without.
void spare_bridges(const sketched_graph *graph, bool *edge_goes);

// Merges each vertex that goes with a neighbour, and says which in `onto`. Marks the edges that
// this leaves as loops or repeats.
void merge_vertices(const sketched_graph *graph, const bool *goes, size_t *onto, bool *edge_goes);

#endif
