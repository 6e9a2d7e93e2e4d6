#include "cases/spec/parse/meaning/definitions.h"

#include <string.h>

// Not translated below: what is not marked are the language's own words.

typedef struct {
    parser *p;
    const node *name;
    node *meaning;
    const node *index; // That both have, or NULL.
    bool is_used;
} definition;

static bool is_new_name(const document *text, const node *claim, const node *name) {
    return name->kind == NODE_NAME && !pointers_hold_text(&text->names.all, name->text) &&
           name->text[0] != '#' && !node_has_subscript(claim, name);
}

static node *put_in(definition *d, node *tree) {
    if (tree->kind == NODE_NAME && strcmp(tree->text, d->name->text) == 0 &&
        tree->count <= (d->index != NULL)) {
        d->is_used = true;
        node *meaning =
            tree->count ? node_replaced(d->p, d->meaning, d->index, tree->parts[0]) : d->meaning;
        meaning = node_copy(d->p, meaning, meaning->count);
        meaning->at = tree->at;
        return meaning;
    }
    if (!tree->count || d->p->has_failed)
        return tree;
    node *copy = node_copy(d->p, tree, 0);
    for (size_t i = 0; i < tree->count; i++)
        node_add(d->p, copy, put_in(d, tree->parts[i]));
    return copy;
}

static void put_in_everywhere(definition *d, document *text, pointers *claims, size_t but) {
    for (size_t i = 0; i < claims->count; i++)
        if (i != but)
            claims->items[i] = put_in(d, claims->items[i]);
    text->lines = put_in(d, text->lines);
    for (size_t i = 0; i < text->blocks.count; i++) {
        text_block *block = text->blocks.items[i];
        block->lines = put_in(d, block->lines);
    }
}

// `n = |grid[i]|` also says that all rows are as long as the first.
static node *what_else_it_says(parser *p, node *meaning) {
    node *one = node_number(p, meaning->at, 1), *of_top_row = meaning;
    const node *list =
        meaning->kind == NODE_LENGTH || meaning->kind == NODE_BARS ? meaning->parts[0] : meaning;
    for (size_t i = 0; list != meaning && i < list->count; i++)
        if (node_is_bare(list->parts[i]))
            of_top_row =
                node_replaced(p, of_top_row, list->parts[i],
                              list->flags & IS_BRACKETED ? node_number(p, one->at, 0) : one);
    return of_top_row == meaning ? node_operation(p, EXPR_EQUAL, one, one)
                                 : node_operation(p, EXPR_EQUAL, meaning, of_top_row);
}

// `edges[i] = [u, v]` names the items of each row, and says how many there are.
static node *name_items(parser *p, document *text, pointers *claims, size_t place, node *row,
                        const node *names) {
    for (size_t i = 0; i < names->count; i++)
        if (!is_new_name(text, claims->items[place], names->parts[i]))
            return NULL;
    for (size_t i = 0; i < names->count; i++) {
        node *item = node_copy(p, row, row->count);
        node_add(p, item, node_number(p, row->at, (spec_number)i + !(row->flags & IS_BRACKETED)));
        definition d = {p, names->parts[i], item, row->parts[row->count - 1]};
        put_in_everywhere(&d, text, claims, place);
    }
    return node_operation(p, EXPR_EQUAL, node_make(p, NODE_LENGTH, row->at, row, NULL),
                          node_number(p, row->at, (spec_number)names->count));
}

static node *apply(parser *p, document *text, pointers *claims, size_t place) {
    node *claim = claims->items[place], *link = claim->parts[0];
    for (size_t side = 0; side < 2 && claim->count == 1 && node_is(link, EXPR_EQUAL); side++) {
        node *name = link->parts[side], *meaning = link->parts[1 - side];
        if (name->kind == NODE_TUPLE && meaning->kind == NODE_NAME && meaning->count)
            return name_items(p, text, claims, place, meaning, name);
        if (!node_is_bare(name) || !is_new_name(text, claim, name) || node_holds(meaning, name) ||
            meaning->kind == NODE_TUPLE)
            continue;
        definition d = {p, name, meaning};
        put_in_everywhere(&d, text, claims, place);
        // One that nothing uses is more likely a misspelt name.
        if (d.is_used || meaning->kind == NODE_LENGTH)
            return what_else_it_says(p, meaning);
    }
    return NULL;
}

// Where the input is one word, statements call its length N without saying so.
static void define_length(parser *p, document *text, pointers *claims) {
    const node *line = text->lines->count == 1 ? text->lines->parts[0] : NULL;
    if (!line || line->kind != NODE_LINE || line->count != 1 || !node_is_bare(line->parts[0]) ||
        !words_hold("S s", string_span(line->parts[0]->text)))
        return;
    node *word = line->parts[0];
    definition d = {p, node_text(p, NODE_NAME, word->at, "N"),
                    node_make(p, NODE_LENGTH, word->at, word, NULL)};
    put_in_everywhere(&d, text, claims, claims->count);
    if (d.is_used)
        parser_note(p, word->at, _("N is taken to be the length of %s"), word->text);
}

void definitions_apply(parser *p, document *text, pointers *claims) {
    for (size_t i = 0; i < claims->count && !p->has_failed; i++) {
        node *rest = apply(p, text, claims, i);
        if (rest)
            claims->items[i] =
                node_make(p, NODE_GUARDED, ((node *)claims->items[i])->at, rest, NULL);
    }
    define_length(p, text, claims);
}
