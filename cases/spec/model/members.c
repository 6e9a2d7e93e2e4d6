#include "cases/spec/model/members.h"

#include "base/memory.h"
#include "base/sets.h"
#include "cases/spec/model/evaluate.h"

#include <limits.h>
#include <string.h>

enum { NEAR_CELLS = 2048 };

typedef struct {
    const spec_rule *rule;
    size_t rows;
    spec_cell *memory; // What has not been handed out.

    // A set of tuples, which lie one after another. A bucket holds a tuple's number and one.
    spec_cell *tuples, *buckets;
    size_t tuple_count, bucket_count;

    spec_number vertices;
    int *parents;     // Of the vertices' sets.
    spec_cell *names; // Where vertices far outnumber edges: buckets of each and its new number.
    int used, joined; // Vertices so numbered, and edges that joined two sets.
    spec_cell *edges; // Two cells each.
    size_t edge_count;
} check;

static spec_cell *take(check *state, size_t count) {
    spec_cell *cells = memset(state->memory, 0, count * sizeof(spec_cell));
    state->memory += count;
    return cells;
}

static uint64_t mixed(uint64_t hash, int64_t number) {
    hash = (hash ^ (uint64_t)number) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93U;
    return hash ^ hash >> 32;
}

static const spec_list *whole_list(const spec_rule *rule, size_t member) {
    return rule->members[member]->operation == EXPR_WHOLE ? rule->members[member]->list : NULL;
}

static bool same_tuple(const spec_rule *rule, const spec_cell *one, const spec_cell *other) {
    for (size_t i = 0; i < rule->member_count; i++) {
        const spec_list *list = whole_list(rule, i);
        if (!list ? one[i].number != other[i].number
                  : one[i].rows->count != other[i].rows->count ||
                        memcmp(one[i].rows->cells, other[i].rows->cells,
                               one[i].rows->count * list->width * sizeof(spec_cell)) != 0)
            return false;
    }
    return true;
}

// Adds the tuple that lies after the set's last one. False if the set has it already.
static bool add_tuple(check *state) {
    const spec_rule *rule = state->rule;
    const spec_cell *tuple = state->tuples + state->tuple_count * rule->member_count;
    uint64_t hash = 0;
    for (size_t i = 0; i < rule->member_count; i++) {
        const spec_list *list = whole_list(rule, i);
        size_t count = list ? tuple[i].rows->count * list->width : 1;
        const spec_cell *cells = list ? tuple[i].rows->cells : &tuple[i];
        for (size_t at = 0; at < count; at++)
            hash = mixed(hash + 1, cells[at].number);
    }
    for (;; hash++) {
        int64_t *bucket = &state->buckets[hash & (state->bucket_count - 1)].number;
        if (!*bucket) {
            *bucket = (int64_t)++state->tuple_count;
            return true;
        }
        if (same_tuple(rule, tuple, state->tuples + (size_t)(*bucket - 1) * rule->member_count))
            return false;
    }
}

static spec_evaluation read_members(const spec_rule *rule, spec_place *place, spec_cell *tuple) {
    for (size_t i = 0; i < rule->member_count; i++) {
        const spec_list *list = whole_list(rule, i);
        spec_number number = 0;
        spec_evaluation outcome = spec_evaluate(rule->members[i], place, &number);
        if (outcome)
            return outcome;
        tuple[i].number = (int64_t)number;
        if (list) {
            spec_place there = *place;
            spec_locate(rule->members[i], &there);
            tuple[i].rows = spec_enter(&there, list);
        }
    }
    return EVALUATED;
}

static int vertex_number(check *state, int64_t vertex) {
    if (!state->names)
        return (int)(vertex - state->rule->first);
    for (uint64_t hash = mixed(0, vertex);; hash++) {
        spec_cell *bucket = &state->names[2 * (hash & (2 * state->bucket_count - 1))];
        if (!bucket[1].number) {
            bucket[0].number = vertex;
            bucket[1].number = ++state->used;
        }
        if (bucket[0].number == vertex)
            return (int)bucket[1].number - 1;
    }
}

static bool add_edge(check *state, spec_cell *ends) {
    int traits = state->rule->traits;
    int from = vertex_number(state, ends[0].number), to = vertex_number(state, ends[1].number);
    bool is_turned = !(traits & GRAPH_DIRECTED) && from > to;
    ends[0].number = is_turned ? to : from;
    ends[1].number = is_turned ? from : to;
    memcpy(state->edges + 2 * state->edge_count++, ends, 2 * sizeof(spec_cell));
    if (traits & GRAPH_SIMPLE && (from == to || !add_tuple(state)))
        return false;
    if (sets_root(state->parents, from) == sets_root(state->parents, to))
        return !(traits & GRAPH_ACYCLIC) || traits & GRAPH_DIRECTED;
    sets_join(state->parents, from, to);
    state->joined++;
    return true;
}

static bool add_row(void *context, spec_place *place) {
    check *state = context;
    const spec_rule *rule = state->rule;
    spec_cell *tuple = state->tuples + state->tuple_count * rule->member_count;
    spec_evaluation outcome = read_members(rule, place, tuple);
    if (outcome)
        return outcome == BEYOND_THE_LIST;
    for (size_t i = 0; rule->kind != RULE_DISTINCT && i < rule->member_count; i++)
        if (tuple[i].number < rule->first || tuple[i].number >= rule->first + state->vertices)
            return false;
    return rule->kind == RULE_GRAPH ? add_edge(state, tuple) : add_tuple(state);
}

// Takes away vertices that no edge enters, until none is left.
static bool has_no_cycle(check *state, size_t vertices) {
    spec_cell *entering = take(state, vertices), *last_edge = take(state, vertices);
    spec_cell *ready = take(state, vertices), *earlier_edge = take(state, state->edge_count);
    for (size_t edge = 0; edge < state->edge_count; edge++) {
        earlier_edge[edge] = last_edge[state->edges[2 * edge].number];
        last_edge[state->edges[2 * edge].number].number = (int64_t)edge + 1;
        entering[state->edges[2 * edge + 1].number].number++;
    }
    size_t count = 0;
    for (size_t vertex = 0; vertex < vertices; vertex++)
        if (!entering[vertex].number)
            ready[count++].number = (int64_t)vertex;
    for (size_t i = 0; i < count; i++)
        for (int64_t edge = last_edge[ready[i].number].number; edge;
             edge = earlier_edge[edge - 1].number)
            if (!--entering[state->edges[2 * edge - 1].number].number)
                ready[count++] = state->edges[2 * edge - 1];
    return count == vertices;
}

static bool is_graph(check *state, spec_place *place) {
    const spec_rule *rule = state->rule;
    if (spec_evaluate(rule->vertices, place, &state->vertices) || state->vertices < 0)
        return false;
    size_t vertices = 2 * state->rows;
    if (state->vertices > (spec_number)vertices)
        state->names = take(state, 4 * state->bucket_count);
    else
        vertices = (size_t)state->vertices;
    state->edges = take(state, 2 * state->rows);
    state->parents = (int *)state->memory;
    state->memory += vertices / 2 + 1;
    sets_start(state->parents, (int)vertices);
    if (!spec_each_row(place, rule->scope, rule->over, add_row, state))
        return false;
    if (rule->traits & GRAPH_CONNECTED && state->joined + 1 < state->vertices)
        return false;
    return !(rule->traits & GRAPH_ACYCLIC && rule->traits & GRAPH_DIRECTED) ||
           has_no_cycle(state, vertices);
}

static bool count_rows(void *context, spec_place *place) {
    check *state = context;
    const spec_list *over = state->rule->over;
    state->rows += spec_row_at(place, over->parent)[over->slot].rows->count;
    return true;
}

bool spec_members_hold(const spec_rule *rule, spec_place *place) {
    check state = {.rule = rule, .bucket_count = 4};
    spec_each_row(place, rule->scope, rule->over->parent, count_rows, &state);
    if (state.rows > INT_MAX / 4)
        return false;
    while (state.bucket_count < 2 * state.rows)
        state.bucket_count *= 2;
    size_t tuple_cells = (state.rows + 1) * rule->member_count;
    size_t needed = tuple_cells + state.bucket_count;
    if (rule->kind == RULE_GRAPH)
        needed += 4 * state.bucket_count + 10 * state.rows + 1;
    spec_cell near[NEAR_CELLS];
    spec_cell *far = needed > NEAR_CELLS ? tl_reallocate(NULL, needed, sizeof *far) : NULL;
    state.memory = far ? far : near;
    state.tuples = take(&state, tuple_cells);
    state.buckets = take(&state, state.bucket_count);
    state.vertices = (spec_number)state.rows; // A permutation has as many numbers as rows.
    bool holds = rule->kind == RULE_GRAPH
                     ? is_graph(&state, place)
                     : spec_each_row(place, rule->scope, rule->over, add_row, &state);
    free(far);
    return holds;
}
