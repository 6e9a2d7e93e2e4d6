#include "cases/spec/parse/meaning/lists.h"

#include "cases/spec/parse/meaning/names.h"
#include "cases/spec/parse/syntax/algebra.h"

#include <string.h>

static void add_part(structure *all, outline *to, node *part);

static void add_parts(structure *all, outline *to, const node *whole) {
    for (size_t i = 0; i < whole->count && !all->p->has_failed; i++)
        add_part(all, to, whole->parts[i]);
}

static outline *add_list(structure *all, outline *to, spec_list_kind kind, const char *name,
                         position at) {
    outline *list = outline_make(all, to, kind, name, at);
    list->list.slot = to->list.width++;
    if (kind != LIST_ALTERNATIVE)
        outline_add_item(all, to, (spec_item){ITEM_LIST, .list = &list->list});
    return list;
}

// The block that a line, or a row of one line, consists of.
static text_block *block_named(const structure *all, const node *row) {
    while ((row->kind == NODE_LINES || row->kind == NODE_LINE) && row->count == 1)
        row = row->parts[0];
    return row->kind == NODE_NAME ? document_block(all->text, row->text) : NULL;
}

static void fill(structure *all, outline *list, text_block *block, const node *row) {
    if (block) {
        block->is_used = true;
        list->source = block;
    }
    add_parts(all, list, block ? block->lines : row);
    if (!list->list.name)
        list->list.name = list->parent->list.name;
}

// Rows with no subscripts are counted by a value that counts nothing else: the first such on the
// nearest line.
static node *guessed_count(structure *all, const outline *to, position at) {
    symbol *count = NULL;
    for (size_t i = to->items.count; i--;) {
        const spec_item *item = to->items.items[i];
        if (item->kind == ITEM_LINE_END && count)
            break;
        if (item->kind == ITEM_VALUE && !((symbol *)item->variable)->is_count)
            count = (symbol *)item->variable;
    }
    if (!count) {
        parser_fail(all->p, at,
                    _("nothing says how many rows there are; number them, as in `u_1 v_1`, `:`, "
                      "`u_M v_M`"));
        return node_number(all->p, at, 1);
    }
    parser_note(all->p, at,
                _("these rows have no subscripts, so they are taken to be counted by %s"),
                count->variable.name);
    return (node *)count->name;
}

static bool goes_down(const node *first, const node *last) {
    spec_number gap = 0;
    return algebra_difference(last, first, &gap) ? gap < 0 : algebra_integer(last, &gap);
}

static void add_run(structure *all, outline *to, const node *run) {
    parser *p = all->p;
    node *row = run->parts[0];
    bool is_numbered = run->count == 3;
    text_block *block = row->kind == NODE_LINES ? block_named(all, row) : NULL;
    node *first =
        is_numbered ? names_resolve_count(all, run->parts[1], to) : node_number(p, run->at, 1);
    node *last =
        names_resolve_count(all, is_numbered ? run->parts[2] : guessed_count(all, to, run->at), to);
    outline *list = add_list(all, to, block || !is_numbered ? LIST_BLOCK : LIST_PLAIN,
                             block ? block->name : NULL, run->at);
    bool is_reversed = goes_down(first, last);
    list->first = is_reversed ? last : first;
    list->last = is_reversed ? first : last;
    list->glue = run->flags;
    list->is_across = row->kind == NODE_LINE;
    node *index =
        is_reversed ? algebra_sum(p, algebra_sum(p, first, 1, last), -1, list->row) : list->row;
    fill(all, list, block,
         node_replaced(p, row, node_text(p, NODE_NAME, run->at, run->text), index));
}

static bool look_alike(const outline *one, const outline *other) {
    for (size_t i = 0; i < one->items.count && one->items.count == other->items.count; i++) {
        const spec_item *mine = one->items.items[i], *theirs = other->items.items[i];
        if (mine->kind != theirs->kind || g_strcmp0(mine->token, theirs->token) != 0)
            return false;
    }
    return one->items.count == other->items.count;
}

static void add_choice(structure *all, outline *to, const node *choice) {
    parser *p = all->p;
    const char *name = to->block->list.name;
    spec_variable *variable = NEW(p, (spec_variable){.name = name,
                                                     .most = (int64_t)choice->count - 1,
                                                     .list = &to->list,
                                                     .slot = to->list.width});
    to->list.width++;
    const spec_list **lists = parser_allocate(p, choice->count, sizeof(spec_list *));
    outline_add_item(all, to,
                     (spec_item){ITEM_CHOICE, variable, .alternatives = lists,
                                 .alternative_count = choice->count});
    for (size_t i = 0; i < choice->count && !p->has_failed; i++) {
        const node *line = choice->parts[i];
        outline *list = add_list(all, to, LIST_ALTERNATIVE, name, line->at);
        lists[i] = &list->list;
        add_parts(all, list, line);
        outline_add_item(all, list, (spec_item){ITEM_LINE_END});
        for (size_t j = 0; j < i; j++)
            if (look_alike(list, (const outline *)lists[j]))
                parser_fail(p, line->at,
                            _("this alternative cannot be told from an earlier one; begin each "
                              "with its own token, as in `1 x | \"pop\"`"));
    }
}

static bool has_rule(const structure *all, const char *name) {
    for (size_t i = 0; i < all->text->rules.count; i++)
        if (strstr(((rule_line *)all->text->rules.items[i])->line->text, name))
            return true;
    return false;
}

static void add_part(structure *all, outline *to, node *part) {
    text_block *block = block_named(all, part->kind == NODE_UNTIL ? part->parts[0] : part);
    if (part->kind == NODE_UNTIL || (part->kind == NODE_LINE && block)) {
        outline *list = add_list(all, to, LIST_BLOCK, block ? block->name : NULL, part->at);
        list->is_open = part->kind == NODE_UNTIL;
        list->last = list->is_open ? NULL : list->first;
        list->list.last_line = part->text;
        fill(all, list, block, part);
    } else if (part->kind == NODE_LINE) {
        add_parts(all, to, part);
        outline_add_item(all, to, (spec_item){ITEM_LINE_END});
    } else if (part->kind == NODE_RUN) {
        add_run(all, to, part);
    } else if (part->kind == NODE_CHOICE) {
        add_choice(all, to, part);
    } else if (part->kind == NODE_STRING) {
        outline_add_item(all, to, (spec_item){ITEM_TOKEN, .token = part->text});
    } else if (block) {
        parser_fail(all->p, part->at, _("`%s` is a block; give it a line of its own"), part->text);
    } else if (part->count && (is_name_of_query(part->text) || is_name_of_case(part->text)) &&
               !to->is_across && !to->items.count && !has_rule(all, part->text)) {
        parser_fail(all->p, part->at,
                    _("nothing says what `%s` consists of; add a line such as `%s: 1 p x | 2 l r`"),
                    part->text, part->text);
    } else {
        symbol_make(all, to, part);
    }
}

void lists_from_layout(structure *all) {
    outline *input = outline_make(all, NULL, LIST_BLOCK, "input", (position){0});
    add_parts(all, input, all->text->lines);
    for (size_t i = 0; i < all->text->blocks.count; i++) {
        const text_block *block = all->text->blocks.items[i];
        if (!block->is_used)
            parser_fail(
                all->p, block->at,
                _("the layout never uses the block `%s`; add lines such as `%s_1`, `:` and `%s_T`"),
                block->name, block->name, block->name);
    }
    for (size_t i = 1; i < all->outlines.count; i++) {
        const outline *list = all->outlines.items[i];
        const spec_item *last = input->items.items[input->items.count - 1];
        if (list->is_open && !list->list.last_line && last->list != &list->list)
            parser_fail(all->p, list->at,
                        _("nothing can follow what goes on until the end; give it a closing line, "
                          "as in `until \"0\"`"));
    }
}
