#include "cases/spec/parse/meaning/names.h"

#include "cases/spec/model/values.h"
#include "cases/spec/parse/syntax/algebra.h"

#include <string.h>

typedef enum { FITS_EXACTLY, FITS_BY_INDEX, HAS_FEWER, HAS_MORE, DOES_NOT_FIT } fit;

static bool is_laid_out(const structure *all, const char *text) {
    for (size_t i = 0; i < all->symbols.count; i++)
        if (strcmp(((symbol *)all->symbols.items[i])->name->text, text) == 0)
            return true;
    return false;
}

bool name_is_index(const structure *all, const node *name) {
    if (!node_is_bare(name) || name->symbol)
        return false;
    return strchr("#$", name->text[0]) ||
           (g_utf8_strlen(name->text, -1) == 1 && !is_laid_out(all, name->text));
}

static bool is_same_number(const node *one, const node *other) {
    spec_number gap = 0;
    return algebra_difference(one, other, &gap) && !gap;
}

static fit fit_of(const structure *all, const symbol *value, const node *name) {
    const node *laid = value->name;
    if (strcmp(laid->text, name->text) != 0)
        return DOES_NOT_FIT;
    fit result = name->count == laid->count  ? FITS_EXACTLY
                 : name->count < laid->count ? HAS_FEWER
                                             : HAS_MORE;
    for (size_t i = 0; i < MIN(name->count, laid->count); i++) {
        if (node_holds_kind(laid->parts[i], NODE_ROW))
            result = MAX(result, FITS_BY_INDEX);
        else if (!is_same_number(laid->parts[i], name->parts[i]))
            result = MAX(result, name_is_index(all, name->parts[i]) ? FITS_BY_INDEX : DOES_NOT_FIT);
    }
    return result;
}

pointers name_candidates(structure *all, const node *name, const outline *within) {
    pointers best = {0};
    int best_rank = INT_MAX;
    for (size_t i = 0; i < all->symbols.count && parser_spend(all->p, 2); i++) {
        const symbol *value = all->symbols.items[i];
        const outline *block = value->list->block;
        fit how = fit_of(all, value, name);
        if (how == DOES_NOT_FIT ||
            !(outline_is_within(block, within) || outline_is_within(within, block)))
            continue;
        int rank = (int)how * 64 + MAX(within->list.depth - block->list.depth, 0);
        if (rank < best_rank)
            best = (pointers){0};
        if (rank <= best_rank)
            pointers_add(all->p, &best, value);
        best_rank = MIN(rank, best_rank);
    }
    return best;
}

// What a rule is being resolved around.
typedef struct {
    structure *all;
    const outline *within;
    const outline *block; // No name may lie in a block inside this one.
    const symbol *chosen; // Or NULL, for the latest.
} resolver;

static bool has_same_subscripts(const symbol *one, const symbol *other) {
    return g_strcmp0(one->variable.name + strlen(one->name->text),
                     other->variable.name + strlen(other->name->text)) == 0;
}

static const symbol *nearest(const resolver *r, const node *name) {
    pointers candidates = name_candidates(r->all, name, r->within);
    const symbol *best = NULL, *chosen = r->chosen;
    long best_score = LONG_MIN;
    for (size_t i = 0; i < candidates.count; i++) {
        const symbol *value = candidates.items[i];
        long score = (long)value->order;
        if (chosen)
            score = (value->list == chosen->list) * 8000L +
                    has_same_subscripts(value, chosen) * 2000L -
                    labs((long)value->order - (long)chosen->order);
        score += value->list->block->list.depth * 20000L;
        if (outline_is_within(r->block, value->list->block) && score > best_score) {
            best = value;
            best_score = score;
        }
    }
    return best;
}

// The row of `list` that a subscript stands for, where the layout has `laid` in its place.
static node *row_for(parser *p, node *subscript, node *laid, const outline *list) {
    spec_number factor = algebra_factor(laid, list->row);
    if (factor == 1 || factor == -1) {
        node *offset = algebra_sum(p, laid, (int)-factor, list->row);
        return factor == 1 ? algebra_sum(p, subscript, -1, offset)
                           : algebra_sum(p, offset, -1, subscript);
    }
    // As in `a_{i_1} ... a_{i_K}`.
    if (subscript->symbol && subscript->count == 1 && g_strcmp0(subscript->text, laid->text) == 0)
        return subscript->parts[0];
    if (!node_is_bare(subscript))
        parser_fail(p, subscript->at,
                    _("this subscript names no row; write the name as the layout has it"));
    return node_text(p, NODE_NAME, subscript->at, "#0");
}

static node *resolved(const resolver *r, node *tree);

static node *resolved_name(const resolver *r, const node *name, const symbol *value) {
    parser *p = r->all->p;
    size_t levels = symbol_levels(value), given = 0;
    node *rows[SPEC_MOST_DEPTH] = {0}, *result = node_copy(p, name, 0);
    result->symbol = (symbol *)value;
    for (size_t i = 0; i < MIN(name->count, value->name->count); i++) {
        node *laid = value->name->parts[i], *subscript = NULL;
        const outline *list = value->list;
        while (list != list->block && !node_holds(laid, list->row))
            list = list->parent;
        if (list == list->block ? !is_same_number(laid, name->parts[i])
                                : !(subscript = resolved(r, name->parts[i])))
            return NULL;
        size_t level = (size_t)(list->list.depth - list->block->list.depth);
        if (subscript)
            rows[level - 1] = row_for(p, subscript, laid, list);
        given = MAX(given, level);
    }
    for (size_t i = 0; i < (name->count > value->name->count ? levels : given); i++)
        node_add(p, result,
                 rows[i] ? rows[i]
                         : node_text(p, NODE_NAME, name->at, parser_format(p, "#%zu", i)));
    for (size_t i = value->name->count; i < name->count; i++) {
        node *subscript = resolved(r, name->parts[i]);
        if (!subscript)
            return NULL;
        node_add(p, result, subscript);
    }
    return result;
}

// NULL if a name cannot be seen from there.
static node *resolved(const resolver *r, node *tree) {
    parser *p = r->all->p;
    if (tree->symbol || p->has_failed || name_is_index(r->all, tree))
        return tree;
    if (tree->kind == NODE_NAME) {
        const symbol *value = nearest(r, tree);
        return value ? resolved_name(r, tree, value) : NULL;
    }
    node *copy = node_copy(p, tree, 0);
    for (size_t i = 0; i < tree->count; i++) {
        node *part = resolved(r, tree->parts[i]);
        if (!part)
            return NULL;
        node_add(p, copy, part);
    }
    return copy;
}

// Where `x_1` and `x_2` are laid out by themselves, `x_i` makes a claim for each.
static node *with_indices_of(structure *all, node *claim, const node *name, const symbol *value) {
    for (size_t i = 0; i < MIN(name->count, value->name->count); i++) {
        node *laid = value->name->parts[i];
        if (!node_holds_kind(laid, NODE_ROW) && !is_same_number(laid, name->parts[i]))
            return node_replaced(all->p, claim, name->parts[i], laid);
    }
    return claim;
}

static void add_copy(parser *p, pointers *copies, const node *copy) {
    for (size_t i = 0; copy && i < copies->count && parser_spend(p, 16); i++)
        if (node_equal(copies->items[i], copy))
            return;
    if (copy)
        pointers_add(p, copies, copy);
}

static void add_copies(structure *all, node *claim, const outline *within, int depth,
                       pointers *copies) {
    parser *p = all->p;
    pointers names = {0};
    node_collect(p, claim, NODE_NAME, &names);
    bool has_names = false;
    for (size_t i = 0; i < names.count && depth < SPEC_MOST_DEPTH; i++) {
        const node *name = names.items[i];
        has_names |= !name->symbol && !name_is_index(all, name);
        pointers candidates = name->symbol ? (pointers){0} : name_candidates(all, name, within);
        for (size_t j = 0; j < candidates.count && !p->has_failed; j++) {
            const symbol *value = candidates.items[j];
            const outline *block =
                outline_is_within(within, value->list->block) ? within : value->list->block;
            node *particular = with_indices_of(all, claim, name, value);
            if (particular != claim)
                add_copies(all, particular, within, depth + 1, copies);
            else
                add_copy(p, copies, resolved(&(resolver){all, within, block, value}, claim));
        }
    }
    if (!has_names)
        add_copy(p, copies, claim);
}

// A sum is of every value that has the name, wherever it lies.
static node *with_whole_sums(structure *all, node *tree, const outline *within) {
    parser *p = all->p;
    pointers terms = {0};
    if (tree->kind == NODE_SUM)
        add_copies(all, tree, within, 0, &terms);
    if (terms.count > 1) {
        node *total = terms.items[0];
        for (size_t i = 1; i < terms.count; i++)
            total = node_operation(p, EXPR_ADD, total, terms.items[i]);
        return total;
    }
    if (tree->kind == NODE_SUM || !node_holds_kind(tree, NODE_SUM))
        return tree;
    node *copy = node_copy(p, tree, 0);
    for (size_t i = 0; i < tree->count; i++)
        node_add(p, copy, with_whole_sums(all, tree->parts[i], within));
    return copy;
}

static void fail_for_name(structure *all, const node *name, const char *advice) {
    g_auto(string_list) known = {0};
    for (size_t i = 0; i < all->symbols.count; i++) {
        const char *text = ((symbol *)all->symbols.items[i])->name->text;
        list_add_once(&known, text);
        if (g_ascii_strcasecmp(text, name->text) == 0)
            parser_fail(all->p, name->at, _("`%s` is not laid out; did you mean `%s`?"), name->text,
                        text);
    }
    g_autofree char *names = known.count ? g_strjoinv(", ", known.items) : g_strdup("-");
    parser_fail(all->p, name->at, advice, name->text, names);
}

// Fails at the first name that is neither laid out nor an index.
static void check_names(structure *all, node *tree, const char *advice, bool may_have_indices) {
    pointers names = {0};
    node_collect(all->p, tree, NODE_NAME, &names);
    for (size_t i = 0; i < names.count && !all->p->has_failed; i++) {
        const node *name = names.items[i];
        bool is_index = may_have_indices && name_is_index(all, name) &&
                        (strchr("i#", name->text[0]) || node_has_subscript(tree, name));
        if (!is_index && !name->symbol && !is_laid_out(all, name->text))
            fail_for_name(all, name, advice);
    }
}

// Whether it has `i` or `j` in a subscript, where a query has a value of that name too.
static node *with_indices_first(structure *all, node *claim) {
    for (const char *const *letter = (const char *const[]){"i", "j", NULL}; *letter; letter++) {
        node *name = node_text(all->p, NODE_NAME, claim->at, *letter);
        if (node_has_subscript(claim, name) && is_laid_out(all, *letter))
            claim = node_replaced(
                all->p, claim, name,
                node_text(all->p, NODE_NAME, claim->at, parser_format(all->p, "#%s", *letter)));
    }
    return claim;
}

void names_resolve(structure *all, node *claim, const outline *within, pointers *copies) {
    if (all->indices_come_first)
        claim = with_indices_first(all, claim);
    check_names(all, claim,
                all->is_json ? _("`%s` is no parameter; they are %s")
                             : _("`%s` is not laid out; add it to the layout, which has %s, or "
                                 "define it, as in `N = |S|`"),
                true);
    pointers found = {0};
    add_copies(all, with_whole_sums(all, claim, within), within, 0, &found);
    if (!found.count)
        parser_fail(all->p, claim->at,
                    _("no place in the layout has all that this rule names; check its subscripts, "
                      "and that its names lie in one block"));
    for (size_t i = 0; i < found.count; i++)
        pointers_add(all->p, copies, found.items[i]);
}

node *names_resolve_count(structure *all, node *count, const outline *list) {
    const char *advice =
        _("`%s` must be read before a list that it counts; so far the layout has %s");
    check_names(all, count, advice, false);
    node *result = resolved(&(resolver){all, list->block, list->block}, count);
    if (!result)
        parser_fail(all->p, count->at,
                    _("this count lies in another block; lay it out before its list"));
    pointers names = {0};
    node_collect(all->p, result ? result : count, NODE_NAME, &names);
    for (size_t i = 0; i < names.count; i++)
        if (((node *)names.items[i])->symbol)
            ((node *)names.items[i])->symbol->is_count = true;
    return result ? result : count;
}
