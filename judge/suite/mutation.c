#include "judge/suite/mutation.h"

#include "base/memory.h"
#include "system/strings.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MOST_DIGITS = 18 };

// Longer ones first. Those with no change are listed so that their parts are left alone.
static const char *const OPERATORS[][2] = {
    {"<<="},      {">>="},      {"<<"},         {">>"},         {"->"},       {"=>"},
    {"<-"},       {"++"},       {"--"},         {"**"},         {"*="},       {"/="},
    {"%="},       {"//="},      {"===", "!=="}, {"!==", "==="}, {"<=", "<"},  {">=", ">"},
    {"==", "!="}, {"!=", "=="}, {"&&", "||"},   {"||", "&&"},   {"+=", "-="}, {"-=", "+="},
    {"//", "*"},  {"<", "<="},  {">", ">="},    {"+", "-"},     {"-", "+"},   {"*", "+"},
    {"/", "*"},   {"%", "*"}};

// Not translated: code.
static const char *const WORDS[][2] = {{"and", "or"},     {"or", "and"},      {"min", "max"},
                                       {"max", "min"},    {"true", "false"},  {"false", "true"},
                                       {"True", "False"}, {"False", "True"},  {"long long", "int"},
                                       {"long", "int"},   {"int64_t", "int"}, {"double", "float"}};

typedef struct {
    tl_span source, rest;
    bool is_python;
    bool quotes_strings; // With '. Elsewhere that starts a character, or in Rust a lifetime.
    bool has_templates;
    bool follows_operand;
    int line;
    mutation_list found;
} reader;

static bool is_word_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_' || letter & 0x80;
}

static void pass(reader *state, size_t count) {
    for (size_t i = 0; i < count && i < state->rest.length; i++)
        state->line += state->rest.data[i] == '\n';
    span_advance(&state->rest, count);
}

static void pass_enclosed(reader *state, size_t opening, const char *closing, bool has_escapes) {
    pass(state, opening);
    while (state->rest.length && !span_starts_with(state->rest, closing))
        pass(state, has_escapes && state->rest.data[0] == '\\' ? 2 : 1);
    pass(state, strlen(closing));
}

static bool pass_comment(reader *state) {
    tl_span rest = state->rest;
    bool is_directive = rest.data[0] == '#' && !span_starts_with(rest, "#define");
    if (state->is_python ? rest.data[0] == '#' : is_directive || span_starts_with(rest, "//"))
        pass_enclosed(state, 1, "\n", false);
    else if (!state->is_python && span_starts_with(rest, "/*"))
        pass_enclosed(state, 2, "*/", false);
    return state->rest.length < rest.length;
}

static bool pass_string(reader *state) {
    static const char *const quotes[] = {"\"\"\"", "'''", "\"", "'", "`"};
    tl_span rest = state->rest;
    bool is_character = rest.length > 2 && (rest.data[1] == '\\' || rest.data[2] == '\'');
    if (rest.data[0] == '\'' && !state->quotes_strings && !is_character)
        return false;
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        if (span_starts_with(rest, quotes[i])) {
            pass_enclosed(state, strlen(quotes[i]), quotes[i], true);
            state->follows_operand = true;
            return true;
        }
    }
    return false;
}

// A mutant that cannot compile would cost as much to build as any other.
static bool pass_template_brackets(reader *state) {
    tl_span rest = state->rest;
    if (!state->has_templates || rest.data[0] != '<' || span_starts_with(rest, "<<"))
        return false;
    for (size_t i = 0, depth = 0; i < rest.length; i++) {
        char letter = rest.data[i];
        if (!is_word_letter(letter) && (!letter || !strchr("<>:, []", letter)))
            break;
        depth += letter == '<';
        if (letter == '>' && --depth == 0) {
            pass(state, i + 1);
            state->follows_operand = false;
            return true;
        }
    }
    return false;
}

static void add(reader *state, size_t length, const char *replacement) {
    mutation_list *list = &state->found;
    list->items = tl_reallocate(list->items, list->count + 1, sizeof *list->items);
    mutation *change = &list->items[list->count++];
    *change = (mutation){(size_t)(state->rest.data - state->source.data), state->line};
    snprintf(change->from, sizeof change->from, "%.*s", (int)length, state->rest.data);
    snprintf(change->to, sizeof change->to, "%s", replacement);
}

// Only a plain decimal one.
static void change_number(reader *state, size_t length) {
    long long value = 0;
    for (size_t i = 0; i < length; i++) {
        if (i == MOST_DIGITS || !isdigit((unsigned char)state->rest.data[i]) || (i && !value))
            return;
        value = 10 * value + (state->rest.data[i] - '0');
    }
    for (long long other = value ? value - 1 : 1; other <= value + 1; other += 2) {
        char digits[LONGEST_MUTATED_WORD];
        snprintf(digits, sizeof digits, "%lld", other);
        add(state, length, digits);
    }
}

static bool is_word_here(tl_span rest, const char *word) {
    size_t length = strlen(word);
    return span_starts_with(rest, word) &&
           (length == rest.length || !is_word_letter(rest.data[length]));
}

static bool precedes_no_operator(tl_span rest) {
    static const char *const words[] = {"char", "int",  "long",   "double", "void",
                                        "auto", "bool", "import", "return"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (is_word_here(rest, words[i]))
            return true;
    return false;
}

static bool read_word(reader *state) {
    tl_span rest = state->rest;
    bool is_number = isdigit((unsigned char)rest.data[0]);
    size_t length = 0;
    while (length < rest.length &&
           (is_word_letter(rest.data[length]) || (is_number && rest.data[length] == '.')))
        length++;
    if (length == 0)
        return false;
    if (is_number)
        change_number(state, length);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (is_word_here(rest, WORDS[i][0])) {
            length = strlen(WORDS[i][0]);
            add(state, length, WORDS[i][1]);
            break;
        }
    }
    state->follows_operand = !precedes_no_operator(rest);
    pass(state, length);
    return true;
}

static void read_sign(reader *state) {
    char first = state->rest.data[0];
    for (size_t i = 0; i < COUNT_OF(OPERATORS); i++) {
        const char *sign = OPERATORS[i][0];
        if (!span_starts_with(state->rest, sign))
            continue;
        if (OPERATORS[i][1] && (state->follows_operand || first == '-'))
            add(state, strlen(sign), OPERATORS[i][1]);
        pass(state, strlen(sign));
        state->follows_operand &= strcmp(sign, "++") == 0 || strcmp(sign, "--") == 0;
        return;
    }
    if (!isspace((unsigned char)first))
        state->follows_operand = first == ')' || first == ']';
    pass(state, 1);
}

mutation_list mutations_of(tl_span source, const char *language) {
    bool is_python = strcmp(language, "python") == 0 || strcmp(language, "pypy") == 0;
    bool is_script = is_python || strcmp(language, "javascript") == 0;
    reader state = {.source = source,
                    .rest = source,
                    .is_python = is_python,
                    .quotes_strings = is_script,
                    .has_templates = !is_script,
                    .line = 1};
    while (state.rest.length)
        if (!pass_comment(&state) && !pass_string(&state) && !pass_template_brackets(&state) &&
            !read_word(&state))
            read_sign(&state);
    return state.found;
}

void mutation_apply(tl_span source, const mutation *change, tl_text *mutated) {
    text_set(mutated, (tl_span){source.data, change->offset});
    tl_text_add(mutated, change->to);
    span_advance(&source, change->offset + strlen(change->from));
    tl_text_append(mutated, source.data, source.length);
}
