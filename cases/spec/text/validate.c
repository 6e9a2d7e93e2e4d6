// Says which line and which values break a rule.
#include "base/characters.h"
#include "base/translation.h"
#include "cases/spec/model/arithmetic.h"
#include "cases/spec/model/evaluate.h"
#include "cases/spec/text/names.h"
#include "cases/spec/text/read.h"
#include "cases/spec/text/reader.h"
#include "cases/spec/text/write.h"

#include <string.h>

enum { MOST_NAMED = 4 };

typedef struct {
    const spec_description *spec;
    const spec_values *values;
    tl_text named; // "A_3 = 11, N = 4"
    size_t count;
    tl_text before; // What is written before the last of them.
} blame;

static void reach(blame *found, const spec_cell *cell) {
    tl_text before = {0};
    spec_write_before(found->spec, found->values, cell, &before);
    bool is_later = before.length > found->before.length;
    tl_text_free(is_later ? &found->before : &before);
    if (is_later)
        found->before = before;
}

// The cell that stands for the row in hand's value. A character's is that of its word.
static const spec_cell *cell_of(const spec_variable *variable, const spec_place *place) {
    const spec_list *list = variable->list;
    return list->kind >= LIST_WORD ? &spec_row_at(place, list->parent)[list->slot]
                                   : &spec_row_at(place, list)[variable->slot];
}

static void add_shown(blame *found, tl_text *name, tl_text *value, bool is_quoted) {
    tl_text_add(name, is_quoted ? " = \"" : " = ");
    tl_text_escape(name, tl_text_span(value), SPEC_MOST_SHOWN);
    tl_text_add(name, is_quoted ? "\"" : "");
    if (!strstr(tl_text_string(&found->named), name->data))
        tl_text_format(&found->named, "%s%s", found->count++ ? ", " : "", name->data);
    tl_text_free(name);
    tl_text_free(value);
}

static void name_list(blame *found, const spec_list *list, spec_place *place, bool is_length) {
    const spec_cell *cell = &spec_row_at(place, list->parent)[list->slot];
    tl_text name = {0}, value = {0};
    reach(found, cell);
    is_length |= list->kind < LIST_WORD;
    tl_text_add(&name, is_length ? "|" : "");
    spec_write_name(list->name, list->parent, place, &name);
    tl_text_add(&name, is_length ? "|" : "");
    if (is_length)
        tl_text_format(&value, "%zu", cell->rows->count);
    else
        spec_write_word(cell->rows, &value);
    add_shown(found, &name, &value, !is_length && list->kind != LIST_LONG_NUMBER);
}

static bool reach_list(void *context, spec_place *place) {
    void **both = context;
    const spec_list *over = both[1];
    reach(both[0], &spec_row_at(place, over->parent)[over->slot]);
    return false;
}

// Goes to where the first such list below the row in hand of `within` begins.
static void reach_first(blame *found, spec_place place, const spec_list *within,
                        const spec_list *over) {
    void *both[] = {found, (void *)over};
    if (over->depth > within->depth)
        spec_each_row(&place, within, over->parent, reach_list, both);
}

static void name_values(blame *found, const spec_expression *expression, spec_place *place) {
    if (!expression || found->count >= MOST_NAMED)
        return;
    spec_operation operation = expression->operation;
    spec_place there = *place;
    spec_number number = 0;
    tl_text name = {0}, value = {0};
    if (operation == EXPR_SUM) {
        const spec_expression *term = expression->operands[0];
        const spec_variable *variable = term->operation == EXPR_VALUE ? term->variable : NULL;
        spec_evaluate(expression, place, &number);
        reach_first(found, there, expression->list, expression->over);
        tl_text_add(&name, term->operation >= EXPR_LESS ? _("the count") : _("the sum"));
        spec_text_number(&value, number, variable ? variable->decimals : 0);
        add_shown(found, &name, &value, false);
    } else if (operation < EXPR_VALUE || operation > EXPR_WHOLE ||
               spec_locate(expression, &there)) {
        for (size_t i = 0; i < expression->operand_count; i++)
            name_values(found, expression->operands[i], place);
    } else if (operation == EXPR_VALUE) {
        const spec_variable *variable = expression->variable;
        reach(found, cell_of(variable, &there));
        spec_write_name(variable->name, variable->list, &there, &name);
        spec_write_value(variable, spec_row_at(&there, variable->list)[variable->slot].number,
                         &value);
        add_shown(found, &name, &value, variable->type >= TYPE_CHARACTER);
    } else {
        name_list(found, expression->list, &there, operation == EXPR_LENGTH);
    }
}

static void name_offenders(blame *found, const spec_rule *rule, spec_place *place) {
    if (rule->kind == RULE_CONDITION || rule->kind == RULE_BORDER) {
        name_values(found, rule->condition, place);
    } else if (rule->kind == RULE_BALANCED || rule->kind == RULE_PATTERN) {
        name_list(found, rule->over, place, false);
    } else if (place->lists[rule->over->depth] == rule->over) {
        for (size_t i = 0; i < rule->member_count; i++)
            name_values(found, rule->members[i], place);
    } else {
        reach_first(found, *place, rule->scope, rule->over);
    }
}

// Where in `text` the line begins that `before` ends in. They may differ in their empty lines.
static const char *matching_line(tl_span text, tl_span before) {
    while (memchr(before.data, '\n', before.length)) {
        tl_span line = tl_span_line(&before);
        for (bool is_owed = tl_span_word(&line).length; is_owed && text.length;) {
            line = tl_span_line(&text);
            is_owed = !tl_span_word(&line).length;
        }
    }
    tl_span rest = text, word = tl_span_word(&rest);
    return word.length ? word.data : text.data;
}

bool spec_validate(const spec_description *spec, tl_span text, spec_reading how, spec_values *out,
                   tl_text *why) {
    if (!spec_read(spec, text, how, out, why))
        return false;
    spec_place place;
    const spec_rule *rule = spec_broken_rule(spec, out, &place);
    if (!rule || !why)
        return !rule;
    blame found = {.spec = spec, .values = out};
    name_offenders(&found, rule, &place);
    text.data = text.length ? text.data : "";
    spec_say_line(why, text.data, matching_line(text, tl_text_span(&found.before)));
    if (found.count)
        tl_text_format(why, _("%s breaks the rule `%s`"), found.named.data, rule->text);
    else
        tl_text_format(why, _("what begins here breaks the rule `%s`"), rule->text);
    tl_text_free(&found.named);
    tl_text_free(&found.before);
    return false;
}
