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

static trial_outcome judge_output(tester *bench, const task_case *item, trial_manner manner,
                                  trial *result) {
    task_context *context = &bench->context;
    task_outcome checked = task_check(context, item, trial_output(result), OUTPUT_PRINTED);
    if (checked == TASK_REJECTED && manner.sieve != SIEVE_NONE &&
        sieve_apply(manner.sieve, trial_output(result), tl_text_span(&item->expected),
                    &result->sifted)
            .length) {
        result->was_sifted = true;
        checked = task_check(context, item, trial_output(result), OUTPUT_PRINTED);
        if (slips_are_layout(context->slipped)) // Sifting keeps no layout.
            return TRIAL_PASSED;
    }
    result->slipped = context->slipped;
    if (checked == TASK_DONE || (manner.forgiven == ALL_SLIPS && slips_exist(result->slipped)) ||
        (manner.forgiven == LAYOUT_SLIPS && slips_are_layout(result->slipped)))
        return TRIAL_PASSED;
    result->run.was_abandoned = checked == TASK_SKIPPED;
    text_set(&result->detail, tl_text_span(&context->why));
    if (checked != TASK_REJECTED)
        return TRIAL_BROKEN;
    result->verdict = slips_are_layout(result->slipped) ? PRESENTATION_ERROR : WRONG_ANSWER;
    return TRIAL_FAILED;
}

static trial run_and_judge(tester *bench, const task_case *item, trial_manner manner) {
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
        result.outcome = item->answered ? judge_output(bench, item, manner, &result) : TRIAL_PASSED;
        return result;
    }
    result.outcome = TRIAL_FAILED;
    result.was_cut_off = result.verdict == TIME_LIMIT &&
                         order.limits.cpu_seconds < bench->tested->limits.cpu_seconds;
    describe_ending(&result.run, &order.limits, &result.detail);
    program_restore_names(bench->tested, &result.detail);
    return result;
}

trial trial_run(tester *bench, const task_case *item, trial_manner manner) {
    trial result = run_and_judge(bench, item, manner);
    task_case_release(item);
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
           (!verdict_is_on_output(first->verdict) ||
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
