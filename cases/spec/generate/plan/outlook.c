#include "cases/spec/generate/plan/outlook.h"

#include "cases/spec/model/evaluate.h"

static spec_cell *find_row(outlook *view, const spec_expression *reference, const spec_list *list) {
    if (!list->parent)
        return is_in_hand(view, list) ? view->place->rows[0]->cells : NULL;
    const spec_expression *subscript = reference->operands[list->depth - 1];
    const spec_cell *outer = find_row(view, reference, list->parent);
    if (!outer || outer[list->slot].number == UNFILLED || (!subscript && !is_in_hand(view, list)))
        return NULL;
    range index = subscript ? range_subtract(outlook_range(view, subscript),
                                             outlook_range(view, list->first_index))
                            : range_at((spec_number)view->place->row[list->depth]);
    const spec_rows *rows = outer[list->slot].rows;
    if (!range_is_point(index))
        return NULL;
    if (index.low >= 0 && index.low < (spec_number)rows->count)
        return rows->cells + (size_t)index.low * list->width;
    view->is_silent = true;
    return NULL;
}

spec_cell *outlook_cell(outlook *view, const spec_expression *reference) {
    bool is_value = reference->operation == EXPR_VALUE;
    const spec_list *holder = is_value ? reference->variable->list : reference->list->parent;
    size_t slot = is_value ? reference->variable->slot : reference->list->slot;
    if (!has_subscripts(reference))
        return view->place && is_in_hand(view, holder) ? spec_row_at(view->place, holder) + slot
                                                       : NULL;
    spec_cell *row = find_row(view, reference, holder);
    view->is_unresolved |= !row;
    return row ? row + slot : NULL;
}

static inline range range_in_cell(outlook *view, const quantity *named, const spec_cell *cell,
                                  bool is_row_in_hand) {
    if (cell ? cell == view->cell : view->depth < 0 && named == view->asked && is_row_in_hand)
        return view->candidate;
    if (cell && cell->number != UNFILLED) {
        if (named->variable)
            return range_at(cell->number);
        return is_long_number(named) ? range_of_digits(cell->rows)
                                     : range_at((spec_number)cell->rows->count);
    }
    if (!named->order && is_row_in_hand && named->measured && named->measured->length)
        return outlook_range(view, named->measured->length);
    return view->box[named->number];
}

range outlook_length(outlook *view, const spec_list *list) {
    const spec_cell *cell =
        is_in_hand(view, list->parent) ? spec_row_at(view->place, list->parent) + list->slot : NULL;
    range length = range_in_cell(view, length_quantity(view->plan, list), cell, true);
    return (range){spec_most(length.low, 0), spec_most(length.high, 0)};
}

static range index_range(outlook *view, const spec_list *list) {
    range first = outlook_range(view, list->first_index);
    if (is_in_hand(view, list))
        return range_add(first, range_at((spec_number)view->place->row[list->depth]));
    return range_add(first, (range){0, spec_most(outlook_length(view, list).high - 1, 0)});
}

size_t sum_number(const spec_plan *plan, const spec_expression *sum) {
    return GPOINTER_TO_SIZE(g_hash_table_lookup(plan->sum_numbers, sum));
}

range outlook_terms_left(outlook *view, const planned_sum *sum) {
    range left = {0, 0}, in_a_row = {1, 1}, in_this_row = {1, 1};
    for (const spec_list *list = sum->expression->over; list != sum->expression->list;
         list = list->parent) {
        if (is_in_hand(view, list)) {
            size_t later = view->place->rows[list->depth]->count - view->place->row[list->depth];
            left = range_add(left, range_multiply(range_at((spec_number)later - 1), in_a_row));
        } else {
            in_this_row = range_multiply(in_this_row, outlook_length(view, list));
            if (is_in_hand(view, list->parent)) {
                bool is_begun =
                    spec_row_at(view->place, list->parent)[list->slot].number != UNFILLED;
                left = (range){is_begun ? 0 : in_this_row.low, in_this_row.high};
            }
        }
        if (list->parent != sum->expression->list)
            in_a_row =
                range_multiply(in_a_row, view->box[length_quantity(view->plan, list)->number]);
    }
    return left;
}

// One of many values is not taken for all of them.
static range sum_from_nothing(outlook *view, const spec_expression *sum) {
    const quantity *asked = view->asked;
    if (view->depth < 0 && asked && asked->list->depth > sum->list->depth)
        view->asked = NULL;
    range total = outlook_range(view, sum->operands[0]);
    for (const spec_list *list = sum->over; list != sum->list; list = list->parent)
        total = range_multiply(total, outlook_length(view, list));
    view->asked = asked;
    return total;
}

static range sum_range(outlook *view, const spec_expression *sum) {
    if (!is_in_hand(view, sum->list) || sum->over == sum->list)
        return sum_from_nothing(view, sum);
    size_t number = sum_number(view->plan, sum);
    const planned_sum *planned = &view->plan->sums[number];
    range total = view->sums[number].total;
    if (view->sums[number].is_finished)
        return total;
    if (!is_in_hand(view, planned->opener))
        return sum_from_nothing(view, sum);
    if (is_in_hand(view, sum->over))
        total = range_add(total, outlook_range(view, sum->operands[0]));
    return range_add(total, range_multiply(outlook_terms_left(view, planned), planned->term));
}

static range among_range(outlook *view, const spec_expression *test) {
    range value = outlook_range(view, test->operands[0]), result = {0, 0};
    for (size_t i = 1; i + 1 < test->operand_count && !result.low; i += 2) {
        range low = outlook_range(view, test->operands[i]);
        range high = outlook_range(view, test->operands[i + 1]);
        result.low = low.high <= value.low && value.high <= high.low;
        result.high |= low.low <= value.high && value.low <= high.high;
    }
    return result;
}

static bool is_known(outlook *view, const spec_expression *operand) {
    if (operand->operation == EXPR_LONG_NUMBER)
        return true;
    if (operand->operation != EXPR_WHOLE)
        return range_is_point(outlook_range(view, operand));
    const spec_cell *cell = outlook_cell(view, operand);
    if (!cell || cell->number == UNFILLED)
        return false;
    size_t cells = cell->rows->count * operand->list->width;
    return !is_in_hand(view, operand->list) &&
           (!cells || cell->rows->cells[cells - 1].number != UNFILLED);
}

static range compare_finished(outlook *view, const spec_expression *test) {
    spec_number result = 0;
    bool is_told = is_known(view, test->operands[0]) && is_known(view, test->operands[1]) &&
                   spec_evaluate(test, view->place, &result) == EVALUATED;
    return is_told ? range_at(result) : MAYBE;
}

static bool is_square(const spec_expression *expression) {
    return expression->operation == EXPR_MULTIPLY && expression->operand_count == 2 &&
           expression->operands[0]->operation == expression->operands[1]->operation &&
           expressions_are_same(expression->operands[0], expression->operands[1]);
}

static range operation_range(outlook *view, const spec_expression *expression) {
    spec_operation operation = expression->operation;
    const spec_expression *const *operands = expression->operands;
    if (view->row_is_finished && expression->operand_count == 2 &&
        (operands[0]->operation == EXPR_WHOLE || operands[1]->operation == EXPR_WHOLE))
        return compare_finished(view, expression);
    range result = outlook_range(view, operands[0]);
    if (operation == EXPR_NEGATE)
        return range_negate(result);
    if (operation == EXPR_ABSOLUTE)
        return range_absolute(result);
    if (is_square(expression))
        return range_multiply(range_absolute(result), range_absolute(result));
    if (operation == EXPR_PRIME)
        return range_is_point(result) ? range_at(spec_is_prime(result.low))
                                      : (range){0, result.high >= 2};
    if (operation == EXPR_AND || operation == EXPR_OR)
        operation = operation == EXPR_AND ? EXPR_MINIMUM : EXPR_MAXIMUM;
    for (size_t i = 1; i < expression->operand_count; i++) {
        if (expression->operation == EXPR_OR && result.low)
            break;
        range next = outlook_range(view, operands[i]);
        result = operation >= EXPR_LESS ? range_compare(operation, result, next)
                                        : range_calculate(operation, result, next);
    }
    return result;
}

range outlook_work_out(outlook *view, const spec_expression *expression) {
    const quantity *named = NULL;
    switch (expression->operation) {
    case EXPR_LONG_NUMBER:
        return range_of_text(expression->digits);
    case EXPR_INDEX:
        return index_range(view, expression->list);
    case EXPR_VALUE:
    case EXPR_LENGTH:
    case EXPR_WHOLE:
        named = named_quantity(view->plan, expression);
        return named ? range_in_cell(view, named, outlook_cell(view, expression),
                                     !has_subscripts(expression))
                     : EVERYTHING;
    case EXPR_SUM:
        return sum_range(view, expression);
    case EXPR_AMONG:
        return among_range(view, expression);
    default:
        return operation_range(view, expression);
    }
}
