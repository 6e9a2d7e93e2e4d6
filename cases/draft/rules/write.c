#include "cases/draft/rules/write.h"

#include <string.h>

// Not translated below: the language of descriptions.

typedef struct {
    rule_list *rules;
    rule_lines *out;
    bool is_written[MOST_RULES];
} writing;

void rule_lines_free(rule_lines *lines) {
    list_free(&lines->all);
    list_free(&lines->guessed);
}

static void add_line(writing *self, const char *line, bool is_sure) {
    list_add(&self->out->all, line);
    if (!is_sure)
        list_add(&self->out->guessed, line);
}

static void write_number(int64_t value, size_t decimals, tl_text *out) {
    uint64_t size = value < 0 ? -(uint64_t)value : (uint64_t)value;
    size_t zeros = 0;
    for (; size && size % 10 == 0; size /= 10)
        zeros++;
    tl_text_add(out, value < 0 ? "-" : "");
    if (size && zeros < decimals) {
        int places = (int)(decimals - zeros);
        g_autofree char *digits = string_format("%0*llu", places + 1, (unsigned long long)size);
        int whole = (int)strlen(digits) - places;
        tl_text_format(out, "%.*s.%s", whole, digits, digits + whole);
    } else if (size && size < 10 && zeros >= decimals + 5) {
        if (size > 1)
            tl_text_format(out, "%d*", (int)size);
        tl_text_format(out, "10^%zu", zeros - decimals);
    } else {
        tl_text_format(out, "%llu", (unsigned long long)size);
        tl_text_repeat(out, '0', size ? zeros - decimals : 0);
    }
}

static bool has_range(writing *self, const field *column) {
    return column->type < FIELD_LONG_NUMBER && !column->has_no_range &&
           !rule_stated_for(self->rules, column, PART_EQUAL);
}

// Writes what follows the field in its range. Returns whether the whole range is sure.
static bool write_high(writing *self, const field *column, tl_text *out) {
    g_auto(string_list) parts = {0};
    bool is_sure = column->low.is_sure, needs_number = true;
    const draft_rule *only = NULL;
    for (size_t i = 0; i < self->rules->count; i++) {
        const draft_rule *rule = &self->rules->items[i];
        if (rule->first != column || rule->part != PART_CEILING || !rule_is_stated(rule))
            continue;
        self->is_written[i] = true;
        if (!column->follows_ceiling &&
            column->high.value <= rule->second->low.value + rule->offset)
            continue;
        list_add_format(&parts, "%s%s", field_item(self->rules->data, rule->second, NULL).text,
                        rule->offset ? " - 1" : "");
        needs_number &= !column->follows_ceiling &&
                        column->high.value < rule->second->high.value + rule->offset;
        is_sure &= rule->is_sure;
        only = rule;
    }
    if (needs_number) {
        tl_text number = {0};
        write_number(column->high.value, column->decimals, &number);
        list_adopt(&parts, number.data);
    }
    g_autofree char *joined = g_strjoinv(", ", parts.items);
    if (parts.count > 1)
        tl_text_format(out, " <= min(%s)", joined);
    else if (only && only->offset)
        tl_text_format(out, " < %s", field_item(self->rules->data, only->second, NULL).text);
    else
        tl_text_format(out, " <= %s", joined);
    return is_sure && (column->high.is_sure || !needs_number);
}

static bool has_same_range(writing *self, const field *column, const field *next, tl_span high,
                           bool is_sure) {
    const table *data = self->rules->data;
    g_auto(tl_text) other = {0};
    return next < data->fields + data->field_count && has_range(self, next) &&
           next->line == column->line && next->group == column->group &&
           next->decimals == column->decimals && next->low.value == column->low.value &&
           write_high(self, next, &other) == is_sure && tl_span_equal(tl_text_span(&other), high);
}

// Writes the range of this field and of the next ones that share it. Returns how many they are.
static size_t write_range(writing *self, const field *column) {
    const table *data = self->rules->data;
    g_auto(tl_text) high = {0};
    g_auto(tl_text) line = {0};
    bool is_sure = write_high(self, column, &high);
    size_t count = 1;
    bool has_names = high.data[strspn(high.data, " <=-*^.0123456789")];
    if (column->low.value == column->high.value && !has_names) {
        tl_text_format(&line, "%s = ", field_item(data, column, NULL).text);
        write_number(column->low.value, column->decimals, &line);
        add_line(self, line.data, is_sure);
        return 1;
    }
    while (has_same_range(self, column, column + count, tl_text_span(&high), is_sure))
        count++;
    const draft_rule *order = rule_stated_for(self->rules, column, PART_ORDER);
    bool is_chain = count == 2 && order && order->second == column + 1 && order->is_sure == is_sure;
    if (is_chain)
        self->is_written[order - self->rules->items] = true;
    write_number(column->low.value, column->decimals, &line);
    for (size_t i = 0; i < count; i++)
        tl_text_format(&line, "%s%s",
                       !i              ? " <= "
                       : !is_chain     ? ", "
                       : order->offset ? " < "
                                       : " <= ",
                       field_item(data, column + i, NULL).text);
    tl_text_add(&line, high.data);
    add_line(self, line.data, is_sure);
    return count;
}

static void write_graph(writing *self, const draft_rule *first) {
    const table *data = self->rules->data;
    int traits = 0;
    bool is_sure = true;
    for (size_t i = 0; i < self->rules->count; i++) {
        const draft_rule *rule = &self->rules->items[i];
        if (rule->part == PART_GRAPH && rule->first == first->first && rule_is_stated(rule)) {
            is_sure &= rule->is_sure || (traits & rule->traits) == rule->traits;
            traits |= rule->traits;
            self->is_written[i] = true;
        }
    }
    g_autofree char *line = graph_rule_text(data, first->first, first->second, traits);
    add_line(self, line, is_sure);
}

static void write_form(writing *self, const field *column) {
    if (column->type == FIELD_LINE) {
        g_autofree char *line =
            string_format("%s is a line", field_item(self->rules->data, column, NULL).text);
        add_line(self, line, column->form_is_sure);
    }
    if (column->form)
        add_line(self, column->form, column->form_is_sure);
}

void rules_write(rule_list *rules, rule_lines *out) {
    writing self = {rules, out};
    const table *data = rules->data;
    for (size_t place = 0, written = 0; place < data->field_count; place++) {
        const field *column = &data->fields[place];
        const draft_rule *equal = rule_stated_for(rules, column, PART_EQUAL);
        if (place >= written && has_range(&self, column))
            written = place + write_range(&self, column);
        if (equal) {
            add_line(&self, equal->text, equal->is_sure);
            self.is_written[equal - rules->items] = true;
        }
        write_form(&self, column);
    }
    for (size_t i = 0; i < rules->count; i++) {
        const draft_rule *rule = &rules->items[i];
        if (self.is_written[i] || !rule_is_stated(rule))
            continue;
        if (rule->part == PART_GRAPH)
            write_graph(&self, rule);
        else
            add_line(&self, rule->text, rule->is_sure);
    }
}
