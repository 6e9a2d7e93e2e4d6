#include "cases/spec/edit/sketch/edges.h"

#include "base/memory.h"
#include "base/sets.h"
#include "cases/spec/generate/plan/roles.h"
#include "cases/spec/generate/rules/networks.h"
#include "cases/spec/generate/rules/tuples.h"
#include "cases/spec/model/evaluate.h"

static bool read_graph(case_axis *axis, const spec_rule *rule, sketched_graph *out) {
    spec_number vertices = 0;
    if (spec_evaluate(rule->vertices, &axis->place, &vertices) ||
        !range_holds((range){1, MOST_BYTES}, vertices))
        return false;
    *out = (sketched_graph){rule, .vertices = (size_t)vertices};
    for (size_t end = 0; end < 2; end++) {
        if (!(out->members[end] = member_quantity(axis->plan, rule, end)))
            return false;
        out->ends[end] = cells_below(&axis->place, axis->home, out->members[end]);
    }
    return out->ends[0].count == out->ends[1].count;
}

bool graph_on_axis(case_axis *axis, bool of_vertices, sketched_graph *out) {
    const spec_plan *plan = axis->plan;
    for (size_t i = 0; i < plan->constraint_count; i++) {
        const spec_rule *rule = plan->constraints[i].rule;
        if (rule->kind != RULE_GRAPH || rule->scope != axis->home ||
            rule->over->parent != axis->home)
            continue;
        const quantity *vertices =
            leading_count(plan, count_behind(plan, rule->vertices, &(spec_number){0}));
        if (of_vertices ? vertices == axis->count
                        : vertices != axis->count && count_of_list(plan, rule->over) == axis->count)
            return read_graph(axis, rule, out) &&
                   axis->length == (of_vertices ? out->vertices : out->ends[0].count);
    }
    return false;
}

void sketched_graph_free(sketched_graph *graph) {
    cell_list_free(&graph->ends[0]);
    cell_list_free(&graph->ends[1]);
}

size_t end_of_edge(const sketched_graph *graph, size_t edge, size_t end) {
    spec_number vertex = (spec_number)graph->ends[end].cells[edge]->number - graph->rule->first;
    return (size_t)range_nearest((range){0, graph->vertices - 1}, vertex);
}

static int *start_parts(const sketched_graph *graph) {
    int *parents = tl_allocate(graph->vertices, sizeof *parents);
    sets_start(parents, (int)graph->vertices - 1);
    return parents;
}

void spare_bridges(const sketched_graph *graph, bool *edge_goes) {
    g_autofree int *parents = start_parts(graph);
    for (int goes = 0; goes < 2; goes++)
        for (size_t edge = 0; edge < graph->ends[0].count; edge++) {
            int from = sets_root(parents, (int)end_of_edge(graph, edge, 0));
            int to = sets_root(parents, (int)end_of_edge(graph, edge, 1));
            if (edge_goes[edge] == goes && from != to) {
                edge_goes[edge] = false;
                parents[from] = to;
            }
        }
}

void merge_vertices(const sketched_graph *graph, const bool *goes, size_t *onto, bool *edge_goes) {
    g_autofree int *parents = start_parts(graph);
    size_t count = graph->ends[0].count;
    for (size_t edge = 0; edge < count; edge++) { // A vertex that stays is the root of its part.
        int from = sets_root(parents, (int)end_of_edge(graph, edge, 0));
        int to = sets_root(parents, (int)end_of_edge(graph, edge, 1));
        if (goes[from] || goes[to])
            parents[goes[from] ? from : to] = goes[from] ? to : from;
    }
    for (size_t vertex = 0; vertex < graph->vertices; vertex++)
        onto[vertex] = (size_t)sets_root(parents, (int)vertex);
    int traits = graph->rule->traits;
    g_auto(key_set) seen = {0};
    for (size_t edge = 0; edge < count; edge++) {
        size_t from = end_of_edge(graph, edge, 0), to = end_of_edge(graph, edge, 1);
        edge_goes[edge] = onto[from] == onto[to] && (goes[from] || goes[to]);
        if (!edge_goes[edge] && traits & GRAPH_SIMPLE)
            edge_goes[edge] = !key_set_add(NULL, &seen, edge_key(traits, onto[from], onto[to]));
    }
}
