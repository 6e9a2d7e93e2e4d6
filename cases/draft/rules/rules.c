#include "cases/draft/rules/rules.h"

#include "cases/spec/model/description.h"

#include <stdlib.h>
#include <string.h>

// Not translated below: the language of descriptions.

void rules_free(rule_list *rules) {
    for (size_t i = 0; rules && i <= MOST_RULES; i++)
        free(rules->items[i].text);
    free(rules);
}

draft_rule *rule_note(rule_list *rules, rule_weight weight, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = string_format_list(format, arguments);
    va_end(arguments);
    draft_rule *rule = rules->items;
    for (; rule < rules->items + rules->count; rule++)
        if (strcmp(rule->text, text) == 0) {
            rule->weight = MAX(rule->weight, weight);
            rule->is_kept |= weight > WEIGHT_CHANCE && !rule->is_false;
            return rule;
        }
    // Those of chance leave room for the others.
    if (rules->count < (weight == WEIGHT_CHANCE ? MOST_RULES / 2 : MOST_RULES))
        rules->count++;
    else
        rule = &rules->items[MOST_RULES];
    free(rule->text);
    bool is_listed = rule < rules->items + rules->count;
    *rule = (draft_rule){g_steal_pointer(&text), weight, is_listed && weight > WEIGHT_CHANCE};
    return rule;
}

draft_rule *rule_note_at_most(rule_list *rules, rule_weight weight, field *first, field *second,
                              int offset) {
    draft_rule *rule =
        rule_note(rules, weight, "%s %s %s", field_item(rules->data, first, NULL).text,
                  offset ? "<" : "<=", field_item(rules->data, second, NULL).text);
    rule->first = first;
    rule->second = second;
    rule->offset = offset;
    return rule;
}

void rule_follows_from(draft_rule *rule, const draft_rule *stronger) {
    for (size_t i = 0; rule && rule != stronger && i < MOST_STRONGER; i++)
        if (!rule->stronger[i]) {
            rule->stronger[i] = stronger;
            return;
        }
}

void rule_give_up(draft_rule *rule) {
    rule->is_kept = rule->is_sure = false;
    rule->is_false = true;
}

bool rule_is_stated(const draft_rule *rule) {
    for (size_t i = 0; i < MOST_STRONGER; i++)
        if (rule->stronger[i] && rule->stronger[i]->is_kept)
            return false;
    return rule->is_kept;
}

draft_rule *rule_stated_for(rule_list *rules, const field *column, int part) {
    for (draft_rule *rule = rules->items; rule < rules->items + rules->count; rule++)
        if (rule->first == column && (int)rule->part == part && rule_is_stated(rule))
            return rule;
    return NULL;
}

char *graph_rule_text(const table *data, const field *from, const field *vertices, int traits) {
    g_autofree char *kind =
        (traits & ~GRAPH_SIMPLE) == (GRAPH_CONNECTED | GRAPH_ACYCLIC)
            ? string_format("tree")
            : string_format("%s%s%s%sgraph", traits & GRAPH_SIMPLE ? "simple " : "",
                            traits & GRAPH_CONNECTED ? "connected " : "",
                            traits & GRAPH_DIRECTED ? "directed " : "",
                            traits & GRAPH_ACYCLIC ? "acyclic " : "");
    return string_format("(%s, %s) is %s %s on %s", field_list(data, from).text,
                         field_list(data, from + 1).text, *kind == 'a' ? "an" : "a", kind,
                         field_item(data, vertices, NULL).text);
}

void alphabet_write(const bool letters[128], tl_span others, tl_text *out) {
    g_auto(tl_text) listed = {0};
    g_auto(tl_text) ranges = {0};
    bool is_plain = !others.length;
    for (int letter = 1; letter < 128; letter++)
        if (letters[letter])
            tl_text_format(&listed, "%c", letter);
    for (int first = 1, last; first < 128; first = last + 1) {
        for (last = first; g_ascii_isalnum(last) && g_ascii_isalnum(last + 1) && letters[first] &&
                           letters[last + 1];)
            last++;
        if (!letters[first])
            continue;
        is_plain &= g_ascii_isalnum(first);
        if (last > first + 3)
            tl_text_format(&ranges, "%c-%c", first, last);
        for (int letter = first; letter <= last && last <= first + 3; letter++)
            tl_text_format(&ranges, "%c", letter);
    }
    tl_text_append(&listed, others.data, others.length);
    tl_text_add(out, "in ");
    if (is_plain && ranges.length < listed.length)
        tl_text_format(out, "[%s]", ranges.data);
    else
        text_add_quoted(out, tl_text_span(&listed));
}
