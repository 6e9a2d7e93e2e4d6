#include "cases/spec/parse/assemble.h"

#include "cases/spec/parse/bounds/bounds.h"
#include "cases/spec/parse/meaning/definitions.h"
#include "cases/spec/parse/meaning/idioms.h"
#include "cases/spec/parse/meaning/lists.h"
#include "cases/spec/parse/meaning/names.h"
#include "cases/spec/parse/meaning/parameters.h"
#include "cases/spec/parse/meaning/types.h"
#include "cases/spec/parse/rules/claims.h"
#include "cases/spec/parse/rules/indices.h"
#include "cases/spec/parse/rules/subscripts.h"
#include "cases/spec/parse/rules/translate.h"
#include "cases/spec/parse/syntax/algebra.h"
#include "cases/spec/parse/syntax/rule.h"

#include "cases/spec/parse/rules/closing.h"

// Claims, each with where it stands: a rule_line, and later a block.
typedef struct {
    pointers claims, places;
} placed_claims;

static void place_new_claims(parser *p, placed_claims *list, const void *place) {
    while (list->places.count < list->claims.count)
        pointers_add(p, &list->places, place);
}

static bool is_block_of(const outline *list, const rule_line *line) {
    if (line->token) {
        const spec_item *first = list->items.count ? list->items.items[0] : NULL;
        return list == list->block && first && g_strcmp0(first->token, line->token) == 0;
    }
    return line->block ? list->source == line->block : !list->parent;
}

static placed_claims resolve(structure *all, const placed_claims *written) {
    parser *p = all->p;
    placed_claims resolved = {0};
    for (size_t i = 0; i < written->claims.count && !p->has_failed; i++) {
        const rule_line *line = written->places.items[i];
        pointers plain = {0};
        idioms_rewrite(all, written->claims.items[i], &written->claims, &plain);
        bool has_place = false;
        for (size_t j = 0; j < all->outlines.count; j++) {
            const outline *list = all->outlines.items[j];
            for (size_t k = 0; k < plain.count && is_block_of(list, line) && !p->has_failed; k++)
                names_resolve(all, plain.items[k], list, &resolved.claims);
            has_place |= is_block_of(list, line);
            place_new_claims(p, &resolved, list);
        }
        if (!has_place)
            parser_fail(p, start_of(line->line),
                        _("no kind of query begins with `%s`; define it in the block of queries"),
                        line->token ? line->token : "");
    }
    return resolved;
}

static const spec_expression *translated_count(structure *all, const outline *list, node *count) {
    node *bound = indices_bound(
        all, subscripts_completed(all, node_make(all->p, NODE_GUARDED, count->at, count, NULL)));
    if (!outline_is_within(list->parent ? list->parent : list,
                           indices_scope(all, bound, all->outlines.items[0])))
        parser_fail(all->p, count->at,
                    _("a count must be a single value; give it its subscript, as in k_1"));
    return translated(all, bound);
}

typedef struct {
    structure *all;
    pointers lists, variables;
} numbering;

static void check_text(structure *all, const outline *list, size_t place) {
    const spec_item *item = list->items.items[place],
                    *next = place + 1 < list->items.count ? list->items.items[place + 1] : NULL;
    if (item->list && item->list->kind == LIST_LINE && (!next || next->kind != ITEM_LINE_END))
        parser_fail(all->p, ((const outline *)item->list)->at,
                    _("`%s` may hold blanks, so nothing can follow it on its line; move what does"),
                    item->list->name);
    for (size_t i = 0; item->variable && i < item->variable->token_count; i++)
        if (!*item->variable->tokens[i] || strpbrk(item->variable->tokens[i], " \t"))
            parser_fail(all->p, ((const symbol *)item->variable)->name->at,
                        _("a token cannot be empty or hold a blank; add `%s is a line`"),
                        item->variable->name);
}

// Numbers lists and variables in the order of the layout, and gives each list its items and length.
static void finish_list(numbering *so_far, outline *list) {
    structure *all = so_far->all;
    parser *p = all->p;
    list->list.number = so_far->lists.count;
    pointers_add(p, &so_far->lists, list);
    list->list.first_index = translated_count(all, list, list->first);
    if (list->last && !list->is_open)
        list->list.length = translated_count(
            all, list, algebra_shifted(p, algebra_sum(p, list->last, -1, list->first), 1));
    spec_item *items = parser_allocate(p, list->items.count, sizeof *items);
    list->list.items = items;
    list->list.item_count = list->items.count;
    for (size_t i = 0; i < list->items.count; i++) {
        const spec_item *item = list->items.items[i];
        items[i] = *item;
        if (!all->is_json)
            check_text(all, list, i);
        if (item->variable) {
            ((spec_variable *)item->variable)->number = so_far->variables.count;
            pointers_add(p, &so_far->variables, item->variable);
        }
        if (item->list)
            finish_list(so_far, (outline *)item->list);
        for (size_t j = 0; j < item->alternative_count; j++)
            finish_list(so_far, (outline *)item->alternatives[j]);
    }
}

static void make_rules(structure *all, const placed_claims *resolved, spec_description *out) {
    parser *p = all->p;
    numbering numbered = {all};
    finish_list(&numbered, all->outlines.items[0]);
    out->lists = (const spec_list *const *)numbered.lists.items;
    out->list_count = numbered.lists.count;
    out->variables = (const spec_variable *const *)numbered.variables.items;
    out->variable_count = numbered.variables.count;
    for (size_t i = 0; i < resolved->claims.count && !p->has_failed; i++)
        claim_to_rules(all, resolved->claims.items[i], resolved->places.items[i]);
    for (size_t i = 0; i < out->list_count && !p->has_failed; i++)
        if (out->lists[i]->last_line)
            closing_line_to_rules(all, (const outline *)out->lists[i]);
    if (!p->has_failed)
        bounds_settle(all, out);
    spec_rule *rules = parser_allocate(p, all->rules.count, sizeof *rules);
    for (size_t i = 0; i < all->rules.count; i++)
        rules[i] = *(spec_rule *)all->rules.items[i];
    out->rules = rules;
    out->rule_count = all->rules.count;
}

void description_assemble(structure *all, document *text, const spec_parameter *parameters,
                          size_t parameter_count, spec_description *out) {
    parser *p = all->p;
    all->text = text;
    placed_claims written = {0};
    for (size_t i = 0; i < text->rules.count && !p->has_failed; i++) {
        const rule_line *line = text->rules.items[i];
        parse_rules(p, line->line, &text->names, &written.claims);
        place_new_claims(p, &written, line);
    }
    definitions_apply(p, text, &written.claims);
    if (p->has_failed)
        return;
    if (all->is_json)
        lists_from_parameters(all, parameters, parameter_count, &written.claims);
    else
        lists_from_layout(all);
    placed_claims resolved = resolve(all, &written);
    if (!p->has_failed)
        types_settle(all, &resolved.claims);
    if (!p->has_failed)
        make_rules(all, &resolved, out);
}
