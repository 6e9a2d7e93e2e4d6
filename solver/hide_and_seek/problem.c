// The hide-and-seek problem and its text form.
#include "base/sets.h"
#include "base/translation.h"
#include "solver/hide_and_seek/parts.h"
#include "solver/statement.h"

static size_t case_size(const void *input) {
    const tl_graph *graph = input;
    return sizeof *graph + (size_t)graph->edge_count * sizeof *graph->edges;
}

int tl_graph_stray_vertex(const tl_graph *graph) {
    int parents[TL_GRAPH_VERTICES + 1];
    sets_start(parents, graph->vertex_count);
    for (int i = 0; i < graph->edge_count; i++)
        sets_join(parents, graph->edges[i].from, graph->edges[i].to);
    for (int vertex = 2; vertex <= graph->vertex_count; vertex++)
        if (parents[vertex] == vertex) // Every part's root is its lowest vertex.
            return vertex;
    return 0;
}

static bool read_case(tl_scanner *scanner, void *input) {
    tl_graph *graph = input;
    if (!tl_scan_line(scanner, "the line N M") ||
        !tl_scan_number(scanner, N_("the number of vertices"), 2, TL_GRAPH_VERTICES,
                        &graph->vertex_count) ||
        !tl_scan_number(scanner, N_("the number of edges"), 1, TL_GRAPH_EDGES,
                        &graph->edge_count) ||
        !tl_scan_line_end(scanner, "N M"))
        return false;
    for (int i = 0; i < graph->edge_count; i++) {
        int from = 0, to = 0;
        if (!tl_scan_line(scanner, "edge %d of %d", i + 1, graph->edge_count) ||
            !tl_scan_number(scanner, N_("a vertex"), 1, graph->vertex_count, &from) ||
            !tl_scan_number(scanner, N_("a vertex"), 1, graph->vertex_count, &to) ||
            !tl_scan_line_end(scanner, N_("two vertices")))
            return false;
        if (from == to)
            return tl_scan_fail(scanner, tl_scan_whole_line(scanner).data,
                                "the edge joins vertex %d to itself", from);
        graph->edges[i] = (tl_edge){(uint16_t)from, (uint16_t)to};
    }
    int stray = tl_graph_stray_vertex(graph);
    return !stray ||
           tl_scan_fail(
               scanner, tl_scan_whole_line(scanner).data,
               "the graph that ends here is not connected: vertex %d has no path to vertex 1",
               stray);
}

static void write_case(const void *input, tl_text *out) {
    const tl_graph *graph = input;
    tl_text_format(out, "%d %d\n", graph->vertex_count, graph->edge_count);
    for (int i = 0; i < graph->edge_count; i++) {
        tl_text_number(out, graph->edges[i].from, ' ');
        tl_text_number(out, graph->edges[i].to, '\n');
    }
}

const tl_problem tl_hide_and_seek = {
    .id = "6118",
    .name = "hide-and-seek",
    .title = N_("Hide and seek"),
    .statement = PARAGRAPHS(
        N_("In a connected, undirected graph the seeker starts at vertex 1. The best places to "
           "hide are the vertices whose shortest path from vertex 1 has the most edges."),
        N_("The first line holds the number of vertices (2 to 20000) and of edges (1 to 50000). "
           "Each line after it holds the two different ends of an edge. Edges may be repeated."),
        N_("Print one line with the lowest-numbered of the farthest vertices, its distance, and "
           "how many vertices lie at that distance.")),
    .seconds = 1,
    .megabytes = 256,
    .case_capacity = sizeof(tl_graph) + TL_GRAPH_EDGES * sizeof(tl_edge),
    .case_size = case_size,
    .read = read_case,
    .write = write_case,
    .value_separator = ' ',
    .explain = tl_graph_explain,
    .solvers =
        (const tl_solver *const[]){&tl_graph_reference, &tl_graph_bfs, &tl_graph_compact, NULL},
};
