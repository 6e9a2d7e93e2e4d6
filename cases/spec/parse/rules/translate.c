#include "cases/spec/parse/rules/translate.h"

#include "cases/spec/parse/rules/indices.h"
#include "cases/spec/parse/rules/operands.h"
#include "cases/spec/parse/rules/subscripts.h"
#include "cases/spec/parse/syntax/algebra.h"
#include "cases/spec/parse/syntax/characters.h"

#include <string.h>

static operand translate(structure *all, node *tree);

static operand translate_name(structure *all, node *name) {
    parser *p = all->p;
    const spec_variable *variable = &name->symbol->variable;
    bool is_whole = name->flags & IS_WHOLE, is_in_hand = true;
    spec_expression *result =
        expression_in_hand(p, is_whole ? NULL : variable, is_whole ? &name->list->list : NULL);
    for (size_t i = 0; i < MIN(name->count, result->operand_count); i++) {
        const outline *list = list_of_subscript(name, i);
        spec_number gap = 0;
        is_in_hand &= name->parts[i] == list->row || node_equal(name->parts[i], list->row);
        if (!is_in_hand && list->list.kind != LIST_ALTERNATIVE)
            ((const spec_expression **)result->operands)[i] = translated(all, name->parts[i]);
        if ((algebra_difference(name->parts[i], list->first, &gap) && gap < 0) ||
            (list->last &&
             algebra_difference(name->parts[i], subscripts_completed(all, list->last), &gap) &&
             gap > 0))
            parser_fail(p, name->at,
                        _("`%s` has no such subscript; check where its list begins and ends"),
                        name->text);
    }
    if (!is_whole)
        return (operand){result,
                         variable->type == TYPE_CHARACTER ? SORT_CHARACTER
                         : variable->type == TYPE_TOKEN   ? SORT_TOKEN
                                                          : SORT_NUMBER,
                         variable->decimals, name};
    result->operation = EXPR_WHOLE;
    spec_list_kind kind = name->list->list.kind;
    return (operand){result,
                     kind == LIST_LONG_NUMBER ? SORT_LONG
                     : kind == LIST_PLAIN     ? SORT_LIST
                                              : SORT_WORD,
                     0, name};
}

static bool is_quotient(operand value) {
    return node_is(value.source, EXPR_DIVIDE) && !(value.source->flags & IS_ROUNDED);
}

// A quotient in a comparison is exact, so it is rounded the way that keeps the comparison's sense.
static const spec_expression *compared_number(structure *all, operand value, int decimals,
                                              bool rounds_up) {
    parser *p = all->p;
    if (!is_quotient(value))
        return operand_scaled(p, value, decimals);
    operand dividend = operand_as_number(p, translate(all, value.source->parts[0]));
    operand divisor = operand_as_number(p, translate(all, value.source->parts[1]));
    const spec_expression *top = operand_scaled(p, dividend, decimals + divisor.decimals);
    if (rounds_up)
        top = expression_of(
            p, EXPR_ADD, top,
            expression_of(p, EXPR_SUBTRACT, divisor.expression, expression_number(p, 1)));
    return expression_of(p, EXPR_DIVIDE, top, divisor.expression);
}

// A word is a string if it is as long and has each of its characters.
static const spec_expression *word_is(structure *all, spec_operation operation, operand word,
                                      const char *text) {
    parser *p = all->p;
    node *length = node_make(p, NODE_LENGTH, word.source->at, word.source, NULL);
    pointers tests = {0};
    pointers_add(p, &tests,
                 expression_of(p, operation, translated(all, length),
                               expression_number(p, g_utf8_strlen(text, -1))));
    for (int place = 0; *text && !p->has_failed; text = g_utf8_next_char(text)) {
        spec_expression *character = expression_in_hand(p, &word.source->symbol->variable, NULL);
        const spec_expression **subscripts = (const spec_expression **)character->operands;
        memcpy(subscripts, word.expression->operands,
               word.expression->operand_count * sizeof(void *));
        subscripts[word.expression->operand_count] =
            expression_number(p, word.source->list->first->number + place++);
        pointers_add(
            p, &tests,
            expression_of(p, operation, character, expression_number(p, g_utf8_get_char(text))));
    }
    return expression_with(p, operation == EXPR_EQUAL ? EXPR_AND : EXPR_OR, tests);
}

static const spec_expression *compare(structure *all, spec_operation operation, node *left,
                                      node *right) {
    parser *p = all->p;
    bool is_equality = operation >= EXPR_EQUAL;
    if (left->kind == NODE_TUPLE && right->kind == NODE_TUPLE && left->count == right->count &&
        is_equality) {
        pointers tests = {0};
        for (size_t i = 0; i < left->count; i++)
            pointers_add(p, &tests, compare(all, operation, left->parts[i], right->parts[i]));
        return expression_with(p, operation == EXPR_EQUAL ? EXPR_AND : EXPR_OR, tests);
    }
    operand one = translate(all, left), other = translate(all, right);
    bool is_first =
        other.sort == SORT_STRING || (one.sort != SORT_STRING && one.sort >= other.sort);
    operand model = is_first ? one : other, rest = is_first ? other : one;
    if (model.sort == SORT_NUMBER) {
        int decimals =
            MAX(operand_as_number(p, one).decimals, operand_as_number(p, other).decimals);
        return expression_of(p, operation,
                             compared_number(all, one, decimals, operation == EXPR_AT_MOST),
                             compared_number(all, other, decimals, operation == EXPR_LESS));
    }
    if (model.sort == SORT_WORD && rest.sort != SORT_WORD && is_equality)
        return word_is(all, operation, model, operand_text(p, rest));
    if (model.sort >= SORT_LIST || (model.sort == SORT_TOKEN && !is_equality))
        parser_fail(p, left->at,
                    _("these cannot be compared; compare numbers, characters or words"));
    return expression_of(p, operation, operand_like(p, one, model), operand_like(p, other, model));
}

static const spec_expression *translate_set(structure *all, node *set) {
    parser *p = all->p;
    operand subject = translate(all, set->parts[0]);
    pointers operands = {0};
    if (subject.sort > SORT_TOKEN || subject.decimals ||
        (set->count == 3 && node_equal(set->parts[1], set->parts[2]))) {
        for (size_t i = 1; i + 1 < set->count; i += 2)
            pointers_add(
                p, &operands,
                node_equal(set->parts[i], set->parts[i + 1])
                    ? compare(all, EXPR_EQUAL, set->parts[0], set->parts[i])
                    : expression_of(p, EXPR_AND,
                                    compare(all, EXPR_AT_MOST, set->parts[i], set->parts[0]),
                                    compare(all, EXPR_AT_MOST, set->parts[0], set->parts[i + 1])));
        return expression_with(p, EXPR_OR, operands);
    }
    pointers_add(p, &operands, subject.expression);
    for (size_t i = 1; i < set->count; i++)
        pointers_add(p, &operands,
                     subject.sort == SORT_NUMBER
                         ? translated(all, set->parts[i])
                         : operand_like(p, translate(all, set->parts[i]), subject));
    return expression_with(p, EXPR_AMONG, operands);
}

static const spec_expression *translate_alphabet(structure *all, node *alphabet) {
    parser *p = all->p;
    operand subject = translate(all, alphabet->parts[0]);
    character_set set = characters_of_alphabet(p, alphabet, '!');
    // A list of integers may "consist of 0 and 1" too.
    bool is_digits = subject.sort == SORT_NUMBER && set.count && set.ranges[0].first >= '0' &&
                     set.ranges[set.count - 1].last <= '9';
    if (subject.sort != SORT_CHARACTER && !is_digits)
        parser_fail(p, alphabet->at,
                    _("only text has an alphabet; for numbers write a set, as in {0, 1}"));
    pointers operands = {0};
    pointers_add(p, &operands, subject.expression);
    for (size_t i = 0; i < set.count; i++) {
        pointers_add(p, &operands,
                     expression_number(p, set.ranges[i].first - (is_digits ? '0' : 0)));
        pointers_add(p, &operands,
                     expression_number(p, set.ranges[i].last - (is_digits ? '0' : 0)));
    }
    return expression_with(p, EXPR_AMONG, operands);
}

static operand translate_sum(structure *all, node *sum) {
    parser *p = all->p;
    operand term = operand_as_number(p, translate(all, sum->parts[0]));
    const outline *over = sum->list;
    for (size_t i = 0; i < sum->count; i++) {
        over = indices_scope(all, sum->parts[i], over);
        if (i)
            term.expression =
                expression_of(p, EXPR_MULTIPLY, translated(all, sum->parts[i]), term.expression);
    }
    if (over == sum->list)
        return term;
    spec_expression *result = (spec_expression *)expression_of(p, EXPR_SUM, term.expression, NULL);
    result->list = &sum->list->list;
    result->over = &over->list;
    return operand_of_number(result, term.decimals, sum);
}

static operand translate_arithmetic(structure *all, node *tree) {
    parser *p = all->p;
    spec_operation operation = tree->operation;
    operand one = operand_as_number(p, translate(all, tree->parts[0]));
    operand other = tree->count > 1 ? operand_as_number(p, translate(all, tree->parts[1]))
                                    : operand_of_number(NULL, 0, tree);
    int decimals = MAX(one.decimals, other.decimals);
    if (operation == EXPR_MULTIPLY)
        return operand_of_number(expression_of(p, operation, one.expression, other.expression),
                                 one.decimals + other.decimals, tree);
    if (operation == EXPR_DIVIDE)
        return operand_of_number(
            expression_of(p, operation, operand_scaled(p, one, one.decimals + other.decimals),
                          other.expression),
            one.decimals, tree);
    if (operation == EXPR_POWER && one.decimals && other.expression->operation == EXPR_NUMBER &&
        other.expression->number == 2)
        return operand_of_number(expression_of(p, EXPR_MULTIPLY, one.expression, one.expression),
                                 2 * one.decimals, tree);
    if (decimals && (operation == EXPR_POWER || operation == EXPR_PRIME))
        parser_fail(p, tree->at, _("this must be an integer; check its rules and its decimals"));
    return operand_of_number(
        expression_of(p, operation, operand_scaled(p, one, decimals),
                      tree->count > 1 ? operand_scaled(p, other, decimals) : NULL),
        decimals, tree);
}

// A guarded claim holds, or one of its guards does not.
static const spec_expression *translate_logic(structure *all, node *tree) {
    parser *p = all->p;
    pointers operands = {0};
    size_t plain = tree->kind == NODE_GUARDED ? 1 : tree->count;
    for (size_t i = plain; i < tree->count; i++)
        pointers_add(p, &operands, translated(all, node_negated(p, tree->parts[i])));
    for (size_t i = 0; i < plain; i++)
        pointers_add(p, &operands, translated(all, tree->parts[i]));
    return expression_with(p, node_is(tree, EXPR_AND) ? EXPR_AND : EXPR_OR, operands);
}

static operand translate(structure *all, node *tree) {
    parser *p = all->p;
    spec_number number = 0;
    int decimals = 0;
    if (p->has_failed || algebra_constant(tree, &number, &decimals))
        return operand_of_number(expression_number(p, number), decimals, tree);
    if (tree->symbol)
        return translate_name(all, tree);
    if (tree->kind == NODE_STRING)
        return (operand){expression_number(p, 0), SORT_STRING, 0, tree};
    if (tree->kind == NODE_ROW)
        return operand_of_number(NEW(p, (spec_expression){EXPR_INDEX, .list = &tree->list->list}),
                                 0, tree);
    if (tree->kind == NODE_LENGTH) {
        spec_expression *length = (spec_expression *)translate_name(all, tree->parts[0]).expression;
        length->operation = EXPR_LENGTH;
        return operand_of_number(length, 0, tree);
    }
    if (tree->kind == NODE_SUM && tree->list)
        return translate_sum(all, tree);
    if (tree->kind == NODE_SET || tree->kind == NODE_ALPHABET)
        return operand_of_number(tree->kind == NODE_SET ? translate_set(all, tree)
                                                        : translate_alphabet(all, tree),
                                 0, tree);
    if (node_is_comparison(tree))
        return operand_of_number(compare(all, tree->operation, tree->parts[0], tree->parts[1]), 0,
                                 tree);
    if (tree->kind == NODE_GUARDED || node_is(tree, EXPR_AND) || node_is(tree, EXPR_OR))
        return operand_of_number(translate_logic(all, tree), 0, tree);
    if (tree->kind == NODE_OPERATION)
        return translate_arithmetic(all, tree);
    parser_fail(p, tree->at,
                _("this cannot be a part of another rule; write it as a rule by itself"));
    return operand_of_number(expression_number(p, 0), 0, tree);
}

const spec_expression *translated(structure *all, node *tree) {
    operand result = operand_as_number(all->p, translate(all, tree));
    if (result.decimals)
        parser_fail(all->p, tree->at,
                    _("this must be an integer; check its rules and its decimals"));
    return result.expression;
}

const spec_expression *translated_member(structure *all, node *tree) {
    operand result = translate(all, tree);
    return result.sort == SORT_STRING ? operand_as_number(all->p, result).expression
                                      : result.expression;
}
