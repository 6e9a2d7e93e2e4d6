#include "cases/spec/generate/fill/walk.h"

#include "cases/spec/generate/fill/choose.h"
#include "cases/spec/generate/fill/long_numbers.h"
#include "cases/spec/generate/fill/mending.h"
#include "cases/spec/generate/fill/wishes.h"
#include "cases/spec/generate/plan/expressions.h"
#include "cases/spec/generate/plan/narrowing.h"

#include <string.h>

enum { MOST_CELLS = 40000000, ROW_TRIES = 24, STEPS_A_CELL = 200, STEPS_A_RETRY = 16 };

static bool fill_rows(filling *state, const spec_list *list, spec_rows *rows,
                      const spec_rows *guide);

static void clear_cells(spec_cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        cells[i].number = UNFILLED;
}

static bool make_rows(filling *state, const spec_list *list, spec_number count, spec_cell *cell) {
    spec_number cells = spec_multiply(count, (spec_number)MAX(list->width, 1));
    if (cells + state->cells > (state->order->tape ? 10 * LONGEST_TAPE : MOST_CELLS)) {
        state->is_too_large = true;
        return false;
    }
    state->cells += (uint64_t)cells;
    state->allowance +=
        state->looseness > state->first_looseness ? (int64_t)cells : STEPS_A_CELL * (int64_t)cells;
    cell->rows = spec_rows_make(state->values, list, (size_t)count);
    clear_cells(cell->rows->cells, (size_t)count * list->width);
    return true;
}

static const spec_rows *rows_in(const spec_cell *guide, const spec_list *list) {
    return guide && guide[list->slot].number != UNFILLED ? guide[list->slot].rows : NULL;
}

static bool conditions_may_hold(filling *state, const number_list *conditions) {
    for (size_t i = 0; i < conditions->count; i++) {
        const condition *rule = &state->plan->conditions[conditions->items[i]];
        if (is_in_hand(&state->view, rule->scope) && !rule->on_border &&
            !condition_may_hold(plain_view(state), rule))
            return false;
    }
    return true;
}

static bool finish_sums(filling *state, const spec_list *opener) {
    const spec_plan *plan = state->plan;
    const number_list *sums = &plan->lists[opener->parent->number].sums_within;
    for (int round = 0; round < 3; round++)
        for (size_t i = 0; i < sums->count; i++) {
            size_t number = sums->items[i];
            if (plan->sums[number].opener != opener)
                continue;
            state->sums[number].is_finished = true;
            if (round == 1 && plan->sums[number].counted && !state->order->tape)
                mend_count(state, number);
            if (round == 2 && !conditions_may_hold(state, &plan->sums[number].conditions))
                return false;
        }
    return true;
}

static bool fill_list(filling *state, const spec_list *list, spec_cell *row,
                      const spec_cell *guide) {
    if (list->length) {
        range length = outlook_range(plain_view(state), list->length);
        if (!range_is_point(length) || length.low < 0 ||
            !make_rows(state, list, length.low, row + list->slot))
            return false;
    }
    return fill_rows(state, list, row[list->slot].rows, rows_in(guide, list)) &&
           finish_sums(state, list);
}

static bool fill_alternatives(filling *state, const spec_item *choice, spec_cell *row,
                              const spec_cell *guide) {
    size_t chosen = (size_t)row[choice->variable->slot].number;
    for (size_t i = 0; i < choice->alternative_count; i++)
        if (!make_rows(state, choice->alternatives[i], i == chosen,
                       row + choice->alternatives[i]->slot))
            return false;
    const spec_list *list = choice->alternatives[chosen];
    return fill_rows(state, list, row[list->slot].rows, rows_in(guide, list));
}

static bool take_step(filling *state, const fill_step *step, spec_cell *row,
                      const spec_cell *guide) {
    if (step->kind == STEP_ROWS)
        return fill_list(state, step->item->list, row, guide);
    const quantity *asked = step->chosen;
    spec_cell *cell = row + asked->slot;
    if (asked->variable)
        return choose_value(state, asked, guide ? guide[asked->slot].number : UNFILLED,
                            &cell->number) &&
               (step->kind == STEP_VALUE || fill_alternatives(state, step->item, row, guide));
    const spec_rows *old = rows_in(guide, asked->measured);
    if (step->kind == STEP_LONG_NUMBER)
        return (cell->rows = choose_long_number(state, asked, old)) != NULL;
    int64_t length = 0;
    return choose_value(state, asked, old ? (int64_t)old->count : UNFILLED, &length) &&
           make_rows(state, asked->measured, length, cell);
}

static bool fill_row(filling *state, const spec_list *list, const spec_cell *guide) {
    const planned_list *planned = &state->plan->lists[list->number];
    spec_cell *row = spec_row_at(&state->place, list);
    for (size_t i = 0; i < planned->sums_within.count; i++)
        state->sums[planned->sums_within.items[i]] = (running_sum){0};
    for (size_t i = 0; i < planned->step_count; i++)
        if (!take_step(state, &planned->steps[i], row, guide))
            return false;
    if (planned->row_checks.count) {
        state->view.row_is_finished = true;
        bool holds = conditions_may_hold(state, &planned->row_checks);
        state->view.row_is_finished = false;
        if (!holds)
            return false;
    }
    for (size_t i = 0; i < planned->closes.count; i++) {
        const constraint *rule = &state->plan->constraints[planned->closes.items[i]];
        plain_view(state);
        if (!rule->kind->commit(state, rule)) {
            state->view.blamed = rule->rule;
            return false;
        }
    }
    if (planned->sums_over.count)
        add_terms(state, list, 1);
    return true;
}

static bool has_more_to_offer(filling *state, const planned_list *planned) {
    bool has_more = false;
    for (size_t i = 0; i < planned->closes.count; i++) {
        const constraint *rule = &state->plan->constraints[planned->closes.items[i]];
        has_more |= rule->kind->retry && rule->kind->retry(state, rule);
    }
    return has_more;
}

static bool fill_row_somehow(filling *state, const spec_list *list, const spec_cell *guide) {
    size_t sum_count = state->plan->sum_count;
    running_sum *saved = state->sums + (size_t)(list->depth + 1) * sum_count;
    if (sum_count)
        memcpy(saved, state->sums, sum_count * sizeof *saved);
    if (fill_row(state, list, guide))
        return true;
    if (!list->parent || state->order->tape || state->order->keeps_rows)
        return false;
    int looseness = state->looseness;
    bool is_filled = false;
    while (!is_filled && state->allowance > 0 && !state->is_too_large) {
        if (!has_more_to_offer(state, &state->plan->lists[list->number]) &&
            ++state->looseness > looseness + ROW_TRIES)
            break;
        state->allowance -= STEPS_A_RETRY * (1 + (int64_t)list->width);
        memcpy(state->sums, saved, sum_count * sizeof *saved);
        clear_cells(spec_row_at(&state->place, list), list->width);
        is_filled = fill_row(state, list, NULL);
    }
    state->looseness = looseness;
    return is_filled;
}

// The list had room for only so many rows, so the next attempt asks for fewer. With fewer to come
// the early rows have more room, so it does not go all the way down.
static void lower_aims(filling *state, const spec_list *list, size_t filled, size_t count) {
    for (size_t i = 0; i < list->item_count && !state->packs; i++)
        if (list->items[i].variable && quantity_of(state->plan, list->items[i].variable)->stride) {
            state->packs = true;
            return;
        }
    for (size_t i = 0; i < state->plan->sizes.count; i++) {
        const quantity *size = &state->plan->quantities[state->plan->sizes.items[i]];
        if (size->measured != list &&
            !(is_in_hand(&state->view, size->list) && expression_mentions(list->length, size)))
            continue;
        spec_cell cell = spec_row_at(&state->place, size->list)[size->slot];
        if (cell.number == UNFILLED)
            continue;
        spec_number old = size->variable ? cell.number : (spec_number)cell.rows->count;
        state->aims[size->number].high = old * MAX(filled, count / 3) / count;
        state->has_lowered_aims |= old > MEDIUM_SIDE;
    }
}

static bool fill_rows(filling *state, const spec_list *list, spec_rows *rows,
                      const spec_rows *guide) {
    const spec_plan *plan = state->plan;
    const planned_list *planned = &plan->lists[list->number];
    for (size_t i = 0; i < planned->anchored.count && !state->order->tape; i++)
        draw_column_style(state, &plan->quantities[planned->anchored.items[i]]);
    for (size_t i = 0; i < planned->opens.count; i++) {
        const constraint *rule = &plan->constraints[planned->opens.items[i]];
        plain_view(state);
        rule->kind->begin(state, rule);
    }
    int depth = state->view.depth = list->depth;
    state->place.lists[depth] = list;
    state->place.rows[depth] = rows;
    size_t row = 0;
    for (size_t old = 0; row < rows->count; row++, old++) {
        old = guide && old < guide->count ? old : 0;
        state->place.row[depth] = row;
        if (!fill_row_somehow(state, list,
                              guide && guide->count ? guide->cells + old * list->width : NULL))
            break;
    }
    state->view.depth = depth - 1;
    if (row < rows->count && list->parent && row)
        lower_aims(state, list, row, rows->count);
    return row == rows->count;
}

bool fill_input(filling *state, const spec_rows *guide) {
    const spec_list *input = state->plan->spec->lists[0];
    spec_cell cell;
    spec_values_clear(state->values);
    if (!make_rows(state, input, 1, &cell))
        return false;
    state->values->input = cell.rows;
    return fill_rows(state, input, cell.rows, guide);
}
