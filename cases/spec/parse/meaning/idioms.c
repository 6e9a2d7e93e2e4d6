#include "cases/spec/parse/meaning/idioms.h"

#include "cases/spec/parse/meaning/names.h"
#include "cases/spec/parse/syntax/algebra.h"

#include <string.h>

// Not translated below: what is not marked are the language's own words.

// The indices in which two things differ, such as i and j in `A_i` and `A_j`.
typedef struct {
    node *mine[2], *theirs[2];
    size_t count;
} index_pairs;

static bool pair_up(const structure *all, node *one, node *other, index_pairs *pairs) {
    if (node_equal(one, other))
        return true;
    if (name_is_index(all, one) && name_is_index(all, other)) {
        for (size_t i = 0; i < pairs->count; i++)
            if (node_equal(pairs->mine[i], one))
                return node_equal(pairs->theirs[i], other);
        if (pairs->count == 2)
            return false;
        pairs->mine[pairs->count] = one;
        pairs->theirs[pairs->count++] = other;
        return true;
    }
    if (one->kind != other->kind || one->operation != other->operation || !one->count ||
        one->count != other->count || g_strcmp0(one->text, other->text) != 0)
        return false;
    for (size_t i = 0; i < one->count; i++)
        if (!pair_up(all, one->parts[i], other->parts[i], pairs))
            return false;
    return true;
}

// The new claim under the old one's guards, but for those that compare the paired indices.
static node *with_guards(parser *p, node *said, const node *guarded, const index_pairs *pairs) {
    node *result = node_make(p, NODE_GUARDED, guarded->at, said, NULL);
    for (size_t i = 1; i < guarded->count; i++) {
        bool compares_them = false;
        for (size_t j = 0; j < pairs->count; j++)
            compares_them |= node_holds(guarded->parts[i], pairs->mine[j]) &&
                             node_holds(guarded->parts[i], pairs->theirs[j]) &&
                             !node_has_subscript(guarded->parts[i], pairs->mine[j]);
        if (!compares_them)
            node_add(p, result, guarded->parts[i]);
    }
    return result;
}

static node *about_two_rows(structure *all, node *claim) {
    parser *p = all->p;
    node *link = claim->parts[0];
    index_pairs pairs = {0};
    if (!node_is_comparison(link) || !pair_up(all, link->parts[0], link->parts[1], &pairs) ||
        !pairs.count || !node_has_subscript(link, pairs.mine[0]))
        return claim;
    node *subject = link->parts[0];
    bool is_mirrored = node_holds(subject, pairs.theirs[0]);
    if (is_mirrored)
        return node_is(link, EXPR_EQUAL)
                   ? with_guards(p, node_make(p, NODE_SYMMETRIC, link->at, subject, NULL), claim,
                                 &pairs)
                   : claim;
    if (node_is(link, EXPR_UNEQUAL)) {
        node *distinct = node_make(p, NODE_DISTINCT, link->at, subject, NULL);
        distinct->flags = IS_PLURAL;
        claim = with_guards(p, distinct, claim, &pairs);
        for (size_t i = 0; i < pairs.count; i++) {
            node *every = node_text(p, NODE_NAME, link->at, parser_format(p, "#pair%zu", i));
            claim = node_replaced(p, node_replaced(p, claim, pairs.mine[i], every), pairs.theirs[i],
                                  every);
        }
        return claim;
    }
    for (size_t i = 1; i < claim->count && pairs.count == 1;
         i++) { // An order holds between neighbours.
        const node *guard = claim->parts[i];
        if ((node_is(guard, EXPR_LESS) || node_is(guard, EXPR_AT_MOST)) &&
            node_holds(guard, pairs.mine[0]) && node_holds(guard, pairs.theirs[0]) &&
            node_is_bare(guard->parts[0]) && node_is_bare(guard->parts[1]))
            return node_replaced(p, with_guards(p, link, claim, &pairs), guard->parts[1],
                                 algebra_shifted(p, guard->parts[0], 1));
    }
    return claim;
}

// The first list that has two values in a row, as a tuple of their names.
static node *first_pairs(structure *all, position at) {
    for (size_t i = 1; i < all->symbols.count; i++) {
        const symbol *one = all->symbols.items[i - 1], *other = all->symbols.items[i];
        if (one->list == other->list && one->list->list.kind == LIST_PLAIN)
            return node_make(all->p, NODE_TUPLE, at,
                             node_text(all->p, NODE_NAME, at, one->name->text),
                             node_text(all->p, NODE_NAME, at, other->name->text));
    }
    parser_fail(
        all->p, at,
        _("it is not clear which values this is about; name them, as in `(u, v) is a tree on N`"));
    return NULL;
}

// The N of `v_i <= N`, `v_i < N` or `v_i <= N - 1`.
static node *count_of_vertices(structure *all, const node *ends, const pointers *claims) {
    for (size_t i = 0; i < claims->count; i++) {
        const node *link = ((node *)claims->items[i])->parts[0];
        if (!node_is(link, EXPR_LESS) && !node_is(link, EXPR_AT_MOST))
            continue;
        node *bound = link->parts[1];
        bound = node_is(bound, EXPR_SUBTRACT) ? bound->parts[0] : bound;
        bool is_an_end = false, bounds_an_end = false;
        for (size_t j = 0; j < ends->count; j++) {
            bounds_an_end |= g_strcmp0(link->parts[0]->text, ends->parts[j]->text) == 0;
            is_an_end |= g_strcmp0(bound->text, ends->parts[j]->text) == 0;
        }
        if (bounds_an_end && !is_an_end && bound->kind == NODE_NAME)
            return bound;
    }
    for (const char *const *name = (const char *const[]){"N", "n", "V", NULL}; *name; name++)
        if (pointers_hold_text(&all->text->names.all, *name))
            return node_text(all->p, NODE_NAME, ends->at, *name);
    parser_fail(all->p, ends->at,
                _("say how many vertices there are, as in `(u, v) is a tree on N`"));
    return node_number(all->p, ends->at, 1);
}

static node *with_subject(structure *all, node *claim, const pointers *others) {
    parser *p = all->p;
    node *said = node_copy(p, claim->parts[0], claim->parts[0]->count), *subject = said->parts[0];
    bool is_unnamed = node_is_bare(subject) &&
                      words_hold("graph points", string_span(subject->text)) &&
                      !pointers_hold_text(&all->text->names.all, subject->text);
    if (is_unnamed && !(said->parts[0] = first_pairs(all, subject->at)))
        return claim;
    if (said->kind == NODE_GRAPH && all->is_json && subject->kind == NODE_NAME &&
        !is_unnamed) { // A list of pairs.
        said->parts[0] = node_make(p, NODE_TUPLE, subject->at, NULL, NULL);
        for (int end = 0; end < 2; end++) {
            node *item = node_with_index(p, node_copy(p, subject, 0), 0);
            item->flags |= IS_FROM_FIRST;
            node_add(p, item, node_number(p, subject->at, end));
            node_add(p, said->parts[0], item);
        }
    }
    if (said->kind == NODE_GRAPH && said->count == 1)
        node_add(p, said, count_of_vertices(all, said->parts[0], others));
    if (is_unnamed)
        parser_note(p, subject->at, _("`%s` is taken to be about (%s, %s)"),
                    subject->at.line->shown, said->parts[0]->parts[0]->text,
                    said->parts[0]->parts[1]->text);
    claim = node_copy(p, claim, claim->count);
    claim->parts[0] = said;
    return claim;
}

// The values that must differ from one another, where "distinct" is not about the rows of a list:
// `A, B, C are distinct`, `u_i and v_i are distinct`, or `x` where `x_1 x_2 x_3` is laid out.
static pointers spelled_out(structure *all, const node *distinct) {
    node *subject = distinct->parts[0],
         *name = subject->kind == NODE_TUPLE ? subject->parts[0] : subject;
    pointers members = {0}, found = {0};
    if (name->kind == NODE_NAME)
        found = name_candidates(all, name, all->outlines.items[0]);
    bool is_list = found.count && symbol_levels(found.items[0]);
    bool is_one_row = name->count && !(name->parts[0]->text && name->parts[0]->text[0] == '#');
    for (size_t i = 1; i < distinct->count && (!is_list || is_one_row); i++)
        pointers_add(all->p, &members, distinct->parts[i]);
    for (size_t i = 0; distinct->count == 1 && !is_list && found.count > 1 && i < found.count;
         i++) {
        const node *laid = ((symbol *)found.items[i])->name;
        node *member = subject == name ? (node *)laid : node_copy(all->p, subject, 0);
        for (size_t j = 0; subject != name && j < subject->count; j++) {
            node_add(all->p, member, node_copy(all->p, laid, laid->count));
            member->parts[j]->text = subject->parts[j]->text ? subject->parts[j]->text : "";
        }
        if (laid->count)
            pointers_add(all->p, &members, member);
    }
    return members;
}

void idioms_rewrite(structure *all, node *claim, const pointers *others, pointers *plain) {
    parser *p = all->p;
    claim = about_two_rows(all, claim);
    if (claim->parts[0]->kind == NODE_GRAPH || claim->parts[0]->kind == NODE_DISTINCT)
        claim = with_subject(all, claim, others);
    node *said = claim->parts[0];
    pointers members = said->kind == NODE_DISTINCT ? spelled_out(all, said) : (pointers){0};
    if (said->kind == NODE_DISTINCT && !members.count)
        said->count = 1;
    if (!members.count)
        pointers_add(p, plain, claim);
    for (size_t i = 0; i < members.count; i++)
        for (size_t j = 0; j < i && !p->has_failed; j++) {
            if (said->count > 1 && members.items[i] != said->parts[0])
                continue; // Each subject has a claim of its own.
            node *pair = node_copy(p, claim, said->count > 1 ? claim->count : 1);
            pair->parts[0] = node_operation(p, EXPR_UNEQUAL, members.items[j], members.items[i]);
            pointers_add(p, plain, pair);
        }
}
