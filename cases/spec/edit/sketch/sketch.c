#include "cases/spec/edit/sketch/sketch.h"

#include "base/memory.h"
#include "cases/spec/generate/plan/expressions.h"
#include "cases/spec/generate/plan/roles.h"
#include "cases/spec/model/evaluate.h"

enum { LEAST_ROUGH = 1000, ROUND_DIGITS = 2, LEAST_PLAY = 2, WHOLE_PALETTE = 8 };

typedef struct {
    const quantity *asked;
    cell_list found;
} gathering;

static bool gather(void *context, spec_place *place) {
    gathering *job = context;
    cell_list *found = &job->found;
    if (!(found->count & (found->count - 1))) // It is full at each power of two.
        found->cells = tl_reallocate(found->cells, 2 * found->count + 1, sizeof(void *));
    found->cells[found->count++] = spec_row_at(place, job->asked->list) + job->asked->slot;
    return true;
}

cell_list cells_below(spec_place *place, const spec_list *within, const quantity *asked) {
    gathering job = {asked};
    spec_each_row(place, within, asked->list, gather, &job);
    return job.found;
}

cell_list cells_of(const spec_plan *plan, const spec_values *values, const quantity *asked) {
    spec_place place = spec_place_of(plan->spec, values);
    return cells_below(&place, plan->spec->lists[0], asked);
}

void cell_list_free(cell_list *list) {
    free(list->cells);
    *list = (cell_list){0};
}

spec_number number_held(const quantity *asked, const spec_cell *cell) {
    if (asked->variable)
        return cell->number;
    if (!is_long_number(asked))
        return (spec_number)cell->rows->count;
    return range_nearest(range_of_digits(cell->rows), 0);
}

typedef struct {
    const spec_plan *plan;
    spec_place place;
    part_visit *visit;
    void *context;
} part_walk;

static bool walk_row(part_walk *walk, const spec_list *list);

static bool walk_list(part_walk *walk, const spec_list *list) {
    if (list->kind == LIST_LONG_NUMBER)
        return walk->visit(walk->context, &walk->place, length_quantity(walk->plan, list),
                           spec_row_at(&walk->place, list->parent) + list->slot);
    size_t count = spec_enter(&walk->place, list)->count;
    for (size_t row = 0; row < count; row++) {
        walk->place.row[list->depth] = row;
        if (!walk_row(walk, list))
            return false;
    }
    return true;
}

static bool walk_row(part_walk *walk, const spec_list *list) {
    for (const spec_item *item = list->items; item < list->items + list->item_count; item++) {
        if (item->variable &&
            !walk->visit(walk->context, &walk->place, quantity_of(walk->plan, item->variable),
                         spec_row_at(&walk->place, list) + item->variable->slot))
            return false;
        if (item->kind == ITEM_LIST && !walk_list(walk, item->list))
            return false;
        for (size_t i = 0; i < item->alternative_count; i++)
            if (!walk_list(walk, item->alternatives[i]))
                return false;
    }
    return true;
}

void each_part(const spec_plan *plan, const spec_values *values, part_visit *visit, void *context) {
    part_walk walk = {plan, spec_place_of(plan->spec, values), visit, context};
    walk_row(&walk, plan->spec->lists[0]);
}

static uint64_t roughness_of(int64_t number) {
    uint64_t size = (uint64_t)magnitude_of(number), digits = 0;
    if (size < LEAST_ROUGH)
        return 0;
    while (size % 10 == 0)
        size /= 10;
    for (; size; size /= 10)
        digits++;
    return MAX(digits, ROUND_DIGITS) - ROUND_DIGITS;
}

typedef struct {
    const spec_plan *plan;
    const quantity *asked;
    case_weight weight;
} weighing;

static bool weigh(void *context, spec_place *place) {
    weighing *job = context;
    const quantity *asked = job->asked;
    case_weight *weight = &job->weight;
    const spec_cell *cell = spec_row_at(place, asked->list) + asked->slot;
    spec_number number = number_held(asked, cell);
    weight->signature = key_with(weight->signature, (int64_t)number);
    weight->parts++;
    if (asked->is_count)
        weight->counts += magnitude_of(number);
    else if (asked->variable)
        weight->distance += plainness_rank(job->plan, asked, number);
    if (asked->variable && is_amount(asked))
        weight->roughness += roughness_of(cell->number);
    if (!is_long_number(asked))
        return true;
    weight->counts += cell->rows->count;
    weight->distance += spec_least(magnitude_of(number), INT64_MAX);
    for (size_t i = 0; i < cell->rows->count; i++) {
        weight->signature = key_with(weight->signature, cell->rows->cells[i].number);
        weight->distance += cell->rows->cells[i].number;
        weight->roughness += i > ROUND_DIGITS && cell->rows->cells[i].number != '0';
    }
    return true;
}

case_weight weight_of(const spec_plan *plan, const spec_values *values) {
    weighing job = {plan};
    spec_place place = spec_place_of(plan->spec, values);
    for (size_t i = 0; i < plan->chosen.count; i++) {
        job.asked = &plan->quantities[plan->chosen.items[i]];
        spec_each_row(&place, plan->spec->lists[0], job.asked->list, weigh, &job);
    }
    return job.weight;
}

bool is_lighter(const case_weight *one, const case_weight *other) {
    if (one->parts != other->parts)
        return one->parts < other->parts;
    if (one->counts != other->counts)
        return one->counts < other->counts;
    if (one->roughness != other->roughness)
        return one->roughness < other->roughness;
    return one->distance < other->distance;
}

range *aims_around(const spec_plan *plan, const spec_values *values) {
    range *aims = tl_allocate(plan->quantity_count, sizeof *aims);
    for (size_t i = 0; i < plan->chosen.count; i++) {
        const quantity *asked = &plan->quantities[plan->chosen.items[i]];
        g_auto(cell_list) column = cells_of(plan, values, asked);
        range seen = range_at(range_nearest(plan->box[asked->number], 0));
        for (size_t at = 0; at < column.count; at++) {
            spec_number number = number_held(asked, column.cells[at]);
            seen = (range){at ? spec_least(seen.low, number) : number,
                           at ? spec_most(seen.high, number) : number};
        }
        spec_number play = LEAST_PLAY;
        if (is_amount(asked))
            play += range_absolute(seen).high / (column.count > 1 ? 8 : 2);
        bool is_free = asked->indexes || (asked->palette && asked->palette_count <= WHOLE_PALETTE);
        aims[asked->number] = is_free ? EVERYTHING : range_add(seen, (range){-play, play});
        if (asked->is_count)
            aims[asked->number].low = 0;
    }
    return aims;
}

typedef struct {
    const spec_variable *total;
    const spec_expression *sum;
} following;

static bool follow_total(void *context, spec_place *place) {
    const following *job = context;
    spec_number total = 0;
    if (spec_evaluate(job->sum, place, &total) == EVALUATED && total == (int64_t)total)
        spec_row_at(place, job->total->list)[job->total->slot].number = (int64_t)total;
    return true;
}

void follow_totals(const spec_plan *plan, spec_values *sketch) {
    spec_place place = spec_place_of(plan->spec, sketch);
    for (size_t i = 0; i < plan->condition_count && plan->sum_count; i++) {
        const condition *rule = &plan->conditions[i];
        for (size_t side = 0; rule->test->operation == EXPR_EQUAL && side < 2; side++) {
            const spec_expression *total = rule->test->operands[side];
            following job = {total->variable, rule->test->operands[!side]};
            if (total->operation == EXPR_VALUE && job.total->list == rule->scope &&
                !has_subscripts(total) && expression_has(job.sum, EXPR_SUM))
                spec_each_row(&place, plan->spec->lists[0], rule->scope, follow_total, &job);
        }
    }
}

static int by_number(const void *one, const void *other) {
    int64_t first = (*(spec_cell *const *)one)->number,
            second = (*(spec_cell *const *)other)->number;
    return (first > second) - (first < second);
}

void rank_numbers(const cell_list *lists, size_t count, int64_t first) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += lists[i].count;
    g_auto(cell_list) all = {tl_allocate(total + 1, sizeof(void *))};
    for (size_t i = 0; i < count; i++)
        for (size_t at = 0; at < lists[i].count; at++)
            if (lists[i].cells[at]->number >= first)
                all.cells[all.count++] = lists[i].cells[at];
    qsort(all.cells, all.count, sizeof(void *), by_number);
    int64_t before = 0, rank = first - 1;
    for (size_t i = 0; i < all.count; i++) {
        rank += !i || all.cells[i]->number != before;
        before = all.cells[i]->number;
        all.cells[i]->number = rank;
    }
}
