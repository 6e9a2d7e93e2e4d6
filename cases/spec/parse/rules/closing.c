#include "cases/spec/parse/rules/closing.h"

#include "cases/spec/parse/rules/claims.h"

#include <string.h>

// What a value must be to read as this token, or NULL if it cannot.
static node *value_reading_as(parser *p, const symbol *value, tl_span token, position at) {
    char *text = parser_copy(p, token.data, token.length), *point = strchr(text, '.');
    const spec_variable *variable = &value->variable;
    if (variable->type == TYPE_TOKEN && !pointers_hold_text(&value->tokens, text))
        return NULL;
    if (variable->type >= TYPE_CHARACTER &&
        !(value->word && value->word->list.kind == LIST_LONG_NUMBER))
        return node_text(p, NODE_STRING, at, text);
    int decimals = point ? (int)strlen(point + 1) : 0;
    if (point)
        memmove(point, point + 1, strlen(point));
    gint64 number = 0;
    if (decimals != variable->decimals ||
        !g_ascii_string_to_signed(text, 10, INT64_MIN, INT64_MAX, &number, NULL))
        return NULL;
    return NEW(p, (node){NODE_NUMBER, .number = number, .decimals = decimals, .at = at});
}

// Takes the item's token from the line, and adds what it would have to be. False if it cannot be.
static bool match_item(parser *p, const spec_item *item, tl_span *line, node *names, node *values) {
    const outline *inner = (const outline *)item->list;
    if (item->kind == ITEM_CHOICE || (inner && (!inner->is_open || inner->list.kind < LIST_WORD)))
        return false;
    tl_span token = *line;
    if (inner && inner->list.kind == LIST_LINE)
        line->length = 0;
    else
        token = tl_span_word(line);
    if (item->kind == ITEM_TOKEN)
        return tl_span_equal(token, string_span(item->token));
    symbol *value =
        (symbol *)(inner ? ((spec_item *)inner->items.items[0])->variable : item->variable);
    node *same = token.length ? value_reading_as(p, value, token, names->at) : NULL;
    if (!same)
        return false;
    node_add(
        p, names,
        NEW(p, (node){NODE_NAME, .text = value->name->text, .at = names->at, .symbol = value}));
    node_add(p, values, same);
    return true;
}

static void keep_from_reading_as(structure *all, const outline *list, tl_span line, position at) {
    parser *p = all->p;
    node *names = node_make(p, NODE_TUPLE, at, NULL, NULL),
         *values = node_make(p, NODE_TUPLE, at, NULL, NULL);
    for (size_t i = 0; i < list->items.count; i++) {
        const spec_item *item = list->items.items[i];
        const outline *inner = (const outline *)item->list;
        for (size_t j = 0; !i && j < item->alternative_count; j++)
            keep_from_reading_as(all, (const outline *)item->alternatives[j], line, at);
        if (item->kind == ITEM_LINE_END || (inner && !inner->is_open && !line.length &&
                                            inner->last && node_holds_kind(inner->last, NODE_NAME)))
            break; // A list there is empty if its count reads as the closing line.
        if (!match_item(p, item, &line, names, values))
            return;
    }
    if (!line.length && !names->count)
        parser_fail(p, at, _("a row can read as the closing line; take it out of the block"));
    else if (!line.length)
        claim_to_rules(
            all,
            node_make(p, NODE_GUARDED, at, node_operation(p, EXPR_UNEQUAL, names, values), NULL),
            list);
}

void closing_line_to_rules(structure *all, const outline *block) {
    keep_from_reading_as(all, block, string_span(block->list.last_line), block->at);
}
