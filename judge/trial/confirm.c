#include "judge/trial/confirm.h"

typedef enum { SCREENING, RERUNNING, REANSWERING, REJUDGING, CONCLUDED } stage;

typedef struct {
    program_tester *tester;
    test_case *item;
    trial_manner screening;
    time_out_policy policy;
    case_outcome outcome;
} case_state;

static stage conclude(case_state *state, case_conclusion conclusion) {
    state->outcome.conclusion = conclusion;
    return CONCLUDED;
}

static const trial *run(case_state *state, trial_manner manner) {
    trial_free(&state->outcome.last);
    state->outcome.last = trial_run(state->tester, state->item, manner);
    return &state->outcome.last;
}

static const trial *run_fresh(case_state *state) {
    return run(state, manner_afresh(state->screening));
}

static stage screen(case_state *state) {
    const trial *first = run(state, state->screening);
    state->outcome.screened_quickly = first->was_quick;
    if (first->outcome != TRIAL_FAILED)
        return conclude(state, first->outcome == TRIAL_PASSED ? CASE_PASSED : CASE_BROKEN);
    if (first->verdict == TIME_LIMIT && state->policy == PASS_OVER_TIME_OUTS)
        return conclude(state, CASE_SLOW);
    if (first->was_cut_off && !first->was_quick && state->policy == SET_ASIDE_CUT_OFFS)
        return conclude(state, CASE_SLOW);
    return first->was_quick || first->was_cut_off ? RERUNNING : REANSWERING;
}

static stage rerun(case_state *state) {
    bool timed_out = state->outcome.last.verdict == TIME_LIMIT;
    trial_manner manner = manner_afresh(state->screening);
    if (state->outcome.last.was_cut_off && state->policy == SET_ASIDE_CUT_OFFS)
        manner.cut_off = state->screening.cut_off / 2;
    const trial *fresh = run(state, manner);
    if (fresh->was_cut_off)
        return conclude(state, CASE_SLOW);
    if (fresh->outcome != TRIAL_PASSED)
        return fresh->outcome == TRIAL_FAILED ? REANSWERING : conclude(state, CASE_BROKEN);
    if (!state->outcome.screened_quickly)
        return conclude(state, CASE_PASSED);
    if (!timed_out)
        return conclude(state, CASE_MISLED);
    bool soon_done = fresh->run.report.wall_seconds < state->screening.cut_off / 2;
    return conclude(state, soon_done ? CASE_STALLED : CASE_PASSED);
}

// A run that does not end well needs no answer, only a case on which a reference would end well.
static stage reanswer(case_state *state) {
    problem_context *context = &state->tester->context;
    if (!verdict_is_on_output(state->outcome.last.verdict)) {
        work_outcome legal =
            state->item->answered ? problem_answer(context, state->item, ANSWER_SURELY) : WORK_DONE;
        if (legal == WORK_DONE || (legal == WORK_SKIPPED && context->was_too_slow))
            return conclude(state, CASE_FAILED);
        return conclude(state, legal == WORK_BROKEN ? CASE_BROKEN : CASE_SKIPPED);
    }
    g_auto(tl_text) before = {0};
    text_set(&before, tl_text_span(&state->item->expected));
    work_outcome answered = problem_answer(context, state->item, ANSWER_SURELY);
    bool changed = !tl_span_equal(tl_text_span(&before), tl_text_span(&state->item->expected));
    if (answered != WORK_DONE)
        return conclude(state, answered == WORK_BROKEN ? CASE_BROKEN : CASE_SKIPPED);
    return changed ? REJUDGING : conclude(state, CASE_FAILED);
}

static stage rejudge(case_state *state) {
    static const case_conclusion conclusions[] = {
        [TRIAL_PASSED] = CASE_PASSED, [TRIAL_FAILED] = CASE_FAILED, [TRIAL_BROKEN] = CASE_BROKEN};
    return conclude(state, conclusions[run_fresh(state)->outcome]);
}

case_outcome case_try(program_tester *tester, test_case *item, trial_manner screening,
                      time_out_policy policy) {
    static stage (*const steps[])(case_state *) = {
        [SCREENING] = screen, [RERUNNING] = rerun, [REANSWERING] = reanswer, [REJUDGING] = rejudge};
    case_state state = {.tester = tester, .item = item, .screening = screening, .policy = policy};
    for (stage now = SCREENING; now != CONCLUDED;)
        now = steps[now](&state);
    return state.outcome;
}
