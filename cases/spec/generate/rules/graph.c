// A whole graph is drawn as the wish. Each edge is still checked as it comes, which mends an edited
// graph and cuts short the search for all tiny ones.
#include "cases/spec/generate/rules/graph.h"

#include "base/sets.h"
#include "cases/spec/generate/plan/conditions.h"
#include "cases/spec/generate/plan/expressions.h"
#include "cases/spec/generate/plan/rising.h"
#include "cases/spec/generate/plan/roles.h"
#include "cases/spec/generate/rules/networks.h"
#include "cases/spec/generate/rules/tuples.h"

typedef struct {
    const spec_expression *edges; // May be NULL.
    int wished_traits, order;
    bool share_a_list;
} graph_plan;

typedef struct {
    network_wish wish; // It has no vertices if their number is not known.
    size_t *wished;
    size_t done, parts;
    int *parents; // NULL if the parts are not followed.
    key_set seen;
    bool is_trusted; // The wish is legal, and nothing will change it.
} edges_so_far;

static bool is_forest(int traits) {
    return (traits & (GRAPH_ACYCLIC | GRAPH_DIRECTED)) == GRAPH_ACYCLIC;
}

static void bound_edges(spec_plan *plan, const spec_rule *rule, const spec_expression *edges) {
    const spec_expression *of_a_tree = build_plus(plan, rule->vertices, -1);
    if (rule->traits & GRAPH_CONNECTED)
        condition_derive(plan, rule, rule->scope, of_a_tree, EXPR_AT_MOST, edges);
    if (is_forest(rule->traits)) {
        condition_derive(plan, rule, rule->scope, edges, EXPR_AT_MOST,
                         build(plan, EXPR_MAXIMUM, of_a_tree, build_number(plan, 0)));
    } else if (rule->traits & GRAPH_SIMPLE) {
        bool goes_both_ways = rule->traits & GRAPH_DIRECTED && !(rule->traits & GRAPH_ACYCLIC);
        condition_derive(plan, rule, rule->scope, edges, EXPR_AT_MOST,
                         build(plan, EXPR_DIVIDE,
                               build(plan, EXPR_MULTIPLY, rule->vertices, of_a_tree),
                               build_number(plan, goes_both_ways ? 1 : 2)));
    }
    const quantity *vertex_count = count_behind(plan, rule->vertices, &(spec_number){0});
    const quantity *edge_count = count_behind(plan, edges, &(spec_number){0});
    if (vertex_count && edge_count && vertex_count != edge_count) {
        plan->quantities[vertex_count->number].counts_vertices = true;
        plan->quantities[edge_count->number].counts_edges = true;
    }
}

static void derive(spec_plan *plan, constraint *own) {
    const spec_rule *rule = own->rule;
    graph_plan *planned = plan_keep(plan, 0, sizeof *planned);
    own->prepared = planned;
    watch_members(plan, own);
    bound_members(plan, rule, rule->vertices);
    if (rule->traits & (GRAPH_SIMPLE | GRAPH_ACYCLIC))
        condition_derive(plan, rule, rule->over, build_number(plan, 2), EXPR_AT_MOST,
                         rule->vertices);
    *planned = (graph_plan){build_row_count(plan, rule->scope, rule->over), rule->traits,
                            .share_a_list = members_share_a_list(plan, rule)};
    if (planned->edges)
        bound_edges(plan, rule, planned->edges);
    const quantity *from = member_quantity(plan, rule, 0), *to = member_quantity(plan, rule, 1);
    if (from && to)
        planned->order = (least_rise(plan, from, to) >= 0) - (least_rise(plan, to, from) >= 0);
    for (size_t i = 0; i < plan->spec->rule_count; i++)
        if (plan->spec->rules[i].kind == RULE_DISTINCT && plan->spec->rules[i].over == rule->over)
            planned->wished_traits |= GRAPH_SIMPLE;
}

static void begin(filling *state, const constraint *own) {
    const graph_plan *planned = own->prepared;
    edges_so_far *kept = state->kept[own->number] = filling_take(state, 1, sizeof *kept);
    range vertices = outlook_range(&state->view, own->rule->vertices);
    range edges = planned->edges ? outlook_range(&state->view, planned->edges) : EVERYTHING;
    if (!range_is_point(vertices) || !range_is_point(edges) || vertices.low < 1 ||
        vertices.low > INT64_MAX || !range_holds((range){1, 4 * MOST_BYTES}, edges.low))
        return;
    kept->wish = (network_wish){(size_t)vertices.low, (size_t)edges.low, planned->wished_traits,
                                planned->order};
    kept->parts = kept->wish.vertices;
    int traits = own->rule->traits;
    if ((traits & GRAPH_CONNECTED || is_forest(traits)) && vertices.low <= MOST_BYTES) {
        kept->parents = filling_take(state, kept->parts, sizeof(int));
        sets_start(kept->parents, (int)kept->parts - 1);
    }
}

static bool has_no_other_rules(const spec_plan *plan, const constraint *own) {
    for (size_t end = 0; end < 2; end++) {
        const quantity *member = member_quantity(plan, own->rule, end);
        if (member->constraints.count > 1 || member->member_count ||
            (member->live_count && !member->heeds[member->live_count - 1].limit))
            return false;
    }
    return true;
}

static bool aim(filling *state, const constraint *own, const quantity *asked, range *wished) {
    const graph_plan *planned = own->prepared;
    edges_so_far *kept = state->kept[own->number];
    size_t edge = planned->share_a_list ? kept->done : state->place.row[asked->list->depth];
    if (edge >= kept->wish.edges || state->looseness > 1 ||
        !member_quantity(state->plan, own->rule, 0) || !member_quantity(state->plan, own->rule, 1))
        return false;
    if (!kept->wished) {
        kept->wished = draw_network(state, kept->wish);
        kept->is_trusted =
            !state->order->guide && !state->looseness && has_no_other_rules(state->plan, own);
    }
    size_t end = kept->wished[2 * edge + member_number(state->plan, own->rule, asked)];
    *wished = range_at(own->rule->first + (spec_number)end);
    return false;
}

static bool read_edge(filling *state, const constraint *own, size_t ends[2]) {
    const edges_so_far *kept = state->kept[own->number];
    for (size_t i = 0; i < 2; i++) {
        int64_t vertex = 0;
        if (!read_member(state, own->rule, i, &vertex))
            return false;
        ends[i] = (size_t)vertex - (size_t)own->rule->first;
        if (ends[i] >= kept->wish.vertices)
            return false;
    }
    return true;
}

static bool joins_parts(const edges_so_far *kept, const size_t ends[2]) {
    return sets_root(kept->parents, (int)ends[0]) != sets_root(kept->parents, (int)ends[1]);
}

static bool minds_repeats(int traits) {
    return traits & GRAPH_SIMPLE && !is_forest(traits);
}

static bool allows(filling *state, const constraint *own, const quantity *asked, range values) {
    (void)asked;
    const edges_so_far *kept = state->kept[own->number];
    int traits = own->rule->traits;
    size_t ends[2];
    if (kept->is_trusted || !range_is_point(values) || !read_edge(state, own, ends))
        return true;
    if (ends[0] == ends[1] && traits & (GRAPH_SIMPLE | GRAPH_ACYCLIC))
        return false;
    if (minds_repeats(traits) && key_set_holds(&kept->seen, edge_key(traits, ends[0], ends[1])))
        return false;
    bool must_join = is_forest(traits) || kept->parts > kept->wish.edges - kept->done;
    return !kept->parents || !must_join || joins_parts(kept, ends);
}

static bool commit(filling *state, const constraint *own) {
    edges_so_far *kept = state->kept[own->number];
    size_t ends[2];
    kept->done++;
    if (kept->is_trusted || !read_edge(state, own, ends)) {
        kept->parents = NULL;
        return true;
    }
    if (minds_repeats(own->rule->traits))
        key_set_add(state, &kept->seen, edge_key(own->rule->traits, ends[0], ends[1]));
    if (kept->parents && joins_parts(kept, ends)) {
        sets_join(kept->parents, (int)ends[0], (int)ends[1]);
        kept->parts--;
    }
    return true;
}

const rule_kind GRAPH_RULE = {derive, begin, aim, allows, commit};
