#include "cases/spec/parse/syntax/lexer.h"

#include <string.h>

// Not translated below: what is not marked are the language's own words.

#define DIGITS "0123456789"

typedef struct {
    parser *p;
    const vocabulary *names;
    const char *at;
    const lexeme *before; // Or NULL.
    // A bit for each open bracket, set for a set, a subscript or a call.
    uint64_t brackets;
} cutter;

static bool follows(const cutter *cut, const char *signs) {
    return cut->before && lexeme_is(cut->before, signs);
}

static const char *cut_number(cutter *cut) {
    const char *start = cut->at, *at = start + strspn(start, DIGITS);
    bool is_small = follows(cut, "_ ^");
    if (at - start <= 3 && *start != '0' && !cut->brackets && !is_small)
        while (*at == ',' && strspn(at + 1, DIGITS) == 3)
            at += 4;
    if (*at == '.' && g_ascii_isdigit(at[1]) && !is_small)
        at += 1 + strspn(at + 1, DIGITS);
    if ((*at == 'e' || *at == 'E') && !is_small) {
        const char *exponent = at + 1 + (at[1] == '-' || at[1] == '+');
        if (g_ascii_isdigit(*exponent))
            at = exponent + strspn(exponent, DIGITS);
    }
    char *digits = parser_allocate(cut->p, (size_t)(at - start) + 1, 1), *to = digits;
    for (; start < at; start++)
        if (*start != ',')
            *to++ = *start;
    cut->at = at;
    return digits;
}

static bool is_letter(const char *at) {
    return g_unichar_isalpha(g_utf8_get_char(at));
}

// A parameter such as `num_1` is one name, though it looks like one with a subscript.
static const char *end_of_known_name(const cutter *cut, const char *end) {
    for (size_t i = 0; i < cut->names->all.count; i++) {
        const char *name = cut->names->all.items[i];
        size_t length = strlen(name);
        if (cut->at + length > end && strncmp(cut->at, name, length) == 0 &&
            !g_ascii_isalnum(cut->at[length]) && strchr(name, '_'))
            end = cut->at + length;
    }
    return end;
}

static const char *cut_word(cutter *cut) {
    const char *start = cut->at, *at = start;
    for (;;) {
        while (is_letter(at) || g_ascii_isdigit(*at) || *at == '\'')
            at = g_utf8_next_char(at);
        size_t letters = 0; // `start_time` is a name too, but `a_ijk` is not.
        while (*at == '_' && g_ascii_isalpha(at[1 + letters]))
            letters++;
        if (letters < 3 || strspn(at + 1, "ijk") == letters || follows(cut, "_"))
            break;
        at++;
    }
    if (follows(cut, "_") && *at == '_' && at - start == 2 && g_ascii_isalpha(start[1]))
        at--; // As in `A_iB_i`.
    else if (!follows(cut, "_"))
        at = end_of_known_name(cut, at);
    cut->at = at;
    return parser_copy(cut->p, start, (size_t)(at - start));
}

static void cut_sign(cutter *cut, lexeme *token) {
    const char *start = cut->at;
    cut->at = strchr("<>!", *start) && start[1] == '=' ? start + 2 : g_utf8_next_char(start);
    token->kind = LEXEME_SIGN;
    token->text = parser_unshield(cut->p, start, (size_t)(cut->at - start));
    bool is_call = token->is_glued && cut->before->kind == LEXEME_WORD;
    if (strchr("([{", *start))
        cut->brackets =
            cut->brackets << 1 | (*start != '(' || is_call || follows(cut, "_ min max"));
    else if (strchr(")]}", *start))
        cut->brackets >>= 1;
}

static void cut_lexeme(cutter *cut, lexeme *token) {
    const char *start = cut->at;
    bool is_class = *start == '[' && g_utf8_get_char(start + 1) >> 8 == SHIELDED_BYTES >> 8;
    if (g_ascii_isdigit(*start)) {
        token->kind = LEXEME_NUMBER;
        token->text = cut_number(cut);
    } else if (is_letter(start)) {
        token->kind = LEXEME_WORD;
        token->text = cut_word(cut);
    } else if (*start == '"' || is_class) {
        const char *end = strchr(start + 1, is_class ? ']' : '"');
        if (!end)
            parser_fail(cut->p, token->at, _("this quotation is never closed; add the other \""));
        token->kind = is_class ? LEXEME_CLASS : LEXEME_STRING;
        token->text = parser_unshield(cut->p, start + 1, end ? (size_t)(end - start - 1) : 0);
        cut->at = end ? end + 1 : start + 1;
    } else {
        cut_sign(cut, token);
    }
}

lexer lexer_start(parser *p, const source_line *line, const vocabulary *names) {
    lexeme *tokens = parser_allocate(p, strlen(line->text) + 1, sizeof *tokens);
    cutter cut = {p, names, line->text};
    for (lexeme *token = tokens;; cut.before = token++) {
        size_t blanks = strspn(cut.at, " ");
        cut.at += blanks;
        *token = (lexeme){.text = "",
                          .at = {line, line->columns[cut.at - line->text]},
                          .is_glued = cut.before && !blanks};
        if (!*cut.at)
            return (lexer){.p = p, .names = names, .next = tokens};
        cut_lexeme(&cut, token);
    }
}

bool lexeme_is(const lexeme *token, const char *choices) {
    return (token->kind == LEXEME_WORD || token->kind == LEXEME_SIGN) &&
           words_hold(choices, string_span(token->text));
}

const lexeme *lexer_advance(lexer *in) {
    return in->next->kind == LEXEME_END ? in->next : in->next++;
}

bool lexer_take(lexer *in, const char *choices) {
    return !in->p->has_failed && lexeme_is(in->next, choices) && lexer_advance(in);
}

void lexer_fail(lexer *in, const char *wanted) {
    if (in->next->kind == LEXEME_END)
        parser_fail(in->p, in->next->at, _("the line ends too soon; expected %s"), wanted);
    else
        parser_fail(in->p, in->next->at, _("`%s` is not understood here; expected %s"),
                    in->next->text, wanted);
}

void lexer_expect(lexer *in, const char *sign) {
    if (!lexer_take(in, sign))
        lexer_fail(in, parser_format(in->p, "`%s`", sign));
}

bool lexer_sees_condition(const lexer *in) {
    int depth = 0;
    for (const lexeme *token = in->next; token->kind != LEXEME_END; token++) {
        depth += lexeme_is(token, "(") - lexeme_is(token, ")");
        if (depth <= 0)
            return false;
        if (lexeme_is(token, RELATION_SIGNS " in is"))
            return true;
    }
    return false;
}
