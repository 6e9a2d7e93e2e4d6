#include "cases/spec/parse/meaning/structure.h"

#include "cases/spec/model/values.h"

outline *outline_make(structure *all, outline *parent, spec_list_kind kind, const char *name,
                      position at) {
    parser *p = all->p;
    outline *made =
        NEW(p, (outline){.list = {.name = name, .kind = kind}, .parent = parent, .at = at});
    made->block = kind == LIST_BLOCK || kind == LIST_ALTERNATIVE ? made : parent->block;
    made->first = node_number(p, at, 1);
    made->row = NEW(p, (node){.kind = NODE_ROW, .at = at, .list = made});
    if (parent) {
        made->list.parent = &parent->list;
        made->list.depth = parent->list.depth + 1;
    }
    if (made->list.depth >= SPEC_MOST_DEPTH - (kind < LIST_WORD))
        parser_fail(p, at,
                    _("lists and blocks are nested more than %d deep; a block cannot hold itself"),
                    SPEC_MOST_DEPTH - 2);
    if (all->outlines.count == MOST_LISTS)
        parser_fail(p, at,
                    _("the layout has more than %d lists; repeat a block in place of copying it"),
                    MOST_LISTS);
    pointers_add(p, &all->outlines, made);
    return made;
}

spec_item *outline_add_item(structure *all, outline *to, spec_item item) {
    spec_item *kept = NEW(all->p, item);
    pointers_add(all->p, &to->items, kept);
    return kept;
}

// `x_1` and `s_x` keep their subscripts in their names, since no list gives them.
static const char *full_name(parser *p, const node *name) {
    const char *text = name->text;
    for (size_t i = 0; i < name->count; i++) {
        const node *subscript = name->parts[i];
        if (subscript->text)
            text = node_holds_kind(subscript, NODE_ROW)
                       ? text
                       : parser_format(p, "%s_%s", text, subscript->text);
        else if (subscript->kind == NODE_NUMBER)
            text = parser_format(p, "%s_%d", text, (int)subscript->number);
    }
    return text;
}

symbol *symbol_make(structure *all, outline *list, const node *name) {
    parser *p = all->p;
    symbol *made = NEW(p, (symbol){.name = name, .order = all->symbols.count, .list = list});
    made->variable = (spec_variable){
        .name = full_name(p, name), .list = &list->list, .slot = list->list.width++};
    made->item = outline_add_item(all, list, (spec_item){ITEM_VALUE, &made->variable});
    for (outline *around = list; !around->list.name; around = around->parent)
        around->list.name = made->variable.name;
    for (size_t i = 0; i < all->symbols.count; i++) {
        const symbol *other = all->symbols.items[i];
        if (other->list == list && node_equal(other->name, name))
            parser_fail(p, name->at, _("`%s` is laid out twice; give one of them another name"),
                        made->variable.name);
    }
    if (all->symbols.count == MOST_VALUES)
        parser_fail(p, name->at,
                    _("the layout has more than %d names; write a list as A_1 ... A_N"),
                    MOST_VALUES);
    pointers_add(p, &all->symbols, made);
    return made;
}

const outline *outline_at_depth(const outline *list, int depth) {
    while (list->list.depth > depth)
        list = list->parent;
    return list;
}

bool outline_is_within(const outline *inner, const outline *outer) {
    return outline_at_depth(inner, outer->list.depth) == outer;
}

outline *outline_repeated_block(const outline *list) {
    for (; list->parent; list = list->parent)
        if (list->list.kind == LIST_BLOCK && list->first != list->last)
            return list->block;
    return NULL;
}
