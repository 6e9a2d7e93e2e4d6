// The families of graphs, and the benchmark's workloads.
#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "fuzz/generate.h"
#include "fuzz/problems/hide_and_seek/parts.h"

static const int MOST_VERTICES[TIER_COUNT] = {5, 12, 200, TL_GRAPH_VERTICES};

// A graph starts as a tree in which each vertex hangs from a lower one, and then gets more edges.
typedef struct {
    enum { ANY_PARENT, PREVIOUS, ROOT, LAYER_BEFORE } parents;
    enum { NO_MORE, AT_RANDOM, REPEATS, CLOSE_THE_RING, ACROSS_LAYERS } extras;
    int vertices; // Zero leaves it to the tier.
} shape;

static int vertex_in_layer_before(int vertex, int width, dice *random) {
    int layer = (vertex - 2) / width;
    return layer == 0 ? 1 : 2 + (layer - 1) * width + roll_below(random, width);
}

static int parent_of(int vertex, shape form, int width, dice *random) {
    if (form.parents == LAYER_BEFORE)
        return vertex_in_layer_before(vertex, width, random);
    if (form.parents == ANY_PARENT)
        return roll_between(random, 1, vertex - 1);
    return form.parents == ROOT ? 1 : vertex - 1;
}

static void add_extra(tl_graph *graph, shape form, int width, dice *random) {
    int last = graph->vertex_count;
    if (form.extras == AT_RANDOM) {
        graph_join_at_random(graph, random);
    } else if (form.extras == ACROSS_LAYERS) {
        int vertex = roll_between(random, 2, last);
        graph_join(graph, vertex, vertex_in_layer_before(vertex, width, random));
    } else if (form.extras == CLOSE_THE_RING && graph->edge_count == last - 1) {
        graph_join(graph, last, 1);
    } else {
        tl_edge edge = graph->edges[roll_below(random, graph->edge_count)];
        graph_join(graph, edge.from, edge.to);
    }
}

// Hides the way it was made: new numbers for all but vertex 1, and edges in any order and
// direction.
static void disguise(tl_graph *graph, dice *random) {
    uint16_t *names = tl_allocate((size_t)graph->vertex_count + 1, sizeof *names);
    names[1] = 1;
    for (int vertex = 2; vertex <= graph->vertex_count; vertex++) {
        int other = roll_between(random, 2, vertex);
        names[vertex] = names[other];
        names[other] = (uint16_t)vertex;
    }
    for (int i = 0; i < graph->edge_count; i++) {
        tl_edge edge = {names[graph->edges[i].from], names[graph->edges[i].to]};
        int other = roll_below(random, i + 1);
        graph->edges[i] = graph->edges[other];
        graph->edges[other] = roll_percent(random, 50) ? edge : (tl_edge){edge.to, edge.from};
    }
    free(names);
}

static int choose_edges(const case_request *request, shape form, int vertices, dice *random) {
    if (request->size.rows)
        return request->size.columns;
    if (form.extras == NO_MORE || form.extras == CLOSE_THE_RING)
        return vertices - (form.extras == NO_MORE);
    int most = lesser(vertices * 5 / 2, TL_GRAPH_EDGES);
    return request->tier == TIER_FULL ? most : roll_between(random, vertices - 1, most);
}

static bool make_shape(const case_request *request, dice *random, shape form, tl_graph *graph) {
    int vertices = choose_size(request, random, 2, MOST_VERTICES).rows;
    if (form.vertices && !request->size.rows)
        vertices = form.vertices;
    int edges = choose_edges(request, form, vertices, random), width = roll_between(random, 2, 4);
    *graph = (tl_graph){.vertex_count = vertices};
    for (int vertex = 2; vertex <= vertices; vertex++)
        graph_join(graph, parent_of(vertex, form, width, random), vertex);
    while (graph->edge_count < edges)
        add_extra(graph, form, width, random);
    disguise(graph, random);
    return true;
}

#define FAMILY_OF(name, parents, extras, vertices)                                                 \
    static bool make_##name(const case_request *request, dice *random, void *input) {              \
        return make_shape(request, random, (shape){parents, extras, vertices}, input);             \
    }

FAMILY_OF(uniform, ANY_PARENT, AT_RANDOM, 0)
FAMILY_OF(tree, ANY_PARENT, NO_MORE, 0)
FAMILY_OF(path, PREVIOUS, NO_MORE, 0)
FAMILY_OF(ring, PREVIOUS, CLOSE_THE_RING, 0)
FAMILY_OF(star, ROOT, NO_MORE, 0)
FAMILY_OF(repeated, ANY_PARENT, REPEATS, 0)
FAMILY_OF(layers, LAYER_BEFORE, ACROSS_LAYERS, 0)
FAMILY_OF(word_edge, ANY_PARENT, AT_RANDOM, word_edge_side(random))

const case_family hide_and_seek_families[] = {
    {"uniform", N_("any size, a random tree with random edges added"), make_uniform, AT_ANY_SIZE},
    {"tree", N_("no edge to spare"), make_tree, AT_ANY_SIZE},
    {"path", N_("one line from vertex 1"), make_path, AT_ANY_SIZE},
    {"ring", N_("one cycle, which a depth-first search goes round the long way"), make_ring,
     AT_ANY_SIZE},
    {"star", N_("every vertex next to vertex 1, so that all tie"), make_star, AT_ANY_SIZE},
    {"repeated", N_("the same edges several times"), make_repeated, AT_ANY_SIZE},
    {"layers", N_("narrow layers with many shortest paths, and ties in the last"), make_layers,
     AT_ANY_SIZE},
    {"word-edge", N_("63, 64, 65, 127, 128 or 129 vertices"), make_word_edge, AT_ANY_SIZE},
    {"largest", N_("20,000 vertices and 50,000 edges, too many for an adjacency matrix"),
     make_uniform, AT_FULL_SIZE},
    {"long-path", N_("20,000 vertices in a line, for recursion that goes too deep"), make_path,
     AT_FULL_SIZE},
    {"long-layers", N_("thousands of layers, where marking too late takes exponential time"),
     make_layers, AT_FULL_SIZE},
    {0},
};

const workload hide_and_seek_workloads[] = {
    {"uniform", N_("20,000 vertices, 50,000 edges"), make_uniform, {20000, 50000}, 16},
    {"uniform-tenth", N_("the same with 2,000 and 5,000"), make_uniform, {2000, 5000}, 64},
    {"uniform-third", N_("the same with 6,000 and 15,000"), make_uniform, {6000, 15000}, 24},
    {"uniform-small", N_("the same with 600 and 1,500"), make_uniform, {600, 1500}, 128},
    {"tree", N_("a tree of 20,000"), make_tree, {20000, 19999}, 16},
    {"path", N_("a line of 20,000"), make_path, {20000, 19999}, 16},
    {"ring", N_("a cycle of 20,000"), make_ring, {20000, 20000}, 16},
    {"star", N_("a star of 20,000"), make_star, {20000, 19999}, 16},
    {"repeated", N_("a tree of 20,000 with 50,000 edges"), make_repeated, {20000, 50000}, 16},
    {"layers", N_("20,000 vertices in narrow layers"), make_layers, {20000, 50000}, 16},
    {"word-edge", N_("64 vertices, 160 edges"), make_word_edge, {64, 160}, 1024},
    {0},
};
