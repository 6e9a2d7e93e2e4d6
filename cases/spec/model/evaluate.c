// Works out expressions.
#include "cases/spec/model/evaluate.h"

#include "cases/spec/model/arithmetic.h"
#include "cases/spec/model/sums.h"

static bool reads_values(const spec_expression *expression) {
    if (expression->operation == EXPR_VALUE)
        return true;
    for (size_t i = 0; i < expression->operand_count; i++)
        if (expression->operands[i] && reads_values(expression->operands[i]))
            return true;
    return false;
}

// Finds the row of `list` that the subscripts give at `place`. If `moved` is not NULL, it starts as
// a copy of the place and is taken there.
static spec_evaluation find_row(const spec_expression *expression, const spec_list *list,
                                spec_place *place, spec_place *moved, spec_cell **row) {
    const spec_expression *subscript = list->depth ? expression->operands[list->depth - 1] : NULL;
    bool is_in_hand = true;
    for (int depth = 0; depth < list->depth && is_in_hand; depth++)
        is_in_hand = !expression->operands[depth];
    if (is_in_hand) {
        *row = spec_row_at(place, list);
        return EVALUATED;
    }
    if (!moved && list->first_index && list->first_index->operation != EXPR_NUMBER) {
        spec_place copy = *place; // The first index is worked out where the list lies.
        return find_row(expression, list, place, &copy, row);
    }
    spec_number index = (spec_number)place->row[list->depth], first = 0;
    spec_evaluation outcome = find_row(expression, list->parent, place, moved, row);
    if (!outcome && subscript)
        outcome = spec_evaluate(subscript, place, &index);
    if (!outcome && subscript && list->first_index)
        outcome = spec_evaluate(list->first_index, moved ? moved : place, &first);
    if (outcome)
        return outcome;
    const spec_rows *rows = (*row)[list->slot].rows;
    index -= first;
    if (index < 0 || index >= (spec_number)rows->count)
        return rows->count && subscript && reads_values(subscript) ? UNDEFINED : BEYOND_THE_LIST;
    if (moved) {
        spec_enter(moved, list);
        moved->row[list->depth] = (size_t)index;
    }
    *row = rows->cells + (size_t)index * list->width;
    return EVALUATED;
}

spec_evaluation spec_locate(const spec_expression *expression, spec_place *place) {
    spec_place from = *place;
    spec_cell *row = NULL;
    return find_row(expression, spec_holder_of(expression), &from, place, &row);
}

static spec_evaluation find_rows(const spec_expression *expression, spec_place *place,
                                 const spec_rows **rows) {
    spec_cell *row = NULL;
    spec_evaluation outcome = find_row(expression, spec_holder_of(expression), place, NULL, &row);
    if (!outcome)
        *rows = row[expression->list->slot].rows;
    return outcome;
}

// A word, or a number of any length, as its characters.
typedef struct {
    const spec_cell *cells;
    const char *digits; // If there are no cells.
    size_t length;
    tl_text own;
} characters;

static int64_t character_at(const characters *word, size_t at) {
    return word->cells ? word->cells[at].number : word->digits[at];
}

static spec_evaluation characters_of(const spec_expression *expression, spec_place *place,
                                     characters *out) {
    spec_evaluation outcome = EVALUATED;
    if (expression->operation == EXPR_WHOLE) {
        const spec_rows *rows = NULL;
        if (!(outcome = find_rows(expression, place, &rows)))
            *out = (characters){.cells = rows->cells, .length = rows->count};
    } else if (expression->operation == EXPR_LONG_NUMBER) {
        *out = (characters){.digits = expression->digits, .length = (size_t)expression->number};
    } else {
        spec_number number = 0;
        outcome = spec_evaluate(expression, place, &number);
        spec_text_number(&out->own, number, 0);
        out->digits = out->own.data;
        out->length = out->own.length;
    }
    return outcome;
}

// Words are in the dictionary's order.
static int order_of(const characters *one, const characters *other, bool are_numbers) {
    int by_length = (one->length > other->length) - (one->length < other->length), sign = 1;
    if (are_numbers && one->length && other->length) {
        sign = character_at(one, 0) == '-' ? -1 : 1;
        if ((character_at(other, 0) == '-') != (sign < 0))
            return sign;
        if (by_length)
            return sign * by_length;
    }
    for (size_t at = 0; at < one->length && at < other->length; at++)
        if (character_at(one, at) != character_at(other, at))
            return character_at(one, at) < character_at(other, at) ? -sign : sign;
    return by_length;
}

static bool is_whole(const spec_expression *expression) {
    return expression->operation == EXPR_WHOLE || expression->operation == EXPR_LONG_NUMBER;
}

static spec_evaluation compare_wholes(const spec_expression *expression, spec_place *place,
                                      spec_number *result) {
    const spec_expression *left = expression->operands[0], *right = expression->operands[1];
    characters one = {0}, other = {0};
    spec_evaluation outcome = characters_of(left, place, &one);
    if (!outcome)
        outcome = characters_of(right, place, &other);
    bool are_numbers = left->operation != EXPR_WHOLE || left->list->kind == LIST_LONG_NUMBER;
    if (!outcome)
        spec_calculate(expression->operation, order_of(&one, &other, are_numbers), 0, result);
    tl_text_free(&one.own);
    tl_text_free(&other.own);
    return outcome;
}

typedef struct {
    const spec_expression *term;
    spec_number total;
    bool is_undefined;
} adding;

static bool add_term(void *context, spec_place *place) {
    adding *sum = context;
    spec_number term = 0;
    spec_evaluation outcome = spec_evaluate(sum->term, place, &term);
    if (!outcome)
        sum->total = spec_add(sum->total, term);
    sum->is_undefined |= outcome == UNDEFINED;
    return true;
}

static spec_evaluation add_up(const spec_expression *expression, spec_place *place,
                              spec_number *result) {
    const spec_cell *row = spec_row_at(place, expression->list);
    spec_sum *kept = spec_sum_for(place->sums, expression);
    if (kept && kept->row == row) {
        *result = kept->total;
        return EVALUATED;
    }
    adding sum = {.term = expression->operands[0]};
    spec_each_row(place, expression->list, expression->over, add_term, &sum);
    if (sum.is_undefined)
        return UNDEFINED;
    if (kept)
        *kept = (spec_sum){expression, row, sum.total};
    *result = sum.total;
    return EVALUATED;
}

__extension__ typedef unsigned __int128 wide;

static uint64_t power_modulo(uint64_t base, uint64_t exponent, uint64_t modulus) {
    uint64_t result = 1;
    for (; exponent; exponent /= 2, base = (uint64_t)((wide)base * base % modulus))
        if (exponent % 2)
            result = (uint64_t)((wide)result * base % modulus);
    return result;
}

// Miller and Rabin's test. These bases settle every number of 64 bits, and four those of 31.
bool spec_is_prime(spec_number number) {
    static const uint64_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    if (number < 2 || number >> 64)
        return false;
    uint64_t candidate = (uint64_t)number;
    for (size_t i = 0; i < 12; i++)
        if (candidate % bases[i] == 0)
            return candidate == bases[i];
    int twos = __builtin_ctzll(candidate - 1);
    for (size_t i = 0; i < (candidate >> 31 ? 12U : 4U); i++) {
        uint64_t power = power_modulo(bases[i], (candidate - 1) >> twos, candidate);
        if (power == 1)
            continue;
        for (int round = 1; round < twos && power != candidate - 1; round++)
            power = power_modulo(power, 2, candidate);
        if (power != candidate - 1)
            return false;
    }
    return true;
}

// An operation whose first operand has been worked out into `result`.
static spec_evaluation go_on(const spec_expression *expression, spec_place *place,
                             spec_number *result) {
    const spec_expression *const *operands = expression->operands;
    spec_operation operation = expression->operation;
    spec_evaluation outcome = EVALUATED;
    spec_number first = *result, next = 0, most = 0;
    switch (operation) {
    case EXPR_NEGATE:
    case EXPR_ABSOLUTE:
        *result = operation == EXPR_NEGATE || first < 0 ? -first : first;
        break;
    case EXPR_PRIME:
        *result = spec_is_prime(first);
        break;
    case EXPR_AMONG:
        *result = 0;
        for (size_t i = 1; i + 1 < expression->operand_count && !outcome && !*result; i += 2)
            if (!(outcome = spec_evaluate(operands[i], place, &next)) &&
                !(outcome = spec_evaluate(operands[i + 1], place, &most)))
                *result = next <= first && first <= most;
        break;
    case EXPR_AND:
    case EXPR_OR:
        for (size_t i = 1;
             i < expression->operand_count && !outcome && !*result == (operation == EXPR_OR); i++)
            outcome = spec_evaluate(operands[i], place, result);
        break;
    default:
        for (size_t i = 1; i < expression->operand_count && !outcome; i++)
            if (!(outcome = spec_evaluate(operands[i], place, &next)) &&
                !spec_calculate(operation, *result, next, result))
                outcome = UNDEFINED;
    }
    return outcome;
}

spec_evaluation spec_evaluate(const spec_expression *expression, spec_place *place,
                              spec_number *result) {
    const spec_list *list = expression->list;
    spec_evaluation outcome = EVALUATED;
    spec_cell *row = NULL;
    const spec_rows *rows = NULL;
    switch (expression->operation) {
    case EXPR_NUMBER:
        *result = expression->number;
        return EVALUATED;
    case EXPR_LONG_NUMBER:
        *result = expression->digits[0] == '-' ? -SPEC_HUGE : SPEC_HUGE;
        return EVALUATED;
    case EXPR_INDEX:
        *result = 0;
        if (list->first_index)
            outcome = spec_evaluate(list->first_index, place, result);
        *result += (spec_number)place->row[list->depth];
        return outcome;
    case EXPR_VALUE:
        if (!(outcome = find_row(expression, expression->variable->list, place, NULL, &row)))
            *result = row[expression->variable->slot].number;
        return outcome;
    case EXPR_LENGTH:
    case EXPR_WHOLE:
        if (!(outcome = find_rows(expression, place, &rows)))
            *result = (spec_number)rows->count;
        return outcome;
    case EXPR_SUM:
        return add_up(expression, place, result);
    default:
        if (expression->operand_count == 2 &&
            (is_whole(expression->operands[0]) || is_whole(expression->operands[1])))
            return compare_wholes(expression, place, result);
        outcome = spec_evaluate(expression->operands[0], place, result);
        return outcome ? outcome : go_on(expression, place, result);
    }
}
