// A description while it is being made: its lists and its values, with what the text said of them.
#ifndef CASES_SPEC_PARSE_MEANING_STRUCTURE_H
#define CASES_SPEC_PARSE_MEANING_STRUCTURE_H

#include "cases/spec/parse/pasted/document.h"

enum { MOST_LISTS = 500, MOST_VALUES = 500, MOST_RULES = 5000 };

typedef struct outline outline;
struct outline {
    spec_list list; // First, so that a spec_list leads back here.
    outline *parent;
    outline *block; // The nearest block or alternative, which may be itself.
    pointers items; // Of spec_item.
    node *row;
    node *first, *last; // Its subscripts. The last may be NULL.
    bool is_open;       // The layout does not give its length.
    int glue;           // IS_GLUED or MAY_BE_GLUED.
    bool is_across;     // It lies on one line.
    const text_block *source;
    position at;
};

typedef struct symbol {
    spec_variable variable; // First, likewise.
    const node *name;       // As it is laid out, with a NODE_ROW for each list.
    size_t order;
    outline *list; // Whose row holds it,
    outline *word; // and, for a word or a long number, the list of its characters.
    spec_item *item;
    pointers tokens;
    const spec_parameter *parameter;
    bool is_count;
} symbol;

typedef struct {
    spec_rule rule; // First, likewise.
    position at;
} placed_rule;

typedef struct {
    parser *p;
    const document *text;
    pointers outlines, symbols; // The first outline is the input.
    pointers rules;             // Of placed_rule.
    position claim_at;          // Of the one in hand.
    bool is_json;
    bool indices_come_first; // `a_i` is every `a`, though a query has an `i`.
} structure;

// `parent` is NULL for the input. The caller gives it its item.
outline *outline_make(structure *all, outline *parent, spec_list_kind kind, const char *name,
                      position at);
spec_item *outline_add_item(structure *all, outline *to, spec_item item);
symbol *symbol_make(structure *all, outline *list, const node *name);

const outline *outline_at_depth(const outline *list, int depth);
bool outline_is_within(const outline *inner, const outline *outer); // Or is it.

// How many lists lie between its block and itself, a word's characters apart.
static inline size_t symbol_levels(const symbol *value) {
    return (size_t)(value->list->list.depth - value->list->block->list.depth);
}

// The nearest block around it that is repeated, or NULL.
outline *outline_repeated_block(const outline *list);

#endif
