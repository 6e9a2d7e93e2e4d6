#include "runner/source/mutation.h"

#include "base/memory.h"
#include "runner/source/tokens.h"

#include <stdio.h>
#include <string.h>

enum { MOST_DIGITS = 18 };

// Not translated below: code.
static const char *const CHANGES[][2] = {
    {"===", "!=="},     {"!==", "==="},     {"<=", "<"},          {">=", ">"},
    {"==", "!="},       {"!=", "=="},       {"&&", "||"},         {"||", "&&"},
    {"+=", "-="},       {"-=", "+="},       {"//", "*"},          {"<", "<="},
    {">", ">="},        {"+", "-"},         {"-", "+"},           {"*", "+"},
    {"/", "*"},         {"%", "*"},         {"and", "or"},        {"or", "and"},
    {"min", "max"},     {"max", "min"},     {"true", "false"},    {"false", "true"},
    {"True", "False"},  {"False", "True"},  {"long long", "int"}, {"long", "int"},
    {"int64_t", "int"}, {"double", "float"}};

// A sign after one of these is no operator.
static const char KEYWORDS[] = "char int long double void auto bool import return";

static void add(mutation_list *list, tl_span source, source_token token, const char *replacement) {
    list->items = tl_reallocate(list->items, list->count + 1, sizeof *list->items);
    mutation *change = &list->items[list->count++];
    *change = (mutation){(size_t)(token.text.data - source.data), token.line};
    snprintf(change->from, sizeof change->from, "%.*s", (int)token.text.length, token.text.data);
    snprintf(change->to, sizeof change->to, "%s", replacement);
}

// Only a plain decimal one.
static void change_number(mutation_list *list, tl_span source, source_token token) {
    long long value = 0;
    for (size_t i = 0; i < token.text.length; i++) {
        if (i == MOST_DIGITS || !g_ascii_isdigit(token.text.data[i]) || (i && !value))
            return;
        value = 10 * value + (token.text.data[i] - '0');
    }
    for (long long other = value ? value - 1 : 1; other <= value + 1; other += 2) {
        char digits[LONGEST_MUTATED_WORD];
        snprintf(digits, sizeof digits, "%lld", other);
        add(list, source, token, digits);
    }
}

// Passes over what follows a <, if that opens a list of types: a mutant that cannot compile would
// cost as much to build as any other.
static bool skip_types(token_reader *reader) {
    token_reader ahead = *reader;
    for (int depth = 1; depth > 0;) {
        source_token token = token_next(&ahead);
        bool is_word = token.kind == TOKEN_NAME || token.kind == TOKEN_NUMBER;
        if (token.starts_line || !(is_word || token_is_among(token, "< > >> : , [ ]")))
            return false;
        depth += token_is(token, "<") - token_is(token, ">") - 2 * token_is(token, ">>");
    }
    *reader = ahead;
    reader->is_after_operand = false;
    return true;
}

// The next token that could change. `long long` is one.
static source_token next_candidate(token_reader *reader) {
    const source_syntax *syntax = reader->syntax;
    for (int directive_line = 0;;) {
        source_token token = token_next(reader);
        if (syntax->features & HAS_DIRECTIVES && token_is(token, "#") &&
            !token_take(reader, "define"))
            directive_line = token.line;
        if ((token.kind && token.line == directive_line) ||
            (syntax->features & HAS_TEMPLATES && token_is(token, "<") && skip_types(reader)))
            continue;
        bool is_keyword = token_is_among(token, KEYWORDS);
        if (token_is(token, "long") && span_starts_with(reader->rest, " long") &&
            token_take(reader, "long"))
            token.text.length = strlen("long long");
        reader->is_after_operand &= !is_keyword;
        return token;
    }
}

mutation_list mutations_of(tl_span source, const source_syntax *syntax) {
    mutation_list list = {0};
    token_reader reader = tokens_of(source, syntax);
    for (source_token token; (token = next_candidate(&reader)).kind;) {
        if (token.kind == TOKEN_NUMBER)
            change_number(&list, source, token);
        bool is_prefix = token.kind == TOKEN_SIGN && !token.follows_operand;
        for (size_t i = 0; i < COUNT_OF(CHANGES); i++)
            if (token_is(token, CHANGES[i][0]) && (!is_prefix || *token.text.data == '-'))
                add(&list, source, token, CHANGES[i][1]);
    }
    return list;
}

void mutation_apply(tl_span source, const mutation *change, tl_text *mutated) {
    text_set(mutated, (tl_span){source.data, change->offset});
    tl_text_add(mutated, change->to);
    span_advance(&source, change->offset + strlen(change->from));
    tl_text_append(mutated, source.data, source.length);
}
