#include "judge/shrink.h"

#include "judge/confirm.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include <math.h>

// Above this, a few dozen steps from the top are all that there would be time for.
static const double SLOW_STEP_SECONDS = 0.05;
static const double LEAST_STEPS = 3, MOST_SECONDS_FOR_THOSE = 2;
static const double SECONDS_AFTER_AN_INTERRUPT = 2;

trial_manner manner_of_retrials(const program *tested, const trial *failed, trial_manner usual) {
    double took = failed->verdict == TIME_LIMIT ? 0 : failed->run.report.cpu_seconds;
    usual.quick = usual.quick && program_has_quick_path(tested);
    usual.cut_off = fmax(hang_seconds(tested), 4 * took);
    usual.variation = failed->variation;
    return usual;
}

static bool is_confirmed(tester *bench, const descent_job *job, task_case *smaller,
                         failure *found) {
    if (!descent_answer(bench, job, smaller))
        return false;
    case_outcome outcome =
        case_try(bench, smaller, manner_afresh(job->manner), FOLLOW_UP_TIME_OUTS);
    bool confirmed = outcome.conclusion == CASE_FAILED && descent_accepts(job, &outcome.last);
    if (confirmed)
        failure_set(found, smaller, &outcome.last);
    trial_free(&outcome.last);
    return confirmed;
}

// What has been reached is worth a moment more. A second Ctrl-C keeps the larger case.
static void confirm_after_interrupt(tester *bench, descent_job job, task_case *smaller,
                                    failure *found) {
    _Atomic double give_up_at = clock_seconds() + SECONDS_AFTER_AN_INTERRUPT;
    job.manner.give_up_at = &give_up_at;
    bench->context.error = (tl_error){0};
    interrupt_overlook(true);
    is_confirmed(bench, &job, smaller, found);
    interrupt_overlook(false);
}

// REJECTED: it found a smaller case, and that was not confirmed.
static task_outcome shrink_and_confirm(tester *bench, const descent_job *job, failure *found) {
    task_case smaller = {0};
    task_case_copy(&smaller, &found->item);
    task_outcome outcome = descend(bench, job, &smaller);
    bool changed = !tl_span_equal(tl_text_span(&smaller.input), tl_text_span(&found->item.input));
    if (changed && interrupted())
        confirm_after_interrupt(bench, *job, &smaller, found);
    else if (outcome == TASK_DONE && changed && !is_confirmed(bench, job, &smaller, found))
        outcome = TASK_REJECTED;
    task_case_free(&smaller);
    return tester_forgive_problem(bench) ? outcome : TASK_BROKEN;
}

task_outcome shrink_failure(tester *bench, failure *found, descent_job job) {
    double start = clock_seconds();
    job.wanted = found->result.verdict;
    job.manner = manner_of_retrials(bench->tested, &found->result, job.manner);
    job.needs_no_answers = !found->item.answered;
    // A real difference is not to be traded for one in letter case, say.
    if (!slips_exist(found->result.slipped))
        job.manner.forgiven = ALL_SLIPS;
    if (job.wanted == TIME_LIMIT)
        job.manner.cut_off = 0; // A case that is only slow would not be confirmed.
    job.climbs = found->item.large || found->result.run.report.cpu_seconds > SLOW_STEP_SECONDS;
    // Otherwise the time would be up before the first rung that fails.
    job.seconds = fmax(job.seconds, fmin(LEAST_STEPS * found->result.run.report.cpu_seconds,
                                         MOST_SECONDS_FOR_THOSE));
    task_outcome outcome = shrink_and_confirm(bench, &job, found);
    if (outcome == TASK_REJECTED && job.manner.quick && job.wanted != TIME_LIMIT) {
        job.manner.quick = false; // The quick path may be what led it astray.
        job.seconds = fmax(job.seconds / 2, job.seconds - (clock_seconds() - start));
        outcome = shrink_and_confirm(bench, &job, found);
    }
    return outcome == TASK_REJECTED ? TASK_DONE : outcome;
}
