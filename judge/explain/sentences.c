#include "judge/explain/sentences.h"

#include "cases/spec/explain/legend.h"
#include "judge/pattern/conditions.h"
#include "judge/trial/quoting.h"

enum { LEAST_FOR_A_RULE = 12, SHOWN_BYTES = 40 };

static const char *cases_word(const problem_model *problem) {
    return problem->cases_word ? problem->cases_word : C_("counted", "cases");
}

bool observe_same_output(const explain_job *job, const tried_cases *cases, explanation *why) {
    if (cases->count < LEAST_FOR_A_RULE || cases->failures < LEAST_FOR_A_RULE / 2 ||
        job->found->result.verdict != WRONG_ANSWER || problem_is_interactive(job->problem))
        return false;
    tl_span output = trial_output(&job->found->result);
    tl_text *text = &why->observed[OBSERVED_SAME_OUTPUT].text;
    const char *word = cases_word(job->problem);
    g_auto(tl_text) shown = {0};
    text_add_squeezed(&shown, output, SHOWN_BYTES);
    if (word_count(output) == 0 && job->problem->is_function)
        return false;
    if (word_count(output) == 0)
        tl_text_format(text,
                       _("It prints nothing on every one of %zu %s, whose right answers differ."),
                       cases->count, word);
    else
        tl_text_format(
            text,
            job->problem->is_function
                ? _("It returns %s on every one of %zu %s, whose right answers differ.")
                : _("It prints \"%s\" on every one of %zu %s, whose right answers differ."),
            tl_text_string(&shown), cases->count, word);
    return true;
}

// Nobody chose the names in a draft.
static void add_legend(const case_measures *measures, const pattern *found, tl_text *out) {
    if (measures->problem->spec_path || measures->problem->is_function)
        return;
    g_auto(string_list) clauses = {0};
    for (size_t i = 0; i < found->count; i++) {
        const case_measure *measure = &measures->items[found->conditions[i].measure];
        if (measure->subject == OF_VALUES)
            spec_measure_legend(measures->spec, &measure->described, &measures->values, &clauses);
    }
    g_autofree char *joined = clauses.count ? g_strjoinv("; ", clauses.items) : NULL;
    if (joined)
        tl_text_format(out, _("\nIn this input, %s."), joined);
}

static void write_only_when(problem_context *context, const case_measures *measures,
                            const pattern *found, const char *clause, tl_text *out) {
    const problem_model *problem = context->problem;
    split_counts counts = found->counts;
    tl_text_format(out,
                   // Translators: the first is a clause that qualifies the word for cases.
                   problem_can_answer(problem) || !problem->generates
                       ? _("It fails only when %s: on %zu of the %zu such cases that were tried, "
                           "and on none of %zu others.")
                       : _("It crashes only when %s: on %zu of the %zu such cases that were tried, "
                           "and on none of %zu others."),
                   clause, counts.failed_inside, counts.inside, counts.outside);
    add_legend(measures, found, out);
    g_auto(string_list) assumed = {0};
    if (problem->source->doubt &&
        problem->source->doubt(context, measures->finding, &assumed) != CASE_IS_SURE)
        tl_text_add(out, _("\nIf the statement rules that out, these inputs are at fault and not "
                           "the program."));
}

void observe_condition(const explain_job *job, problem_context *context, const tried_cases *cases,
                       explanation *why) {
    pattern found = best_pattern(cases, true);
    if (found.count == 0)
        return;
    pattern_allow_for_gaps(cases, &found);
    g_auto(tl_text) clause = {0};
    for (size_t i = 0; i < found.count; i++) {
        const case_measure *measure = &cases->measures->items[found.conditions[i].measure];
        g_auto(tl_text) next = {0};
        measure_write(cases->measures, measure, found.conditions[i].bound, &next);
        g_autofree char *all =
            i == 0 ? string_format("%s", next.data)
                   : string_format(cases->is_strict ? C_("when", "%s and %s")
                                                    : C_("conditions", "%s; and %s"),
                                   clause.data, next.data);
        text_set(&clause, string_span(all));
    }
    tl_text *out = &why->observed[OBSERVED_ONLY_WHEN].text;
    if (cases->is_strict)
        write_only_when(context, cases->measures, &found, clause.data, out);
    else
        tl_text_format(out,
                       // Translators: the word for cases, and then a clause that qualifies it.
                       _("It fails on %zu of %zu %s %s, and on %zu of %zu others."),
                       found.counts.failed_inside, found.counts.inside, cases_word(job->problem),
                       clause.data, found.counts.failed_outside, found.counts.outside);
}
