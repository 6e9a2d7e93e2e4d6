// Relaxes every edge, over and over, until nothing changes (Bellman and Ford).
#include "base/translation.h"
#include "solver/hide_and_seek/parts.h"

static bool declines(const void *input) {
    const tl_graph *graph = input;
    return (long)graph->vertex_count * graph->edge_count > 10000000;
}

static bool relax(int *distances, int from, int to) {
    bool shorter = distances[from] + 1 < distances[to];
    if (shorter)
        distances[to] = distances[from] + 1;
    return shorter;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    const tl_graph *graph = input;
    int *distances = call->scratch;
    for (int vertex = 1; vertex <= graph->vertex_count; vertex++)
        distances[vertex] = vertex == 1 ? 0 : graph->vertex_count;
    for (bool changed = true; changed;) {
        changed = false;
        for (const tl_edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
            changed |= relax(distances, edge->from, edge->to);
            changed |= relax(distances, edge->to, edge->from);
        }
    }
    int greatest = 0, lowest = 0, count = 0;
    for (int vertex = 1; vertex <= graph->vertex_count; vertex++)
        greatest = distances[vertex] > greatest ? distances[vertex] : greatest;
    for (int vertex = graph->vertex_count; vertex >= 1; vertex--) {
        if (distances[vertex] == greatest) {
            lowest = vertex;
            count++;
        }
    }
    tl_hide_and_seek_answer(answer, lowest, greatest, count);
}

const tl_solver tl_graph_reference = {
    .name = "reference",
    .summary = N_("relaxes all edges until nothing changes; up to 10 million vertices x edges"),
    .solve = solve,
    .scratch_size = (TL_GRAPH_VERTICES + 1) * sizeof(int),
    .declines = declines,
};
