#include "cases/spec/parse/rules/operands.h"

#include "cases/spec/model/arithmetic.h"
#include "cases/spec/parse/rules/long_numbers.h"

#include <string.h>

operand operand_of_number(const spec_expression *expression, int decimals, node *source) {
    return (operand){expression, SORT_NUMBER, decimals, source};
}

operand operand_as_number(parser *p, operand value) {
    if (value.sort == SORT_CHARACTER)
        return operand_of_number(
            expression_of(p, EXPR_SUBTRACT, value.expression, expression_number(p, '0')), 0,
            value.source);
    if (value.sort == SORT_LONG)
        parser_fail(p, value.source->at,
                    _("a number beyond 64 bits can only be compared; use no arithmetic on it"));
    else if (value.sort != SORT_NUMBER)
        parser_fail(p, value.source->at,
                    _("this is no number; for the length of a word, write |S|"));
    return value;
}

const spec_expression *operand_scaled(parser *p, operand value, int decimals) {
    if (decimals <= value.decimals)
        return value.expression;
    return expression_of(p, EXPR_MULTIPLY, value.expression,
                         expression_number(p, spec_power(10, decimals - value.decimals)));
}

const char *operand_text(parser *p, operand value) {
    if (value.sort == SORT_STRING)
        return value.source->text;
    if (value.expression->operation == EXPR_NUMBER)
        return parser_format(p, "%lld", (long long)value.expression->number);
    parser_fail(
        p, value.source->at,
        _("these cannot be compared, since one is text and the other is not; check their rules"));
    return "";
}

const spec_expression *operand_like(parser *p, operand value, operand model) {
    const spec_expression *expression = value.expression;
    if (model.sort == SORT_LONG && value.sort == SORT_NUMBER &&
        expression->operation == EXPR_NUMBER && expression->number != (int64_t)expression->number) {
        const char *digits = long_number_digits(p, value.source);
        return NEW(p, (spec_expression){EXPR_LONG_NUMBER, (spec_number)strlen(digits), digits});
    }
    const spec_variable *variable = model.expression->variable;
    if ((value.sort == model.sort && value.sort != SORT_TOKEN) ||
        value.expression == model.expression ||
        (model.sort == SORT_LONG && value.sort == SORT_NUMBER && !value.decimals))
        return expression;
    if (value.sort == SORT_TOKEN && model.sort == SORT_TOKEN &&
        expression->variable->token_count == variable->token_count) {
        size_t same = 0;
        while (same < variable->token_count &&
               strcmp(variable->tokens[same], expression->variable->tokens[same]) == 0)
            same++;
        if (same == variable->token_count)
            return expression;
    }
    if (model.sort == SORT_CHARACTER && value.sort == SORT_NUMBER)
        return expression_of(p, EXPR_ADD, expression, expression_number(p, '0'));
    const char *text = operand_text(p, value);
    if (model.sort == SORT_CHARACTER && g_utf8_strlen(text, -1) == 1)
        return expression_number(p, g_utf8_get_char(text));
    for (size_t i = 0; model.sort == SORT_TOKEN && i < variable->token_count; i++)
        if (strcmp(variable->tokens[i], text) == 0)
            return expression_number(p, (spec_number)i);
    parser_fail(p, value.source->at,
                _("\"%s\" cannot be a value of what it is compared with; check that value's rules"),
                text);
    return expression;
}
