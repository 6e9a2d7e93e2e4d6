#include "cases/spec/generate/plan/heeds.h"

#include "cases/spec/generate/plan/conditions.h"
#include "cases/spec/generate/plan/expressions.h"
#include "cases/spec/generate/plan/narrowing.h"

enum { PROOF_STEPS = 200 };

// Whether it decides if the scope has any rows.
static bool decides_rows(const quantity *asked, const spec_list *scope) {
    for (const spec_list *list = scope; list->depth > asked->list->depth; list = list->parent)
        if (list == asked->measured || expression_mentions(list->length, asked))
            return true;
    return false;
}

static bool bears_on(const condition *rule, const quantity *asked) {
    if (list_is_within(asked->list, rule->scope))
        return expression_mentions(rule->test, asked);
    return list_is_within(rule->scope, asked->list) && rule->is_total &&
           (expression_mentions(rule->test, asked) || decides_rows(asked, rule->scope));
}

// Plain bounds come first, so that a sum's share is taken from what they leave.
static void gather_heeds(spec_plan *plan, quantity *asked) {
    asked->heed_count = 0;
    for (int is_plain = 1; is_plain >= 0; is_plain--)
        for (size_t i = 0; i < plan->condition_count; i++) {
            if (!bears_on(&plan->conditions[i], asked))
                continue;
            heed heeded = heed_of(plan, &plan->conditions[i], asked);
            if ((heeded.limit != NULL) != is_plain)
                continue;
            asked->heeds = plan_lengthen(plan, asked->heeds, asked->heed_count, sizeof heeded);
            asked->heeds[asked->heed_count++] = heeded;
        }
}

void plan_heeds(spec_plan *plan) {
    for (size_t i = 0; i < plan->chosen.count; i++)
        gather_heeds(plan, &plan->quantities[plan->chosen.items[i]]);
    box_narrow(plan, plan->box, true);
}

typedef struct {
    spec_plan *plan;
    size_t condition;
} sum_search;

static bool note_sum(const spec_expression *part, const void *context) {
    spec_plan *plan = ((const sum_search *)context)->plan;
    if (part->operation != EXPR_SUM || part->over == part->list)
        return false;
    size_t number = 0;
    while (number < plan->sum_count && !expressions_are_same(plan->sums[number].expression, part))
        number++;
    if (number == plan->sum_count) {
        outlook view = outlook_of_box(plan, plan->box);
        plan->sums = plan_lengthen(plan, plan->sums, number, sizeof(planned_sum));
        plan->sums[plan->sum_count++] =
            (planned_sum){part, list_above(part->over, part->list->depth + 1),
                          outlook_range(&view, part->operands[0])};
        plan_note(plan, &plan->lists[part->over->number].sums_over, number);
        plan_note(plan, &plan->lists[part->list->number].sums_within, number);
    }
    g_hash_table_insert(plan->sum_numbers, (void *)part, GSIZE_TO_POINTER(number));
    if (((const sum_search *)context)->condition < plan->condition_count)
        plan_note(plan, &plan->sums[number].conditions, ((const sum_search *)context)->condition);
    return false;
}

static bool is_count_of_rows(const planned_sum *sum) {
    return sum->expression->operands[0]->operation >= EXPR_LESS;
}

static bool is_another(const spec_expression *part, const void *context) {
    return part->operation == EXPR_INDEX ||
           (is_reference(part) && (part->variable != context || has_subscripts(part)));
}

static const bool *table_of_terms(spec_plan *plan, const planned_sum *sum) {
    const spec_expression *term = sum->expression->operands[0];
    if (expression_find(term, is_another, sum->counted->variable))
        return NULL;
    bool *terms = plan_keep(plan, TABLED_VALUES, sizeof *terms);
    for (int value = 0; value < TABLED_VALUES; value++) {
        outlook view = {plan, plan->box, .depth = -1, .asked = sum->counted,
                        .candidate = range_at(value)};
        terms[value] = outlook_range(&view, term).low;
    }
    return terms;
}

// A marker's place is best drawn once the grid is there. But that would upset a value that other
// rules tie to the rest of its list.
static void find_counted(spec_plan *plan, planned_sum *sum) {
    const quantity *last = last_mentioned(plan, sum->expression->operands[0]);
    if (!is_count_of_rows(sum) || !last || !last->variable || last->list != sum->expression->over ||
        last->is_count || last->is_choice || last->constraints.count || last->direction)
        return;
    for (size_t i = 0; i < plan->sum_count; i++)
        if (!is_count_of_rows(&plan->sums[i]) &&
            expression_mentions(plan->sums[i].expression, last))
            return;
    sum->counted = last;
    sum->term_of = table_of_terms(plan, sum);
    plan->quantities[last->number].is_counted = true;
}

typedef struct {
    const spec_plan *plan;
    const quantity *asked;
} question;

static bool is_counted_later(const spec_expression *part, const void *context) {
    const question *about = context;
    return part->operation == EXPR_SUM && part->over != part->list &&
           about->plan->sums[sum_number(about->plan, part)].counted == about->asked;
}

// Whether a choice of the quantity learns anything from it that the box does not tell.
static bool is_news(const spec_expression *part, const void *context) {
    const question *about = context;
    if (part->operation == EXPR_INDEX || part->operation == EXPR_SUM)
        return true;
    const quantity *named = named_quantity(about->plan, part);
    return named && named->order &&
           (named->order <= about->asked->order ||
            (has_subscripts(part) && named->list == about->asked->list));
}

typedef struct {
    outlook view;
    const spec_expression *test;
} proof;

static bool may_be_false(void *context, range values) {
    proof *job = context;
    job->view.candidate = values;
    return !outlook_range(&job->view, job->test).low;
}

// As `x ≤ N` does for N, if the least x is no more than the least N.
static bool never_rules_out(const spec_plan *plan, const heed *heeded, const quantity *asked) {
    const spec_expression *test = heeded->rule->test;
    g_autofree range *box = g_memdup2(plan->box, plan->quantity_count * sizeof *box);
    for (size_t side = 0; is_ordering(test) && test->operation != EXPR_EQUAL && side < 2; side++) {
        const quantity *later = named_quantity(plan, test->operands[side]);
        if (later && later->order > asked->order && later->list == heeded->rule->scope &&
            !has_subscripts(test->operands[side]) && !range_is_empty(box[later->number]) &&
            !expression_mentions(test->operands[!side], later))
            box[later->number] = range_at(side ? box[later->number].high : box[later->number].low);
    }
    proof job = {{plan, box, .depth = -1, .asked = asked}, test};
    range left = box[asked->number];
    return !range_is_empty(left) &&
           !first_that_passes(may_be_false, &job, &left.low, left.high, &(int64_t){PROOF_STEPS}) &&
           left.low > left.high;
}

// As the cells of G are, where `G_{r,c} = 0` and r is chosen after them.
static bool is_looked_up_later(const spec_plan *plan, const heed *heeded, const quantity *asked) {
    const spec_expression *look_up = look_up_in(heeded->rule->test);
    return look_up && look_up->variable && look_up->variable == asked->variable &&
           last_mentioned(plan, look_up)->order > asked->order;
}

static bool is_live(const spec_plan *plan, const heed *heeded, const quantity *asked) {
    question about = {plan, asked};
    if (heeded->limit)
        return !heeded->rule->is_total || expression_find(heeded->limit, is_news, &about);
    return !asked->is_tied && !expression_find(heeded->rule->test, is_counted_later, &about) &&
           !is_looked_up_later(plan, heeded, asked) && !never_rules_out(plan, heeded, asked);
}

static void sort_heeds(spec_plan *plan, quantity *asked) {
    heed *sorted = plan_keep(plan, asked->heed_count, sizeof *sorted);
    size_t idle = asked->heed_count;
    for (const heed *heeded = asked->heeds; heeded < asked->heeds + asked->heed_count; heeded++) {
        const quantity *last = last_mentioned(plan, heeded->limit);
        asked->is_tied |= asked->is_count && heeded->is_lower && heeded->is_upper &&
                          heeded->rule->is_total && last && last->is_count &&
                          last->order < asked->order;
    }
    for (size_t i = 0; i < asked->heed_count; i++)
        sorted[is_live(plan, &asked->heeds[i], asked) ? asked->live_count++ : --idle] =
            asked->heeds[i];
    asked->heeds = sorted;
    asked->has_only_bounds = !asked->constraints.count && asked->member_count <= 1 &&
                             (!asked->live_count || sorted[asked->live_count - 1].limit);
}

void plan_live_heeds(spec_plan *plan) {
    for (size_t i = 0; i < plan->condition_count; i++) {
        const condition *rule = &plan->conditions[i];
        expression_find(rule->test, note_sum, &(sum_search){plan, i});
        if (!rule->is_derived && expression_has(rule->test, EXPR_WHOLE))
            plan_note(plan, &plan->lists[rule->scope->number].row_checks, i);
    }
    for (size_t i = 1; i < plan->spec->list_count; i++)
        expression_find(plan->spec->lists[i]->length, note_sum, &(sum_search){plan, SIZE_MAX});
    for (size_t i = 0; i < plan->sum_count; i++)
        find_counted(plan, &plan->sums[i]);
    for (size_t i = 0; i < plan->chosen.count; i++)
        sort_heeds(plan, &plan->quantities[plan->chosen.items[i]]);
}
