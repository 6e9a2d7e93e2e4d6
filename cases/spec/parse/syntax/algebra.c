#include "cases/spec/parse/syntax/algebra.h"

#include "cases/spec/model/arithmetic.h"

enum { MOST_TERMS = 12 };

static bool combine(spec_operation operation, spec_number *number, int *decimals, spec_number other,
                    int other_decimals) {
    if (operation == EXPR_POWER && *number == 10 && other < 0 && other >= -MOST_DECIMALS) {
        *number = 1;
        *decimals = (int)-other;
        return !other_decimals;
    }
    if (operation == EXPR_MULTIPLY) {
        *decimals += other_decimals;
    } else if (operation == EXPR_ADD || operation == EXPR_SUBTRACT) {
        int most = MAX(*decimals, other_decimals);
        *number = spec_multiply(*number, spec_power(10, most - *decimals));
        other = spec_multiply(other, spec_power(10, most - other_decimals));
        *decimals = most;
    } else if (*decimals || other_decimals || (operation == EXPR_POWER && other < 0)) {
        return false;
    }
    return *decimals <= MOST_DECIMALS && spec_calculate(operation, *number, other, number);
}

bool algebra_constant(const node *tree, spec_number *number, int *decimals) {
    *number = tree->number;
    *decimals = tree->decimals;
    if (tree->kind != NODE_NUMBER) {
        if (tree->kind != NODE_OPERATION || tree->operation > EXPR_MAXIMUM ||
            !algebra_constant(tree->parts[0], number, decimals))
            return false;
        if (tree->operation == EXPR_NEGATE || (tree->operation == EXPR_ABSOLUTE && *number < 0))
            *number = -*number;
    }
    for (size_t i = 1; i < tree->count; i++) {
        spec_number other = 0;
        int other_decimals = 0;
        if (!algebra_constant(tree->parts[i], &other, &other_decimals) ||
            !combine(tree->operation, number, decimals, other, other_decimals))
            return false;
    }
    for (; *decimals > 0 && *number % 10 == 0; --*decimals)
        *number /= 10;
    return true;
}

bool algebra_integer(const node *tree, spec_number *number) {
    int decimals = 0;
    return algebra_constant(tree, number, &decimals) && !decimals;
}

typedef struct {
    const node *terms[MOST_TERMS];
    spec_number factors[MOST_TERMS], constant;
    size_t count;
    bool is_too_long;
} linear;

static void gather(linear *sum, const node *tree, spec_number factor) {
    spec_number number = 0;
    if (algebra_integer(tree, &number)) {
        sum->constant = spec_add(sum->constant, spec_multiply(factor, number));
    } else if (node_is(tree, EXPR_ADD) || node_is(tree, EXPR_SUBTRACT)) {
        gather(sum, tree->parts[0], factor);
        gather(sum, tree->parts[1], node_is(tree, EXPR_ADD) ? factor : -factor);
    } else if (node_is(tree, EXPR_NEGATE)) {
        gather(sum, tree->parts[0], -factor);
    } else if (node_is(tree, EXPR_MULTIPLY) && algebra_integer(tree->parts[0], &number)) {
        gather(sum, tree->parts[1], spec_multiply(factor, number));
    } else {
        size_t i = 0;
        while (i < sum->count && !node_equal(sum->terms[i], tree))
            i++;
        sum->is_too_long |= i == MOST_TERMS;
        if (i == MOST_TERMS)
            return;
        sum->count = MAX(sum->count, i + 1);
        sum->terms[i] = tree;
        sum->factors[i] = spec_add(sum->factors[i], factor);
    }
}

static node *add_term(parser *p, node *total, node *term, spec_number factor) {
    spec_number size = total ? spec_most(factor, -factor) : factor;
    if (term->kind == NODE_NUMBER && term->number == 1 && !term->decimals)
        term = node_number(p, term->at, size);
    else if (size != 1)
        term = node_operation(p, EXPR_MULTIPLY, node_number(p, term->at, size), term);
    return total ? node_operation(p, factor > 0 ? EXPR_ADD : EXPR_SUBTRACT, total, term) : term;
}

node *algebra_sum(parser *p, node *one, int sign, node *other) {
    linear sum = {0};
    gather(&sum, one, 1);
    if (other)
        gather(&sum, other, sign);
    if (sum.is_too_long)
        return other ? node_operation(p, sign > 0 ? EXPR_ADD : EXPR_SUBTRACT, one, other) : one;
    node *total = NULL;
    for (int side = 1; side >= -1; side -= 2) {
        for (size_t i = 0; i < sum.count; i++)
            if (sum.factors[i] * side > 0)
                total = add_term(p, total, (node *)sum.terms[i], sum.factors[i]);
        if (sum.constant * side > 0)
            total = add_term(p, total, node_number(p, one->at, 1), sum.constant);
    }
    return total ? total : node_number(p, one->at, 0);
}

node *algebra_shifted(parser *p, node *tree, int shift) {
    return algebra_sum(p, tree, 1, node_number(p, tree->at, shift));
}

bool algebra_difference(const node *one, const node *other, spec_number *difference) {
    linear sum = {0};
    gather(&sum, one, 1);
    gather(&sum, other, -1);
    *difference = sum.constant;
    for (size_t i = 0; i < sum.count; i++)
        if (sum.factors[i])
            return false;
    return !sum.is_too_long;
}

spec_number algebra_factor(const node *tree, const node *term) {
    linear sum = {0};
    gather(&sum, tree, 1);
    for (size_t i = 0; i < sum.count; i++)
        if (node_equal(sum.terms[i], term))
            return sum.factors[i];
    return 0;
}

// Two subscripts that differ: the index itself, or one that rises or falls with it.
static node *in_step(parser *p, node *one, node *other, progression *steps) {
    if (!steps->first) {
        steps->first = one;
        steps->last = other;
        return steps->index;
    }
    for (int sign = 1; sign >= -1; sign -= 2) {
        node *offset = algebra_sum(p, one, -sign, steps->first);
        spec_number gap = 0;
        if (algebra_difference(offset, algebra_sum(p, other, -sign, steps->last), &gap) && !gap)
            return algebra_sum(p, offset, sign, steps->index);
    }
    return NULL;
}

static node *generalise(parser *p, node *one, node *other, progression *steps, bool is_subscript) {
    if (node_equal(one, other))
        return one;
    bool are_alike = one->kind == other->kind && one->operation == other->operation &&
                     one->count == other->count && one->count &&
                     g_strcmp0(one->text, other->text) == 0;
    if (is_subscript && !(are_alike && one->kind == NODE_NAME)) {
        node *index = in_step(p, one, other, steps);
        if (index)
            return index;
    }
    if (!are_alike || p->has_failed)
        return NULL;
    node *general = node_copy(p, one, 0);
    general->flags |= other->flags;
    for (size_t i = 0; i < one->count; i++) {
        bool is_inside = is_subscript || one->kind == NODE_NAME || (one->kind == NODE_RUN && i);
        node *part = generalise(p, one->parts[i], other->parts[i], steps, is_inside);
        if (!part)
            return NULL;
        node_add(p, general, part);
    }
    return general;
}

node *algebra_generalise(parser *p, node *one, node *other, progression *steps) {
    steps->first = steps->last = NULL;
    return generalise(p, one, other, steps, false);
}
