#include "fuzz/finding.h"

#include "base/memory.h"
#include "base/translation.h"
#include "fuzz/guard/breakdown.h"
#include "fuzz/hint.h"
#include "fuzz/sharing.h"
#include "fuzz/shrink.h"
#include "system/interrupt.h"

#include "system/clock.h"
#include <stdio.h>

// Far more than any case needs; they only bound the wait for a very slow solver.
enum { SHRINK_CANDIDATES = 10000000, SHRINK_SECONDS = 120 };

// For outside solvers, where each candidate may cost a process or a wait.
static const double GUARDED_SHRINK_SECONDS = 4, HASTY_PATIENCE = 0.01, USUAL_PATIENCE = 0.5;
static const double SHARING_SHRINK_SECONDS = 1.5, BRIEF_SHARING = 0.01, FULL_SHARING = 0.15;

typedef struct {
    const solver_list *solvers;
    solver_panel panel;
    sighting seen;
    case_list company;
    bool is_fresh;     // Each case gets new processes,
    bool after_others; // which answer the company first.
} retrial;

static void retrial_open(retrial *state, const builtin_problem *builtin,
                         const solver_list *solvers) {
    *state = (retrial){solvers};
    panel_open(&state->panel, builtin, solvers);
}

static void retrial_close(retrial *state) {
    panel_close(&state->panel);
    cases_free(&state->company);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(retrial, retrial_close)

static const case_list *company_of(retrial *state) {
    if (!state->company.count)
        state->company = sharing_company(state->panel.builtin);
    return &state->company;
}

static const guarded_solver *culprit_of(const retrial *state) {
    dispute found = state->seen.found;
    return found.kind && found.kind != TOO_FEW_ANSWERS
               ? as_guarded(state->solvers->solvers[found.solver])
               : NULL;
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

// The panel has just solved the finding's case, but the culprit's answer is the one that was seen.
static void list_answers(solver_finding *finding, const retrial *state) {
    for (size_t i = 0; i < state->panel.count; i++) {
        bool is_culprit = culprit_of(state) && i == state->seen.found.solver;
        tl_text line = {0};
        describe_answer(state->panel.builtin->problem, finding->input,
                        is_culprit ? &state->seen.answer : panel_answer(&state->panel, i, 0),
                        &line);
        list_adopt(&finding->answers, line.data);
    }
    const tl_answer *first = panel_first_answer(&state->panel, 0);
    finding->expected = first ? *first : (tl_answer){0};
}

static void begin(solver_finding *finding, const tl_problem *problem, const void *input) {
    interrupt_hold();
    finding->input = tl_case_new(problem);
    tl_case_copy(problem, finding->input, input);
}

static bool still_disputed(void *context, const void *input) {
    retrial *state = context;
    if (state->seen.found.kind == ANSWERS_DIFFER) {
        panel_solve(&state->panel, &input, 1);
        return panel_compare(&state->panel, input, 0).kind == ANSWERS_DIFFER;
    }
    dispute found = panel_examine(&state->panel, input);
    return found.kind != NO_DISPUTE && found.kind != BROKE_DOWN;
}

static void settle_own(solver_finding *finding, retrial *state) {
    if (state->seen.found.kind == NO_DISPUTE) {
        tl_text_add(&finding->reason, _("a solver disagreed, but not when given this case alone"));
    } else {
        shrink_job job = {state->panel.builtin, still_disputed, state,
                          SHRINK_SECONDS,       true,           SHRINK_CANDIDATES};
        bool was_in_time = shrink_case(&job, finding->input);
        dispute_describe(&state->panel, panel_examine(&state->panel, finding->input),
                         &finding->reason);
        if (!was_in_time)
            tl_text_format(&finding->reason, "; %s", _(SHRINKING_TIMED_OUT));
    }
    list_answers(finding, state);
}

static void set_guards(retrial *state, double patience, bool has_small_stack) {
    for (size_t i = 0; i < state->panel.count; i++) {
        solver_guard *guard = guard_of(&state->panel.calls[i]);
        guard_stop(&state->panel.calls[i]);
        if (guard) {
            guard->patience = patience;
            guard->has_small_stack = has_small_stack;
        }
    }
}

// The case comes first and last in a batch. What goes wrong between them is not its doing.
static sighting try_in_company(retrial *state, const void *input) {
    const case_list *company = company_of(state);
    const void *inputs[PANEL_BATCH] = {input};
    size_t last = company->count + 1;
    for (size_t i = 1; i <= last; i++)
        inputs[i] = i < last ? company->items[i - 1] : input;
    panel_stop_at(&state->panel, clock_seconds() + USUAL_PATIENCE);
    size_t reached = panel_solve(&state->panel, inputs, last + 1);
    panel_stop_at(&state->panel, 0);
    dispute found = panel_compare(&state->panel, input, 0);
    if (found.kind || reached <= last ||
        panel_compare(&state->panel, inputs[last - 1], last - 1).kind == BROKE_DOWN)
        return panel_sighting(&state->panel, found, 0);
    return panel_sighting(&state->panel, panel_compare(&state->panel, input, last), last);
}

static sighting try_case(retrial *state, const void *input, bool with_properties) {
    solver_panel *panel = &state->panel;
    for (size_t i = 0; i < panel->count && state->is_fresh; i++)
        guard_stop(&panel->calls[i]);
    if (state->after_others)
        return try_in_company(state, input);
    if (with_properties)
        return panel_sighting(panel, panel_examine(panel, input), 0);
    panel_solve(panel, &input, 1);
    return panel_sighting(panel, panel_compare(panel, input, 0), 0);
}

static bool runs_on(const sighting *seen) {
    return seen->failure.kind == RAN_ON || seen->failure.kind == TOOK_TOO_MUCH_MEMORY;
}

// Whether the culprit fails on the case as it was seen to. If so, `now` tells the details.
static bool fails_alike(retrial *state, const void *input, sighting *now) {
    const sighting *seen = &state->seen;
    bool is_plain = seen->found.kind == ANSWERS_DIFFER ||
                    seen->failure.problem == state->panel.builtin->problem;
    *now = try_case(state, input, !is_plain);
    return now->found.kind == seen->found.kind && now->found.solver == seen->found.solver &&
           (now->failure.kind == seen->failure.kind || (runs_on(now) && runs_on(seen)));
}

static bool still_fails_alike(void *context, const void *input) {
    return fails_alike(context, input, &(sighting){0});
}

// Shrinking is hasty at first, with one process and short limits. What comes of it counts only if
// it fails in a new process under the real ones.
static bool shrink_guarded(retrial *state, void *input) {
    const tl_problem *problem = state->panel.builtin->problem;
    g_autofree void *smaller = tl_case_new(problem);
    shrink_job job = {state->panel.builtin, still_fails_alike, state, GUARDED_SHRINK_SECONDS, true};
    for (int round = 0; round < 2; round++) {
        bool is_hasty = round == 0;
        double patience =
            runs_on(&state->seen) ? HASTY_PATIENCE * (is_hasty ? 1 : 20) : USUAL_PATIENCE;
        bool overflows = state->seen.failure.kind == OVERFLOWED_STACK;
        set_guards(state, overflows ? 0 : patience, overflows && is_hasty);
        state->is_fresh = !is_hasty || state->after_others;
        tl_case_copy(problem, smaller, input);
        bool was_in_time = shrink_case(&job, smaller);
        set_guards(state, 0, false);
        sighting now;
        if (case_signature(problem, smaller) == case_signature(problem, input))
            return was_in_time;
        if (fails_alike(state, smaller, &now)) {
            tl_case_copy(problem, input, smaller);
            state->seen = now;
            return was_in_time;
        }
    }
    return true;
}

// Finds the way in which what was seen can be repeated, if there is one. A second wait for an
// endless loop is spared.
static bool can_repeat(retrial *state, const void *input) {
    sighting now;
    set_guards(state, runs_on(&state->seen) ? USUAL_PATIENCE / 2 : 0, false);
    state->is_fresh = true;
    if (!state->after_others && fails_alike(state, input, &now))
        return true;
    state->after_others = true;
    return fails_alike(state, input, &now);
}

// The culprit is spared another run, but the others must answer for the table.
static void list_guarded_answers(solver_finding *finding, retrial *state) {
    set_guards(state, USUAL_PATIENCE, false);
    guard_of(&state->panel.calls[state->seen.found.solver])->patience = HASTY_PATIENCE;
    panel_solve(&state->panel, (const void *const *)&finding->input, 1);
    list_answers(finding, state);
}

static void settle_guarded(solver_finding *finding, retrial *state) {
    const builtin_problem *builtin = state->panel.builtin;
    const guarded_solver *culprit = culprit_of(state);
    bool repeats = can_repeat(state, finding->input);
    bool was_in_time = !repeats || shrink_guarded(state, finding->input);
    const breakdown *failure = &state->seen.failure;
    if (failure->kind) {
        breakdown_describe(failure, culprit->solver.name, &finding->reason);
        breakdown_locate(failure, culprit->file, &finding->log);
    } else {
        dispute_describe(&state->panel, state->seen.found, &finding->reason);
    }
    if (failure->kind && failure->problem != builtin->problem)
        tl_text_format(&finding->reason, _(", when asked problem %s"), failure->problem->id);
    if (!repeats)
        tl_text_add(&finding->reason,
                    _(", but not when given this case again: it depends on earlier "
                      "cases, on memory that it has not set, or on chance"));
    else if (state->after_others)
        tl_text_add(&finding->reason, _(", but only among other cases: it keeps something from "
                                        "them, or reads memory that it has not set"));
    else if (state->seen.found.kind == ANSWERS_DIFFER)
        hint_write(builtin, &culprit->solver, finding->input, &finding->hint);
    if (!was_in_time)
        tl_text_format(&finding->reason, "; %s", _(SHRINKING_TIMED_OUT));
    list_guarded_answers(finding, state);
}

static void settle(solver_finding *finding, retrial *state, const void *input) {
    begin(finding, state->panel.builtin->problem, input);
    (culprit_of(state) ? settle_guarded : settle_own)(finding, state);
}

// Returns the case to blame, which may be an image of this one.
static const void *examine(retrial *state, const void *input) {
    dispute found = panel_examine(&state->panel, input);
    state->seen = panel_sighting(&state->panel, found, 0);
    return panel_case_to_blame(&state->panel, found, input);
}

void finding_make(solver_finding *finding, const builtin_problem *builtin,
                  const solver_list *solvers, const void *input) {
    finding_make_from(finding, builtin, solvers, input, &(sighting){0});
}

void finding_make_from(solver_finding *finding, const builtin_problem *builtin,
                       const solver_list *solvers, const void *input, const sighting *seen) {
    g_auto(retrial) state = {0};
    retrial_open(&state, builtin, solvers);
    state.seen = *seen;
    settle(finding, &state, culprit_of(&state) ? input : examine(&state, input));
}

bool finding_look_at(solver_finding *finding, const builtin_problem *builtin,
                     const solver_list *solvers, const void *input) {
    g_auto(retrial) state = {0};
    retrial_open(&state, builtin, solvers);
    input = examine(&state, input);
    if (!state.seen.found.kind && solvers_are_guarded(solvers)) {
        state.after_others = state.is_fresh = true;
        state.seen = try_case(&state, input, false);
    }
    if (state.seen.found.kind)
        settle(finding, &state, input);
    return finding->input;
}

static bool is_still_spoilt(void *context, const void *input) {
    retrial *state = context;
    return sharing_spoils(&state->panel.calls[state->seen.found.solver], &state->company, input,
                          BRIEF_SHARING);
}

static void settle_sharing(solver_finding *finding, retrial *state, const void *input) {
    const builtin_problem *builtin = state->panel.builtin;
    begin(finding, builtin->problem, input);
    shrink_case(&(shrink_job){builtin, is_still_spoilt, state, SHARING_SHRINK_SECONDS},
                finding->input);
    tl_text_format(&finding->reason,
                   _("%s fails when two threads run it at once, but not on one: they share memory. "
                     "Keep its working memory in call->scratch, not in a global or a static"),
                   state->solvers->solvers[state->seen.found.solver]->name);
    set_guards(state, USUAL_PATIENCE, false);
    panel_solve(&state->panel, (const void *const *)&finding->input, 1);
    list_answers(finding, state);
    char **line = &finding->answers.items[state->seen.found.solver];
    g_autofree char *alone = *line;
    *line = string_format(_("%s (on one thread)"), alone);
}

bool finding_look_for_sharing(solver_finding *finding, const builtin_problem *builtin,
                              const solver_list *solvers, const void *input) {
    if (!solvers_are_guarded(solvers))
        return false;
    g_auto(retrial) state = {0};
    retrial_open(&state, builtin, solvers);
    for (size_t i = 0; i < solvers->count && !finding->input; i++) {
        const guarded_solver *solver = as_guarded(solvers->solvers[i]);
        const tl_call *call = &state.panel.calls[i];
        if (!solver || solver->may_use_globals)
            continue;
        const case_list *company = company_of(&state);
        const void *spoilt = input && sharing_spoils(call, company, input, FULL_SHARING)
                                 ? input
                                 : sharing_find(call, company);
        state.seen.found.solver = i;
        if (spoilt)
            settle_sharing(finding, &state, spoilt);
    }
    return finding->input;
}

void finding_free(solver_finding *finding) {
    tl_text_free(&finding->reason);
    tl_text_free(&finding->log);
    tl_text_free(&finding->hint);
    list_free(&finding->answers);
    if (!finding->input)
        return;
    g_clear_pointer(&finding->input, free);
    if (interrupted())
        fflush(NULL); // The release may end the process.
    interrupt_release();
}
