#include "cases/spec/explain/figures.h"

#include "cases/spec/explain/graphs.h"
#include "cases/spec/explain/term.h"
#include "cases/spec/model/evaluate.h"

enum { MOST_FIGURES = 4, MOST_VERTICES = 20, MOST_EDGES = 40, LONGEST_SIDE = 20 };

typedef struct {
    json_object *figures, *parts; // The second has the edges in hand.
    const described_graph *graph;
    const spec_list *cells;
    spec_number vertices;
} figure_search;

static void add_value(tl_text *out, const spec_variable *variable, int64_t value) {
    char letter[8] = "";
    if (variable->type == TYPE_CHARACTER)
        g_unichar_to_utf8((gunichar)value, letter);
    if (variable->type == TYPE_INTEGER)
        tl_text_format(out, "%lld", (long long)value);
    else
        tl_text_add(out, variable->type == TYPE_TOKEN ? variable->tokens[value] : letter);
}

// What else its line holds, such as a weight. Beside a parent, that may be about the vertex.
static void put_label(json_object *edge, const described_graph *graph, const spec_place *place) {
    if (graph->ends[0]->operation != EXPR_VALUE || graph->ends[1]->operation != EXPR_VALUE)
        return;
    g_auto(tl_text) label = {0};
    for (const spec_item *item = graph->edges->items;
         item < graph->edges->items + graph->edges->item_count; item++) {
        if (item->kind != ITEM_VALUE || item->variable->type == TYPE_REAL ||
            item->variable == graph->ends[0]->variable ||
            item->variable == graph->ends[1]->variable)
            continue;
        tl_text_add(&label, label.length ? " " : "");
        add_value(&label, item->variable,
                  spec_row_at(place, graph->edges)[item->variable->slot].number);
    }
    if (label.length)
        json_put_string(edge, KEY_TEXT, label.data);
}

static bool add_edge(void *context, spec_place *place) {
    const figure_search *search = context;
    json_object *edge = json_put_object(search->parts, NULL);
    for (int i = 0; i < 2; i++) {
        spec_number end = 0;
        if (spec_evaluate(search->graph->ends[i], place, &end) != EVALUATED ||
            end < search->graph->first || end - search->graph->first >= search->vertices)
            return false;
        json_put_int(edge, i ? KEY_TO : KEY_FROM, (int)end);
    }
    put_label(edge, search->graph, place);
    return json_length(search->parts) <= MOST_EDGES;
}

// A figure is never drawn in part, and none follows one that is too large, so their order is true.
static bool add_graph(void *context, spec_place *place) {
    figure_search *search = context;
    const described_graph *graph = search->graph;
    if (json_length(search->figures) == MOST_FIGURES ||
        spec_evaluate(graph->vertices, place, &search->vertices) != EVALUATED ||
        search->vertices < 1 || search->vertices > MOST_VERTICES || graph->first < 0 ||
        graph->first > 1)
        return false;
    g_autoptr(json_object) figure = json_object_new_object();
    json_put_count(figure, KEY_VERTICES, (uint64_t)search->vertices);
    json_put_int(figure, KEY_FIRST_VERTEX, (int)graph->first);
    json_put_bool(figure, KEY_DIRECTED, graph->is_directed);
    json_put_bool(figure, KEY_DECLARED, graph->is_declared);
    search->parts = json_put_array(figure, KEY_EDGES);
    if (!spec_each_row(place, graph->scope, graph->edges, add_edge, search))
        return false;
    json_put(search->figures, NULL, g_steal_pointer(&figure));
    return true;
}

static bool add_grid(void *context, spec_place *place) {
    const figure_search *search = context;
    const spec_list *lines = search->cells->parent;
    const spec_rows *rows = spec_row_at(place, lines->parent)[lines->slot].rows;
    size_t columns = rows->count ? rows->cells[0].rows->count : 0;
    for (size_t row = 0; row < rows->count; row++)
        columns = rows->cells[row].rows->count == columns ? columns : 0;
    if (json_length(search->figures) == MOST_FIGURES || columns == 0 ||
        MAX(rows->count, columns) > LONGEST_SIDE)
        return false;
    json_object *figure = json_put_object(search->figures, NULL);
    json_put_string(figure, KEY_NAME, search->cells->items[0].variable->name);
    json_object *table = json_put_array(figure, KEY_ROWS);
    for (size_t row = 0; row < rows->count; row++) {
        json_object *cells = json_put_array(table, NULL);
        for (size_t column = 0; column < columns; column++) {
            g_auto(tl_text) cell = {0};
            add_value(&cell, search->cells->items[0].variable,
                      rows->cells[row].rows->cells[column].number);
            json_put_string(cells, NULL, tl_text_string(&cell));
        }
    }
    return true;
}

// Such as |S_i| = M.
static bool has_rule_on_length(const spec_description *spec, const spec_list *cells) {
    for (const spec_rule *rule = spec->rules; rule < spec->rules + spec->rule_count; rule++)
        for (size_t i = 0;
             rule->kind == RULE_CONDITION && rule->condition->operation == EXPR_EQUAL && i < 2; i++)
            if (rule->condition->operands[i]->operation == EXPR_LENGTH &&
                rule->condition->operands[i]->list == cells)
                return true;
    return false;
}

// Words that only happen to be of one length are none.
static bool is_grid(const spec_description *spec, const spec_list *cells) {
    return subscript_count(cells) == 2 && cells->parent->width == 1 && cells->width == 1 &&
           cells->kind != LIST_LONG_NUMBER && cells->items[0].kind == ITEM_VALUE &&
           cells->items[0].variable->type != TYPE_REAL &&
           (cells->length || spec->is_json || has_rule_on_length(spec, cells));
}

void spec_list_figures(const spec_description *spec, const spec_values *values,
                       json_object *array) {
    described_graph graphs[MOST_GRAPHS];
    for (size_t i = 0, count = graphs_of(spec, graphs); i < count; i++) {
        spec_place place = spec_place_of(spec, values);
        spec_each_row(&place, spec->lists[0], graphs[i].scope, add_graph,
                      &(figure_search){array, .graph = &graphs[i]});
    }
    for (size_t i = 1; i < spec->list_count; i++) {
        spec_place place = spec_place_of(spec, values);
        if (is_grid(spec, spec->lists[i]))
            spec_each_row(&place, spec->lists[0], spec->lists[i]->parent->parent, add_grid,
                          &(figure_search){array, .cells = spec->lists[i]});
    }
}
