#include "cases/spec/parse/meaning/types.h"

#include "cases/spec/parse/syntax/algebra.h"
#include "cases/spec/parse/syntax/characters.h"

#include <string.h>

// Not translated below: what is not marked are the language's own words.

enum { USUAL_DECIMALS = 6 };

// What the rules say of one value.
typedef struct {
    bool is_word, seems_word, has_blanks, has_length;
    bool is_number, is_integer, is_long, has_upper_bound;
    bool is_real, has_exact_decimals;
    int decimals, decimals_in_bounds;
    unsigned levels_from_zero; // A bit for each.
    node *length;              // That a rule gives each word.
    position at;
} evidence;

typedef struct {
    structure *all;
    evidence *of;
    const node *claim;
} inquiry;

static void add_token(parser *p, symbol *value, const node *token) {
    if (token->text && !pointers_hold_text(&value->tokens, token->text))
        pointers_add(p, &value->tokens, token->text);
}

static void notice_bound(evidence *seen, const node *link, const node *bound) {
    spec_number number = 0;
    int decimals = 0;
    seen->is_number |= bound->kind != NODE_STRING && !bound->symbol;
    if (!algebra_constant(bound, &number, &decimals))
        return;
    const node *written = node_is(bound, EXPR_NEGATE) ? bound->parts[0] : bound;
    seen->decimals_in_bounds = MAX(seen->decimals_in_bounds, MAX(decimals, written->decimals));
    bool is_upper = link->count > 1 && bound == link->parts[1];
    if (node_is(link, EXPR_LESS))
        number += is_upper ? -1 : 1;
    seen->is_long |= number != (int64_t)number;
    seen->has_upper_bound |= is_upper;
}

static void notice_comparison(inquiry *q, const node *name, const node *parent, const node *above) {
    evidence *seen = &q->of[name->symbol->order];
    bool is_set = parent->kind == NODE_SET || node_is(parent, EXPR_EQUAL);
    bool gives_tokens = is_set && !(parent->flags & IS_COUNTED) && above->kind != NODE_BORDER &&
                        node_holds(q->claim->parts[0], parent) &&
                        node_holds_kind(parent, NODE_STRING);
    for (size_t i = 0; i < parent->count; i++) {
        const node *other = parent->parts[i];
        seen->seems_word |= other->kind == NODE_STRING;
        if (other != name && gives_tokens && other->kind != NODE_NAME &&
            name->count <= symbol_levels(name->symbol))
            add_token(q->all->p, name->symbol, other);
        else if (other != name && !(parent->flags & IS_COUNTED))
            notice_bound(seen, parent, other);
    }
}

static void notice_length(inquiry *q, const node *name, const node *parent, const node *link) {
    evidence *seen = &q->of[name->symbol->order];
    size_t levels = symbol_levels(name->symbol);
    if (name->count < levels && q->all->is_json)
        return;
    seen->has_length = true;
    bool is_link = node_is_comparison(link);
    node *other = is_link ? link->parts[link->parts[0] == parent] : NULL;
    if (is_link && node_is(link, EXPR_EQUAL) && link == q->claim->parts[0] &&
        !node_holds_kind(other, NODE_BARS) && other->count <= 2 &&
        !(other->symbol && symbol_levels(other->symbol)))
        seen->length = other;
    if (parent->kind == NODE_LENGTH)
        seen->seems_word |= name->count >= levels;
    else if (node_is(link, EXPR_EQUAL) || (is_link && link->parts[1] == parent &&
                                           words_hold("S T s t", string_span(name->text))))
        seen->seems_word = true;
    if (parent->kind == NODE_BARS && is_link) {
        bool was_number = seen->is_number;
        notice_bound(seen, link, other);
        seen->is_number = was_number;
    }
}

static void notice_subscripts(inquiry *q, const node *name) {
    evidence *seen = &q->of[name->symbol->order];
    size_t levels = symbol_levels(name->symbol);
    if (name->count > levels && (levels || !outline_repeated_block(name->symbol->list)))
        seen->is_word = true;
    node *zero = node_number(q->all->p, name->at, 0);
    for (size_t i = 0; i < MIN(name->count, 31) && !(name->flags & IS_FROM_FIRST); i++)
        if (name->flags & IS_BRACKETED || node_equal(name->parts[i], zero) ||
            (node_is_bare(name->parts[i]) && !name->parts[i]->symbol &&
             node_holds(q->claim, node_operation(q->all->p, EXPR_AT_MOST, zero, name->parts[i]))))
            seen->levels_from_zero |= name->flags & IS_BRACKETED ? ~0U : 1U << i;
}

static void notice_use(inquiry *q, const node *name, const node *parent, const node *above) {
    evidence *seen = &q->of[name->symbol->order];
    notice_subscripts(q, name);
    seen->at = seen->at.line ? seen->at : name->at;
    node_kind kind = parent->kind;
    seen->is_word |= kind == NODE_ALPHABET || kind == NODE_PATTERN || kind == NODE_BALANCED ||
                     kind == NODE_IS_LINE || kind == NODE_IS_WORD;
    seen->has_length |= kind == NODE_PATTERN;
    seen->is_integer |= kind == NODE_IS_INTEGER;
    seen->has_blanks |=
        kind == NODE_IS_LINE ||
        (kind == NODE_PATTERN && (strchr(parent->text, ' ') || strstr(parent->text, "\\s")));
    if (kind == NODE_ALPHABET) {
        character_set set = characters_of_alphabet(q->all->p, parent, '!');
        seen->has_blanks |= set.count && set.ranges[0].first == ' ';
    } else if (kind == NODE_IS_REAL) {
        seen->is_real = true;
        seen->has_exact_decimals |= parent->decimals > 0 && !(parent->flags & IS_AT_MOST);
        seen->decimals = MAX(seen->decimals, parent->decimals);
    } else if (kind == NODE_BARS || kind == NODE_LENGTH) {
        notice_length(q, name, parent, above);
    } else if (kind == NODE_SET || node_is_comparison(parent)) {
        notice_comparison(q, name, parent, above);
    }
}

static void notice(inquiry *q, const node *tree, const node *parent, const node *above) {
    if (tree->symbol)
        notice_use(q, tree, parent, above);
    for (size_t i = 0; i < tree->count && !q->all->p->has_failed; i++)
        notice(q, tree->parts[i], tree, parent);
}

// `A <= B <= 10^100` makes both long.
static void spread_long_numbers(const inquiry *q, const pointers *claims) {
    for (size_t i = claims->count; i--;) {
        const node *link = ((node *)claims->items[i])->parts[0];
        if (!node_is_comparison(link) || !link->parts[0]->symbol || !link->parts[1]->symbol)
            continue;
        evidence *lower = &q->of[link->parts[0]->symbol->order];
        lower->is_long |= !lower->has_upper_bound && q->of[link->parts[1]->symbol->order].is_long;
    }
}

static void make_word(structure *all, symbol *value, spec_list_kind kind, node *length) {
    outline *word = outline_make(all, value->list, kind, value->variable.name, value->name->at);
    word->list.slot = value->variable.slot;
    word->list.width = 1;
    word->is_open = true;
    word->last = length;
    *value->item = (spec_item){ITEM_LIST, .list = &word->list};
    value->item = outline_add_item(all, word, (spec_item){ITEM_VALUE, &value->variable});
    value->variable.type = TYPE_CHARACTER;
    value->variable.list = &word->list;
    value->variable.slot = 0;
    value->word = word;
}

static void make_real(parser *p, symbol *value, const evidence *seen) {
    spec_variable *variable = &value->variable;
    variable->type = TYPE_REAL;
    variable->decimals = seen->decimals;
    variable->may_have_fewer_decimals = !seen->has_exact_decimals || value->parameter;
    if (seen->decimals > 0)
        return;
    bool is_stated =
        seen->is_real || (value->parameter && value->parameter->type == PARAMETER_REAL);
    variable->decimals = MAX(seen->decimals_in_bounds, is_stated ? USUAL_DECIMALS : 0);
    parser_note(
        p, seen->at,
        _("`%s` is taken to have at most %d decimals; to change that, add `%s has 2 decimals`"),
        variable->name, variable->decimals, variable->name);
}

static bool has_only_letters(const pointers *tokens) {
    for (size_t i = 0; i < tokens->count; i++)
        if (g_utf8_strlen(tokens->items[i], -1) != 1)
            return false;
    return tokens->count;
}

static bool is_text(const symbol *value, const evidence *seen, int declared) {
    if (declared != PARAMETER_UNKNOWN && declared != PARAMETER_STRING)
        return false;
    if (value->tokens.count)
        return seen->is_word || seen->has_length;
    return seen->is_word || declared == PARAMETER_STRING ||
           (seen->seems_word && !seen->is_number && !seen->is_long);
}

static void settle(structure *all, symbol *value, const evidence *seen) {
    parser *p = all->p;
    spec_variable *variable = &value->variable;
    int declared = value->parameter ? (int)value->parameter->type : PARAMETER_UNKNOWN;
    bool is_word = is_text(value, seen, declared);
    outline *list = value->list;
    if (declared == PARAMETER_BOOLEAN ||
        (value->parameter && !declared && pointers_hold_text(&value->tokens, "true"))) {
        value->tokens = (pointers){(void **)NEW(p, (const char *[]){"false", "true"}), 2};
        variable->is_boolean = true;
    }
    if (list->glue & IS_GLUED ||
        (list->glue && !seen->has_length && (is_word || has_only_letters(&value->tokens)))) {
        list->list.kind = LIST_WORD;
        variable->type = TYPE_CHARACTER;
    } else if (declared == PARAMETER_CHARACTER ||
               (is_word && list->is_across && symbol_levels(value) > 1 && !seen->has_length)) {
        variable->type = TYPE_CHARACTER;
    } else if (is_word) {
        make_word(all, value, seen->has_blanks ? LIST_LINE : LIST_WORD, seen->length);
    } else if (value->tokens.count) {
        variable->type = TYPE_TOKEN;
        variable->tokens = (const char *const *)value->tokens.items;
        variable->token_count = value->tokens.count;
    } else if (declared == PARAMETER_REAL ||
               (!declared && (seen->is_real || (seen->decimals_in_bounds && !seen->is_integer)))) {
        make_real(p, value, seen);
    } else if (seen->is_long && !declared) {
        make_word(all, value, LIST_LONG_NUMBER, NULL);
    }
}

static void start_at_zero(parser *p, const symbol *value, const evidence *seen) {
    for (outline *list = value->word ? value->word : value->list; list != list->block;
         list = list->parent)
        if (list->is_open &&
            seen->levels_from_zero >> (list->list.depth - list->block->list.depth - 1) & 1) {
            list->first = node_number(p, list->at, 0);
            list->last = list->last ? algebra_shifted(p, list->last, -1) : NULL;
        }
}

void types_settle(structure *all, const pointers *claims) {
    inquiry q = {all, parser_allocate(all->p, all->symbols.count, sizeof(evidence))};
    for (size_t i = 0; i < claims->count; i++) {
        q.claim = claims->items[i];
        for (size_t j = 0; j < q.claim->count; j++)
            notice(&q, q.claim->parts[j], q.claim, q.claim);
    }
    spread_long_numbers(&q, claims);
    for (size_t i = 0; i < all->symbols.count && !all->p->has_failed; i++) {
        settle(all, all->symbols.items[i], &q.of[i]);
        start_at_zero(all->p, all->symbols.items[i], &q.of[i]);
    }
}
