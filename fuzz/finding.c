#include "fuzz/finding.h"

#include "base/memory.h"
#include "base/translation.h"
#include "fuzz/shrink.h"

// Far more than any case needs; they only bound the wait for a very slow outside solver.
enum { SHRINK_CANDIDATES = 10000000, SHRINK_SECONDS = 120 };

typedef struct {
    solver_panel panel;
    dispute original;
} retrial;

static bool still_disputed(void *context, const void *input) {
    retrial *state = context;
    if (state->original.kind == ANSWERS_DIFFER) {
        panel_solve(&state->panel, &input, 1);
        return panel_compare(&state->panel, input, 0).kind == ANSWERS_DIFFER;
    }
    return panel_examine(&state->panel, input).kind != NO_DISPUTE;
}

static void describe_answer(const tl_problem *problem, const void *input, const tl_answer *answer,
                            tl_text *out) {
    if (!answer || answer->count == 0) {
        tl_text_add(out, answer ? _("(crashes or hangs)") : _("(does not apply)"));
        return;
    }
    tl_answer_write(problem, answer, out);
    tl_text_truncate(out, out->length - 1);
    text_replace(out, "\n", " ");
    g_auto(tl_text) why = {0};
    if (problem->replay && !tl_output_agrees(problem, input, answer, tl_text_span(out), &why))
        tl_text_format(out, " (%s)", tl_text_string(&why));
}

void finding_make(solver_finding *finding, const builtin_problem *builtin,
                  const solver_list *solvers, const void *input) {
    retrial state;
    panel_open(&state.panel, builtin, solvers);
    finding->input = tl_case_new(builtin->problem);
    tl_case_copy(builtin->problem, finding->input, input);
    state.original = panel_examine(&state.panel, input);
    if (state.original.kind == NO_DISPUTE) {
        tl_text_add(&finding->reason, _("a solver disagreed, but not when given this case alone"));
    } else {
        shrink_job job = {builtin, still_disputed, &state, SHRINK_SECONDS, true, SHRINK_CANDIDATES};
        bool was_in_time = shrink_case(&job, finding->input);
        dispute_describe(&state.panel, panel_examine(&state.panel, finding->input),
                         &finding->reason);
        if (!was_in_time)
            tl_text_format(&finding->reason, "; %s", _(SHRINKING_TIMED_OUT));
    }
    for (size_t i = 0; i < solvers->count; i++) {
        tl_text line = {0};
        describe_answer(builtin->problem, finding->input, panel_answer(&state.panel, i, 0), &line);
        list_adopt(&finding->answers, line.data);
    }
    const tl_answer *first = panel_first_answer(&state.panel, 0);
    finding->expected = first ? *first : (tl_answer){0};
    panel_close(&state.panel);
}

void finding_free(solver_finding *finding) {
    free(finding->input);
    tl_text_free(&finding->reason);
    list_free(&finding->answers);
}
