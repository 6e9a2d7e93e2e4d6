// The textbook solution: BFS over adjacency lists. The links come from a pool, not from malloc.
#include "base/translation.h"
#include "solver/hide_and_seek/parts.h"

void tl_graph_search(const tl_graph *graph, graph_search *search) {
    for (int vertex = 1; vertex <= graph->vertex_count; vertex++) {
        search->neighbours[vertex] = NULL;
        search->distances[vertex] = -1;
    }
    graph_link *link = search->links;
    for (const tl_edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        *link = (graph_link){edge->to, search->neighbours[edge->from]};
        search->neighbours[edge->from] = link++;
        *link = (graph_link){edge->from, search->neighbours[edge->to]};
        search->neighbours[edge->to] = link++;
    }
    int tail = 0;
    search->queue[tail++] = 1;
    search->distances[1] = 0;
    for (int head = 0; head < tail; head++) {
        int vertex = search->queue[head];
        for (link = search->neighbours[vertex]; link; link = link->next) {
            if (search->distances[link->vertex] < 0) {
                search->distances[link->vertex] = search->distances[vertex] + 1;
                search->queue[tail++] = link->vertex;
            }
        }
    }
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    const tl_graph *graph = input;
    graph_search *search = call->scratch;
    tl_graph_search(graph, search);
    answer_from_distances(search->distances, graph->vertex_count, answer);
}

const tl_solver tl_graph_bfs = {
    .name = "bfs",
    .summary = N_("textbook BFS over linked adjacency lists; the baseline"),
    .solve = solve,
    .scratch_size = sizeof(graph_search),
};
