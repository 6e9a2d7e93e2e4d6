#include "cases/spec/generate/rules/pattern.h"

#include "cases/spec/generate/fill/shapes.h"
#include "cases/spec/generate/plan/conditions.h"
#include "cases/spec/generate/plan/expressions.h"
#include "cases/spec/model/pattern.h"

#include <string.h>

enum { MOST_LAYERS = 2 * PATTERN_MOST_STATES };

// Layer k says from which states a word can end in exactly k more letters. From `repeats_from` on
// they go round and round; if that was not seen, it is their count, and anything may follow.
typedef struct {
    bool *layers[MOST_LAYERS];
    size_t count, repeats_from;
} endings;

static bool can_end(const endings *ways, size_t state, size_t letters) {
    if (letters >= ways->count && ways->repeats_from == ways->count)
        return true;
    if (letters >= ways->count)
        letters = ways->repeats_from +
                  (letters - ways->repeats_from) % (ways->count - ways->repeats_from);
    return ways->layers[letters][state];
}

static bool has_member(const quantity *letter, const spec_pattern_edge *edge) {
    return member_from(letter, edge->first, 1) <= edge->last;
}

static void find_endings(spec_plan *plan, const spec_pattern *pattern, const quantity *letter,
                         endings *ways) {
    for (; ways->count < MOST_LAYERS; ways->count++) {
        bool *layer = plan_keep(plan, pattern->state_count, sizeof *layer);
        for (size_t at = 0; at < pattern->state_count; at++) {
            const spec_pattern_state *from = &pattern->states[at];
            layer[at] = !ways->count && from->accepts;
            for (size_t i = 0; ways->count && i < from->edge_count && !layer[at]; i++)
                layer[at] = ways->layers[ways->count - 1][from->edges[i].next] &&
                            has_member(letter, &from->edges[i]);
        }
        for (ways->repeats_from = 0; ways->repeats_from < ways->count; ways->repeats_from++)
            if (memcmp(ways->layers[ways->repeats_from], layer, pattern->state_count) == 0)
                return;
        ways->layers[ways->count] = layer;
    }
    ways->repeats_from = ways->count;
}

static void restrict_letters(spec_plan *plan, const spec_pattern *pattern, quantity *letter) {
    g_autoptr(GArray) used = g_array_new(false, false, sizeof(range));
    for (size_t at = 0; at < pattern->state_count; at++)
        for (size_t i = 0; i < pattern->states[at].edge_count; i++) {
            range edge = {pattern->states[at].edges[i].first, pattern->states[at].edges[i].last};
            g_array_append_val(used, edge);
        }
    if (used->len)
        quantity_restrict(plan, letter, &g_array_index(used, range, 0), used->len);
}

// That `value` is among the possible lengths from `first` up to `end`, less `first`.
static const spec_expression *build_among(spec_plan *plan, const spec_expression *value,
                                          const endings *ways, size_t first, size_t end) {
    g_autoptr(GPtrArray) operands = g_ptr_array_new();
    g_ptr_array_add(operands, (void *)value);
    for (size_t at = first; at < end; at++)
        for (int side = 0; side < 2; side++)
            if (ways->layers[at][0] &&
                (at == (side ? end - 1 : first) || !ways->layers[side ? at + 1 : at - 1][0]))
                g_ptr_array_add(operands, (void *)build_number(plan, (spec_number)(at - first)));
    if (operands->len == 1)
        return NULL;
    return build_node(plan, EXPR_AMONG, operands->len,
                      (const spec_expression *const *)operands->pdata);
}

static void restrict_length(spec_plan *plan, const spec_rule *rule, const endings *ways) {
    if (ways->repeats_from == ways->count)
        return;
    const spec_expression *length = build_length(plan, rule->over);
    const spec_expression *start = build_number(plan, (spec_number)ways->repeats_from);
    const spec_expression *phase =
        build(plan, EXPR_REMAINDER, build(plan, EXPR_SUBTRACT, length, start),
              build_number(plan, (spec_number)(ways->count - ways->repeats_from)));
    const spec_expression *early = build_among(plan, length, ways, 0, ways->repeats_from);
    const spec_expression *late = build_among(plan, phase, ways, ways->repeats_from, ways->count);
    if (late)
        late = build(plan, EXPR_AND, build(plan, EXPR_AT_MOST, start, length), late);
    const spec_expression *test = early ? early : late;
    if (early && late)
        test = build(plan, EXPR_OR, early, late);
    if (test)
        condition_add(plan, (condition){test, rule->over->parent, rule, .is_derived = true});
}

static void derive(spec_plan *plan, constraint *own) {
    const spec_rule *rule = own->rule;
    quantity *letter = quantity_of(plan, rule->over->items[0].variable);
    endings *ways = plan_keep(plan, 0, sizeof *ways);
    restrict_letters(plan, rule->pattern, letter);
    find_endings(plan, rule->pattern, letter, ways);
    restrict_length(plan, rule, ways);
    own->prepared = ways;
    own->opener = rule->over;
    plan_note(plan, &letter->constraints, own->number);
}

static void begin(filling *state, const constraint *own) {
    state->kept[own->number] = (void *)own->rule->pattern->states;
}

static bool leads_on(const filling *state, const constraint *own, const spec_pattern_edge *edge,
                     range letters) {
    int depth = own->opener->depth;
    return edge->first <= letters.high && edge->last >= letters.low &&
           can_end(own->prepared, edge->next,
                   state->place.rows[depth]->count - state->place.row[depth] - 1);
}

static bool aim(filling *state, const constraint *own, const quantity *asked, range *wished) {
    const spec_pattern_state *from = state->kept[own->number];
    size_t open = 0;
    for (size_t i = 0; i < from->edge_count; i++)
        open += leads_on(state, own, &from->edges[i], *wished);
    uint64_t fraction = state->looseness ? roll_bits(&state->random) : shape_fraction(state, asked);
    spec_number chosen = open ? scale_fraction(fraction, (range){1, (spec_number)open}) : 0;
    for (size_t i = 0; i < from->edge_count && chosen; i++)
        if (leads_on(state, own, &from->edges[i], *wished) && !--chosen)
            *wished = range_meet(*wished, (range){from->edges[i].first, from->edges[i].last});
    return false;
}

static const spec_pattern_edge *edge_for(const filling *state, const constraint *own,
                                         range letters) {
    const spec_pattern_state *from = state->kept[own->number];
    for (size_t i = 0; i < from->edge_count; i++)
        if (leads_on(state, own, &from->edges[i], letters))
            return &from->edges[i];
    return NULL;
}

static bool allows(filling *state, const constraint *own, const quantity *asked, range values) {
    (void)asked;
    return edge_for(state, own, values);
}

static bool commit(filling *state, const constraint *own) {
    const spec_pattern_edge *edge =
        edge_for(state, own, range_at(spec_row_at(&state->place, own->opener)->number));
    if (edge)
        state->kept[own->number] = (void *)&own->rule->pattern->states[edge->next];
    return edge;
}

const rule_kind PATTERN_RULE = {derive, begin, aim, allows, commit};
