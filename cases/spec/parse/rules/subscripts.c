#include "cases/spec/parse/rules/subscripts.h"

#include "cases/spec/model/values.h"
#include "cases/spec/parse/syntax/algebra.h"

typedef enum { AS_VALUE, AS_CHARACTER, AS_LIST } usage;

typedef struct {
    structure *all;
    node *indices[SPEC_MOST_DEPTH]; // That the rule has written, by level. A bare name shares them.
} completer;

static const outline *innermost(const symbol *value) {
    return value->word ? value->word : value->list;
}

const outline *list_of_subscript(const node *name, size_t place) {
    return outline_at_depth(innermost(name->symbol), (int)place + 1);
}

static bool has_characters(const symbol *value) {
    return value->word && value->word->list.kind != LIST_LONG_NUMBER;
}

static node *completed(completer *c, node *tree, usage use);

// Rows are paired by their order, whichever subscript each list starts at.
static node *every_row(completer *c, const outline *list, size_t level, position at) {
    parser *p = c->all->p;
    if (c->indices[level])
        return c->indices[level];
    node *index = node_text(p, NODE_NAME, at, parser_format(p, "#row%zu", level));
    return list->first->kind == NODE_NUMBER ? algebra_sum(p, index, 1, list->first) : index;
}

static node *completed_name(completer *c, const node *name, usage use) {
    parser *p = c->all->p;
    const symbol *value = name->symbol;
    const outline *block = value->list->block, *repeated = outline_repeated_block(block);
    size_t levels = symbol_levels(value), most = levels + has_characters(value),
           given = name->count;
    size_t for_block = given > most && repeated && !levels;
    if (given > most + for_block)
        parser_fail(p, name->at,
                    _("`%s` has more subscripts than the layout gives it; take one away"),
                    name->text);
    given = MIN(given - for_block, most);
    size_t wanted = use == AS_CHARACTER ? most : use == AS_LIST ? given : MAX(given, levels);
    node *result = node_copy(p, name, 0);
    for (int depth = 1; depth <= block->list.depth; depth++) {
        const outline *list = outline_at_depth(block, depth);
        node_add(p, result,
                 for_block && list == repeated ? completed(c, name->parts[0], AS_VALUE)
                                               : list->row);
    }
    for (size_t level = 0; level < wanted; level++) {
        const outline *list = list_of_subscript(name, result->count);
        node *subscript = level < given ? completed(c, name->parts[for_block + level], AS_VALUE)
                                        : every_row(c, list, level, name->at);
        if (name->flags & IS_FROM_FIRST && subscript->kind == NODE_NUMBER)
            subscript = algebra_sum(p, subscript, 1, list->first);
        node_add(p, result, subscript);
    }
    if (wanted < levels + (value->word != NULL)) {
        result->flags |= IS_WHOLE;
        result->list = (outline *)list_of_subscript(name, result->count);
    }
    return result;
}

static node *completed_length(completer *c, node *tree) {
    parser *p = c->all->p;
    node *name = tree->parts[0];
    const symbol *value = name->symbol;
    // A list in a layout has its length there, so bars are about each of its values.
    bool is_of_list =
        value && name->count < symbol_levels(value) &&
        (c->all->is_json || (tree->kind == NODE_LENGTH && !value->word) ||
         (value->list->list.kind == LIST_WORD && name->count + 1 == symbol_levels(value)));
    node *inner = completed(c, name, is_of_list ? AS_LIST : AS_VALUE);
    bool is_whole = inner->flags & IS_WHOLE;
    if (is_whole && (tree->kind == NODE_LENGTH || inner->list->list.kind != LIST_LONG_NUMBER))
        return node_make(p, NODE_LENGTH, tree->at, inner, NULL);
    if (value && !is_whole && value->variable.type == TYPE_CHARACTER)
        return node_number(p, tree->at, 1);
    if (tree->kind == NODE_LENGTH)
        parser_fail(p, tree->at,
                    _("a number has no length; if it is a word, add a rule such as `S in [a-z]`"));
    return node_operation(p, EXPR_ABSOLUTE, inner, NULL);
}

static usage usage_of_distinct(const node *claim) {
    const node *name = claim->parts[0];
    if (!name->symbol)
        return AS_VALUE;
    size_t levels = symbol_levels(name->symbol);
    if (claim->flags & IS_PLURAL)
        return name->count && name->count + 1 == levels && !name->symbol->word ? AS_LIST : AS_VALUE;
    return name->count >= levels ? AS_CHARACTER : AS_VALUE;
}

// How a node uses its first part.
static usage usage_in(const node *tree, usage outer) {
    if (tree->kind == NODE_DISTINCT)
        return usage_of_distinct(tree);
    if (tree->flags & IS_COUNTED)
        return tree->parts[1]->kind != NODE_STRING || g_utf8_strlen(tree->parts[1]->text, -1) == 1
                   ? AS_CHARACTER
                   : AS_VALUE;
    if (tree->kind == NODE_ALPHABET || tree->kind == NODE_SYMMETRIC || tree->kind == NODE_BORDER)
        return AS_CHARACTER;
    return outer == AS_CHARACTER ? AS_CHARACTER : AS_VALUE;
}

static void find_indices(completer *c, const node *tree) {
    for (size_t i = 0; i < tree->count && tree->kind != NODE_SUM; i++) {
        node *part = tree->parts[i];
        if (tree->symbol && i < SPEC_MOST_DEPTH && node_is_bare(part) && !part->symbol &&
            !c->indices[i] && i < symbol_levels(tree->symbol))
            c->indices[i] = part;
        find_indices(c, part);
    }
}

static node *completed(completer *c, node *tree, usage use) {
    parser *p = c->all->p;
    if (tree->symbol)
        return completed_name(c, tree, use);
    if (!tree->count || p->has_failed)
        return tree;
    if (tree->kind == NODE_BARS || tree->kind == NODE_LENGTH)
        return completed_length(c, tree);
    completer own = {c->all};
    if (tree->kind == NODE_SUM) {
        find_indices(&own, tree->parts[0]);
        c = &own;
    }
    node *copy = node_copy(p, tree, 0);
    for (size_t i = 0; i < tree->count; i++)
        node_add(p, copy, completed(c, tree->parts[i], i ? AS_VALUE : usage_in(tree, use)));
    return copy;
}

node *subscripts_completed(structure *all, node *tree) {
    completer c = {all};
    find_indices(&c, tree);
    return completed(&c, tree, AS_VALUE);
}
