#include "cases/spec/parse/parse.h"

#include "cases/spec/parse/assemble.h"
#include "cases/spec/parse/syntax/rule.h"

#include <string.h>

typedef struct {
    spec_description spec; // First, so that it leads back here.
    GPtrArray *memory;
} owned_description;

static bool has_layout(const document *text) {
    return text->lines->count || text->blocks.count;
}

static void read_text(parser *p, const spec_request *request, document *text) {
    for (size_t i = 0; request->is_for_function && i < request->parameter_count; i++) {
        pointers_add(p, &text->names.all, request->parameters[i].name);
        if (request->parameters[i].depth > 0)
            pointers_add(p, &text->names.subscripted, request->parameters[i].name);
    }
    document_add(p, text, request->text, 1);
    if (request->is_for_function && has_layout(text))
        parser_fail(p,
                    text->lines->count ? text->lines->parts[0]->at
                                       : ((text_block *)text->blocks.items[0])->at,
                    _("a function has no layout; write only rules on its parameters, such as `1 <= "
                      "|nums| <= 1000`"));
    if (!request->is_for_function && !text->lines->count)
        document_add(p, text, request->layout, -1);
    if (!request->is_for_function && !text->lines->count)
        parser_fail(p, (position){0},
                    _("there is no layout; add the input's lines, such as `N` and `A_1 ... A_N`"));
    for (char *const *rule = request->where; rule && *rule; rule++)
        document_add(p, text, string_span(*rule), 0);
    if (!p->has_failed)
        document_finish(p, text);
}

// `has_value_i` is set if the layout has an `i` or a `j`.
static spec_description *parse_once(const spec_request *request, bool indices_come_first,
                                    bool *has_value_i, string_list *notes, tl_error *error) {
    const char *name = request->name ? request->name : "input.spec";
    parser p = {name, g_ptr_array_new_with_free_func(free), .notes = notes, .error = error};
    owned_description *owned = NEW(&p, (owned_description){.memory = p.memory});
    owned->spec.name = parser_copy(&p, name, strlen(name));
    owned->spec.is_json = request->is_for_function;
    document text = {0};
    read_text(&p, request, &text);
    *has_value_i =
        pointers_hold_text(&text.names.all, "i") || pointers_hold_text(&text.names.all, "j");
    structure all = {&p, .is_json = request->is_for_function,
                     .indices_come_first = indices_come_first};
    if (!p.has_failed)
        description_assemble(&all, &text, request->parameters, request->parameter_count,
                             &owned->spec);
    if (!p.has_failed)
        return &owned->spec;
    g_ptr_array_unref(p.memory);
    return NULL;
}

spec_description *spec_parse(const spec_request *request, string_list *notes, tl_error *error) {
    bool has_value_i = false;
    tl_error first = {0};
    spec_description *spec = parse_once(request, false, &has_value_i, notes, &first);
    // Statements bound `a_i` and have a query `1 i x` as well. That makes sense in only one way.
    if (!spec && has_value_i)
        spec = parse_once(request, true, &has_value_i, notes, NULL);
    if (!spec && error && error->kind == TL_NO_ERROR)
        *error = first;
    return spec;
}

void spec_free(spec_description *spec) {
    if (spec)
        g_ptr_array_unref(((owned_description *)spec)->memory);
}

static void add_name(parser *p, const node *claim, const node *name, string_list *names) {
    size_t length = strlen(name->text);
    bool is_index = name->text[0] == '#' ||
                    (length == 1 && strchr("ij", name->text[0]) && !name->count) ||
                    (strcmp(name->text, "k") == 0 && node_has_subscript(claim, name));
    // A browser copies `a_i` as `ai`.
    bool is_run_together = length == 2 && !name->count && strchr("ij", name->text[1]);
    char *plain = parser_copy(p, name->text, length - is_run_together),
         *listed = parser_format(p, "%s_i", plain);
    // Not translated: the language's own words.
    if (is_index || words_hold("graph points", string_span(plain)) || list_holds(names, listed))
        return;
    size_t place = list_place(names, plain);
    if (place == names->count) {
        list_add(names, name->count || is_run_together ? listed : plain);
    } else if (name->count || is_run_together) {
        free(names->items[place]);
        names->items[place] = string_format("%s", listed);
    }
}

static int by_position(const void *one, const void *other) {
    return (*(const node *const *)one)->at.column - (*(const node *const *)other)->at.column;
}

bool spec_lacks_layout(tl_span text, string_list *names) {
    g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func(free);
    parser p = {.memory = memory};
    document whole = {0};
    document_add(&p, &whole, text, 1);
    if (p.has_failed || has_layout(&whole) || !whole.rules.count)
        return false;
    for (size_t i = 0; i < whole.rules.count && names; i++) {
        pointers claims = {0}, found = {0};
        parse_rules(&p, ((rule_line *)whole.rules.items[i])->line, &whole.names, &claims);
        node *all = node_make(&p, NODE_TUPLE, (position){0}, NULL, NULL);
        for (size_t j = 0; j < claims.count; j++)
            node_add(&p, all, claims.items[j]);
        node_collect(&p, all, NODE_NAME, &found);
        if (found.count)
            qsort(found.items, found.count, sizeof *found.items, by_position);
        for (size_t j = 0; j < found.count; j++)
            add_name(&p, all, found.items[j], names);
    }
    return !p.has_failed;
}
