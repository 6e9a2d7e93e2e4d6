// A layout for rules that came without one: the user's names go to the values of the samples.
#include "cases/draft/draft.h"

#include "cases/draft/layout/search.h"
#include "cases/draft/table/from_layout.h"
#include "cases/spec/parse/parse.h"
#include "cases/spec/text/read.h"

#include <string.h>

enum { MOST_ORDERS = 400, BYTES_CHECKED = 1 << 16 };

typedef struct {
    const draft_request *request;
    const sample_list *samples;
    const string_list *names;
    layout_fields parts;
    field *values[MOST_FIELDS];
    size_t value_count;
    bool is_used[MOST_FIELDS]; // Of each name.
    bool lists_may_be_bare;    // As `l` stands for `l_i`.
    size_t tries;
    tl_text first, chosen; // Layouts.
} naming;

static bool samples_meet_rules(const naming *self, tl_span shape) {
    if (!self->request->rules.length)
        return true;
    spec_request request = {"draft", self->request->rules, .layout = shape};
    g_autoptr(spec_description) spec = spec_parse(&request, NULL, &(tl_error){0});
    spec_values values = {0};
    bool are_met = spec;
    for (size_t i = 0; i < self->samples->count && are_met; i++) {
        tl_span text = tl_text_span(&self->samples->items[i].text);
        are_met =
            text.length > BYTES_CHECKED || spec_validate(spec, text, READ_AS_SAVED, &values, NULL);
    }
    spec_values_free(&values);
    return are_met;
}

static bool suits(const naming *self, const field *value, bool has_subscript) {
    bool is_listed = group_subscripts(value->group) > 0;
    return field_is_text(value) || has_subscript == is_listed ||
           (self->lists_may_be_bare && !has_subscript);
}

// Tries the orders of the names that are left, beginning with that of their first mention.
static bool name_from(naming *self, size_t place) {
    if (place == self->value_count) {
        tl_text_truncate(&self->chosen, 0);
        layout_write(&self->parts, &self->chosen);
        if (!self->first.length)
            text_set(&self->first, tl_text_span(&self->chosen));
        self->tries++;
        return samples_meet_rules(self, tl_text_span(&self->chosen));
    }
    for (size_t i = 0; i < self->value_count && self->tries < MOST_ORDERS; i++) {
        const char *given = self->names->items[i];
        bool has_subscript = g_str_has_suffix(given, "_i");
        if (self->is_used[i] || !suits(self, self->values[place], has_subscript))
            continue;
        g_autofree char *name = g_strndup(given, strlen(given) - 2 * (size_t)has_subscript);
        field_rename(self->values[place], name);
        self->is_used[i] = true;
        bool is_found = name_from(self, place + 1);
        self->is_used[i] = false;
        if (is_found)
            return true;
    }
    self->tries++;
    return false;
}

// If the names are not as many as its values, `usual` gets it under its own names.
static bool name_layout(naming *self, const layout *shape, tl_text *usual) {
    g_autoptr(table) data = table_from_layout(shape, self->samples, &self->parts);
    self->value_count = 0;
    for (size_t i = 0; data && i < data->field_count; i++)
        if (data->fields[i].type != FIELD_LENGTH)
            self->values[self->value_count++] = &data->fields[i];
    if (data && !usual->length) {
        layout_name_fields(&self->parts, data);
        layout_write(&self->parts, usual);
    }
    for (int turn = 0; data && self->value_count == self->names->count && turn < 2; turn++) {
        self->lists_may_be_bare = turn;
        self->tries = 0;
        if (name_from(self, 0))
            return true;
    }
    return false;
}

bool draft_layout(const draft_request *request, const string_list *names, tl_text *out,
                  tl_error *error) {
    g_auto(sample_list) samples = {0};
    g_auto(tl_text) usual = {0};
    if (!samples_take(&samples, request->samples, request->sample_count, error))
        return false;
    layout found[MOST_LAYOUTS];
    size_t count = layouts_find(&samples, found);
    g_autofree naming *self = g_new(naming, 1);
    *self = (naming){request, &samples, names};
    bool is_met = false;
    for (size_t i = 0; i < count && !is_met; i++)
        is_met = name_layout(self, &found[i], &usual);
    // Where no order will do, reading the samples by the first tells the user what is wrong.
    tl_text_add(out, tl_text_string(is_met ? &self->chosen : &self->first));
    bool has_layout = self->first.length;
    tl_text_free(&self->first);
    tl_text_free(&self->chosen);
    if (has_layout || !usual.length)
        return has_layout || no_layout_fits(error);
    g_autofree char *listed = names->count ? g_strjoinv(", ", names->items) : g_strdup("");
    tl_text_truncate(&usual, usual.length - 1);
    return TL_FAIL(error, TL_BAD_INPUT,
                   "the rules name %s, and those do not match the values of the samples. Write the "
                   "layout above the rules; the samples look like this:\n%s",
                   listed, usual.data);
}
