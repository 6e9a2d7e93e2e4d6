#include "cases/spec/parse/syntax/expression.h"

#include "cases/spec/model/arithmetic.h"
#include "cases/spec/parse/syntax/algebra.h"

#include <string.h>

// Not translated below: what is not marked are the language's own words.

enum { MOST_NESTING = 40 };

static const char keywords[] = "in is are has matches or and if then for of on to over mod not";

static node *parse_unary(lexer *in);

bool parse_deeper(lexer *in) {
    if (++in->depth > MOST_NESTING)
        parser_fail(in->p, in->next->at, _("this is nested too deeply; write it as several rules"));
    return !in->p->has_failed;
}

static node *number_from(parser *p, position at, const char *text) {
    size_t length = strcspn(text, "eE");
    node *number = node_text(p, NODE_NUMBER, at, parser_copy(p, text, length));
    const char *point = strchr(number->text, '.');
    for (const char *digit = number->text; *digit; digit++)
        if (digit != point)
            number->number = spec_add(spec_multiply(number->number, 10), *digit - '0');
    number->decimals = point ? (int)strlen(point + 1) : 0;
    if (number->decimals > MOST_DECIMALS)
        parser_fail(p, at, _("this has too many decimals; at most %d are supported"),
                    MOST_DECIMALS);
    if (!text[length])
        return number;
    bool is_negative = text[length + 1] == '-';
    node *exponent = number_from(p, at, text + length + 1 + !g_ascii_isdigit(text[length + 1]));
    if (is_negative)
        exponent = node_operation(p, EXPR_NEGATE, exponent, NULL);
    return node_operation(p, EXPR_MULTIPLY, number,
                          node_operation(p, EXPR_POWER, node_number(p, at, 10), exponent));
}

node *parse_string(lexer *in) {
    const lexeme *token = lexer_advance(in);
    char *text = parser_copy(in->p, token->text, strlen(token->text)), *to = text;
    for (const char *from = text; *from; from++)
        *to++ = *(from += from[0] == '\\' && (from[1] == '\\' || from[1] == '"'));
    *to = '\0';
    return node_text(in->p, NODE_STRING, token->at, text);
}

static node *letter_or_digit(parser *p, position at, char character) {
    return g_ascii_isdigit(character) ? node_number(p, at, character - '0')
                                      : node_text(p, NODE_NAME, at, parser_copy(p, &character, 1));
}

node *name_unpacked(parser *p, const node *name) {
    node *unpacked = node_copy(p, name, 0);
    for (const char *character = name->packed; *character; character++)
        node_add(p, unpacked, letter_or_digit(p, name->at, *character));
    unpacked->packed = NULL;
    return unpacked;
}

// `NM` as a product and `ai` as `a_i`, where no such name is laid out.
static node *split_name(lexer *in, node *name) {
    const vocabulary *names = in->names;
    parser *p = in->p;
    size_t length = strlen(name->text);
    if (length < 2 || pointers_hold_text(&names->all, name->text) || name->count)
        return name;
    for (size_t kept = length - 1; kept > 0 && kept + 2 >= length; kept--) {
        char *start = parser_copy(p, name->text, kept);
        if (pointers_hold_text(&names->subscripted, start) && g_ascii_isalnum(name->text[kept]) &&
            (kept + 1 == length || strspn(name->text + kept, "ijk") == 2))
            return name_unpacked(
                p, &(node){NODE_NAME, .text = start, .packed = name->text + kept, .at = name->at});
    }
    node *product = NULL;
    for (size_t i = 0; i < length; i++) {
        node *factor = letter_or_digit(p, name->at, name->text[i]);
        if (!factor->text || !pointers_hold_text(&names->all, factor->text) ||
            lexeme_is(in->next, "^"))
            return name;
        product = product ? node_operation(p, EXPR_MULTIPLY, product, factor) : factor;
    }
    return product;
}

static void parse_several(lexer *in, node *to, const char *closing) {
    do
        node_add(in->p, to, parse_expression(in));
    while (lexer_take(in, ","));
    lexer_expect(in, closing);
}

// A subscript with no braces. In a layout it may be `2N` or `N-1`.
static node *parse_short_subscript(lexer *in) {
    const lexeme *token = in->next;
    if (token->kind != LEXEME_NUMBER && token->kind != LEXEME_WORD) {
        lexer_fail(in, _("a subscript, as in A_i or A_{N-1}"));
        return node_number(in->p, token->at, 0);
    }
    lexer_advance(in);
    node *index = token->kind == LEXEME_NUMBER
                      ? number_from(in->p, token->at, token->text)
                      : split_name(in, node_text(in->p, NODE_NAME, token->at, token->text));
    if (!in->is_layout || !in->next->is_glued || in->next->kind == LEXEME_END)
        return index;
    if (in->next->kind == LEXEME_WORD && !lexeme_is(in->next + 1, "_"))
        return node_operation(in->p, EXPR_MULTIPLY, index, parse_short_subscript(in));
    if (!lexeme_is(in->next, "+ -") || !in->next[1].is_glued || in->next[1].kind != LEXEME_NUMBER)
        return index;
    spec_operation operation = lexeme_is(lexer_advance(in), "+") ? EXPR_ADD : EXPR_SUBTRACT;
    token = lexer_advance(in);
    return node_operation(in->p, operation, index, number_from(in->p, token->at, token->text));
}

// The letters and digits of a subscript that has nothing else, if they are two or three.
static const char *packed_subscript(parser *p, const lexeme *from, const lexeme *to) {
    const char *all = "";
    for (; from < to && strlen(all) <= 3; from++)
        if (!lexeme_is(from, "{ }"))
            all = parser_format(p, "%s%s", all, from->text);
    for (const char *character = all; *character; character++)
        if (!g_ascii_isalnum(*character))
            return NULL;
    return strlen(all) == 2 || strcmp(all, "ijk") == 0 ? all : NULL;
}

node *parse_name(lexer *in) {
    const lexeme *word = lexer_advance(in);
    node *name = node_text(in->p, NODE_NAME, word->at, word->text);
    bool takes_round = in->is_layout || pointers_hold_text(&in->names->subscripted, word->text);
    while (in->next->is_glued && !in->p->has_failed) {
        if (lexer_take(in, "[")) {
            name->flags |= IS_BRACKETED;
            parse_several(in, name, "]");
        } else if (lexer_take(in, "_")) {
            if (lexeme_is(in->next, "{ ("))
                parse_several(in, name, lexeme_is(lexer_advance(in), "{") ? "}" : ")");
            else
                node_add(in->p, name, parse_short_subscript(in));
        } else if (takes_round && !name->count && !lexer_sees_condition(in) &&
                   lexer_take(in, "(")) {
            parse_several(in, name, ")");
        } else {
            break;
        }
    }
    if (name->count == 1 && lexeme_is(word + 1, "_"))
        name->packed = packed_subscript(in->p, word + 2, in->next);
    bool is_packed = name->packed && (strspn(name->packed, "ijk") == strlen(name->packed) ||
                                      pointers_hold_text(&in->names->packed, name->text));
    return is_packed ? name_unpacked(in->p, name) : name;
}

static node *rounded(parser *p, node *quotient, bool is_up) {
    if (!node_is(quotient, EXPR_DIVIDE)) {
        parser_fail(p, quotient->at, _("only a quotient can be rounded, as in floor(N/2)"));
        return quotient;
    }
    node *dividend = quotient->parts[0], *divisor = quotient->parts[1];
    if (is_up)
        dividend = algebra_shifted(p, algebra_sum(p, dividend, 1, divisor), -1);
    quotient = node_operation(p, EXPR_DIVIDE, dividend, divisor);
    quotient->flags = IS_ROUNDED;
    return quotient;
}

static node *parse_call(lexer *in) {
    parser *p = in->p;
    const lexeme *function = lexer_advance(in);
    node *call = node_make(p, NODE_OPERATION, function->at, NULL, NULL);
    parse_several(in, call, lexeme_is(lexer_advance(in), "{") ? "}" : ")");
    node *first = call->parts[0];
    if (lexeme_is(function, "min max") != (call->count > 1))
        parser_fail(p, function->at,
                    _("`%s` has the wrong number of arguments; min and max take "
                      "several, and the others one"),
                    function->text);
    if (lexeme_is(function, "min max")) {
        for (size_t i = 1; i < call->count; i++)
            first = node_operation(p, lexeme_is(function, "min") ? EXPR_MINIMUM : EXPR_MAXIMUM,
                                   first, call->parts[i]);
        return first;
    }
    if (lexeme_is(function, "floor ceil"))
        return rounded(p, first, lexeme_is(function, "ceil"));
    if (lexeme_is(function, "abs"))
        return node_operation(p, EXPR_ABSOLUTE, first, NULL);
    if (lexeme_is(function, "sum"))
        return node_make(p, NODE_SUM, function->at, first, NULL);
    if (first->kind != NODE_NAME)
        parser_fail(p, first->at, _("only a name has a length or items, as in |S| or A_i"));
    return lexeme_is(function, "each") ? node_with_index(p, first, 0)
                                       : node_make(p, NODE_LENGTH, function->at, first, NULL);
}

static node *parse_word(lexer *in) {
    const lexeme *word = in->next;
    bool is_laid_out = pointers_hold_text(&in->names->all, word->text);
    if (lexeme_is(word, "sum") && lexeme_is(word + 1, "of")) {
        in->next += 2;
        node *sum = node_make(in->p, NODE_SUM, word->at, parse_expression(in), NULL);
        if (lexer_take(in, "over")) {
            lexer_expect(in, "all");
            sum->flags |= IS_OVER_ALL;
        }
        return sum;
    }
    if (lexeme_is(word, "min max abs floor ceil len each sum") && lexeme_is(word + 1, "( {"))
        return parse_call(in);
    if (lexeme_is(word, "true false") && !is_laid_out)
        return parse_string(in);
    if (lexeme_is(word, keywords) && !is_laid_out)
        lexer_fail(in, _("a name or a number"));
    return split_name(in, parse_name(in));
}

static node *parse_brackets(lexer *in) {
    const lexeme *opening = lexer_advance(in);
    node *tuple = node_make(in->p, NODE_TUPLE, opening->at, NULL, NULL);
    parse_several(in, tuple, lexeme_is(opening, "(") ? ")" : lexeme_is(opening, "[") ? "]" : "}");
    for (size_t i = 1; i + 1 < tuple->count; i++)
        if (tuple->parts[i]->kind == NODE_ELLIPSIS)
            return parse_between(in, tuple->parts[0], tuple->parts[tuple->count - 1], &in->ranges);
    return tuple->count == 1 ? tuple->parts[0] : tuple;
}

static node *parse_primary(lexer *in) {
    const lexeme *token = in->next;
    if (token->kind == LEXEME_NUMBER)
        return number_from(in->p, token->at, lexer_advance(in)->text);
    if (token->kind == LEXEME_STRING)
        return parse_string(in);
    if (token->kind == LEXEME_WORD)
        return parse_word(in);
    if (lexeme_is(token, "( { ["))
        return parse_brackets(in);
    if (lexer_take(in, "…"))
        return node_make(in->p, NODE_ELLIPSIS, token->at, NULL, NULL);
    if (!lexer_take(in, "|")) {
        lexer_fail(in, _("a name or a number"));
        return node_number(in->p, token->at, 1);
    }
    node *bars = node_make(in->p, NODE_BARS, token->at, parse_expression(in), NULL);
    lexer_expect(in, "|");
    return bars;
}

static node *parse_unary(lexer *in) {
    node *result = NULL;
    position at = in->next->at;
    if (!parse_deeper(in)) {
        result = node_number(in->p, at, 1);
    } else if (lexer_take(in, "-")) {
        result = node_operation(in->p, EXPR_NEGATE, parse_unary(in), NULL);
        result->at = at;
    } else {
        lexer_take(in, "+");
        result = parse_primary(in);
        if (lexer_take(in, "^"))
            result = node_operation(in->p, EXPR_POWER, result, parse_unary(in));
    }
    in->depth--;
    return result;
}

// As in `2N` and `N(N-1)`.
static bool sees_factor(const lexer *in) {
    if (lexeme_is(in->next, "("))
        return !lexer_sees_condition(in);
    return in->next->kind == LEXEME_WORD && in->next->is_glued && !lexeme_is(in->next, keywords);
}

static node *parse_product(lexer *in) {
    node *product = parse_unary(in);
    while (!in->p->has_failed) {
        spec_operation operation = EXPR_MULTIPLY;
        if (lexer_take(in, "/"))
            operation = EXPR_DIVIDE;
        else if (lexer_take(in, "% mod"))
            operation = EXPR_REMAINDER;
        else if (!lexer_take(in, "*") && !sees_factor(in))
            break;
        product = node_operation(in->p, operation, product, parse_unary(in));
    }
    return product;
}

node *parse_between(lexer *in, node *first, node *last, pointers *ranges) {
    parser *p = in->p;
    progression steps = {
        node_text(p, NODE_NAME, first->at, parser_format(p, "#at%d", first->at.column))};
    node *general = algebra_generalise(p, first, last, &steps);
    if (!general || !steps.first) {
        parser_fail(p, first->at,
                    _("what the dots leave out is not clear; write the same name on "
                      "both sides, as in A_1 ... A_N"));
        return first;
    }
    pointers_add(p, ranges, node_operation(p, EXPR_AT_MOST, steps.first, steps.index));
    pointers_add(p, ranges, node_operation(p, EXPR_AT_MOST, steps.index, steps.last));
    return general;
}

// `A_1 + A_2 + ... + A_N`, from after the dots.
static node *parse_long_sum(lexer *in, node *first) {
    node *last = first;
    while (lexer_take(in, "+"))
        last = parse_product(in);
    pointers ranges = {0};
    node *sum =
        node_make(in->p, NODE_SUM, first->at, parse_between(in, first, last, &ranges), NULL);
    for (size_t i = 0; i < ranges.count; i++)
        node_add(in->p, sum, ranges.items[i]);
    return sum;
}

node *parse_expression(lexer *in) {
    bool is_in_sum = in->depth && lexeme_is(in->next - 1, "of");
    node *first = parse_product(in), *sum = first;
    while (lexeme_is(in->next, "+ -") && !in->p->has_failed &&
           !(is_in_sum && lexeme_is(in->next + 1, "sum"))) {
        spec_operation operation = lexeme_is(lexer_advance(in), "+") ? EXPR_ADD : EXPR_SUBTRACT;
        if (operation == EXPR_ADD && lexer_take(in, "…"))
            return parse_long_sum(in, first);
        sum = node_operation(in->p, operation, sum, parse_product(in));
    }
    return sum;
}
