#include "judge/trial.h"

#include <math.h>

enum { MEGABYTE = 1 << 20 };

void tester_open(tester *bench, const task *problem, const program *tested) {
    *bench = (tester){.tested = tested, .context = task_context_open(problem)};
    executor_open(&bench->runs, tested);
}

bool tester_close(tester *bench, tl_error *error) {
    executor_close(&bench->runs);
    return task_context_close(&bench->context, error);
}

bool tester_forgive_problem(tester *bench) {
    task_forgive_problem(&bench->context);
    return bench->context.error.kind == TL_NO_ERROR;
}

static run_limits limits_of(const tester *bench, const task_case *item, double cut_off) {
    run_limits limits = bench->tested->limits;
    // A right output may be longer than the expected one: it may have more digits, for instance.
    int64_t for_the_answer = 4 * (int64_t)item->expected.length / MEGABYTE * MEGABYTE;
    limits.output_bytes = bench->context.problem->output_bytes + for_the_answer;
    if (cut_off > 0 && cut_off < limits.cpu_seconds) {
        limits.cpu_seconds = cut_off;
        limits.wall_seconds = 2 * cut_off;
    }
    return limits;
}

static trial_outcome judge_output(tester *bench, const task_case *item, sieve kind, trial *result) {
    task_outcome checked = task_check(&bench->context, item, trial_output(result), OUTPUT_PRINTED);
    if (checked == TASK_REJECTED && kind != SIEVE_NONE &&
        sieve_apply(kind, trial_output(result), tl_text_span(&item->expected), &result->sifted)
            .length) {
        result->was_sifted = true;
        checked = task_check(&bench->context, item, trial_output(result), OUTPUT_PRINTED);
    }
    if (checked == TASK_DONE)
        return TRIAL_PASSED;
    if (checked != TASK_REJECTED)
        return TRIAL_BROKEN;
    result->verdict = WRONG_ANSWER;
    text_set(&result->detail, tl_text_span(&bench->context.why));
    return TRIAL_FAILED;
}

trial trial_run(tester *bench, const task_case *item, trial_manner manner) {
    trial result = {.outcome = TRIAL_BROKEN, .variation = manner.variation};
    run_order order = {.input = manner.fed ? *manner.fed : tl_text_span(&item->input),
                       .limits = limits_of(bench, item, manner.cut_off),
                       .variation = manner.variation,
                       .give_up_at = manner.give_up_at};
    if (bench->context.error.kind != TL_NO_ERROR)
        return result;
    result.was_quick = manner.quick && executor_run_quick(&bench->runs, &order, &result.run);
    if (!result.was_quick &&
        !executor_run(&bench->runs, &order, &result.run, &bench->context.error))
        return result;
    if (result.run.was_abandoned)
        return result;
    result.verdict = verdict_of_run(&result.run);
    if (result.verdict == PASSED) {
        result.outcome = judge_output(bench, item, manner.sieve, &result);
        return result;
    }
    result.outcome = TRIAL_FAILED;
    result.was_cut_off = result.verdict == TIME_LIMIT &&
                         order.limits.cpu_seconds < bench->tested->limits.cpu_seconds;
    describe_ending(&result.run, &order.limits, &result.detail);
    program_restore_names(bench->tested, &result.detail);
    return result;
}

void trial_free(trial *result) {
    outcome_free(&result->run);
    tl_text_free(&result->sifted);
    tl_text_free(&result->detail);
    *result = (trial){0};
}

bool trials_end_alike(const trial *first, const trial *second) {
    return first->outcome == second->outcome && first->verdict == second->verdict &&
           (first->verdict != WRONG_ANSWER ||
            tl_span_equal(trial_output(first), trial_output(second)));
}

double hang_seconds(const program *tested) {
    bool starts_at_once = tested->language && tested->language->time_factor == 1;
    return fmax(tested->limits.cpu_seconds / 12, starts_at_once ? 0.1 : 0.6);
}

void failure_set(failure *found, const task_case *item, trial *result) {
    task_case_copy(&found->item, item);
    trial_free(&found->result);
    found->result = *result;
    *result = (trial){0};
}

void failure_free(failure *found) {
    task_case_free(&found->item);
    trial_free(&found->result);
}
