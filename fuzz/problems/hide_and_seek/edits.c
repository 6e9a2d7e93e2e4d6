// Changes to a graph that keep it legal: mutations, symmetries and shrink steps.
#include "base/memory.h"
#include "base/sets.h"
#include "fuzz/problems/hide_and_seek/parts.h"
#include "fuzz/steps.h"

#include <string.h>

enum { MOST_GROWN_VERTICES = 24, MOST_GROWN_EDGES = 48 };

void graph_join_at_random(tl_graph *graph, dice *random) {
    int from = roll_between(random, 1, graph->vertex_count),
        to = roll_between(random, 1, graph->vertex_count - 1);
    graph_join(graph, from, to + (to >= from));
}

static void drop_edges(tl_graph *graph, stretch dropped) {
    graph->edge_count -= dropped.count;
    memmove(graph->edges + dropped.first, graph->edges + dropped.first + dropped.count,
            (size_t)(graph->edge_count - dropped.first) * sizeof *graph->edges);
}

// Merges the two ends of each of these edges into one vertex, which keeps the graph connected.
static void contract(tl_graph *graph, stretch edges) {
    int *parents = tl_allocate(2 * ((size_t)graph->vertex_count + 1), sizeof *parents);
    int *names = parents + graph->vertex_count + 1, vertices = 0, count = graph->edge_count;
    sets_start(parents, graph->vertex_count);
    for (int i = edges.first; i < edges.first + edges.count; i++)
        sets_join(parents, graph->edges[i].from, graph->edges[i].to);
    for (int vertex = 1; vertex <= graph->vertex_count; vertex++)
        names[vertex] = parents[vertex] == vertex ? ++vertices : names[sets_root(parents, vertex)];
    graph->vertex_count = vertices;
    graph->edge_count = 0;
    for (int i = 0; i < count; i++)
        if (names[graph->edges[i].from] != names[graph->edges[i].to])
            graph_join(graph, names[graph->edges[i].from], names[graph->edges[i].to]);
    free(parents);
}

static void swap_names(tl_graph *graph, int first, int second) {
    for (tl_edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        if (edge->from == first || edge->from == second)
            edge->from = (uint16_t)(first + second - edge->from);
        if (edge->to == first || edge->to == second)
            edge->to = (uint16_t)(first + second - edge->to);
    }
}

void hide_and_seek_mutate(void *input, dice *random) {
    tl_graph *graph = input;
    int kind = roll_below(random, 8), place = roll_below(random, graph->edge_count);
    int vertex = roll_between(random, 1, graph->vertex_count);
    tl_edge edge = graph->edges[place];
    bool may_grow =
        graph->edge_count < MOST_GROWN_EDGES && graph->vertex_count < MOST_GROWN_VERTICES;
    if (kind == 0 && may_grow) {
        graph_join_at_random(graph, random);
    } else if (kind == 1 && may_grow) {
        graph_join(graph, vertex, ++graph->vertex_count);
    } else if (kind == 2 && may_grow) {
        graph->edges[place].to = (uint16_t)++graph->vertex_count;
        graph_join(graph, graph->vertex_count, edge.to);
    } else if (kind == 3 && graph->vertex_count > 2) {
        contract(graph, (stretch){place, 1});
    } else if (kind == 4) {
        swap_names(graph, vertex, edge.from);
    } else {
        // The edge goes; if it is needed, or by chance, it comes back last and the other way round.
        drop_edges(graph, (stretch){place, 1});
        if (kind == 5 || tl_graph_stray_vertex(graph))
            graph_join(graph, edge.to, edge.from);
    }
}

void hide_and_seek_transform(const void *input, int way, void *image) {
    const tl_graph *graph = input;
    tl_graph *result = image;
    *result = (tl_graph){.vertex_count = graph->vertex_count};
    for (int i = 0; i < graph->edge_count; i++) {
        tl_edge edge = graph->edges[way & 1 ? graph->edge_count - 1 - i : i];
        graph_join(result, way & 2 ? edge.to : edge.from, way & 2 ? edge.from : edge.to);
    }
}

step_outcome hide_and_seek_shrink(const void *input, size_t step, void *simpler) {
    tl_graph *graph = simpler;
    tl_case_copy(&tl_hide_and_seek, graph, input);
    stretch edges;
    if (step_stretch(&step, graph->edge_count, &edges))
        contract(graph, edges);
    else if (step_stretch(&step, graph->edge_count, &edges))
        drop_edges(graph, edges);
    else
        return STEPS_ENDED;
    return graph->vertex_count >= 2 && !tl_graph_stray_vertex(graph) ? STEP_TAKEN : STEP_SKIPPED;
}
