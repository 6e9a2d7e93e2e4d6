#include "cases/spec/parse/rules/claims.h"

#include "cases/spec/model/sums.h"
#include "cases/spec/parse/rules/indices.h"
#include "cases/spec/parse/rules/subscripts.h"
#include "cases/spec/parse/rules/translate.h"
#include "cases/spec/parse/syntax/algebra.h"
#include "cases/spec/parse/syntax/pattern.h"

#include <string.h>

void rule_add(structure *all, spec_rule rule, position at) {
    rule.text = rule.text ? rule.text : at.line->shown;
    rule.line = at.line ? at.line->number : -1;
    if (all->rules.count == MOST_RULES)
        parser_fail(all->p, at,
                    _("the description comes to more than %d rules; state them for whole lists"),
                    MOST_RULES);
    pointers_add(all->p, &all->rules, NEW(all->p, (placed_rule){rule, at}));
}

static void add_condition(structure *all, const spec_expression *condition, const outline *scope,
                          position at) {
    if (condition->operation == EXPR_AND)
        for (size_t i = 0; i < condition->operand_count; i++)
            add_condition(all, condition->operands[i], scope, at);
    else if (condition->operation != EXPR_NUMBER)
        rule_add(all, (spec_rule){RULE_CONDITION, &scope->list, condition}, at);
    else if (!condition->number)
        parser_fail(all->p, at, _("this rule can never hold; check its numbers"));
}

// `|x| <= 5` is two bounds, and `0 <= |x|` is none.
static node *without_absolute_value(parser *p, node *link) {
    spec_number least = 0;
    if (!node_is(link, EXPR_LESS) && !node_is(link, EXPR_AT_MOST))
        return link;
    node *left = link->parts[0], *right = link->parts[1];
    if (node_is(left, EXPR_ABSOLUTE))
        return node_operation(p, EXPR_AND,
                              node_operation(p, link->operation,
                                             node_operation(p, EXPR_NEGATE, right, NULL),
                                             left->parts[0]),
                              node_operation(p, link->operation, left->parts[0], right));
    bool is_idle = node_is(right, EXPR_ABSOLUTE) && algebra_integer(left, &least) &&
                   least + node_is(link, EXPR_LESS) <= 0;
    return is_idle ? node_number(p, link->at, 1) : link;
}

static void add_conditions(structure *all, node *claim, const outline *within) {
    parser *p = all->p;
    claim = indices_bound(all, claim);
    claim->parts[0] = without_absolute_value(p, claim->parts[0]);
    pointers sums = {0};
    node_collect(p, claim, NODE_SUM, &sums);
    if (sums.count > SPEC_MOST_SUMS)
        parser_fail(p, claim->at, _("a rule can have at most %d sums; split it"), SPEC_MOST_SUMS);
    // A rule under one kind of query holds only there, whatever it names.
    const outline *scope = indices_scope(
        all, claim, within->list.kind == LIST_ALTERNATIVE ? within : all->outlines.items[0]);
    add_condition(all, translated(all, claim), scope, claim->at);
}

// A rule on the rows of a list has its indices as a sum has. Returns that sum, and fills in the
// rule's two lists.
static node *bound_rows(structure *all, const node *claim, spec_rule *rule) {
    parser *p = all->p;
    node *rows = node_copy(p, claim, claim->count);
    rows->parts[0] = node_make(p, NODE_SUM, claim->at, claim->parts[0]->parts[0], NULL);
    rows = indices_bound(all, rows);
    node *sum = rows->parts[0];
    if (p->has_failed)
        return NULL;
    const outline *over = indices_scope(all, sum->parts[0], sum->list);
    if (rows->count > 1 || sum->count > 1)
        parser_fail(p, claim->at,
                    _("this holds for a whole list or not at all; leave out the condition on it"));
    else if (over == sum->list)
        parser_fail(p, claim->at,
                    _("this is said of a list, and that is a single value; name a list, as in `A "
                      "is distinct`"));
    rule->scope = &sum->list->list;
    rule->over = &over->list;
    return p->has_failed ? NULL : sum->parts[0];
}

static bool is_matrix(const spec_rule *rule) {
    const spec_list *rows = rule->over->parent;
    return rows->kind == LIST_PLAIN && rows->parent == rule->scope;
}

// Statements give a graph's traits in several sentences.
static bool joins_earlier_graph(structure *all, const spec_rule *rule) {
    for (size_t i = 0; i < all->rules.count; i++) {
        spec_rule *earlier = all->rules.items[i];
        if (earlier->kind == RULE_GRAPH && rule->member_count == 2 && earlier->over == rule->over &&
            (earlier->line != 0) == (rule->line != 0) &&
            earlier->members[0]->variable == rule->members[0]->variable &&
            earlier->members[1]->variable == rule->members[1]->variable &&
            earlier->vertices->variable &&
            earlier->vertices->variable == rule->vertices->variable &&
            !((earlier->traits | rule->traits) & GRAPH_DIRECTED &&
              (earlier->traits & GRAPH_DIRECTED ? rule : earlier)->traits & GRAPH_ACYCLIC)) {
            earlier->traits |= rule->traits;
            earlier->text = parser_format(all->p, "%s; %s", earlier->text, rule->text);
            return true;
        }
    }
    return false;
}

static void check_members(parser *p, const spec_rule *rule, position at) {
    for (size_t i = 0; i < rule->member_count && rule->kind != RULE_DISTINCT; i++) {
        const spec_expression *member = rule->members[i];
        if (member->operation != EXPR_VALUE ||
            (rule->kind != RULE_SYMMETRIC && member->variable->type != TYPE_INTEGER))
            parser_fail(p, at, _("this must be an integer; check its rules and its decimals"));
    }
    if (rule->kind == RULE_GRAPH && rule->member_count != 2)
        parser_fail(p, at, _("an edge has two ends; write `(u, v) is a tree on N`"));
    else if (rule->kind != RULE_GRAPH && rule->kind != RULE_DISTINCT && rule->member_count > 1)
        parser_fail(p, at, _("this is said of one list; name just one"));
    if ((rule->kind == RULE_SYMMETRIC || rule->kind == RULE_BORDER) && !is_matrix(rule))
        parser_fail(p, at,
                    _("this is said of a matrix or a grid; name one without its subscripts"));
}

static void add_list_rule(structure *all, node *claim, spec_rule_kind kind) {
    parser *p = all->p;
    node *said = claim->parts[0];
    if (kind == RULE_SYMMETRIC ||
        kind == RULE_BORDER) { // They run through both indices, however written.
        for (const char *const *letter = (const char *const[]){"i", "j", NULL}; *letter; letter++)
            claim =
                node_replaced(p, claim, node_text(p, NODE_NAME, claim->at, *letter),
                              node_text(p, NODE_NAME, claim->at, parser_format(p, "#%s", *letter)));
    }
    spec_rule rule = {kind, .text = claim->at.line->shown, .line = claim->at.line->number};
    node *subject = bound_rows(all, claim, &rule);
    if (!subject)
        return;
    pointers members = {0};
    if (kind == RULE_BORDER)
        rule.condition = translated(all, subject);
    for (size_t i = 0;
         kind != RULE_BORDER && i < (subject->kind == NODE_TUPLE ? subject->count : 1); i++)
        pointers_add(
            p, &members,
            translated_member(all, subject->kind == NODE_TUPLE ? subject->parts[i] : subject));
    rule.members = (const spec_expression *const *)members.items;
    rule.member_count = members.count;
    rule.first = kind == RULE_PERMUTATION ? (int64_t)said->number : kind == RULE_GRAPH ? -1 : 0;
    check_members(p, &rule, claim->at);
    if (kind == RULE_GRAPH) {
        node *vertices =
            indices_bound(all, node_make(p, NODE_GUARDED, claim->at, said->parts[1], NULL));
        if (!outline_is_within((const outline *)rule.scope,
                               indices_scope(all, vertices, all->outlines.items[0])))
            parser_fail(p, vertices->parts[0]->at,
                        _("say how many vertices there are, as in `(u, v) is a tree on N`"));
        rule.vertices = translated(all, vertices);
        rule.traits = (int)said->number;
    }
    if (!p->has_failed && !(kind == RULE_GRAPH && joins_earlier_graph(all, &rule)))
        rule_add(all, rule, claim->at);
}

// False if it is not about every word of a name, as a pattern has to be.
static bool add_word_rule(structure *all, node *claim, const char *pattern) {
    parser *p = all->p;
    claim = indices_bound(all, claim);
    const node *name = claim->parts[0]->parts[0];
    const outline *word = name->flags & IS_WHOLE ? name->list : NULL;
    if (name->symbol && name->symbol->list->list.kind == LIST_WORD)
        word = name->symbol->list;
    if (p->has_failed || !word || (word->list.kind != LIST_WORD && word->list.kind != LIST_LINE) ||
        claim->count > 1)
        return false;
    for (size_t i = 0; i < name->count; i++)
        if (!node_equal(name->parts[i], list_of_subscript(name, i)->row))
            return false;
    spec_rule rule = {pattern ? RULE_PATTERN : RULE_BALANCED, &word->parent->list,
                      .over = &word->list};
    if (pattern)
        rule.pattern = parse_pattern(p, claim->parts[0]->at, pattern,
                                     word->list.kind == LIST_LINE ? ' ' : '!');
    rule_add(all, rule, claim->at);
    return true;
}

// For `S in {"ab", "c"}`, where S is a word: the pattern that says the same. Otherwise NULL.
static const char *pattern_of_set(parser *p, const node *set) {
    if ((set->kind != NODE_SET && !node_is(set, EXPR_EQUAL)) || !(set->parts[0]->flags & IS_WHOLE))
        return NULL;
    g_auto(tl_text) pattern = {0};
    for (size_t i = 1; i < set->count; i += 2) {
        if (set->parts[i]->kind != NODE_STRING)
            return NULL;
        tl_text_add(&pattern, i > 1 ? "|" : "");
        for (const char *at = set->parts[i]->text; *at; at++)
            tl_text_format(&pattern, "%s%c", g_ascii_ispunct(*at) ? "\\" : "", *at);
    }
    return parser_copy(p, tl_text_string(&pattern), pattern.length);
}

// The types took notice of it; what is left is to see that it is true.
static void check_type(structure *all, const node *said) {
    const symbol *value = said->parts[0]->symbol;
    spec_type type = value ? value->variable.type : TYPE_INTEGER;
    bool is_digits =
        value && ((value->word && value->word->list.kind == LIST_LONG_NUMBER) || value->list->glue);
    if (said->kind == NODE_IS_INTEGER ? type != TYPE_INTEGER && !is_digits
        : said->kind == NODE_IS_REAL  ? type != TYPE_REAL
                                      : type < TYPE_CHARACTER)
        parser_fail(all->p, said->at,
                    _("other rules make this another kind of value; take one of them away"));
}

void claim_to_rules(structure *all, node *claim, const outline *within) {
    static const spec_rule_kind list_rules[] = {RULE_DISTINCT, RULE_PERMUTATION, RULE_GRAPH,
                                                RULE_SYMMETRIC, RULE_BORDER};
    claim = subscripts_completed(all, claim);
    const node *said = claim->parts[0];
    const char *words = pattern_of_set(all->p, said);
    if (all->p->has_failed || (words && add_word_rule(all, claim, words)))
        return;
    if (said->kind >= NODE_DISTINCT && said->kind <= NODE_BORDER)
        add_list_rule(all, claim, list_rules[said->kind - NODE_DISTINCT]);
    else if (said->kind >= NODE_IS_LINE)
        check_type(all, said);
    else if (said->kind != NODE_BALANCED && said->kind != NODE_PATTERN)
        add_conditions(all, claim, within);
    else if (!add_word_rule(all, claim, said->text))
        parser_fail(all->p, said->at,
                    _("this is said of every word that has the name; name it with no fixed "
                      "subscript or condition"));
}
