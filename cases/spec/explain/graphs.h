// The graphs in a description, and what may be said of one.
#ifndef CASES_SPEC_EXPLAIN_GRAPHS_H
#define CASES_SPEC_EXPLAIN_GRAPHS_H

#include "cases/spec/model/values.h"

typedef struct {
    const spec_list *scope, *edges; // There is one at each row of the first.
    const spec_expression *ends[2], *vertices;
    int64_t first;
    bool is_directed;
    bool is_declared; // Otherwise two columns merely have the bounds that vertices would have.
} described_graph;

enum { MOST_GRAPHS = 4 };

// Returns how many.
size_t graphs_of(const spec_description *spec, described_graph graphs[MOST_GRAPHS]);

typedef struct {
    const char *clause; // With a place for the graph's name.
    unsigned finding;   // One of those in graphs.c.
    bool is_negated;
    int cost;
} graph_property;

extern const graph_property GRAPH_PROPERTIES[]; // Up to one with no clause.

// At the row in hand of its scope.
bool graph_has(const described_graph *graph, const graph_property *property, spec_place *place);

void graph_write(const described_graph *graph, const graph_property *property, tl_text *out);

#endif
