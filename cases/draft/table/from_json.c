#include "cases/draft/table/from_json.h"

#include "base/memory.h"
#include "system/json.h"

enum { MOST_DEPTH = 3, WIDEST_RECORD = 4, MOST_DECIMALS = 9 };

// What one parameter is like in all the samples.
typedef struct {
    int depth, leaf_depth;
    bool has_numbers, has_strings, has_booleans, is_uneven;
    size_t decimals;
    size_t width; // Of its inner lists; SIZE_MAX if they differ.
    bool is_square;
    field *lengths[MOST_DEPTH], *values;
    group *groups[MOST_DEPTH + 1];
    bool has_records; // Its inner lists are such as edges, with a field for each place.
} parameter_seen;

static void see_leaf(parameter_seen *seen, json_object *value, int depth) {
    bool is_first = !seen->has_numbers && !seen->has_strings && !seen->has_booleans;
    number_form form = {0};
    seen->is_uneven |= !is_first && seen->leaf_depth != depth;
    seen->leaf_depth = depth;
    if (json_object_is_type(value, json_type_string))
        seen->has_strings = true;
    else if (json_object_is_type(value, json_type_boolean))
        seen->has_booleans = true;
    else if (token_is_number(string_span(json_text(value)), &form) &&
             token_value(string_span(json_text(value)), form.decimals, &(int64_t){0}))
        seen->has_numbers = true;
    else
        seen->is_uneven = true;
    seen->decimals = MAX(seen->decimals, form.decimals);
}

static void see_value(parameter_seen *seen, json_object *value, int depth) {
    if (!json_object_is_type(value, json_type_array)) {
        see_leaf(seen, value, depth);
        return;
    }
    seen->depth = MAX(seen->depth, depth + 1);
    JSON_EACH (item, value) {
        if (depth == 0) {
            size_t width = json_length(item);
            seen->width = width && (!seen->width || seen->width == width) ? width : SIZE_MAX;
            seen->is_square &= width == json_length(value);
        }
        see_value(seen, item, depth + 1);
    }
}

static field *add_named(table *data, field_type type, group *rows, size_t line, const char *name) {
    field *column = table_add_field(data, type, rows, line);
    if (column)
        field_rename(column, name);
    return column;
}

static bool add_lists(table *data, parameter_seen *seen, const char *name, size_t line) {
    seen->groups[0] = data->groups;
    for (int depth = 0; depth < seen->depth; depth++) {
        field *length = add_named(data, FIELD_LENGTH, seen->groups[depth], line, name);
        group *rows = seen->has_records && depth
                          ? seen->groups[depth]
                          : table_add_group(data, GROUP_LIST, seen->groups[depth]);
        if (!length || !rows)
            return false;
        seen->lengths[depth] = length;
        seen->groups[depth + 1] = rows;
        if (rows != seen->groups[depth]) {
            rows->counter = length;
            length->is_size = true;
        }
    }
    return true;
}

static bool add_fields(table *data, parameter_seen *seen, const spec_parameter *parameter,
                       size_t place) {
    bool is_real = seen->decimals || parameter->type == PARAMETER_REAL;
    size_t line = seen->depth ? place + 1 : 0;
    seen->has_records = seen->depth == 2 && seen->has_numbers && !is_real && seen->width >= 2 &&
                        seen->width <= WIDEST_RECORD && !(seen->is_square && seen->width > 2);
    if (!add_lists(data, seen, parameter->name, line))
        return false;
    if (seen->has_booleans || parameter->type == PARAMETER_BOOLEAN)
        return true;
    bool is_text = seen->has_strings || parameter->type >= PARAMETER_CHARACTER;
    field_type type = is_text ? FIELD_WORD : is_real ? FIELD_REAL : FIELD_INTEGER;
    for (size_t i = 0; i < (seen->has_records ? seen->width : 1); i++) {
        field *column = add_named(data, type, seen->groups[seen->depth], line, parameter->name);
        if (!column)
            return false;
        seen->values = i ? seen->values : column;
        column->column = seen->has_records ? (int)i + 1 : 0;
        column->decimals = type == FIELD_REAL ? seen->decimals + !seen->decimals : 0;
        if (is_text && parameter->type == PARAMETER_CHARACTER)
            column[1].has_no_range = true;
    }
    return true;
}

static void add_value(table *data, const parameter_seen *seen, json_object *value, int depth,
                      size_t place) {
    if (depth >= seen->depth || depth >= MOST_DEPTH) {
        if (!seen->values)
            return;
        list_add(&data->strings, json_text(value));
        field_add_text(seen->values + (seen->has_records ? place : 0),
                       string_span(data->strings.items[data->strings.count - 1]));
        return;
    }
    field_add_number(seen->lengths[depth], (int64_t)json_length(value));
    for (size_t i = 0; i < json_length(value); i++) {
        if (seen->groups[depth + 1] != seen->groups[depth])
            group_add_row(seen->groups[depth + 1]);
        add_value(data, seen, json_item(value, i), depth + 1, i);
    }
}

// An array with the arguments of each sample.
static bool parse_calls(const sample_list *samples, size_t count, json_object *calls) {
    for (const sample *one = samples->items; one < samples->items + samples->count; one++) {
        json_object *call = json_put_array(calls, NULL);
        for (size_t i = 0; i < one->line_count; i++) {
            g_autofree char *line = span_string(one->lines[i].text);
            json_object *value = json_tokener_parse(line);
            if (!value)
                return false;
            json_put(call, NULL, value);
        }
        if (one->line_count != count)
            return false;
    }
    return true;
}

static bool is_even(const parameter_seen *seen) {
    int kinds = seen->has_numbers + seen->has_strings + seen->has_booleans;
    return !seen->is_uneven && kinds <= 1 && (!kinds || seen->leaf_depth == seen->depth) &&
           seen->depth <= MOST_DEPTH && seen->decimals <= MOST_DECIMALS;
}

table *table_from_json(const sample_list *samples, const spec_parameter *parameters, size_t count,
                       tl_error *error) {
    g_autoptr(json_object) calls = json_object_new_array();
    g_autoptr(table) data = table_new();
    g_autofree parameter_seen *seen = tl_allocate(count + 1, sizeof *seen);
    data->is_of_calls = true;
    if (!parse_calls(samples, count, calls)) {
        tl_error_set(error, TL_BAD_INPUT,
                     "a sample does not have one value for each of the function's parameters");
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        seen[i] = (parameter_seen){.depth = MAX(parameters[i].depth, 0), .is_square = true};
        JSON_EACH (call, calls)
            see_value(&seen[i], json_item(call, i), 0);
        if (!is_even(&seen[i]) || !add_fields(data, &seen[i], &parameters[i], i)) {
            tl_error_set(error, TL_BAD_INPUT,
                         "no rules can be drafted for %s, whose values are not all of one plain "
                         "kind; describe it in input.spec",
                         parameters[i].name);
            return NULL;
        }
    }
    JSON_EACH (call, calls) {
        group_add_row(data->groups);
        for (size_t i = 0; i < count; i++)
            add_value(data, &seen[i], json_item(call, i), 0, 0);
    }
    table_finish(data);
    return g_steal_pointer(&data);
}
