#include "cases/spec/export/c_source.h"

#include "cases/spec/model/pattern.h"

#include <inttypes.h>

// Not translated below: this is C. Each function appends an initialiser for one of the model's
// types.

static void add_string(tl_text *out, const char *field, const char *string) {
    if (!string)
        return;
    tl_text_format(out, "%s\"", field);
    for (; *string; string++)
        if (*string < ' ' || *string > '~' || *string == '"' || *string == '\\' || *string == '?')
            tl_text_format(out, "\\%03o", (unsigned char)*string);
        else
            tl_text_append(out, string, 1);
    tl_text_add(out, "\", ");
}

// C has no literal for the least number of 64 bits, nor for any beyond them.
static void add_number(tl_text *out, const char *field, spec_number number) {
    if (number > INT64_MIN && number <= INT64_MAX)
        tl_text_format(out, "%s%" PRId64 ", ", field, (int64_t)number);
    else
        tl_text_format(out, "%s((spec_number)1 << 64) * %" PRId64 " + %" PRIu64 "U, ", field,
                       (int64_t)(number >> 64), (uint64_t)number);
}

static void add_list(tl_text *out, const char *field, const spec_list *list) {
    if (list)
        tl_text_format(out, "%s&lists[%zu], ", field, list->number);
}

static void add_variable(tl_text *out, const spec_variable *variable) {
    if (variable)
        tl_text_format(out, ".variable = &variables[%zu], ", variable->number);
}

static void add_expression(tl_text *out, const char *field, const spec_expression *expression);

static void add_expressions(tl_text *out, const char *field, const spec_expression *const *all,
                            size_t count) {
    if (!count)
        return;
    tl_text_format(out, ".%s_count = %zu, .%ss = (const spec_expression *const[]){", field, count,
                   field);
    for (size_t i = 0; i < count; i++)
        if (all[i])
            add_expression(out, "", all[i]);
        else
            tl_text_add(out, "NULL, ");
    tl_text_add(out, "}, ");
}

static void add_expression(tl_text *out, const char *field, const spec_expression *expression) {
    if (!expression)
        return;
    tl_text_format(out, "\n        %s&(const spec_expression){.operation = %d, ", field,
                   expression->operation);
    add_number(out, ".number = ", expression->number);
    add_string(out, ".digits = ", expression->digits);
    add_variable(out, expression->variable);
    add_list(out, ".list = ", expression->list);
    add_list(out, ".over = ", expression->over);
    add_expressions(out, "operand", expression->operands, expression->operand_count);
    tl_text_add(out, "}, ");
}

static void define_variable(tl_text *out, const spec_variable *variable) {
    add_string(out, "\n    {.name = ", variable->name);
    tl_text_format(out,
                   ".number = %zu, .type = %d, .decimals = %d, .may_have_fewer_decimals = %d, "
                   ".is_boolean = %d, .slot = %zu, .token_count = %zu, ",
                   variable->number, variable->type, variable->decimals,
                   variable->may_have_fewer_decimals, variable->is_boolean, variable->slot,
                   variable->token_count);
    add_number(out, ".least = ", variable->least);
    add_number(out, ".most = ", variable->most);
    add_list(out, ".list = ", variable->list);
    for (size_t i = 0; i < variable->token_count; i++)
        add_string(out, i ? "" : ".tokens = (const char *const[]){", variable->tokens[i]);
    tl_text_add(out, variable->token_count ? "}}," : "},");
}

static void define_item(tl_text *out, const spec_item *item) {
    tl_text_format(out, "\n        {.kind = %d, .alternative_count = %zu, ", item->kind,
                   item->alternative_count);
    add_variable(out, item->variable);
    add_list(out, ".list = ", item->list);
    add_string(out, ".token = ", item->token);
    for (size_t i = 0; i < item->alternative_count; i++)
        add_list(out, i ? "" : ".alternatives = (const spec_list *const[]){",
                 item->alternatives[i]);
    tl_text_add(out, item->alternative_count ? "}}," : "},");
}

static void define_list(tl_text *out, const spec_list *list) {
    add_string(out, "\n    {.name = ", list->name);
    tl_text_format(
        out,
        ".number = %zu, .kind = %d, .slot = %zu, .depth = %d, .width = %zu, .item_count = %zu, ",
        list->number, list->kind, list->slot, list->depth, list->width, list->item_count);
    add_list(out, ".parent = ", list->parent);
    add_string(out, ".last_line = ", list->last_line);
    add_number(out, ".least_length = ", list->least_length);
    add_number(out, ".most_length = ", list->most_length);
    add_expression(out, ".length = ", list->length);
    add_expression(out, ".first_index = ", list->first_index);
    for (size_t i = 0; i < list->item_count; i++) {
        tl_text_add(out, i ? "" : ".items = (const spec_item[]){");
        define_item(out, &list->items[i]);
    }
    tl_text_add(out, list->item_count ? "}}," : "},");
}

static void add_pattern(tl_text *out, const spec_pattern *pattern) {
    tl_text_add(out, ".pattern = &(const spec_pattern){(const spec_pattern_state[]){");
    for (size_t i = 0; i < pattern->state_count; i++) {
        const spec_pattern_state *state = &pattern->states[i];
        tl_text_format(out, "\n        {.accepts = %d, .edge_count = %zu, ", state->accepts,
                       state->edge_count);
        for (size_t j = 0; j < state->edge_count; j++)
            tl_text_format(out, "%s{%" PRId64 ", %" PRId64 ", %zu}, ",
                           j ? "" : ".edges = (const spec_pattern_edge[]){", state->edges[j].first,
                           state->edges[j].last, state->edges[j].next);
        tl_text_add(out, state->edge_count ? "}}," : "},");
    }
    tl_text_format(out, "}, %zu}, ", pattern->state_count);
}

static void define_rule(tl_text *out, const spec_rule *rule) {
    add_string(out, "\n    {.text = ", rule->text);
    tl_text_format(out, ".kind = %d, .traits = %d, .line = %d, ", rule->kind, rule->traits,
                   rule->line);
    add_number(out, ".first = ", rule->first);
    add_list(out, ".scope = ", rule->scope);
    add_list(out, ".over = ", rule->over);
    add_expression(out, ".condition = ", rule->condition);
    add_expression(out, ".vertices = ", rule->vertices);
    add_expressions(out, "member", rule->members, rule->member_count);
    if (rule->pattern)
        add_pattern(out, rule->pattern);
    tl_text_add(out, "},");
}

// Each array ends with an empty entry, since C has no empty ones.
void spec_write_c_source(const spec_description *spec, tl_text *out) {
    tl_text_format(
        out,
        "// The description of the input. tiltlab wrote this file.\n"
        "#include \"cases/spec/model/pattern.h\"\n\n"
        "static const spec_list lists[%zu];\n\nstatic const spec_variable variables[] = {",
        spec->list_count + 1);
    for (size_t i = 0; i < spec->variable_count; i++)
        define_variable(out, spec->variables[i]);
    tl_text_format(out, "\n    {0}};\n\nstatic const spec_list lists[%zu] = {",
                   spec->list_count + 1);
    for (size_t i = 0; i < spec->list_count; i++)
        define_list(out, spec->lists[i]);
    tl_text_add(out, "\n    {0}};\n\nstatic const spec_rule rules[] = {");
    for (size_t i = 0; i < spec->rule_count; i++)
        define_rule(out, &spec->rules[i]);
    tl_text_format(out,
                   "\n    {0}};\n\nstatic const spec_description description = {\n"
                   "    .name = \"input.spec\", .is_json = %d, .rules = rules, .rule_count = %zu,\n"
                   "    .list_count = %zu, .lists = (const spec_list *const[]){",
                   spec->is_json, spec->rule_count, spec->list_count);
    for (size_t i = 0; i < spec->list_count; i++)
        add_list(out, "", spec->lists[i]);
    tl_text_format(out,
                   "},\n    .variable_count = %zu, .variables = (const spec_variable *const[]){",
                   spec->variable_count);
    for (size_t i = 0; i < spec->variable_count; i++)
        tl_text_format(out, "&variables[%zu], ", i);
    tl_text_add(out, "NULL}};\n");
}
