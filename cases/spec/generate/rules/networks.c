// Edges first run from a lower vertex to a higher one. Then the vertices get their labels.
#include "cases/spec/generate/rules/networks.h"

enum { CROWDED = 3 }; // Pairs to an edge, below which they are dealt and not drawn.

typedef struct {
    filling *state;
    network_wish wish;
    network_shape shape;
    size_t used; // Vertices that may have an edge.
    size_t *ends, count;
    key_set seen;
} drawing;

static bool goes_both_ways(const drawing *graph) {
    return (graph->wish.traits & (GRAPH_DIRECTED | GRAPH_ACYCLIC)) == GRAPH_DIRECTED &&
           !graph->wish.order;
}

static wide_number pairs_among(const drawing *graph, size_t vertices) {
    return (wide_number)vertices * (vertices - 1) / (goes_both_ways(graph) ? 1 : 2);
}

static void add_edge(drawing *graph, size_t from, size_t to) {
    if (graph->wish.traits & GRAPH_SIMPLE &&
        (from == to ||
         !key_set_add(graph->state, &graph->seen, edge_key(graph->wish.traits, from, to))))
        return;
    graph->ends[2 * graph->count] = from;
    graph->ends[2 * graph->count++ + 1] = to;
}

static size_t parent_of(drawing *graph, size_t vertex) {
    size_t half = (graph->used + 1) / 2;
    dice *random = &graph->state->random;
    switch (graph->shape) {
    case NETWORK_PATH:
        return vertex - 1;
    case NETWORK_STAR:
        return 0;
    case NETWORK_CATERPILLAR:
        return vertex < half ? vertex - 1 : roll_place(random, half);
    case NETWORK_BINARY:
        return (vertex - 1) / 2;
    case NETWORK_BROOM:
        return MIN(vertex, half) - 1;
    case NETWORK_DEEP:
        return vertex - 1 - roll_place(random, MIN(vertex, 3));
    default:
        return roll_place(random, vertex);
    }
}

// A forest leaves out edges of the tree at random.
static void add_tree(drawing *graph) {
    size_t wanted = MIN(graph->wish.edges, graph->used - 1);
    for (size_t vertex = 1; graph->count < wanted; vertex++)
        if (roll_place(&graph->state->random, graph->used - vertex) < wanted - graph->count)
            add_edge(graph, parent_of(graph, vertex), vertex);
}

static void deal_edges(drawing *graph) {
    size_t count = 0, used = graph->used;
    size_t *pairs = filling_take(graph->state, (size_t)pairs_among(graph, used), sizeof *pairs);
    for (size_t from = 0; from < used; from++)
        for (size_t to = goes_both_ways(graph) ? 0 : from + 1; to < used; to++)
            if (from != to)
                pairs[count++] = from * used + to;
    shuffle_numbers(&graph->state->random, pairs, count);
    for (size_t i = 0; i < count && graph->count < graph->wish.edges; i++)
        add_edge(graph, pairs[i] / used, pairs[i] % used);
}

// Short edges keep a long graph long.
static void draw_edges(drawing *graph) {
    dice *random = &graph->state->random;
    size_t reach = 4 * (graph->wish.edges / graph->used + 1), used = graph->used;
    bool is_long = graph->shape == NETWORK_PATH || graph->shape == NETWORK_DEEP;
    bool avoids_loops = graph->wish.traits & GRAPH_ACYCLIC || roll_percent(random, 50);
    if (is_long && graph->count < graph->wish.edges && goes_both_ways(graph) &&
        roll_percent(random, 50))
        add_edge(graph, used - 1, 0);
    while (graph->count < graph->wish.edges) {
        size_t from = roll_place(random, used), to = roll_place(random, used);
        if (is_long && 2 * reach < used)
            to = from + to % reach < used ? from + to % reach : from - to % reach;
        if (from == to && avoids_loops && used > 1)
            continue;
        bool is_turned = from > to && !goes_both_ways(graph);
        add_edge(graph, is_turned ? to : from, is_turned ? from : to);
    }
}

static size_t vertices_to_use(drawing *graph) {
    network_wish wish = graph->wish;
    size_t most = MIN(wish.vertices, 2 * wish.edges + 1), least = 2;
    if (wish.traits & GRAPH_CONNECTED)
        return most;
    if (graph->shape == NETWORK_RANDOM)
        return most;
    if (graph->shape != NETWORK_DENSE || (wish.traits & ~GRAPH_SIMPLE) == GRAPH_ACYCLIC)
        return roll_percent(&graph->state->random, 70) ? MIN(most, wish.edges + 1) : most;
    while (least < most && pairs_among(graph, least) < wish.edges)
        least++;
    return MIN(least, most);
}

static size_t *draw_labels(drawing *graph, bool is_plain) {
    dice *random = &graph->state->random;
    size_t vertices = graph->wish.vertices, count = MIN(vertices, 4 * graph->used);
    size_t *labels = filling_take(graph->state, count, sizeof *labels);
    int kind = is_plain ? 0 : roll_below(random, 4);
    for (size_t i = 0; i < count; i++) {
        size_t spread = count > 1 ? (size_t)((wide_number)i * (vertices - 1) / (count - 1)) : 0;
        labels[i] = kind == 1 ? vertices - 1 - i : spread;
        labels[i] = kind == 0 ? i : labels[i];
    }
    if (kind > 1)
        shuffle_numbers(random, labels, count);
    return labels;
}

// A path that is asked for begins at the first vertex, where a search will.
static size_t *dress(drawing *graph) {
    dice *random = &graph->state->random;
    network_shape wished = graph->state->style.network;
    bool is_plain = (wished == NETWORK_PATH || wished == NETWORK_STAR) && roll_percent(random, 70);
    const size_t *labels = draw_labels(graph, is_plain);
    size_t count = graph->count;
    size_t *order = filling_take(graph->state, count, sizeof *order);
    size_t *ends = filling_take(graph->state, 2 * graph->wish.edges, sizeof *ends);
    int kind = roll_below(random, 4);
    for (size_t i = 0; i < count; i++)
        order[i] = kind == 1 ? count - 1 - i : i;
    if (kind > 1)
        shuffle_numbers(random, order, count);
    bool may_turn = !(graph->wish.traits & GRAPH_DIRECTED) && roll_percent(random, 70);
    for (size_t i = 0; i < count; i++) {
        size_t from = labels[graph->ends[2 * order[i]]], to = labels[graph->ends[2 * order[i] + 1]];
        bool turns = graph->wish.order ? (from > to) == (graph->wish.order > 0)
                                       : may_turn && roll_percent(random, 50);
        ends[2 * i + turns] = from;
        ends[2 * i + !turns] = to;
    }
    return ends;
}

size_t *draw_network(filling *state, network_wish wish) {
    drawing graph = {state, wish, state->style.network};
    if (graph.shape == NETWORK_ANY)
        graph.shape =
            roll_percent(&state->random, 50)
                ? NETWORK_RANDOM
                : (network_shape)roll_between(&state->random, NETWORK_PATH, NETWORK_DENSE);
    graph.used = vertices_to_use(&graph);
    graph.ends = filling_take(state, 2 * wish.edges, sizeof *graph.ends);
    bool is_forest = (wish.traits & (GRAPH_ACYCLIC | GRAPH_DIRECTED)) == GRAPH_ACYCLIC;
    if (is_forest)
        graph.wish.traits &= ~GRAPH_SIMPLE; // It is, with no need to look.
    if (is_forest || wish.traits & GRAPH_CONNECTED ||
        (graph.shape != NETWORK_RANDOM && graph.shape != NETWORK_DENSE))
        add_tree(&graph);
    if (graph.wish.traits & GRAPH_SIMPLE &&
        pairs_among(&graph, graph.used) <= (wide_number)CROWDED * wish.edges)
        deal_edges(&graph);
    else
        draw_edges(&graph);
    return dress(&graph);
}
