#include "cases/spec/generate/rules/kinds.h"

#include "base/memory.h"
#include "cases/spec/generate/plan/conditions.h"
#include "cases/spec/generate/plan/expressions.h"
#include "cases/spec/generate/plan/heeds.h"
#include "cases/spec/generate/plan/rising.h"
#include "cases/spec/generate/rules/balanced.h"
#include "cases/spec/generate/rules/distinct.h"
#include "cases/spec/generate/rules/graph.h"
#include "cases/spec/generate/rules/pattern.h"

static void derive_condition(spec_plan *plan, constraint *own) {
    condition_add(plan, (condition){own->rule->condition, own->rule->scope, own->rule});
}

static void derive_border(spec_plan *plan, constraint *own) {
    condition_add(plan,
                  (condition){own->rule->condition, own->rule->over, own->rule, .on_border = true});
}

// The subscript in `to` of the row with the same number as that in hand of `from`.
static const spec_expression *same_row(spec_plan *plan, const spec_list *from,
                                       const spec_list *to) {
    return build(plan, EXPR_ADD, build_index(plan, from),
                 build(plan, EXPR_SUBTRACT, to->first_index, from->first_index));
}

static void derive_symmetry(spec_plan *plan, constraint *own) {
    const spec_list *inner = own->rule->over, *outer = inner->parent;
    const quantity *cell = quantity_of(plan, own->rule->members[0]->variable);
    const spec_expression *mirror[SPEC_MOST_DEPTH] = {0};
    mirror[outer->depth - 1] = same_row(plan, inner, outer);
    mirror[inner->depth - 1] = same_row(plan, outer, inner);
    condition_derive(plan, own->rule, inner, build_reference(plan, cell, NULL), EXPR_EQUAL,
                     build_reference(plan, cell, mirror));
    condition_derive(plan, own->rule, outer, build_length(plan, inner), EXPR_EQUAL,
                     build_length(plan, outer));
}

// In the order in which they are worked out. The later ones need the bounds that the earlier give,
// and the earlier ones have the first say in what is wished.
static const struct {
    spec_rule_kind kind;
    const rule_kind *how;
} KINDS[] = {
    {RULE_CONDITION, &(const rule_kind){derive_condition}},
    {RULE_BORDER, &(const rule_kind){derive_border}},
    {RULE_SYMMETRIC, &(const rule_kind){derive_symmetry}},
    {RULE_PATTERN, &PATTERN_RULE},
    {RULE_BALANCED, &BALANCED_RULE},
    {RULE_GRAPH, &GRAPH_RULE},
    {RULE_PERMUTATION, &PERMUTATION_RULE},
    {RULE_DISTINCT, &DISTINCT_RULE},
};

static void add_constraint(spec_plan *plan, const spec_rule *rule, const rule_kind *kind) {
    constraint *own = &plan->constraints[plan->constraint_count];
    *own = (constraint){rule, kind, plan->constraint_count};
    kind->derive(plan, own);
    if (!own->opener)
        return;
    plan_note(plan, &plan->lists[own->opener->number].opens, own->number);
    plan_note(plan, &plan->lists[rule->over->number].closes, own->number);
    plan->constraint_count++;
}

void plan_rules(spec_plan *plan) {
    const spec_description *spec = plan->spec;
    plan->constraints = plan_keep(plan, spec->rule_count, sizeof(constraint));
    for (size_t i = 1; i < spec->list_count; i++)
        if (spec->lists[i]->length)
            condition_derive(plan, NULL, spec->lists[i]->parent, build_number(plan, 0),
                             EXPR_AT_MOST, spec->lists[i]->length);
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        if (KINDS[kind].kind == RULE_DISTINCT) {
            derive_chains(plan);
            plan_heeds(plan);
        }
        for (size_t i = 0; i < spec->rule_count; i++)
            if (spec->rules[i].kind == KINDS[kind].kind)
                add_constraint(plan, &spec->rules[i], KINDS[kind].how);
    }
    derive_rising(plan);
    derive_chains(plan);
    plan_heeds(plan);
}
