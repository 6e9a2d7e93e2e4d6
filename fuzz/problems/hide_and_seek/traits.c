// What experiments need to know of graphs: their traits and their effort.
#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "fuzz/problems/hide_and_seek/parts.h"
#include "solver/hide_and_seek/parts.h"

enum {
    TREE,
    REPEATED_EDGE,
    CYCLE,
    TWO_PARENTS,
    LEVEL_EDGE,
    EDGE_TOWARDS_START,
    TIE,
    ONE_FARTHEST,
    LAST_IS_FARTHEST,
    ALL_NEIGHBOURS,
    FAR,
    VERY_FAR,
    TRAIT_COUNT
};

enum { VERY_FAR_DISTANCE = 900 };

static const case_trait TRAITS[TRAIT_COUNT + 1] = {
    [TREE] = {"tree", N_("with exactly N - 1 edges")},
    [REPEATED_EDGE] = {"repeated-edge", N_("where two edges join the same vertices")},
    [CYCLE] = {"cycle", N_("with a cycle of three or more vertices")},
    [TWO_PARENTS] = {"two-shortest-paths",
                     N_("where two edges lead to a vertex from the layer before")},
    [LEVEL_EDGE] = {"level-edge", N_("where an edge joins two vertices at the same distance")},
    [EDGE_TOWARDS_START] = {"edge-towards-start",
                            N_("where an edge is written with the farther vertex first")},
    [TIE] = {"tie", N_("where several vertices are farthest")},
    [ONE_FARTHEST] = {"one-farthest", N_("where only one vertex is farthest")},
    [LAST_IS_FARTHEST] = {"last-is-farthest", N_("where no vertex is farther than vertex N")},
    [ALL_NEIGHBOURS] = {"distance-one", N_("where the greatest distance is 1")},
    [FAR] = {"distance-over-one", N_("where the greatest distance is 2 or more")},
    [VERY_FAR] = {"very-far", N_("where the greatest distance is over 900")},
};

// The caller frees the result.
static graph_search *searched(const tl_graph *graph, tl_answer *answer) {
    graph_search *search = tl_reallocate(NULL, 1, sizeof *search);
    tl_graph_search(graph, search);
    answer_from_distances(search->distances, graph->vertex_count, answer);
    return search;
}

static uint64_t traits_of_edges(const tl_graph *graph, const graph_search *search) {
    uint64_t traits = 0;
    int *last_met_from = tl_allocate((size_t)graph->vertex_count + 1, sizeof *last_met_from);
    int distinct_ends = 0;
    for (int vertex = 1; vertex <= graph->vertex_count; vertex++) {
        int parents = 0;
        for (const graph_link *link = search->neighbours[vertex]; link; link = link->next) {
            int rise = search->distances[vertex] - search->distances[link->vertex];
            parents += rise == 1;
            traits |= trait_if(LEVEL_EDGE, rise == 0) | trait_if(TWO_PARENTS, parents > 1);
            distinct_ends += last_met_from[link->vertex] != vertex;
            last_met_from[link->vertex] = vertex;
        }
    }
    free(last_met_from);
    for (const tl_edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++)
        traits |= trait_if(EDGE_TOWARDS_START,
                           search->distances[edge->from] > search->distances[edge->to]);
    return traits | trait_if(TREE, graph->edge_count == graph->vertex_count - 1) |
           trait_if(REPEATED_EDGE, distinct_ends < 2 * graph->edge_count) |
           trait_if(CYCLE, distinct_ends >= 2 * graph->vertex_count);
}

static uint64_t traits_of(const tl_problem *problem, const void *input) {
    (void)problem;
    const tl_graph *graph = input;
    tl_answer answer;
    graph_search *search = searched(graph, &answer);
    int distance = answer.values[1];
    uint64_t traits =
        traits_of_edges(graph, search) | trait_if(answer.values[2] > 1 ? TIE : ONE_FARTHEST, true) |
        trait_if(LAST_IS_FARTHEST, search->distances[graph->vertex_count] == distance) |
        trait_if(distance == 1 ? ALL_NEIGHBOURS : FAR, true) |
        trait_if(VERY_FAR, distance > VERY_FAR_DISTANCE);
    free(search);
    return traits;
}

static void describe_effort(const void *input, tl_text *out) {
    const tl_graph *graph = input;
    tl_answer answer;
    free(searched(graph, &answer));
    tl_text_format(out,
                   P_("The graph has %d vertices and %d edge, and the greatest distance is %d.",
                      "The graph has %d vertices and %d edges, and the greatest distance is %d.",
                      graph->edge_count),
                   graph->vertex_count, graph->edge_count, answer.values[1]);
}

// The edges beyond those of a tree are thinned out in step with the vertices.
static tl_size size_within(const void *input, int side) {
    const tl_graph *graph = input;
    int vertices = lesser(graph->vertex_count, side);
    int spare = graph->edge_count - (graph->vertex_count - 1);
    return (tl_size){vertices, vertices - 1 + spare * vertices / graph->vertex_count};
}

static bool make_line(const case_request *request, dice *random, void *input) {
    (void)random;
    *(tl_graph *)input = (tl_graph){.vertex_count = request->size.rows};
    for (int vertex = 2; vertex <= request->size.rows; vertex++)
        graph_join(input, vertex - 1, vertex);
    return true;
}

// Layers of two, each joined in every way to the next: the shortest paths double at each.
static bool make_lattice(const case_request *request, dice *random, void *input) {
    (void)random;
    *(tl_graph *)input = (tl_graph){.vertex_count = request->size.rows};
    for (int vertex = 2; vertex <= request->size.rows; vertex++)
        for (int parent = greater(vertex / 2 * 2 - 2, 1); parent < vertex / 2 * 2; parent++)
            graph_join(input, parent, vertex);
    return true;
}

static const case_family PLAIN_FAMILIES[] = {
    {"line", .make = make_line},       // The vertices in a line, in their order.
    {"lattice", .make = make_lattice}, // Layers of two, fully joined.
    {0},
};

const case_traits hide_and_seek_traits_table = {
    .cases_word = N_("graphs"),
    .traits = TRAITS,
    .traits_of = traits_of,
    .describe_effort = describe_effort,
    .size_within = size_within,
    .plain_families = PLAIN_FAMILIES,
};
