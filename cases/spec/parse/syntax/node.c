#include "cases/spec/parse/syntax/node.h"

#include <string.h>

void node_add(parser *p, node *to, node *part) {
    if (part->height >= NODE_MOST_HEIGHT || to->size + part->size >= NODE_MOST_SIZE) {
        parser_fail(p, part->at, _("this is nested too deeply; write it as several rules"));
        part = node_number(p, part->at, 1);
    }
    pointers parts = {(void **)to->parts, to->count};
    pointers_add(p, &parts, part);
    to->parts = (node **)parts.items;
    to->count = parts.count;
    to->height = MAX(to->height, part->height + 1);
    to->size += part->size + 1;
}

node *node_make(parser *p, node_kind kind, position at, node *first, node *second) {
    node *made = NEW(p, (node){.kind = kind, .at = at});
    if (first)
        node_add(p, made, first);
    if (first && second)
        node_add(p, made, second);
    return made;
}

node *node_operation(parser *p, spec_operation operation, node *first, node *second) {
    node *made = node_make(p, NODE_OPERATION, first->at, first, second);
    made->operation = operation;
    return made;
}

node *node_number(parser *p, position at, spec_number number) {
    return NEW(p, (node){.kind = NODE_NUMBER, .at = at, .number = number});
}

node *node_text(parser *p, node_kind kind, position at, const char *text) {
    return NEW(p, (node){.kind = kind, .at = at, .text = text});
}

node *node_copy(parser *p, const node *original, size_t part_count) {
    node *copy = NEW(p, *original);
    copy->count = 0;
    copy->height = copy->size = 0;
    for (size_t i = 0; i < part_count; i++)
        node_add(p, copy, original->parts[i]);
    return copy;
}

bool node_is(const node *tree, spec_operation operation) {
    return tree->kind == NODE_OPERATION && tree->operation == operation;
}

bool node_is_bare(const node *tree) {
    return tree->kind == NODE_NAME && !tree->count;
}

bool node_is_comparison(const node *tree) {
    return tree->kind == NODE_OPERATION && tree->operation >= EXPR_LESS &&
           tree->operation <= EXPR_UNEQUAL;
}

bool node_equal(const node *one, const node *other) {
    if (one->kind != other->kind || one->operation != other->operation ||
        one->number != other->number || one->decimals != other->decimals ||
        one->count != other->count || one->symbol != other->symbol || one->list != other->list ||
        (one->kind != NODE_NUMBER && g_strcmp0(one->text, other->text) != 0))
        return false;
    for (size_t i = 0; i < one->count; i++)
        if (!node_equal(one->parts[i], other->parts[i]))
            return false;
    return true;
}

bool node_holds(const node *tree, const node *part) {
    for (size_t i = 0; i < tree->count; i++)
        if (node_holds(tree->parts[i], part))
            return true;
    return node_equal(tree, part);
}

bool node_holds_kind(const node *tree, node_kind kind) {
    for (size_t i = 0; i < tree->count; i++)
        if (node_holds_kind(tree->parts[i], kind))
            return true;
    return tree->kind == kind;
}

bool node_has_subscript(const node *tree, const node *letter) {
    for (size_t i = 0; i < tree->count; i++)
        if (tree->kind == NODE_NAME ? node_holds(tree->parts[i], letter)
                                    : node_has_subscript(tree->parts[i], letter))
            return true;
    return false;
}

node *node_replaced(parser *p, node *tree, const node *from, node *to) {
    if (node_equal(tree, from))
        return to;
    if (!tree->count || p->has_failed)
        return tree;
    node *copy = node_copy(p, tree, 0);
    for (size_t i = 0; i < tree->count; i++)
        node_add(p, copy, node_replaced(p, tree->parts[i], from, to));
    return copy;
}

node *node_negated(parser *p, node *condition) {
    node **parts = condition->parts;
    if (node_is(condition, EXPR_LESS) || node_is(condition, EXPR_AT_MOST))
        return node_operation(p, node_is(condition, EXPR_LESS) ? EXPR_AT_MOST : EXPR_LESS, parts[1],
                              parts[0]);
    if (node_is_comparison(condition))
        return node_operation(p, node_is(condition, EXPR_EQUAL) ? EXPR_UNEQUAL : EXPR_EQUAL,
                              parts[0], parts[1]);
    if (!node_is(condition, EXPR_AND) && !node_is(condition, EXPR_OR))
        return node_operation(p, EXPR_EQUAL, condition, node_number(p, condition->at, 0));
    node *other = node_copy(p, condition, 0);
    other->operation = node_is(condition, EXPR_AND) ? EXPR_OR : EXPR_AND;
    for (size_t i = 0; i < condition->count; i++)
        node_add(p, other, node_negated(p, parts[i]));
    return other;
}

node *node_with_index(parser *p, const node *name, int shift) {
    node *longer = node_copy(p, name, name->count);
    node *index = node_text(p, NODE_NAME, name->at, parser_format(p, "#%zu", name->count));
    node_add(p, longer,
             shift ? node_operation(p, EXPR_ADD, index, node_number(p, name->at, shift)) : index);
    return longer;
}

void node_collect(parser *p, node *tree, node_kind kind, pointers *found) {
    if (tree->kind == kind)
        pointers_add(p, found, tree);
    for (size_t i = 0; i < tree->count && parser_spend(p, 1); i++)
        node_collect(p, tree->parts[i], kind, found);
}
