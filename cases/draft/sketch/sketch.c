#include "cases/draft/sketch/sketch.h"

#include "cases/draft/rules/find.h"
#include "cases/draft/rules/write.h"
#include "cases/draft/table/from_json.h"
#include "cases/draft/table/from_layout.h"
#include "cases/spec/parse/parse.h"
#include "cases/spec/text/read.h"
#include "cases/spec/text/write.h"

enum { TRIAL_CASES = 8, BYTES_CHECKED_OFTEN = 1 << 16, MOST_ROWS_IN_A_TRIAL = 30 };

// The first graph's columns get the names that everybody knows. Returns whether there is one.
static bool name_edges(const rule_list *rules) {
    const table *data = rules->data;
    for (const draft_rule *rule = rules->items; rule < rules->items + rules->count; rule++) {
        if (rule->part != PART_GRAPH || !(rule->traits & GRAPH_CONNECTED))
            continue;
        const char *name = "uvw";
        for (field *column = rule->first; *name && column < data->fields + data->field_count &&
                                          column->line == rule->first->line;
             column++)
            field_rename(column, (char[]){*name++, '\0'});
        return true;
    }
    return false;
}

// With a validator a doubtful count is not held fast: varying it is how the layout is tested.
static table *read_table(const sketch *draft, const layout *shape, layout_fields *parts) {
    table *data = table_from_layout(shape, draft->samples, parts);
    if (data && !draft->request->validator)
        layout_mark_doubts(parts);
    return data;
}

static bool read_by_layout(sketch *draft, const layout *shape) {
    g_autofree layout_fields *parts = g_new0(layout_fields, 1);
    g_autoptr(table) first = read_table(draft, shape, parts);
    if (!first)
        return false;
    layout_name_fields(parts, first);
    g_autoptr(rule_list) rules = rules_find(first);
    bool is_renamed = name_edges(rules);
    layout_write(parts, &draft->layout);
    if (!is_renamed) {
        draft->data = g_steal_pointer(&first);
        draft->rules = g_steal_pointer(&rules);
        return true;
    }
    draft->data = read_table(draft, shape, parts);
    for (size_t i = 0; i < first->field_count; i++)
        field_rename(&draft->data->fields[i], first->fields[i].name);
    draft->rules = rules_find(draft->data);
    return true;
}

bool sketch_open(sketch *draft, const draft_request *request, const sample_list *samples,
                 const layout *shape, tl_error *error) {
    *draft = (sketch){request, samples};
    if (shape)
        return read_by_layout(draft, shape);
    draft->data = table_from_json(samples, request->parameters, request->parameter_count, error);
    draft->rules = draft->data ? rules_find(draft->data) : NULL;
    return draft->data;
}

void sketch_close(sketch *draft) {
    rules_free(draft->rules);
    table_free(draft->data);
    tl_text_free(&draft->layout);
    *draft = (sketch){0};
}

spec_description *sketch_parse(const sketch *draft, char *const *where) {
    g_auto(rule_lines) lines = {0};
    g_auto(tl_text) text = {0};
    rules_write(draft->rules, &lines);
    tl_text_format(&text, "%s\n", tl_text_string(&draft->layout));
    for (size_t i = 0; i < lines.all.count; i++)
        tl_text_format(&text, "%s\n", lines.all.items[i]);
    const draft_request *given = draft->request;
    spec_request request = {"draft",
                            tl_text_span(&text),
                            where,
                            .is_for_function = given->is_for_function,
                            .parameters = given->parameters,
                            .parameter_count = given->parameter_count};
    return spec_parse(&request, NULL, &(tl_error){0});
}

bool maker_open(case_maker *maker, const sketch *draft, char *const *where) {
    maker->spec = sketch_parse(draft, where);
    maker->plan = maker->spec ? spec_plan_make(maker->spec) : NULL;
    return maker->plan;
}

void maker_close(case_maker *maker) {
    spec_plan_free(maker->plan);
    spec_free(maker->spec);
    spec_values_free(&maker->values);
    tl_text_free(&maker->text);
    *maker = (case_maker){0};
}

bool maker_make(case_maker *maker, spec_draw draw) {
    if (spec_generate(maker->plan, draw, &maker->values, NULL, NULL) != SPEC_MADE)
        return false;
    spec_write(maker->spec, &maker->values, &maker->text);
    return true;
}

spec_draw trial_draw(uint64_t seed, uint64_t index) {
    static const spec_series SERIES[] = {SERIES_SMALL, SERIES_SMALL, SERIES_TINY, SERIES_MEDIUM};
    return (spec_draw){SERIES[index % 4], seed, index, {MOST_ROWS_IN_A_TRIAL}};
}

static bool works(const sketch *draft, size_t most_bytes) {
    g_auto(case_maker) maker = {0};
    if (!maker_open(&maker, draft, NULL))
        return false;
    for (size_t i = 0; i < draft->samples->count; i++) {
        tl_span text = tl_text_span(&draft->samples->items[i].text);
        if (text.length <= most_bytes &&
            !spec_validate(maker.spec, text, READ_AS_SAVED, &maker.values, NULL))
            return false;
    }
    for (uint64_t i = 0; i < TRIAL_CASES; i++)
        if (!maker_make(&maker, trial_draw(0, i)))
            return false;
    return true;
}

// Those that give values and ranges come first, and then the weightier ones.
static int rank_of(const draft_rule *rule) {
    if (rule->part == PART_EQUAL || rule->part == PART_CEILING)
        return 0;
    return rule->is_sure || rule->weight == WEIGHT_STRIKING ? 1 : rule->part == PART_GRAPH ? 2 : 3;
}

bool sketch_settle(sketch *draft, tl_error *error) {
    if (works(draft, SIZE_MAX))
        return true;
    rule_list *rules = draft->rules;
    bool was_kept[MOST_RULES] = {0};
    for (size_t i = 0; i < rules->count; i++) {
        was_kept[i] = rules->items[i].is_kept;
        rules->items[i].is_kept &= rank_of(&rules->items[i]) == 0;
    }
    for (int rank = works(draft, BYTES_CHECKED_OFTEN); rank <= 3; rank++) {
        for (size_t i = 0; rank == 0 && i < rules->count; i++)
            rules->items[i].is_kept = false;
        for (draft_rule *rule = rules->items; rule < rules->items + rules->count; rule++) {
            if (!was_kept[rule - rules->items] || rank_of(rule) != rank)
                continue;
            rule->is_kept = true;
            if (rule_is_stated(rule) && !works(draft, BYTES_CHECKED_OFTEN))
                rule_give_up(rule);
        }
    }
    return works(draft, SIZE_MAX) ||
           TL_FAIL(error, TL_BAD_INPUT,
                   "the samples hold values that a draft cannot describe; write input.spec, or "
                   "give a generator");
}
