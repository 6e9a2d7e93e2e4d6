#include "cases/spec/explain/graphs.h"

#include "base/memory.h"
#include "base/translation.h"
#include "cases/spec/explain/term.h"
#include "cases/spec/model/evaluate.h"
#include "system/memo.h"

enum { MOST_VERTICES = 1 << 16 };
enum {
    HAS_LOOP = 1,
    HAS_REPEATED_EDGE = 2,
    HAS_CYCLE = 4,
    HAS_ODD_CYCLE = 8,
    IS_CONNECTED = 16,
    HAS_LONE_VERTEX = 32,
    HAS_FORK = 64,
};

// Translators: these clauses qualify the word for cases.
const graph_property GRAPH_PROPERTIES[] = {
    {N_("%s has a loop"), HAS_LOOP, false, -1},
    {N_("%s has a repeated edge"), HAS_REPEATED_EDGE, false, -1},
    {N_("%s has a cycle"), HAS_CYCLE, false, 0},
    {N_("%s has no cycle"), HAS_CYCLE, true, 1},
    {N_("%s has a cycle of odd length, whichever way its edges go"), HAS_ODD_CYCLE, false, 2},
    {N_("%s is not connected"), IS_CONNECTED, true, 0},
    {N_("%s is connected"), IS_CONNECTED, false, 1},
    {N_("%s has a vertex with no edge"), HAS_LONE_VERTEX, false, 1},
    {N_("%s has a vertex with three edges or more"), HAS_FORK, false, 2},
    {0},
};

static bool is_value_in_hand(const spec_expression *expression) {
    bool is_in_hand = expression->operation == EXPR_VALUE;
    for (size_t i = 0; i < expression->operand_count; i++)
        is_in_hand &= !expression->operands[i];
    return is_in_hand;
}

// The variable as some rule names it.
static const spec_expression *column_named(const spec_description *spec,
                                           const spec_variable *variable) {
    for (const spec_rule *rule = spec->rules; rule < spec->rules + spec->rule_count; rule++)
        for (size_t i = 0; rule->condition && i < rule->condition->operand_count; i++) {
            const spec_expression *side = rule->condition->operands[i];
            if (side && is_value_in_hand(side) && side->variable == variable)
                return side;
        }
    return NULL;
}

// From `v_i <= N` or `v_i < N`, for the second column of some rows.
static bool guess_graph(const spec_description *spec, const spec_rule *rule, described_graph *out) {
    const spec_expression *bound = rule->condition;
    if (rule->kind != RULE_CONDITION ||
        (bound->operation != EXPR_AT_MOST && bound->operation != EXPR_LESS) ||
        !is_value_in_hand(bound->operands[0]) || !is_value_in_hand(bound->operands[1]))
        return false;
    const spec_variable *end = bound->operands[0]->variable;
    const spec_list *edges = end->list;
    if (subscript_count(edges) != 1 || edges->item_count < 2 || edges->items[1].variable != end ||
        edges->items[0].kind != ITEM_VALUE || edges->items[0].variable->type != TYPE_INTEGER ||
        subscript_count(bound->operands[1]->variable->list))
        return false;
    *out = (described_graph){edges->parent,
                             edges,
                             {column_named(spec, edges->items[0].variable), bound->operands[0]},
                             bound->operands[1],
                             bound->operation == EXPR_AT_MOST};
    return out->ends[0];
}

size_t graphs_of(const spec_description *spec, described_graph graphs[MOST_GRAPHS]) {
    size_t count = 0;
    for (size_t i = 0; i < spec->rule_count && count < MOST_GRAPHS; i++) {
        const spec_rule *rule = &spec->rules[i];
        if (rule->kind == RULE_GRAPH)
            graphs[count++] = (described_graph){rule->scope,
                                                rule->over,
                                                {rule->members[0], rule->members[1]},
                                                rule->vertices,
                                                rule->first,
                                                rule->traits & GRAPH_DIRECTED,
                                                true};
    }
    for (size_t i = 0; i < spec->rule_count && count == 0; i++)
        count += guess_graph(spec, &spec->rules[i], graphs);
    return count;
}

typedef struct {
    size_t leader; // Of its part of the graph; itself for the leader.
    bool is_on_other_side;
    size_t degree, edges_in, last_edge_out; // Edges count from 1.
} vertex;

typedef struct {
    size_t to, previous; // The one before it from the same vertex.
} edge;

typedef struct {
    const described_graph *graph;
    vertex *vertices;
    edge *edges;
    size_t vertex_count, edge_count, parts;
    memo pairs;
    unsigned found;
} graph_study;

static size_t leader_of(vertex *vertices, size_t start, bool *side) {
    size_t at = start;
    bool is_across = false;
    for (; vertices[at].leader != at; at = vertices[at].leader)
        is_across ^= vertices[at].is_on_other_side;
    vertices[start].leader = at;
    vertices[start].is_on_other_side = is_across;
    *side ^= is_across;
    return at;
}

static void join(graph_study *self, size_t from, size_t to) {
    bool are_across = false;
    size_t first = leader_of(self->vertices, from, &are_across);
    size_t second = leader_of(self->vertices, to, &are_across);
    if (first == second) {
        self->found |=
            (self->graph->is_directed ? 0 : HAS_CYCLE) | (are_across ? 0 : HAS_ODD_CYCLE);
        return;
    }
    self->vertices[first].leader = second;
    self->vertices[first].is_on_other_side = !are_across;
    self->parts--;
}

static bool add_edge(void *context, spec_place *place) {
    graph_study *self = context;
    size_t ends[2];
    for (int i = 0; i < 2; i++) {
        spec_number end = 0;
        if (spec_evaluate(self->graph->ends[i], place, &end) != EVALUATED ||
            end < self->graph->first || end - self->graph->first >= self->vertex_count)
            return false;
        ends[i] = (size_t)(end - self->graph->first);
        self->found |= ++self->vertices[ends[i]].degree > 2 ? HAS_FORK : 0;
    }
    bool turns = !self->graph->is_directed && ends[0] > ends[1];
    self->found |= ends[0] == ends[1] ? HAS_LOOP : 0;
    if (!memo_add(&self->pairs, (uint64_t)ends[turns] << 32 | ends[!turns]))
        self->found |= HAS_REPEATED_EDGE;
    join(self, ends[0], ends[1]);
    self->edges = tl_reallocate(self->edges, self->edge_count + 1, sizeof *self->edges);
    self->edges[self->edge_count++] = (edge){ends[1], self->vertices[ends[0]].last_edge_out};
    self->vertices[ends[0]].last_edge_out = self->edge_count;
    self->vertices[ends[1]].edges_in++;
    return true;
}

// Vertices that nothing enters are taken away, and a cycle is what stays.
static bool has_directed_cycle(graph_study *self) {
    g_autofree size_t *taken = tl_allocate(self->vertex_count, sizeof *taken);
    size_t count = 0;
    for (size_t i = 0; i < self->vertex_count; i++)
        if (self->vertices[i].edges_in == 0)
            taken[count++] = i;
    for (size_t i = 0; i < count; i++)
        for (size_t out = self->vertices[taken[i]].last_edge_out; out;
             out = self->edges[out - 1].previous)
            if (--self->vertices[self->edges[out - 1].to].edges_in == 0)
                taken[count++] = self->edges[out - 1].to;
    return count < self->vertex_count;
}

bool graph_has(const described_graph *graph, const graph_property *property, spec_place *place) {
    spec_number count = 0;
    if (spec_evaluate(graph->vertices, place, &count) != EVALUATED || count < 1 ||
        count > MOST_VERTICES)
        return false;
    graph_study self = {graph, tl_allocate((size_t)count, sizeof(vertex)),
                        .vertex_count = (size_t)count, .parts = (size_t)count};
    for (size_t i = 0; i < self.vertex_count; i++)
        self.vertices[i].leader = i;
    bool is_a_graph = spec_each_row(place, graph->scope, graph->edges, add_edge, &self);
    for (size_t i = 0; i < self.vertex_count; i++)
        self.found |= self.vertices[i].degree ? 0 : HAS_LONE_VERTEX;
    self.found |= self.parts == 1 ? IS_CONNECTED : 0;
    self.found |= graph->is_directed && has_directed_cycle(&self) ? HAS_CYCLE : 0;
    free(self.vertices);
    free(self.edges);
    memo_free(&self.pairs);
    return is_a_graph && !(self.found & property->finding) == property->is_negated;
}

void graph_write(const described_graph *graph, const graph_property *property, tl_text *out) {
    g_auto(tl_text) name = {0};
    if (graph->is_declared)
        tl_text_add(&name, _("the graph"));
    else
        tl_text_format(&name, _("the undirected graph of the edges (%s_i, %s_i)"),
                       graph->ends[0]->variable->name, graph->ends[1]->variable->name);
    tl_text_format(out, _(property->clause), name.data);
}
