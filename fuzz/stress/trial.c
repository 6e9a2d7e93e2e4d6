#include "fuzz/stress/trial.h"

void examiner_open(examiner *judge, const tl_problem *problem, const program *subject) {
    *judge = (examiner){.oracle = tl_call_open(problem, tl_fastest_solver(problem)),
                        .may_be_quick = true};
    executor_open(&judge->runner, subject);
}

void examiner_close(examiner *judge) {
    executor_close(&judge->runner);
    tl_call_close(&judge->oracle);
    tl_text_free(&judge->input);
}

static verdict run_and_judge(examiner *judge, const void *input, tl_span text, run_manner manner) {
    run_limits limits = judge->runner.subject->limits;
    if (judge->cut_off > 0 && judge->cut_off < limits.cpu_seconds) {
        limits.cpu_seconds = judge->cut_off;
        limits.wall_seconds = 2 * judge->cut_off;
    }
    tl_solve(&judge->oracle, input, &judge->expected);
    judge->was_quick = false;
    if (manner == RUN_QUICK && judge->may_be_quick)
        judge->was_quick = judge->may_be_quick =
            executor_run_quickly(&judge->runner, text, &limits);
    if (!judge->was_quick && (judge->error.kind != TL_NO_ERROR ||
                              !executor_run_fresh(&judge->runner, text, &limits, &judge->error)))
        return judge->result = PASSED;
    judge->result = verdict_of_run(&judge->runner.outcome);
    if (judge->result == PASSED && !tl_output_agrees(judge->oracle.problem, input, &judge->expected,
                                                     examiner_output(judge), NULL))
        judge->result = WRONG_ANSWER;
    return judge->result;
}

verdict examine(examiner *judge, const void *input, run_manner manner) {
    tl_text_truncate(&judge->input, 0);
    judge->oracle.problem->write(input, &judge->input);
    return run_and_judge(judge, input, tl_text_span(&judge->input), manner);
}

verdict examine_fed(examiner *judge, const void *input, tl_span text) {
    return run_and_judge(judge, input, text, RUN_FRESH);
}

void examiner_describe(const examiner *judge, const void *input, tl_text *out) {
    const program *subject = judge->runner.subject;
    if (judge->result == WRONG_ANSWER) {
        tl_output_agrees(judge->oracle.problem, input, &judge->expected, examiner_output(judge),
                         out);
    } else {
        describe_ending(&judge->runner.outcome, &subject->limits, out);
        program_restore_names(subject, out);
    }
}
