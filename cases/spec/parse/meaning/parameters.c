#include "cases/spec/parse/meaning/parameters.h"

#include <string.h>

typedef struct {
    const char *name;
    size_t levels; // Of lists, a string counting as one.
    size_t levels_if_string;
    bool is_string;
} usage;

static bool is_string_claim(const node *parent) {
    return parent->kind == NODE_ALPHABET || parent->kind == NODE_PATTERN ||
           parent->kind == NODE_BALANCED || parent->kind == NODE_IS_LINE ||
           parent->kind == NODE_IS_WORD;
}

static size_t levels_implied(const node *parent, const node *above) {
    if (parent->kind == NODE_SYMMETRIC || above->kind == NODE_BORDER)
        return 2;
    return parent->kind == NODE_DISTINCT || parent->kind == NODE_PERMUTATION ||
           parent->kind == NODE_SUM || parent->flags & IS_COUNTED;
}

static void notice(usage *use, const node *tree, const node *parent, const node *above) {
    for (size_t i = 0; i < tree->count; i++)
        notice(use, tree->parts[i], tree, parent);
    if (tree->kind != NODE_NAME || strcmp(tree->text, use->name) != 0)
        return;
    // Bars are a length unless they only have an upper bound, as an absolute value has.
    bool has_bars = parent->kind == NODE_BARS;
    bool is_length = parent->kind == NODE_LENGTH ||
                     (has_bars && (node_is(above, EXPR_EQUAL) ||
                                   (node_is_comparison(above) && above->parts[1] == parent)));
    use->levels = MAX(use->levels, MAX(tree->count + is_length, levels_implied(parent, above)));
    use->levels_if_string = MAX(use->levels_if_string, tree->count + has_bars);
    use->is_string |= is_string_claim(parent);
}

static size_t depth_of(const spec_parameter *parameter, const pointers *claims) {
    if (parameter->depth >= 0)
        return (size_t)parameter->depth;
    usage use = {parameter->name, .is_string = parameter->type == PARAMETER_STRING};
    for (size_t i = 0; i < claims->count; i++)
        notice(&use, ((node *)claims->items[i])->parts[0], claims->items[i], claims->items[i]);
    return use.is_string ? MAX(MAX(use.levels, use.levels_if_string), 1) - 1 : use.levels;
}

void lists_from_parameters(structure *all, const spec_parameter *parameters, size_t count,
                           const pointers *claims) {
    parser *p = all->p;
    position nowhere = {0};
    outline *input = outline_make(all, NULL, LIST_BLOCK, "input", nowhere);
    for (size_t i = 0; i < count && !p->has_failed; i++) {
        spec_parameter *parameter = NEW(p, parameters[i]);
        parameter->name = parser_copy(p, parameter->name, strlen(parameter->name));
        node *name = node_text(p, NODE_NAME, nowhere, parameter->name);
        outline *list = input;
        for (size_t depth = depth_of(parameter, claims); depth && !p->has_failed; depth--) {
            outline *inner = outline_make(all, list, LIST_PLAIN, parameter->name, nowhere);
            inner->list.slot = list->list.width++;
            inner->is_open = true;
            outline_add_item(all, list, (spec_item){ITEM_LIST, .list = &inner->list});
            node_add(p, name, inner->row);
            list = inner;
        }
        symbol_make(all, list, name)->parameter = parameter;
    }
}
