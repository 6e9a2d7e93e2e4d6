#include "cases/spec/parse/syntax/layout.h"

#include "cases/spec/parse/syntax/expression.h"

#include <string.h>

// Not translated below: what is not marked are the language's own words.

static void learn(parser *p, pointers *names, const char *name) {
    if (!pointers_hold_text(names, name))
        pointers_add(p, names, name);
}

static node *parse_term(lexer *in, vocabulary *names) {
    parser *p = in->p;
    const lexeme *token = in->next;
    if (token->kind == LEXEME_WORD) {
        node *name = parse_name(in);
        learn(p, &names->all, name->text);
        if (name->count)
            learn(p, &names->subscripted, name->text);
        return name;
    }
    if (lexer_take(in, "…"))
        return node_make(p, NODE_ELLIPSIS, token->at, NULL, NULL);
    if (token->kind == LEXEME_STRING) {
        node *string = parse_string(in);
        if (!*string->text || strpbrk(string->text, " \t"))
            parser_fail(p, token->at,
                        _("a token cannot be empty or hold a blank; quote each word by itself"));
        return string;
    }
    bool is_negative =
        lexeme_is(token, "-") && token[1].kind == LEXEME_NUMBER && lexer_take(in, "-");
    if (in->next->kind != LEXEME_NUMBER)
        lexer_fail(in,
                   _("a name, a number or a token in quotes; a rule needs a relation such as <="));
    return node_text(p, NODE_STRING, token->at,
                     parser_format(p, "%s%s", is_negative ? "-" : "", lexer_advance(in)->text));
}

static node *parse_terms(lexer *in, vocabulary *names) {
    node *line = node_make(in->p, NODE_LINE, in->next->at, NULL, NULL);
    do {
        bool is_glued = line->count && in->next->is_glued && !lexeme_is(in->next - 1, ",");
        node *term = parse_term(in, names);
        term->flags |= is_glued ? IS_GLUED : 0;
        node_add(in->p, line, term);
        lexer_take(in, ",");
    } while (in->next->kind != LEXEME_END && !lexeme_is(in->next, "| until") && !in->p->has_failed);
    return line;
}

static node *parse_until(lexer *in, node *line) {
    node *until = node_make(in->p, NODE_UNTIL, line->at, line, NULL);
    if (in->next->kind == LEXEME_STRING) {
        g_auto(string_list) words = list_of_words(parse_string(in)->text);
        g_autofree char *joined = words.count ? g_strjoinv(" ", words.items) : NULL;
        until->text = joined ? parser_copy(in->p, joined, strlen(joined)) : NULL;
    }
    if (!until->text && !lexer_take(in, "end EOF"))
        lexer_fail(in, _("the closing line in quotes, or `end`"));
    return until;
}

static bool is_only_dots(const node *line) {
    for (size_t i = 0; i < line->count; i++)
        if (line->parts[i]->kind != NODE_ELLIPSIS)
            return false;
    return true;
}

void parse_layout_line(parser *p, const source_line *line, bool is_alternative, vocabulary *names,
                       node *lines) {
    lexer in = lexer_start(p, line, names);
    in.is_layout = true;
    node *before = lines->count ? lines->parts[lines->count - 1] : NULL;
    bool is_awaited = before && before->kind == NODE_CHOICE && before->flags & IS_GLUED;
    bool joins = (lexer_take(&in, "|") || is_alternative || is_awaited) && before;
    node *parsed = parse_terms(&in, names), *choice = NULL;
    if (joins && before->kind != NODE_CHOICE && before->kind != NODE_LINE)
        parser_fail(p, parsed->at, _("an alternative must follow a line of values"));
    if (joins)
        choice = before->kind == NODE_CHOICE ? before
                                             : node_make(p, NODE_CHOICE, before->at, before, NULL);
    else if (lexeme_is(in.next, "|"))
        choice = node_make(p, NODE_CHOICE, parsed->at, NULL, NULL);
    if (choice) {
        node_add(p, choice, parsed);
        while (lexer_take(&in, "|") && in.next->kind != LEXEME_END)
            node_add(p, choice, parse_terms(&in, names));
        choice->flags = lexeme_is(in.next - 1, "|") ? IS_GLUED : 0; // The next line goes on.
        lines->count -= joins;
        parsed = choice;
    } else if (lexer_take(&in, "until")) {
        parsed = parse_until(&in, parsed);
    } else if (is_only_dots(parsed)) {
        parsed = before && before->kind == NODE_ELLIPSIS ? NULL : parsed->parts[0];
    }
    if (in.next->kind != LEXEME_END)
        lexer_fail(&in, _("the end of the line"));
    if (parsed)
        node_add(p, lines, parsed);
}

// Gives `a1`, `a2` and `an` their subscripts, if `an` or the like is there and `n` is laid out.
static void split_family(parser *p, const pointers *terms, const char *stem, vocabulary *names) {
    pointers family = {0};
    bool has_end = false;
    for (size_t i = 0; i < terms->count; i++) {
        node *name = terms->items[i];
        if (!node_is_bare(name) || !g_str_has_prefix(name->text, stem))
            continue;
        const char *rest = name->text + strlen(stem);
        bool is_end = strlen(rest) == 1 && pointers_hold_text(&names->all, rest);
        has_end |= is_end;
        if (is_end || (strlen(rest) == 1 && g_ascii_isdigit(*rest)))
            pointers_add(p, &family, name);
    }
    for (size_t i = 0; has_end && i < family.count; i++) {
        node *name = family.items[i];
        for (size_t j = 0; j < names->all.count; j++)
            if (strcmp(names->all.items[j], name->text) == 0)
                names->all.items[j] = (void *)stem;
        name->packed = name->text + strlen(stem);
        name->text = stem;
        *name = *name_unpacked(p, name);
        learn(p, &names->subscripted, stem);
    }
}

static bool is_always_packed(const pointers *terms, const char *text) {
    for (size_t i = 0; i < terms->count; i++) {
        const node *name = terms->items[i];
        if (name->count && !name->packed && strcmp(name->text, text) == 0)
            return false;
    }
    return true;
}

void layout_find_subscripts(parser *p, node *lines, vocabulary *names) {
    pointers terms = {0};
    node_collect(p, lines, NODE_NAME, &terms);
    bool has_dots = node_holds_kind(lines, NODE_ELLIPSIS);
    for (size_t i = 0; i < terms.count && parser_spend(p, terms.count); i++) {
        node *name = terms.items[i];
        size_t length = strlen(name->text);
        if (has_dots && !name->count && length > 1 && strchr("01", name->text[length - 1]))
            split_family(p, &terms, parser_copy(p, name->text, length - 1), names);
        if (name->packed && words_hold("00 11", string_span(name->packed)) &&
            is_always_packed(&terms, name->text))
            learn(p, &names->packed, name->text);
        if (name->packed && pointers_hold_text(&names->packed, name->text))
            *name = *name_unpacked(p, name);
    }
}
