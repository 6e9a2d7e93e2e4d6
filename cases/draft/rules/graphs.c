// Two columns as the edges of a graph, and what kind of graph that is.
#include "base/memory.h"
#include "base/random.h"
#include "base/sets.h"
#include "cases/draft/rules/finders.h"
#include "cases/spec/model/description.h"
#include "system/memo.h"

enum { DIRECTED_ACYCLIC = GRAPH_DIRECTED | GRAPH_ACYCLIC };

typedef struct {
    const int64_t *from, *to;
    size_t count;
    int first, last; // The vertices.
} edges;

static bool is_simple(edges graph) {
    g_auto(memo) seen = {0};
    for (size_t i = 0; i < graph.count; i++) {
        int64_t low = MIN(graph.from[i], graph.to[i]), high = MAX(graph.from[i], graph.to[i]);
        if (low == high || !memo_add(&seen, scramble((uint64_t)(low << 32 | high))))
            return false;
    }
    return true;
}

static size_t joining_edges(edges graph) {
    g_autofree int *parents = tl_allocate((size_t)graph.last + 1, sizeof *parents);
    size_t joined = 0;
    sets_start(parents, graph.last);
    for (size_t i = 0; i < graph.count; i++) {
        int from = (int)graph.from[i], to = (int)graph.to[i];
        joined += sets_root(parents, from) != sets_root(parents, to);
        sets_join(parents, from, to);
    }
    return joined;
}

// Takes away the vertices into which no edge leads, with their edges, for as long as there are any.
static bool has_directed_cycle(edges graph) {
    size_t room = (size_t)graph.last + 1, ready_count = 0, taken = 0;
    g_autofree size_t *memory = tl_allocate(3 * room + graph.count, sizeof *memory);
    size_t *waiting = memory, *ready = waiting + room, *last_edge = ready + room;
    size_t *edge_before = last_edge + room; // Edges are counted from one here.
    for (size_t i = 0; i < graph.count; i++) {
        waiting[graph.to[i]]++;
        edge_before[i] = last_edge[graph.from[i]];
        last_edge[graph.from[i]] = i + 1;
    }
    for (size_t vertex = 0; vertex < room; vertex++)
        if (!waiting[vertex])
            ready[ready_count++] = vertex;
    for (; taken < ready_count; taken++)
        for (size_t edge = last_edge[ready[taken]]; edge; edge = edge_before[edge - 1])
            if (--waiting[graph.to[edge - 1]] == 0)
                ready[ready_count++] = (size_t)graph.to[edge - 1];
    return taken < room;
}

typedef struct {
    bool simple, connected, forest, directed_acyclic;
    size_t most_edges;
} traits_seen;

static traits_seen see_traits(const field *column, const field *vertices, int first) {
    traits_seen seen = {true, true, true, true};
    const group *rows = column->group;
    size_t row = 0, work = 0;
    for (size_t owner = 0; owner < rows->parent->count; owner++) {
        int count = (int)field_seen_from(vertices, rows->parent, owner);
        bool has_edges = row < rows->count && rows->owners[row] == owner;
        size_t end = has_edges ? group_run_end(rows, row) : row;
        edges graph = {column->numbers + row, column[1].numbers + row, end - row, first,
                       MAX(first + count - 1, 0)};
        work += (size_t)count;
        if (work > 4 * (size_t)MOST_VERTICES)
            return (traits_seen){0};
        size_t joined = joining_edges(graph);
        seen.simple = seen.simple && is_simple(graph);
        seen.connected &= joined + 1 >= (size_t)count;
        seen.forest &= joined == graph.count;
        seen.directed_acyclic = seen.directed_acyclic && !has_directed_cycle(graph);
        seen.most_edges = MAX(seen.most_edges, graph.count);
        row = end;
    }
    return seen;
}

static draft_rule *add_trait(rule_list *rules, rule_weight weight, const draft_rule *ceiling,
                             int traits) {
    g_autofree char *text = graph_rule_text(rules->data, ceiling->first, ceiling->second, traits);
    draft_rule *rule = rule_note(rules, weight, "%s", text);
    rule->part = PART_GRAPH;
    rule->first = ceiling->first;
    rule->second = ceiling->second;
    rule->traits = traits;
    return rule;
}

static void add_traits(rule_list *rules, const draft_rule *ceiling, traits_seen seen) {
    rule_weight weight = seen.most_edges >= 3 ? WEIGHT_STRIKING : WEIGHT_LIKELY;
    const draft_rule *tree =
        seen.connected && seen.forest
            ? add_trait(rules, weight, ceiling, GRAPH_SIMPLE | GRAPH_CONNECTED | GRAPH_ACYCLIC)
            : NULL;
    if (seen.simple)
        rule_follows_from(add_trait(rules, WEIGHT_LIKELY, ceiling, GRAPH_SIMPLE), tree);
    if (seen.connected)
        rule_follows_from(add_trait(rules, weight, ceiling, GRAPH_CONNECTED), tree);
    draft_rule *forest =
        seen.forest ? add_trait(rules, seen.most_edges >= 4 ? WEIGHT_LIKELY : WEIGHT_CHANCE,
                                ceiling, GRAPH_ACYCLIC)
                    : NULL;
    rule_follows_from(forest, tree);
    if (!seen.directed_acyclic)
        return;
    draft_rule *acyclic = add_trait(rules, WEIGHT_LIKELY, ceiling, DIRECTED_ACYCLIC);
    rule_follows_from(acyclic, tree);
    rule_follows_from(acyclic, forest);
}

void find_graph(rule_list *rules, field *column) {
    const field *next = column->type == FIELD_INTEGER ? field_beside(rules->data, column) : NULL;
    const draft_rule *ceiling = rule_stated_for(rules, column, PART_CEILING);
    const draft_rule *other = next ? rule_stated_for(rules, next, PART_CEILING) : NULL;
    if (!ceiling || !other || ceiling->second != other->second ||
        ceiling->offset != other->offset || column->group->kind != GROUP_LIST ||
        column->group->parent->kind == GROUP_LIST || ceiling->second->group == column->group ||
        ceiling->second->most > MOST_VERTICES || !column->follows_ceiling ||
        (column > rules->data->fields && graph_rule(rules, column - 1, 0)))
        return;
    int first = ceiling->offset + 1;
    if (column->low.value != first || next->low.value != first)
        return;
    traits_seen seen = see_traits(column, ceiling->second, first);
    if (seen.most_edges >= 2 && (seen.simple || seen.connected))
        add_traits(rules, ceiling, seen);
}
