#include "cases/spec/explain/measure.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/translation.h"
#include "system/strings.h"

typedef struct {
    const spec_measure *measure;
    int64_t best; // Over the blocks so far.
    bool has_rows;
    int64_t in_block;
    int64_t *numbers; // Of the block in hand.
    size_t count, room;
} measuring;

static int64_t at_row(const spec_measure *measure, const spec_place *place) {
    spec_number left = 0, right = 0;
    bool is_known =
        term_at(&measure->left, place, &left) && term_at(&measure->right, place, &right);
    if (measure->kind == MEASURE_RELATION)
        return is_known && measure->relation->holds(left, right) != measure->relation->is_negated;
    return is_known ? (int64_t)CLAMP(measure->sign * left, -INT64_MAX, INT64_MAX) : NOT_MEASURED;
}

static bool fold_row(void *context, spec_place *place) {
    measuring *self = context;
    int64_t value = at_row(self->measure, place);
    if (!self->has_rows || (self->measure->every ? value < self->in_block : value > self->in_block))
        self->in_block = value;
    self->has_rows = true;
    return self->measure->sign || self->in_block == self->measure->every;
}

// Rows that lie in other lists are told apart by their signatures.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the description.
static uint64_t signature_of_row(const spec_list *list, const spec_cell *cells) {
    uint64_t signature = 1;
    for (size_t i = 0; i < list->item_count; i++) {
        const spec_item *item = &list->items[i];
        if (item->kind == ITEM_VALUE)
            signature = scramble(signature + (uint64_t)cells[item->variable->slot].number + 1);
        const spec_rows *rows = item->kind == ITEM_LIST ? cells[item->list->slot].rows : NULL;
        for (size_t row = 0; rows && row < rows->count; row++)
            signature = scramble(
                signature + signature_of_row(item->list, rows->cells + row * item->list->width));
        signature = scramble(signature + 1);
    }
    return signature;
}

static bool gather_row(void *context, spec_place *place) {
    measuring *self = context;
    const spec_measure *measure = self->measure;
    const spec_cell *cells = spec_row_at(place, measure->list);
    if (self->count == self->room) {
        self->room = 2 * self->room + 64;
        self->numbers = tl_reallocate(self->numbers, self->room, sizeof *self->numbers);
    }
    self->numbers[self->count++] = measure->kind == MEASURE_ROWS
                                       ? (int64_t)(signature_of_row(measure->list, cells) >> 1)
                                       : cells[measure->left.variable->slot].number;
    return true;
}

static const spec_list *block_of(const spec_measure *measure) {
    return measure->kind == MEASURE_GRAPH ? measure->graph.scope : block_around(measure->list);
}

static int64_t in_block(measuring *self, spec_place *place) {
    const spec_measure *measure = self->measure;
    if (measure->kind == MEASURE_ALTERNATIVE)
        return 1;
    if (measure->kind == MEASURE_GRAPH)
        return graph_has(&measure->graph, measure->graph_property, place);
    self->has_rows = false;
    self->count = 0;
    spec_each_row(place, block_of(measure), measure->list,
                  measure->sequence ? gather_row : fold_row, self);
    if (measure->sequence)
        return self->count && sequence_has(measure->sequence, self->numbers, self->count);
    return self->has_rows ? self->in_block : self->best;
}

static bool fold_block(void *context, spec_place *place) {
    measuring *self = context;
    int64_t value = in_block(self, place);
    self->best = MAX(self->best, value);
    return self->measure->sign || !self->best;
}

int64_t spec_measure_of(const spec_description *spec, const spec_measure *measure,
                        const spec_values *values) {
    measuring self = {measure, measure->sign ? NOT_MEASURED : 0};
    spec_place place = spec_place_of(spec, values);
    spec_each_row(&place, spec->lists[0], block_of(measure), fold_block, &self);
    free(self.numbers);
    return self.best;
}

static void write_comparison(const spec_measure *measure, int64_t bound, tl_text *out) {
    spec_term right = measure->right;
    const char *format = measure->sign > 0   ? _("%s >= %s")
                         : measure->sign < 0 ? _("%s <= %s")
                                             : _(measure->relation->clause);
    if (measure->sign)
        right = (spec_term){TERM_NUMBER, .variable = measure->left.variable,
                            .number = measure->sign * bound};
    g_auto(tl_text) first = {0}, second = {0}, whole = {0};
    term_write(&measure->left, &first);
    term_write(&right, &second);
    tl_text_format(&whole, format, first.data, tl_text_string(&second));
    if (subscript_count(measure->list) == 0)
        tl_text_add(out, whole.data);
    else
        // Translators: before a clause that begins with a name, such as "A_i < 0".
        tl_text_format(out, measure->every ? _("every %s") : _("some %s"), whole.data);
}

static void write_row_name(const spec_list *list, tl_text *out) {
    g_auto(string_list) names = {0};
    for (size_t i = 0; i < list->item_count; i++)
        if (list->items[i].kind == ITEM_VALUE || list->items[i].kind == ITEM_LIST)
            list_add_format(&names, "%s_i",
                            list->items[i].kind == ITEM_LIST ? list->items[i].list->name
                                                             : list->items[i].variable->name);
    g_autofree char *joined = names.count ? g_strjoinv(", ", names.items) : NULL;
    tl_text_format(out, names.count > 1 ? "(%s)" : "%s", joined ? joined : list->name);
}

static void write_within_block(const spec_measure *measure, int64_t bound, tl_text *out) {
    g_auto(tl_text) name = {0};
    if (measure->kind == MEASURE_ROWS)
        write_row_name(measure->list, &name);
    else
        term_write(&measure->left, &name);
    if (measure->kind == MEASURE_GRAPH)
        graph_write(&measure->graph, measure->graph_property, out);
    else if (measure->sequence)
        tl_text_format(out, _(measure->sequence->clause), name.data);
    else if (measure->kind != MEASURE_ALTERNATIVE)
        write_comparison(measure, bound, out);
}

void spec_measure_write(const spec_measure *measure, int64_t bound, tl_text *out) {
    const spec_list *block = block_of(measure), *named = block;
    while (named->parent && named->kind != LIST_BLOCK)
        named = named->parent;
    bool has_token = block->kind == LIST_ALTERNATIVE && block->items[0].kind == ITEM_TOKEN;
    g_auto(tl_text) clause = {0}, token = {0};
    write_within_block(measure, bound, &clause);
    if (has_token)
        tl_text_escape(&token, string_span(block->items[0].token), SIZE_MAX);
    if (measure->kind == MEASURE_ALTERNATIVE)
        tl_text_format(out, _("some %s begins with \"%s\""),
                       named->parent ? named->name : _("line"), tl_text_string(&token));
    else if (!named->parent || (measure->kind != MEASURE_GRAPH && subscript_count(measure->list) &&
                                !measure->every && !measure->sequence && !has_token))
        tl_text_add(out, clause.data);
    else if (has_token)
        tl_text_format(out, _("%s in some %s that begins with \"%s\""), clause.data, named->name,
                       tl_text_string(&token));
    else
        // Translators: a clause, and the name of a block of the input, such as "case" or "query".
        tl_text_format(out, _("%s in some %s"), clause.data, named->name);
}
