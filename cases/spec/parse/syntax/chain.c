#include "cases/spec/parse/syntax/chain.h"

#include "cases/spec/parse/syntax/algebra.h"

#include <string.h>

// Not translated below: what is not marked are the language's own words.

node *chain_link(parser *p, node *left, const char *sign, node *right) {
    spec_operation operation = sign[0] == '='   ? EXPR_EQUAL
                               : sign[0] == '!' ? EXPR_UNEQUAL
                               : sign[1]        ? EXPR_AT_MOST
                                                : EXPR_LESS;
    return sign[0] == '>' ? node_operation(p, operation, right, left)
                          : node_operation(p, operation, left, right);
}

static bool has_same_name(const node *one, const node *other) {
    while (one->kind == other->kind && one->kind != NODE_NAME && one->count && other->count) {
        one = one->parts[0];
        other = other->parts[0];
    }
    return one->kind == NODE_NAME && other->kind == NODE_NAME && one->count && other->count &&
           strcmp(one->text, other->text) == 0;
}

// Makes one member of `A_1, A_2, ..., A_N`.
static node *without_dots(lexer *in, const node *group) {
    node *result = node_copy(in->p, group, 0);
    for (size_t i = 0; i < group->count; i++) {
        node *member = group->parts[i];
        if (member->kind == NODE_ELLIPSIS && result->count && i + 1 < group->count) {
            node *last = group->parts[++i], *first = result->parts[--result->count];
            while (i + 1 < group->count && has_same_name(last, group->parts[i + 1]))
                last = group->parts[++i];
            while (result->count && has_same_name(first, result->parts[result->count - 1]))
                first = result->parts[--result->count];
            member = parse_between(in, first, last, &in->ranges);
        }
        node_add(in->p, result, member);
    }
    return result;
}

node *parse_subjects(lexer *in) {
    node *group = node_make(in->p, NODE_TUPLE, in->next->at, parse_expression(in), NULL);
    while (lexer_take(in, ", and")) {
        lexer_take(in, "and");
        node_add(in->p, group, parse_expression(in));
    }
    return without_dots(in, group);
}

typedef struct {
    pointers groups; // Of tuples.
    pointers signs;  // After each but the last.
} chain;

static bool is_constant(const node *tree) {
    return !node_holds_kind(tree, NODE_NAME) && !node_holds_kind(tree, NODE_ELLIPSIS);
}

// Whether `member`, after a comma, begins another rule: `1 <= N <= 9, 1 <= M`.
static bool begins_another(const lexer *in, const chain *so_far, const node *group,
                           const node *member) {
    const char *before = so_far->signs.items[so_far->signs.count - 1];
    bool goes_on = lexeme_is(in->next, RELATION_SIGNS);
    if (lexeme_is(in->next, "is are in has matches"))
        return true;
    if (!goes_on && is_constant(member))
        return false;
    if (is_constant(group->parts[0]) || is_constant(member) || !strchr("<>", before[0]) ||
        (goes_on && in->next->text[0] != before[0]))
        return true;
    for (size_t i = 0; i < so_far->groups.count; i++)
        if (node_holds(so_far->groups.items[i], member))
            return true;
    return false;
}

static node *parse_group(lexer *in, const chain *so_far) {
    node *group = node_make(in->p, NODE_TUPLE, in->next->at, parse_expression(in), NULL);
    for (const lexeme *comma = in->next;
         lexeme_is(comma, ",") && !lexeme_is(comma + 1, "and or if for then") && !in->p->has_failed;
         comma = in->next) {
        lexer_advance(in);
        node *member = lexer_sees_condition(in) ? NULL : parse_expression(in);
        if (!member ||
            (member->kind != NODE_ELLIPSIS && begins_another(in, so_far, group, member))) {
            in->next = comma;
            break;
        }
        node_add(in->p, group, member);
    }
    return group;
}

static void link_groups(lexer *in, node *links, node *left, const char *sign, node *right) {
    parser *p = in->p;
    if (sign[0] == '=' && right->count > 1 && is_constant(right)) { // As in `t = 1, 2, 3`.
        for (size_t i = 0; i < left->count; i++) {
            node *set = node_make(p, NODE_SET, left->at, left->parts[i], NULL);
            for (size_t j = 0; j < 2 * right->count; j++)
                node_add(p, set, right->parts[j / 2]);
            node_add(p, links, set);
        }
        return;
    }
    for (size_t i = 0; i < left->count; i++)
        for (size_t j = 0; j < right->count && !p->has_failed; j++)
            node_add(p, links, chain_link(p, left->parts[i], sign, right->parts[j]));
}

static node *member_at(const chain *all, size_t place) {
    return ((node *)all->groups.items[place])->parts[0];
}

static bool is_named_in(const chain *all, size_t from, size_t to, const node *member) {
    for (; from < to; from++)
        if (has_same_name(member_at(all, from), member))
            return true;
    return false;
}

// Links an end of a run of rows to what lies beyond it. That bounds every row, not just the end's.
static void link_end(lexer *in, node *links, const chain *all, size_t place, bool is_start,
                     node *every, const char *inner) {
    const char *sign = all->signs.items[is_start ? place - 1 : place];
    node *beyond = all->groups.items[is_start ? place - 1 : place + 1];
    if (sign[0] != inner[0]) {
        node *end = all->groups.items[place];
        link_groups(in, links, is_start ? beyond : end, sign, is_start ? end : beyond);
        if (sign[0] != '=' || inner[0] == '!')
            return;
        sign = inner[0] == '<' ? "<=" : ">=";
    }
    every = node_make(in->p, NODE_TUPLE, every->at, every, NULL);
    link_groups(in, links, is_start ? beyond : every, sign, is_start ? every : beyond);
}

// Links the rows around the dots, as in `l_1 < r_1 < l_2 < ... < l_N < r_N`, and says where they
// begin and end.
static void link_rows(lexer *in, node *links, const chain *all, size_t dots, size_t ends[2]) {
    parser *p = in->p;
    size_t start = dots, end = dots, period = 1, count = all->groups.count;
    while (start > 0 && is_named_in(all, dots + 1, count, member_at(all, start - 1)))
        start--;
    while (end + 1 < count && is_named_in(all, start, dots, member_at(all, end + 1)))
        end++;
    while (start + period < dots &&
           !is_named_in(all, start, start + 1, member_at(all, start + period)))
        period++;
    ends[0] = start;
    ends[1] = end;
    node *row[2] = {node_make(p, NODE_TUPLE, member_at(all, start)->at, NULL, NULL),
                    node_make(p, NODE_TUPLE, member_at(all, end)->at, NULL, NULL)};
    for (size_t i = 0; i < period && dots + period <= end; i++) {
        node_add(p, row[0], member_at(all, start + i));
        node_add(p, row[1], member_at(all, end + 1 - period + i));
    }
    node *general = parse_between(in, row[0], row[1], &in->ranges);
    if (p->has_failed)
        return;
    node *upper = in->ranges.items[in->ranges.count - 1], *index = upper->parts[0];
    node *next = algebra_shifted(p, index, 1);
    for (size_t i = 0; i + 1 < period; i++)
        node_add(
            p, links,
            chain_link(p, general->parts[i], all->signs.items[start + i], general->parts[i + 1]));
    const char *inner = all->signs.items[start + period - 1];
    node *step = chain_link(p, general->parts[period - 1], inner,
                            node_replaced(p, general->parts[0], index, next));
    node_add(p, links,
             node_make(p, NODE_GUARDED, step->at, step, node_replaced(p, upper, index, next)));
    if (start > 0)
        link_end(in, links, all, start, true, general->parts[0], inner);
    if (end + 1 < count)
        link_end(in, links, all, end, false, general->parts[period - 1], inner);
}

node *parse_chain(lexer *in, node *subjects) {
    parser *p = in->p;
    chain all = {0};
    pointers_add(p, &all.groups, subjects);
    size_t dots = 0, ends[2] = {0};
    while (lexeme_is(in->next, RELATION_SIGNS) && !p->has_failed) {
        pointers_add(p, &all.signs, lexer_advance(in)->text);
        node *group = parse_group(in, &all);
        if (group->parts[0]->kind == NODE_ELLIPSIS)
            dots = all.groups.count;
        pointers_add(p, &all.groups, is_constant(group) ? group : without_dots(in, group));
    }
    node *links = node_make(p, NODE_OPERATION, subjects->at, NULL, NULL);
    links->operation = EXPR_AND;
    if (dots)
        link_rows(in, links, &all, dots, ends);
    for (size_t i = 0; i + 1 < all.groups.count; i++)
        if (!dots || i + 1 < ends[0] || i > ends[1])
            link_groups(in, links, all.groups.items[i], all.signs.items[i],
                        all.groups.items[i + 1]);
    return links->count == 1 ? links->parts[0] : links;
}
