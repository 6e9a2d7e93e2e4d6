// In a row the counts come first, then the other single values, and then the lists. So N is known
// when K ≤ N is chosen, whichever is read first.
#include "cases/spec/generate/plan/steps.h"

#include "cases/spec/generate/plan/expressions.h"

enum { LAST_CODE_POINT = 0x10FFFF };

typedef enum { PHASE_COUNTS, PHASE_VALUES, PHASE_LISTS } phase;

static range widest_range(const quantity *asked) {
    if (is_long_number(asked))
        return EVERYTHING;
    if (asked->measured)
        return (range){0, asked->measured->kind == LIST_ALTERNATIVE ? 1 : LONGEST_LIST};
    if (is_of_type(asked, TYPE_TOKEN) && asked->variable->token_count)
        return (range){0, (spec_number)asked->variable->token_count - 1};
    return is_of_type(asked, TYPE_CHARACTER) ? (range){0, LAST_CODE_POINT}
                                             : (range){INT64_MIN, INT64_MAX};
}

static const spec_list *anchor_of(const spec_list *list) {
    while (list->parent && (list->kind == LIST_ALTERNATIVE ||
                            (list->kind != LIST_BLOCK && list->parent->kind == LIST_PLAIN)))
        list = list->parent;
    return list;
}

static void list_quantities(spec_plan *plan) {
    const spec_description *spec = plan->spec;
    plan->quantity_count = spec->variable_count + spec->list_count;
    plan->quantities = plan_keep(plan, plan->quantity_count, sizeof(quantity));
    plan->sums = plan_keep(plan, 0, sizeof(planned_sum));
    plan->box = plan_keep(plan, plan->quantity_count, sizeof(range));
    for (size_t i = 0; i < plan->quantity_count; i++) {
        quantity *asked = &plan->quantities[i];
        if (i < spec->variable_count) {
            const spec_variable *variable = spec->variables[i];
            *asked = (quantity){i, variable, .list = variable->list, .slot = variable->slot};
        } else {
            const spec_list *list = spec->lists[i - spec->variable_count];
            *asked = (quantity){i, NULL, list, list->parent ? list->parent : list, list->slot};
            asked->is_count = list->parent && !list->length && list->kind != LIST_ALTERNATIVE &&
                              list->kind != LIST_LONG_NUMBER;
        }
        asked->heeds = plan_keep(plan, 0, sizeof(heed));
        asked->anchor = anchor_of(asked->list);
        plan->box[i] = widest_range(asked);
    }
}

static bool mark_count(const spec_expression *part, const void *context) {
    if (part->operation == EXPR_VALUE)
        quantity_of(context, part->variable)->is_count = true;
    return false;
}

static bool is_a_count(const spec_plan *plan, const spec_expression *expression) {
    if (expression->operation == EXPR_SUM)
        expression = expression->operands[0];
    const quantity *named = named_quantity(plan, expression);
    return named && (named->is_count || expression->operation == EXPR_LENGTH);
}

// As W is in |S_i| = W, and M in `sum of k = M`.
static void mark_equal_counts(spec_plan *plan, const spec_expression *test) {
    for (size_t side = 0; test && test->operation == EXPR_EQUAL && side < 2; side++)
        if (is_a_count(plan, test->operands[side]) &&
            !expression_has(test->operands[!side], EXPR_SUM) && !look_up_in(test))
            expression_find(test->operands[!side], mark_count, plan);
}

static bool has_item(const spec_list *list, unsigned kind) {
    for (size_t i = 0; i < list->item_count; i++)
        if (list->items[i].kind == kind)
            return true;
    return false;
}

// A block that is all that the input has. Queries, which have alternatives, belong together.
static void find_tests(spec_plan *plan) {
    const spec_list *input = plan->spec->lists[0], *block = NULL;
    for (size_t i = 0; i < input->item_count; i++) {
        const spec_item *item = &input->items[i];
        if (item->kind == ITEM_LIST && (block || item->list->kind != LIST_BLOCK))
            return;
        block = item->kind == ITEM_LIST ? item->list : block;
    }
    if (!block || has_item(block, ITEM_CHOICE))
        return;
    for (size_t i = 0; i < input->item_count; i++)
        if (input->items[i].kind == ITEM_VALUE &&
            !expression_mentions(block->length, quantity_of(plan, input->items[i].variable)))
            return;
    plan->tests = block;
    for (size_t i = 0; i < plan->quantity_count && has_item(block, ITEM_LIST); i++)
        plan->quantities[i].counts_tests =
            plan->quantities[i].is_count && plan->quantities[i].list == input;
}

// Whether it needs the rows of one of this list's inner lists up to that number.
static bool reads_rows(const spec_expression *part, const void *context) {
    const spec_list *last = context, *read = NULL;
    if (part->operation == EXPR_SUM && part->list == last->parent)
        read = part->over;
    else if (is_reference(part) && part->operand_count >= (size_t)last->depth)
        read = part->variable ? part->variable->list : part->list->parent;
    return read && list_above(read, last->depth)->parent == last->parent &&
           list_above(read, last->depth)->number <= last->number;
}

// As X is in `X ≤ sum of A`. `before` is the last list that is read before it, or NULL.
static bool waits_for_lists(const spec_plan *plan, const quantity *asked, const spec_list *before) {
    if (!before)
        return false;
    for (size_t i = 0; i < plan->spec->rule_count; i++) {
        const spec_rule *rule = &plan->spec->rules[i];
        if (rule->kind == RULE_CONDITION && rule->scope == asked->list &&
            expression_mentions(rule->condition, asked) &&
            expression_find(rule->condition, reads_rows, before) &&
            !(asked->is_count && look_up_in(rule->condition)))
            return true;
    }
    return false;
}

static void plan_steps(spec_plan *plan, const spec_list *list);

static void add_step(spec_plan *plan, const spec_list *list, fill_step step) {
    planned_list *planned = &plan->lists[list->number];
    planned->steps[planned->step_count++] = step;
    quantity *chosen = step.chosen ? &plan->quantities[step.chosen->number] : NULL;
    if (chosen) {
        plan_note(plan, &plan->chosen, chosen->number);
        chosen->order = plan->chosen.count;
        plan_note(plan, &plan->lists[chosen->anchor->number].anchored, chosen->number);
    }
    if (step.kind == STEP_ROWS)
        plan_steps(plan, step.item->list);
    if (step.kind == STEP_CHOICE && chosen) {
        chosen->is_choice = true;
        plan->box[chosen->number] = (range){0, (spec_number)step.item->alternative_count - 1};
        for (size_t i = 0; i < step.item->alternative_count; i++)
            plan_steps(plan, step.item->alternatives[i]);
    }
}

// The step that chooses an item's value or length. It has no quantity if there is nothing to
// choose.
static fill_step choosing_step(const spec_plan *plan, const spec_item *item) {
    if (item->kind == ITEM_VALUE || item->kind == ITEM_CHOICE)
        return (fill_step){item->kind == ITEM_VALUE ? STEP_VALUE : STEP_CHOICE, item,
                           quantity_of(plan, item->variable)};
    if (item->kind != ITEM_LIST || item->list->length)
        return (fill_step){0};
    return (fill_step){item->list->kind == LIST_LONG_NUMBER ? STEP_LONG_NUMBER : STEP_LENGTH, item,
                       length_quantity(plan, item->list)};
}

static void plan_steps(spec_plan *plan, const spec_list *list) {
    plan->lists[list->number].steps = plan_keep(plan, 2 * list->item_count, sizeof(fill_step));
    for (phase now = PHASE_COUNTS; now <= PHASE_LISTS; now++) {
        const spec_list *before = NULL;
        for (const spec_item *item = list->items; item < list->items + list->item_count; item++) {
            fill_step step = choosing_step(plan, item);
            if (step.chosen && !step.chosen->order &&
                (now == PHASE_LISTS ||
                 (step.kind != STEP_CHOICE && (now == PHASE_VALUES || step.chosen->is_count) &&
                  !waits_for_lists(plan, step.chosen, before))))
                add_step(plan, list, step);
            if (item->kind != ITEM_LIST || item->list->kind == LIST_LONG_NUMBER)
                continue;
            before = item->list;
            if (now == PHASE_LISTS)
                add_step(plan, list, (fill_step){STEP_ROWS, item});
        }
    }
}

void plan_quantities(spec_plan *plan) {
    const spec_description *spec = plan->spec;
    list_quantities(plan);
    for (size_t i = 1; i < spec->list_count; i++)
        expression_find(spec->lists[i]->length, mark_count, plan);
    for (size_t i = 0; i < spec->rule_count; i++)
        expression_find(spec->rules[i].vertices, mark_count, plan);
    for (size_t i = 0; i < spec->rule_count; i++)
        mark_equal_counts(plan, spec->rules[i].condition);
    find_tests(plan);
    plan->lists = plan_keep(plan, spec->list_count, sizeof(planned_list));
    plan_steps(plan, spec->lists[0]);
}
