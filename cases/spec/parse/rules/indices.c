#include "cases/spec/parse/rules/indices.h"

#include "cases/spec/model/values.h"
#include "cases/spec/parse/rules/subscripts.h"
#include "cases/spec/parse/syntax/algebra.h"

#include <string.h>

// An index that a sum runs through starts with '$' once that is settled.
static bool is_index(const node *tree, bool is_summed) {
    return node_is_bare(tree) && !tree->symbol && (tree->text[0] == '$') == is_summed;
}

static node *first_index(node *tree, bool is_summed) {
    node *found = is_index(tree, is_summed) ? tree : NULL;
    for (size_t i = 0; i < tree->count && !found; i++)
        found = first_index(tree->parts[i], is_summed);
    return found;
}

static void fail_for_two_lists(parser *p, position at) {
    parser_fail(p, at,
                _("a rule cannot compare every row with every other; compare rows with the same "
                  "index, as in `A_i < B_i` or `A_i < A_{i+1}`, or write `A is distinct`"));
}

const outline *indices_scope(structure *all, const node *tree, const outline *from) {
    const outline *list = tree->kind == NODE_ROW || tree->kind == NODE_SUM ? tree->list : NULL;
    if (tree->kind == NODE_SUM) { // What it adds up may name a row of the rule's own, too.
        pointers rows = {0};
        node_collect(all->p, tree->parts[0], NODE_ROW, &rows);
        for (size_t i = 0; i < rows.count && list; i++)
            if (((node *)rows.items[i])->list->list.depth <= list->list.depth)
                from = indices_scope(all, rows.items[i], from);
    }
    for (size_t i = 0; i < tree->count && !list; i++)
        from = indices_scope(all, tree->parts[i], from);
    if (list && !outline_is_within(list, from) && !outline_is_within(from, list))
        fail_for_two_lists(all->p, all->claim_at);
    return list && list->list.depth > from->list.depth ? list : from;
}

typedef struct {
    structure *all;
    node *tree; // A NODE_GUARDED or a NODE_SUM.
    bool is_summed;
    pointers lists; // That have an index.
} binder;

// The index that can be worked out from this subscript, as i can from `i + 1`.
static node *solvable_index(const binder *b, node *subscript) {
    node *index = first_index(subscript, b->is_summed);
    spec_number factor = index ? algebra_factor(subscript, index) : 0;
    if (factor != 1 && factor != -1)
        return NULL;
    node *rest = algebra_sum(b->all->p, subscript, (int)-factor, index);
    return first_index(rest, false) || first_index(rest, true) ? NULL : index;
}

static int merit_of(const binder *b, const node *name) {
    int merit = 0;
    const node *before = NULL;
    for (size_t i = 0; name->symbol && i < name->count; i++) {
        const node *index = solvable_index(b, name->parts[i]);
        spec_number offset = 0;
        if (index && !(before && node_equal(index, before)))
            merit += 4 + algebra_difference(name->parts[i], index, &offset);
        before = index ? index : before;
    }
    return merit;
}

static bool is_read_later(const node *one, const node *other) {
    for (size_t i = 0; i < MIN(one->count, other->count); i++) {
        spec_number gap = 0;
        if (list_of_subscript(one, i) != list_of_subscript(other, i))
            break;
        if (algebra_difference(one->parts[i], other->parts[i], &gap) && gap)
            return gap > 0;
    }
    return one->symbol->order > other->symbol->order;
}

// The name that gives the most indices their rows; of several, the one that is read last.
static node *leading_name(const binder *b) {
    pointers names = {0};
    node_collect(b->all->p, b->tree, NODE_NAME, &names);
    node *best = NULL;
    int most = 0;
    for (size_t i = 0; i < names.count; i++) {
        int merit = merit_of(b, names.items[i]);
        if (merit > most || (best && merit == most && is_read_later(names.items[i], best))) {
            best = names.items[i];
            most = merit;
        }
    }
    return best;
}

static void bind_name(binder *b, node *name) {
    parser *p = b->all->p;
    size_t in_hand = 0;
    for (size_t i = 0; i < name->count; i++) {
        node *subscript = name->parts[i], *index = solvable_index(b, subscript);
        if (!index)
            continue;
        const outline *list = list_of_subscript(name, i);
        for (size_t j = 0; j < b->lists.count; j++)
            if (b->lists.items[j] == list)
                fail_for_two_lists(p, subscript->at);
        pointers_add(p, &b->lists, list);
        for (; in_hand < i;
             in_hand++) { // `A_{1,j}` goes through every row, and is about the first.
            node *row = list_of_subscript(name, in_hand)->row,
                 *given = algebra_sum(p, name->parts[in_hand], 1, NULL);
            if (node_equal(given, row) || first_index(given, false))
                continue;
            node_add(p, b->tree, node_operation(p, EXPR_EQUAL, row, given));
            if (b->is_summed)
                pointers_add(p, &b->lists, row->list);
            node *moved = node_copy(p, name, name->count);
            moved->parts[in_hand] = row;
            b->tree = node_replaced(p, b->tree, name, moved);
            name = moved;
        }
        in_hand++;
        int factor = (int)algebra_factor(subscript, index);
        node *rest = algebra_sum(p, subscript, -factor, index);
        node *value =
            factor > 0 ? algebra_sum(p, list->row, -1, rest) : algebra_sum(p, rest, -1, list->row);
        b->tree = node_replaced(p, b->tree, index, value);
        name = node_replaced(p, name, index, value);
    }
}

// Whether `gap` is at least zero at every row that a name of the tree can be at.
static bool follows_from_rows(structure *all, node *tree, node *gap) {
    parser *p = all->p;
    spec_number slack = 0;
    if (algebra_integer(gap, &slack))
        return slack >= 0;
    pointers names = {0};
    node_collect(p, tree, NODE_NAME, &names);
    for (size_t i = 0; i < names.count; i++) {
        node *name = names.items[i];
        for (size_t j = 0; name->symbol && j < name->count && !p->has_failed; j++) {
            const outline *list = list_of_subscript(name, j);
            node *subscript = name->parts[j], *whole = node_copy(p, name, j);
            if (!node_holds_kind(subscript, NODE_ROW) || node_holds_kind(subscript, NODE_NAME))
                continue;
            whole->list = (outline *)list;
            node *first = subscripts_completed(all, list->first);
            node *end = algebra_shifted(
                p, algebra_sum(p, first, 1, node_make(p, NODE_LENGTH, name->at, whole, NULL)), -1);
            node *known[] = {
                algebra_sum(p, subscript, -1, first), algebra_sum(p, end, -1, subscript),
                algebra_sum(p, list->last ? subscripts_completed(all, list->last) : end, -1,
                            subscript)};
            for (size_t k = 0; k < G_N_ELEMENTS(known); k++)
                if (algebra_difference(gap, known[k], &slack) && slack >= 0)
                    return true;
        }
    }
    return false;
}

static node *without_idle_guards(structure *all, node *tree) {
    parser *p = all->p;
    node *result = node_copy(p, tree, 1);
    for (size_t i = 1; i < tree->count; i++) {
        node *guard = tree->parts[i];
        bool is_strict = node_is(guard, EXPR_LESS);
        if ((!is_strict && !node_is(guard, EXPR_AT_MOST)) ||
            !follows_from_rows(all, tree->parts[0],
                               algebra_shifted(p,
                                               algebra_sum(p, guard->parts[1], -1, guard->parts[0]),
                                               -is_strict)))
            node_add(p, result, guard);
    }
    return result;
}

static node *simplified(parser *p, node *tree) {
    if (!tree->count || p->has_failed)
        return tree;
    node *copy = node_copy(p, tree, 0);
    for (size_t i = 0; i < tree->count; i++) {
        node *part = simplified(p, tree->parts[i]);
        node_add(p, copy, tree->symbol ? algebra_sum(p, part, 1, NULL) : part);
    }
    return copy;
}

static void bind_all(binder *b) {
    for (node *name; !b->all->p->has_failed && (name = leading_name(b));)
        bind_name(b, name);
    b->tree = simplified(b->all->p, b->tree);
}

static bool is_outside_sums(const node *tree, const node *index) {
    for (size_t i = 0; i < tree->count && tree->kind != NODE_SUM; i++)
        if (is_outside_sums(tree->parts[i], index))
            return true;
    return node_equal(tree, index);
}

// A sum runs through the indices that nobody wrote. If it has none, it runs through those that the
// rest of the rule does not have. The claim's guards on them move into it.
static node *with_own_indices(parser *p, node *sum, node *claim, node *guards) {
    pointers names = {0};
    node_collect(p, sum, NODE_NAME, &names);
    bool has_unwritten = false;
    for (size_t i = 0; i < names.count; i++)
        has_unwritten |= ((node *)names.items[i])->text[0] == '#';
    sum = node_copy(p, sum, sum->count);
    for (size_t i = 0; i < names.count; i++) {
        const node *index = names.items[i];
        if (!is_index(index, false) ||
            (has_unwritten ? index->text[0] != '#' : is_outside_sums(claim, index)))
            continue;
        for (size_t j = guards->count; j-- > 1;)
            if (node_holds(guards->parts[j], index) && !is_outside_sums(claim, index)) {
                node_add(p, sum, guards->parts[j]);
                guards->parts[j] = guards->parts[--guards->count];
            }
        sum =
            node_replaced(p, sum, index,
                          node_text(p, NODE_NAME, index->at, parser_format(p, "$%s", index->text)));
    }
    return sum;
}

static node *bound_sum(structure *all, node *sum) {
    binder b = {all, sum, true};
    bind_all(&b);
    const outline *input = all->outlines.items[0], *within = NULL;
    for (size_t i = 0; i < b.lists.count; i++) {
        const outline *list = b.lists.items[i];
        if (node_holds(sum, list->row)) // As in `A_1 + ... + A_{i-1} < A_i`.
            fail_for_two_lists(all->p, sum->at);
        within = !within || list->list.depth <= within->list.depth ? list->parent : within;
    }
    if (!within) { // A single value is added up over the repeats of its block.
        within = indices_scope(all, b.tree->parts[0], input);
        within = outline_repeated_block(within) ? outline_repeated_block(within)->parent : within;
    }
    node *bound = without_idle_guards(all, b.tree);
    bound->list = (outline *)(sum->flags & IS_OVER_ALL ? input : within);
    return bound;
}

node *indices_bound(structure *all, node *claim) {
    parser *p = all->p;
    all->claim_at = claim->at;
    pointers sums = {0};
    node_collect(p, claim->parts[0], NODE_SUM, &sums);
    binder b = {all, node_copy(p, claim, claim->count)};
    for (size_t i = 0; i < sums.count; i++) {
        node *own = with_own_indices(p, sums.items[i], claim->parts[0], b.tree);
        b.tree = node_replaced(p, b.tree, sums.items[i], own);
    }
    bind_all(&b);
    sums = (pointers){0};
    node_collect(p, b.tree, NODE_SUM, &sums);
    for (size_t i = 0; i < sums.count && !p->has_failed; i++) {
        node *sum = sums.items[i];
        if (node_holds_kind(sum->parts[0], NODE_SUM))
            parser_fail(
                p, sum->at,
                _("a sum cannot hold another; write `sum of A` for all the values of a matrix"));
        b.tree = node_replaced(p, b.tree, sum, bound_sum(all, sum));
    }
    // An `i` that no subscript has is the number of the row, as in `-1 <= t < i`.
    node *left = first_index(b.tree, false);
    const outline *list = indices_scope(all, b.tree, all->outlines.items[0]);
    while (list->parent && list->list.kind != LIST_PLAIN && list->list.kind != LIST_BLOCK)
        list = list->parent;
    if (left && strcmp(left->text, "i") == 0 && list->parent && !node_has_subscript(b.tree, left))
        b.tree = node_replaced(p, b.tree, left, list->row);
    if ((left = first_index(b.tree, false)) || (left = first_index(b.tree, true)))
        parser_fail(p, left->at,
                    _("it is not clear which list this index runs through; use it as a plain "
                      "subscript, as in A_i"));
    return without_idle_guards(all, b.tree);
}
