// What the samples strikingly keep and a description does not: it still holds when they are alone,
// and no longer once cases that the description makes are put beside them.
#include "cases/draft/draft.h"

#include "cases/draft/rules/find.h"
#include "cases/draft/sketch/sketch.h"
#include "cases/draft/table/from_description.h"
#include "cases/spec/text/write.h"

enum { CASES_MADE = 64, MOST_BYTES_MADE = 1 << 20 };

static bool is_striking(const draft_rule *rule) {
    for (size_t i = 0; i < MOST_STRONGER; i++)
        if (rule->stronger[i] && rule->stronger[i]->weight == WEIGHT_STRIKING)
            return false;
    return rule->weight == WEIGHT_STRIKING;
}

static void find_texts(const spec_description *spec, const tl_span *texts, size_t count,
                       bool only_striking, string_list *found) {
    g_auto(sample_list) samples = {0};
    if (!samples_take(&samples, texts, count, &(tl_error){0}))
        return;
    g_autoptr(table) data = table_from_description(spec, &samples);
    g_autoptr(rule_list) rules = data ? rules_find(data) : NULL;
    for (size_t i = 0; rules && i < rules->count; i++)
        if (!only_striking || is_striking(&rules->items[i]))
            list_add(found, rules->items[i].text);
}

static void make_cases(const spec_description *spec, string_list *made) {
    g_autoptr(spec_plan) plan = spec_plan_make(spec);
    g_auto(tl_text) text = {0};
    spec_values values = {0};
    for (size_t i = 0, bytes = 0; i < CASES_MADE && bytes < MOST_BYTES_MADE; i++) {
        if (spec_generate(plan, trial_draw(0, i), &values, NULL, NULL) != SPEC_MADE)
            break;
        spec_write(spec, &values, &text);
        list_add(made, tl_text_string(&text));
        bytes += text.length;
    }
    spec_values_free(&values);
}

void draft_suspected_rules(const spec_description *spec, const tl_span *samples,
                           size_t sample_count, string_list *rules) {
    g_auto(string_list) striking = {0};
    g_auto(string_list) made = {0};
    g_auto(string_list) kept = {0};
    find_texts(spec, samples, sample_count, true, &striking);
    if (striking.count)
        make_cases(spec, &made);
    if (!made.count)
        return;
    tl_span all[CASES_MADE + 1];
    all[0] = samples[0];
    for (size_t i = 0; i < made.count; i++)
        all[i + 1] = string_span(made.items[i]);
    for (size_t i = 1; i < sample_count; i++)
        if (samples[i].length > all[0].length && samples[i].length <= MOST_BYTES_MADE)
            all[0] = samples[i];
    find_texts(spec, all, made.count + 1, false, &kept);
    for (size_t i = 0; i < striking.count; i++)
        if (!list_holds(&kept, striking.items[i]))
            list_add(rules, striking.items[i]);
}
