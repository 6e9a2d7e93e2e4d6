#include "cases/spec/parse/syntax/rule.h"

#include "cases/spec/parse/syntax/chain.h"
#include "cases/spec/parse/syntax/predicate.h"

#include <string.h>

// Not translated below: what is not marked are the language's own words.

static node *parse_clauses(lexer *in);

static node *parse_clause(lexer *in) {
    parser *p = in->p;
    position at = in->next->at;
    if (lexer_sees_condition(in)) {
        lexer_advance(in);
        node *inner = parse_deeper(in) ? parse_clauses(in) : node_number(p, at, 1);
        in->depth--;
        lexer_expect(in, ")");
        return inner;
    }
    bool is_border = lexeme_is(in->next, "border") && lexeme_is(in->next + 1, "of");
    in->next += is_border ? 2 : 0;
    node *subjects = parse_subjects(in), *claim = subjects;
    if (lexeme_is(in->next, RELATION_SIGNS))
        claim = parse_chain(in, subjects);
    else if (lexeme_is(in->next, PREDICATE_VERBS))
        claim = parse_predicates(in, subjects);
    else
        lexer_fail(in, _("a relation such as <=, =, in, is or has"));
    return is_border ? node_make(p, NODE_BORDER, at, claim, NULL) : claim;
}

static node *parse_conjunction(lexer *in) {
    node *all = parse_clause(in);
    while (lexer_take(in, "and"))
        all = node_operation(in->p, EXPR_AND, all, parse_clause(in));
    return all;
}

// The `or 2` of `t = 1 or 2`. NULL, with nothing taken, if a whole clause follows.
static node *parse_other_value(lexer *in, const node *before) {
    const lexeme *start = in->next;
    if ((!node_is(before, EXPR_EQUAL) && before->kind != NODE_SET) || lexer_sees_condition(in))
        return NULL;
    node *value = parse_expression(in);
    if (lexeme_is(in->next, RELATION_SIGNS " " PREDICATE_VERBS) ||
        node_holds_kind(value, NODE_NAME)) {
        in->next = start;
        return NULL;
    }
    node *set = node_copy(in->p, before, before->count);
    if (set->kind != NODE_SET)
        node_add(in->p, set, before->parts[1]);
    set->kind = NODE_SET;
    node_add(in->p, set, value);
    node_add(in->p, set, value);
    return set;
}

static node *parse_disjunction(lexer *in) {
    node *any = parse_conjunction(in);
    for (;;) {
        in->next += lexeme_is(in->next, ",") && lexeme_is(in->next + 1, "or");
        if (!lexer_take(in, "or"))
            return any;
        node *set = parse_other_value(in, any);
        any = set ? set : node_operation(in->p, EXPR_OR, any, parse_conjunction(in));
    }
}

static node *parse_clauses(lexer *in) {
    node *all = parse_disjunction(in);
    while (lexer_take(in, ",") && !lexeme_is(in->next, "then for if")) {
        lexer_take(in, "and");
        all = node_operation(in->p, EXPR_AND, all, parse_disjunction(in));
    }
    return all;
}

static void add_guard(parser *p, node *guarded, node *guard) {
    if (!node_is(guard, EXPR_AND))
        node_add(p, guarded, guard);
    for (size_t i = 0; node_is(guard, EXPR_AND) && i < guard->count; i++)
        add_guard(p, guarded, guard->parts[i]);
}

// Brackets that bound the rule's own subject are one more rule: `N is odd (1 <= N <= 99)`.
static bool is_another_rule(parser *p, node *suffix, const node *claim) {
    pointers names = {0};
    node_collect(p, suffix, NODE_NAME, &names);
    bool is_shared = false;
    for (size_t i = 0; i < names.count; i++) {
        const node *name = names.items[i];
        if (node_has_subscript(claim, name) && !node_has_subscript(suffix, name))
            return false;
        is_shared |= node_holds(claim, name) && !node_has_subscript(suffix, name);
        if (strcmp(name->text, "i") == 0 && !node_has_subscript(suffix, name))
            return false;
    }
    return is_shared;
}

static node *parse_sentence(lexer *in) {
    parser *p = in->p;
    node *guards = node_make(p, NODE_TUPLE, in->next->at, NULL, NULL);
    in->ranges = (pointers){0};
    if (lexer_take(in, "if")) {
        add_guard(p, guards, parse_clauses(in));
        lexer_expect(in, "then");
    }
    node *claim = parse_clauses(in);
    while (!p->has_failed) { // `(1 <= i <= N)`, `for 1 <= i <= N`, `if i != j`.
        node *suffix = lexer_sees_condition(in) ? parse_clause(in) : NULL;
        if (suffix && is_another_rule(p, suffix, claim))
            claim = node_operation(p, EXPR_AND, claim, suffix);
        else if (suffix || lexer_take(in, "for if"))
            add_guard(p, guards, suffix ? suffix : parse_clauses(in));
        else
            break;
    }
    node *sentence = node_make(p, NODE_GUARDED, guards->at, claim, NULL);
    for (size_t i = 0; i < guards->count; i++)
        node_add(p, sentence, guards->parts[i]);
    for (size_t i = 0; i < in->ranges.count; i++)
        node_add(p, sentence, in->ranges.items[i]);
    return sentence;
}

// Whether the guard is about an index that only other claims of the sentence have.
static bool is_for_others(lexer *in, const node *sentence, const node *claim, node *guard) {
    pointers names = {0};
    node_collect(in->p, guard, NODE_NAME, &names);
    for (size_t i = 0; i < names.count; i++) {
        const node *name = names.items[i];
        if (node_is_bare(name) && !pointers_hold_text(&in->names->all, name->text) &&
            node_has_subscript(sentence, name) && !node_has_subscript(claim, name))
            return true;
    }
    return false;
}

// `outer` is a NODE_GUARDED whose guards apply.
static void add_claims(lexer *in, const node *sentence, const node *outer, node *claim,
                       pointers *claims) {
    parser *p = in->p;
    if (node_is(claim, EXPR_AND)) {
        for (size_t i = 0; i < claim->count && !p->has_failed; i++)
            add_claims(in, sentence, outer, claim->parts[i], claims);
        return;
    }
    node *all = node_copy(p, outer, outer->count);
    all->parts[0] = claim;
    if (claim->kind == NODE_GUARDED) {
        node_add(p, all, claim->parts[1]);
        add_claims(in, sentence, all, claim->parts[0], claims);
        return;
    }
    node *guarded = node_make(p, NODE_GUARDED, claim->at, claim, NULL);
    for (size_t i = 1; i < all->count; i++)
        if (!is_for_others(in, sentence, all, all->parts[i]))
            node_add(p, guarded, all->parts[i]);
    pointers_add(p, claims, guarded);
}

void parse_rules(parser *p, const source_line *line, const vocabulary *names, pointers *claims) {
    lexer in = lexer_start(p, line, names);
    do {
        node *sentence = parse_sentence(&in);
        if (!p->has_failed)
            add_claims(&in, sentence, sentence, sentence->parts[0], claims);
    } while (lexer_take(&in, ";") && in.next->kind != LEXEME_END);
    if (in.next->kind != LEXEME_END)
        lexer_fail(&in, _("the end of the rule"));
}

bool line_is_rules(parser *p, const source_line *line) {
    parser trial = {.memory = p->memory, .work = p->work};
    pointers claims = {0};
    parse_rules(&trial, line, &(vocabulary){0}, &claims);
    return parser_spend(p, trial.work - p->work) && !trial.has_failed;
}
