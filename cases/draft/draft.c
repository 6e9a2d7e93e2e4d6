#include "cases/draft/draft.h"

#include "base/translation.h"
#include "cases/draft/layout/search.h"
#include "cases/draft/learn/learn.h"
#include "cases/draft/rules/write.h"

enum { CASES_FOR_A_LAYOUT = 8 };

void input_draft_free(input_draft *draft) {
    tl_text_free(&draft->text);
    list_free(&draft->rules);
    list_free(&draft->assumed);
}

// The first layout that works. With a validator a later one wins if far more of its cases are
// legal.
static bool choose_layout(const draft_request *request, const sample_list *samples,
                          asking *questions, sketch *best, tl_error *error) {
    layout found[MOST_LAYOUTS];
    size_t count = layouts_find(samples, found), most_legal = 0;
    tl_error first_flaw = {0};
    for (size_t i = 0; i < count; i++) {
        g_auto(sketch) next = {0};
        g_auto(string_list) refused = {0};
        if (!sketch_open(&next, request, samples, &found[i], &first_flaw) ||
            !sketch_settle(&next, &first_flaw))
            continue;
        size_t legal = questions && count > 1
                           ? count_legal_cases(&next, questions, 0, CASES_FOR_A_LAYOUT, &refused)
                           : CASES_FOR_A_LAYOUT;
        if (!best->data || legal > most_legal + 2) {
            sketch worse = *best;
            *best = next;
            next = worse;
            most_legal = legal;
        }
        if (most_legal + 2 >= CASES_FOR_A_LAYOUT)
            break;
    }
    if (!best->data && first_flaw.kind)
        tl_error_set(error, first_flaw.kind, "%s", first_flaw.message);
    if (!best->data)
        no_layout_fits(error);
    return best->data;
}

static bool learn(sketch *draft, asking *questions) {
    for (size_t i = 0; i < draft->data->field_count; i++) {
        field *column = &draft->data->fields[i];
        if (field_is_text(column))
            learn_word(draft, questions, column);
        else if (column->type == FIELD_INTEGER || column->type == FIELD_REAL)
            learn_range(draft, questions, column);
    }
    extend_along_orders(draft);
    if (!sketch_settle(draft, &(tl_error){0}))
        return false;
    learn_rules(draft, questions);
    learn_sizes(draft, questions);
    return sketch_settle(draft, &(tl_error){0});
}

static void write_section(const char *comment, const rule_lines *lines, bool are_guessed,
                          tl_text *out) {
    bool is_first = true;
    for (size_t i = 0; i < lines->all.count; i++) {
        if (list_holds(&lines->guessed, lines->all.items[i]) != are_guessed)
            continue;
        if (is_first)
            tl_text_format(out, "%s# %s\n", out->length ? "\n" : "", comment);
        tl_text_format(out, "%s\n", lines->all.items[i]);
        is_first = false;
    }
}

static void write_draft(const sketch *draft, input_draft *out) {
    rule_lines lines = {0};
    rules_write(draft->rules, &lines);
    text_set(&out->text, tl_text_span(&draft->layout));
    write_section(_("Learnt from the validator."), &lines, false, &out->text);
    write_section(_("Guessed from the samples. Correct these by the statement."), &lines, true,
                  &out->text);
    out->rules = lines.all;
    out->assumed = lines.guessed;
}

static bool guess(const draft_request *request, const sample_list *samples, asking *questions,
                  sketch *draft, tl_error *error) {
    if (!request->is_for_function)
        return choose_layout(request, samples, questions, draft, error);
    return sketch_open(draft, request, samples, NULL, error) && sketch_settle(draft, error);
}

bool draft_description(const draft_request *request, input_draft *draft, tl_error *error) {
    g_auto(sample_list) samples = {0};
    g_auto(sketch) best = {0};
    g_auto(asking) questions = {request->validator};
    if (!samples_take(&samples, request->samples, request->sample_count, error))
        return false;
    // Of a validator that refuses the sample itself, no refusal tells anything.
    bool can_ask = request->validator &&
                   ask_about(&questions, tl_text_span(&samples.items->text)) == DRAFT_LEGAL;
    if (!guess(request, &samples, can_ask ? &questions : NULL, &best, error))
        return false;
    if (can_ask && !learn(&best, &questions)) {
        sketch_close(&best);
        if (!guess(request, &samples, NULL, &best, error))
            return false;
    }
    write_draft(&best, draft);
    draft->questions = questions.questions;
    return true;
}
