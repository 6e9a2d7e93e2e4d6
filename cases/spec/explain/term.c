#include "cases/spec/explain/term.h"

#include "base/characters.h"
#include "base/translation.h"
#include "cases/spec/model/arithmetic.h"
#include "system/strings.h"

enum { NAMED_COLUMNS = 3 };

const spec_list *block_around(const spec_list *list) {
    while (list->parent && list->kind != LIST_BLOCK && list->kind != LIST_ALTERNATIVE)
        list = list->parent;
    return list;
}

int subscript_count(const spec_list *list) {
    return list->depth - block_around(list)->depth;
}

bool list_lies_within(const spec_list *list, const spec_list *outer) {
    while (list && list != outer)
        list = list->parent;
    return list;
}

bool list_is_text(const spec_list *list) {
    return list->kind == LIST_WORD || list->kind == LIST_LINE || list->kind == LIST_LONG_NUMBER;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the description.
bool list_has_lines(const spec_list *list) {
    for (size_t i = 0; i < list->item_count; i++) {
        const spec_item *item = &list->items[i];
        if (item->kind == ITEM_LINE_END || (item->kind == ITEM_LIST && list_has_lines(item->list)))
            return true;
    }
    return false;
}

static bool is_named_value(const spec_variable *variable) {
    const spec_list *list = variable->list;
    for (size_t i = 0; i < list->item_count; i++)
        if (list->items[i].kind == ITEM_CHOICE && list->items[i].variable == variable)
            return false;
    return list->kind != LIST_LONG_NUMBER && subscript_count(list) <= 2;
}

static void add(spec_term *terms, size_t *count, spec_term term) {
    if (*count < MOST_TERMS)
        terms[(*count)++] = term;
}

static void add_derived(const spec_description *spec, spec_term value, spec_term *terms,
                        size_t *count) {
    const spec_list *list = value.list;
    int subscripts = subscript_count(list);
    if (subscripts && term_is_numeric(&value))
        add(terms, count, (spec_term){TERM_SUM, block_around(list), list, value.variable});
    if (subscripts == 1) {
        add(terms, count, (spec_term){TERM_ITEM, list->parent, list, value.variable});
        add(terms, count, (spec_term){TERM_LAST, list->parent, list, value.variable});
    }
    // A function takes its pairs and edges as the rows of a table.
    for (int column = 0; subscripts == 2 && spec->is_json && column < NAMED_COLUMNS; column++)
        add(terms, count, (spec_term){TERM_ITEM, list->parent, list, value.variable, column});
}

size_t terms_of(const spec_description *spec, spec_term terms[MOST_TERMS]) {
    size_t count = 0;
    for (size_t i = 0; i < spec->variable_count; i++) {
        const spec_variable *variable = spec->variables[i];
        if (is_named_value(variable))
            add(terms, &count, (spec_term){TERM_VALUE, variable->list, variable->list, variable});
    }
    size_t values = count;
    for (size_t i = 1; i < spec->list_count; i++) {
        const spec_list *list = spec->lists[i];
        int subscripts = subscript_count(list);
        if (!list->length && subscripts >= 1 && subscripts <= 2)
            add(terms, &count, (spec_term){TERM_LENGTH, list->parent, list});
    }
    for (size_t i = 0; i < values; i++)
        add_derived(spec, terms[i], terms, &count);
    return count;
}

typedef struct {
    const spec_variable *variable;
    spec_number total;
} running_sum;

static bool add_row(void *context, spec_place *place) {
    running_sum *sum = context;
    sum->total += spec_row_at(place, sum->variable->list)[sum->variable->slot].number;
    return true;
}

bool term_at(const spec_term *term, const spec_place *place, spec_number *value) {
    const spec_list *list = term->list;
    if (term->kind == TERM_NONE || term->kind == TERM_NUMBER) {
        *value = term->number;
        return true;
    }
    if (term->kind == TERM_SUM) {
        running_sum sum = {term->variable};
        spec_place below = *place;
        spec_each_row(&below, term->scope, list, add_row, &sum);
        *value = sum.total;
        return true;
    }
    const spec_rows *rows =
        list->parent ? spec_row_at(place, list->parent)[list->slot].rows : place->rows[0];
    if (term->kind == TERM_LENGTH) {
        *value = (spec_number)rows->count;
        return true;
    }
    size_t row = term->kind == TERM_VALUE  ? place->row[list->depth]
                 : term->kind == TERM_ITEM ? (size_t)term->number
                                           : rows->count - 1;
    if (row < rows->count)
        *value = rows->cells[row * list->width + term->variable->slot].number;
    return row < rows->count;
}

bool term_is_whole(const spec_term *term) {
    return !term->variable || term->variable->type == TYPE_INTEGER;
}

bool term_is_numeric(const spec_term *term) {
    return term_is_whole(term) || term->variable->type == TYPE_REAL;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the description.
static bool mentions(const spec_expression *expression, const spec_variable *variable) {
    if (!expression)
        return false;
    bool found = expression->operation == EXPR_VALUE && expression->variable == variable;
    for (size_t i = 0; i < expression->operand_count && !found; i++)
        found = mentions(expression->operands[i], variable);
    return found;
}

static bool gives_a_length(const spec_expression *condition, const spec_variable *variable) {
    return condition && condition->operation == EXPR_EQUAL && mentions(condition, variable) &&
           (condition->operands[0]->operation == EXPR_LENGTH ||
            condition->operands[1]->operation == EXPR_LENGTH);
}

bool term_is_size(const spec_description *spec, const spec_term *term) {
    if (term->kind != TERM_VALUE)
        return term->kind == TERM_LENGTH;
    bool is_size = false;
    for (size_t i = 0; i < spec->list_count; i++)
        is_size |= mentions(spec->lists[i]->length, term->variable);
    for (size_t i = 0; i < spec->rule_count; i++)
        is_size |= gives_a_length(spec->rules[i].condition, term->variable) ||
                   mentions(spec->rules[i].vertices, term->variable);
    return is_size;
}

static void write_number(const spec_variable *like, int64_t number, tl_text *out) {
    if (!like || like->type == TYPE_INTEGER || like->type == TYPE_REAL) {
        spec_text_number(out, number, like ? like->decimals : 0);
        return;
    }
    char letter[8] = {0};
    if (like->type == TYPE_CHARACTER)
        g_unichar_to_utf8((gunichar)number, letter);
    const char *quote = like->is_boolean ? "" : "\"";
    tl_text_add(out, quote);
    tl_text_escape(out, string_span(like->type == TYPE_TOKEN ? like->tokens[number] : letter),
                   SIZE_MAX);
    tl_text_add(out, quote);
}

void term_write(const spec_term *term, tl_text *out) {
    static const char *const SUBSCRIPTS[] = {"", "_i", "_{i,j}"};
    if (term->kind == TERM_NONE)
        return;
    if (term->kind == TERM_NUMBER) {
        write_number(term->variable, term->number, out);
        return;
    }
    const spec_list *list = term->list;
    const char *name = term->variable ? term->variable->name : list->name;
    g_autofree char *each = string_format("%s%s", name, SUBSCRIPTS[subscript_count(term->scope)]);
    if (term->kind == TERM_VALUE)
        tl_text_add(out, each);
    else if (term->kind == TERM_LENGTH && list->kind == LIST_LONG_NUMBER)
        tl_text_format(out, _("the length of %s"), each);
    else if (term->kind == TERM_LENGTH)
        tl_text_format(out, "|%s|", each);
    else if (term->kind == TERM_SUM)
        tl_text_format(out, _("the sum of %s"), name);
    else if (term->kind == TERM_LAST)
        tl_text_format(out, _("the last %s_i"), name);
    else if (subscript_count(list) == 1)
        tl_text_format(out, _("the first %s_i"), name);
    else
        tl_text_format(out, "%s_{i,%lld}", name,
                       (long long)(list->first_index ? list->first_index->number : 1) +
                           term->number);
}
