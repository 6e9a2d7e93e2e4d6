#include "cases/spec/explain/candidates.h"

enum { MOST_OWN_VALUES = 6 };
enum { COST_OF_EVERY = 1, COST_OF_A_PAIR = 1, COST_OF_AN_END = 2, COST_OF_A_BOUND = 3 };

typedef struct {
    const spec_description *spec;
    const spec_values *values;
    spec_measure *measures;
    size_t count;
} candidates;

static void offer(candidates *self, spec_measure measure) {
    if (self->count < MOST_SPEC_MEASURES &&
        spec_measure_of(self->spec, &measure, self->values) > (measure.sign ? NOT_MEASURED : 0))
        self->measures[self->count++] = measure;
}

static bool is_named(const spec_term *term) {
    return term->kind != TERM_NONE && term->kind != TERM_NUMBER;
}

static bool is_an_end(const spec_term *term) {
    return term->kind == TERM_ITEM || term->kind == TERM_LAST;
}

// For some row, and for every one.
static void offer_for_rows(candidates *self, spec_measure measure) {
    measure.list = measure.left.scope;
    measure.cost += is_an_end(&measure.left) || is_an_end(&measure.right) ? COST_OF_AN_END : 0;
    measure.is_size = term_is_size(self->spec, &measure.left) &&
                      (!is_named(&measure.right) || term_is_size(self->spec, &measure.right));
    offer(self, measure);
    measure.every = true;
    measure.cost += COST_OF_EVERY;
    if (subscript_count(measure.list))
        offer(self, measure);
}

static void offer_relations(candidates *self, spec_term left, spec_term right, int use) {
    int lacks =
        (term_is_numeric(&left) ? 0 : ONLY_NUMBERS) | (term_is_whole(&left) ? 0 : ONLY_WHOLE);
    for (const number_relation *one = NUMBER_RELATIONS; one->clause; one++)
        if (one->uses & use && !(one->uses & lacks))
            offer_for_rows(
                self,
                (spec_measure){MEASURE_RELATION, .left = left, .right = right, .relation = one,
                               .cost = one->cost + (is_named(&right) ? COST_OF_A_PAIR : 0)});
}

typedef struct {
    const spec_term *term;
    int64_t numbers[MOST_OWN_VALUES];
    size_t count;
} own_values;

static bool note_value(void *context, spec_place *place) {
    own_values *own = context;
    spec_number value = 0;
    bool is_new = term_at(own->term, place, &value) && !is_beyond(value, 63);
    for (size_t i = 0; i < own->count; i++)
        is_new &= own->numbers[i] != value;
    if (is_new)
        own->numbers[own->count++] = (int64_t)value;
    return own->count < MOST_OWN_VALUES;
}

static void offer_for_one(candidates *self, spec_term term) {
    own_values own = {&term};
    spec_place place = spec_place_of(self->spec, self->values);
    spec_each_row(&place, self->spec->lists[0], term.scope, note_value, &own);
    spec_term number = {TERM_NUMBER, .variable = term.variable};
    offer_relations(self, term, number, ON_ZERO);
    for (size_t i = 0; i < own.count; i++) {
        number.number = own.numbers[i];
        offer_relations(self, term, number, ON_OWN_VALUE);
    }
    offer_relations(self, term, (spec_term){0}, ON_ONE);
    if (term.kind == TERM_VALUE)
        offer_relations(self, term, term, ON_ITSELF);
    for (int sign = 1; sign >= -1 && term_is_numeric(&term); sign -= 2)
        offer_for_rows(self, (spec_measure){MEASURE_BOUND, .left = term, .sign = sign,
                                            .cost = COST_OF_A_BOUND});
}

static void offer_sequences(candidates *self, spec_measure measure, int lacks) {
    for (const sequence_property *one = SEQUENCE_PROPERTIES; one->clause; one++) {
        measure.sequence = one;
        measure.cost = one->cost;
        if (!(one->needs & lacks))
            offer(self, measure);
    }
}

static void offer_for_values(candidates *self, spec_term term) {
    if (term.kind == TERM_VALUE && subscript_count(term.list))
        offer_sequences(self, (spec_measure){MEASURE_VALUES, term.list, term},
                        (subscript_count(term.list) == 1 ? 0 : NEEDS_ORDER) |
                            (term_is_numeric(&term) ? 0 : NEEDS_NUMBERS) |
                            (term_is_whole(&term) ? 0 : NEEDS_WHOLE_NUMBERS));
}

static void offer_for_list(candidates *self, const spec_list *list) {
    if (list->kind == LIST_ALTERNATIVE && list->item_count && list->items[0].kind == ITEM_TOKEN)
        offer(self, (spec_measure){MEASURE_ALTERNATIVE, list});
    if (subscript_count(list) == 1 && (list->width > 1 || list->items[0].kind == ITEM_LIST))
        offer_sequences(self, (spec_measure){MEASURE_ROWS, list},
                        NEEDS_NUMBERS | NEEDS_WHOLE_NUMBERS);
}

static void offer_for_graphs(candidates *self) {
    described_graph graphs[MOST_GRAPHS];
    size_t count = graphs_of(self->spec, graphs);
    for (size_t i = 0; i < count; i++)
        for (const graph_property *one = GRAPH_PROPERTIES; one->clause; one++)
            offer(self, (spec_measure){MEASURE_GRAPH, graphs[i].edges, .graph_property = one,
                                       .graph = graphs[i],
                                       .cost = one->cost + (graphs[i].is_declared ? 1 : 3)});
}

static bool are_of_one_type(const spec_term *left, const spec_term *right) {
    if (term_is_whole(left) || term_is_whole(right))
        return term_is_whole(left) && term_is_whole(right);
    return left->variable->type == right->variable->type && left->variable->type != TYPE_TOKEN &&
           left->variable->decimals == right->variable->decimals;
}

// Whether `right` has one value wherever `left` has, and a reader would think of comparing them.
static bool may_compare(const spec_term *left, const spec_term *right) {
    bool are_side_by_side = left->kind == TERM_VALUE && right->kind == TERM_VALUE &&
                            left->list->parent == right->list->parent &&
                            subscript_count(left->list) == 1 && subscript_count(right->list) == 1;
    if (!are_of_one_type(left, right) ||
        !(are_side_by_side || list_lies_within(left->scope, right->scope)))
        return false;
    if (right->kind == TERM_SUM && left->scope != right->scope)
        return false;
    if (is_an_end(left) && is_an_end(right))
        return left->variable == right->variable;
    if (is_an_end(left) || is_an_end(right))
        return is_an_end(left) && right->kind != TERM_SUM && !subscript_count(right->scope);
    return left->variable != right->variable || !left->variable;
}

// Of two in one place the later comes first, as in K = N, except for the columns of a row.
static void offer_for_pair(candidates *self, spec_term earlier, spec_term later) {
    bool forwards = may_compare(&earlier, &later), backwards = may_compare(&later, &earlier);
    bool keeps_order =
        forwards && (!backwards || later.kind == TERM_LENGTH || later.scope->parent ||
                     term_is_size(self->spec, &later) || is_an_end(&earlier));
    if (keeps_order || backwards)
        offer_relations(self, keeps_order ? earlier : later, keeps_order ? later : earlier, ON_TWO);
    if (forwards && backwards)
        offer_relations(self, keeps_order ? later : earlier, keeps_order ? earlier : later,
                        ALSO_SWAPPED);
}

size_t spec_measures_for(const spec_description *spec, const spec_values *values,
                         spec_measure measures[MOST_SPEC_MEASURES]) {
    candidates self = {spec, values, measures};
    spec_term terms[MOST_TERMS];
    size_t count = terms_of(spec, terms);
    offer_for_graphs(&self);
    for (size_t i = 0; i < count; i++) {
        offer_for_one(&self, terms[i]);
        offer_for_values(&self, terms[i]);
    }
    for (size_t i = 1; i < spec->list_count; i++)
        offer_for_list(&self, spec->lists[i]);
    for (size_t later = 1; later < count; later++)
        for (size_t earlier = 0; earlier < later; earlier++)
            offer_for_pair(&self, terms[earlier], terms[later]);
    return self.count;
}
