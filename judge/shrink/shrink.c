#include "judge/shrink/shrink.h"

#include "judge/trial/confirm.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include "base/translation.h"
#include <math.h>

static const double SECONDS_AFTER_AN_INTERRUPT = 2;

trial_manner manner_of_retrials(const program *tested, const trial *failed, trial_manner usual) {
    double took = failed->verdict == TIME_LIMIT ? 0 : failed->run.report.cpu_seconds;
    usual.quick = usual.quick && program_has_quick_path(tested);
    usual.cut_off = fmax(hang_seconds(tested), 4 * took);
    usual.variation = failed->variation;
    return usual;
}

static bool is_confirmed(program_tester *tester, const simpler_case_job *job, test_case *smaller,
                         failure *found) {
    if (!answer_simpler_case(tester, job, smaller))
        return false;
    g_auto(case_outcome) outcome =
        case_try(tester, smaller, manner_afresh(job->manner), FOLLOW_UP_TIME_OUTS);
    bool confirmed = outcome.conclusion == CASE_FAILED && fails_as_wanted(job, &outcome.last);
    if (confirmed)
        failure_set(found, smaller, &outcome.last);
    return confirmed;
}

// What has been reached is worth a moment more. A second Ctrl-C keeps the larger case.
static void confirm_after_interrupt(program_tester *tester, simpler_case_job job,
                                    test_case *smaller, failure *found) {
    _Atomic double give_up_at = clock_seconds() + SECONDS_AFTER_AN_INTERRUPT;
    job.manner.give_up_at = &give_up_at;
    tester->context.error = (tl_error){0};
    interrupt_overlook(true);
    is_confirmed(tester, &job, smaller, found);
    interrupt_overlook(false);
}

// REJECTED: it found a smaller case, and that was not confirmed.
static work_outcome shrink_and_confirm(program_tester *tester, simpler_case_job *job,
                                       failure *found) {
    g_auto(test_case) smaller = {0};
    test_case_copy(&smaller, &found->item);
    work_outcome outcome = find_simpler_case(tester, job, &smaller);
    bool changed = !tl_span_equal(tl_text_span(&smaller.input), tl_text_span(&found->item.input));
    if (changed && interrupted())
        confirm_after_interrupt(tester, *job, &smaller, found);
    else if (outcome == WORK_DONE && changed && !is_confirmed(tester, job, &smaller, found))
        outcome = WORK_REJECTED;
    return tester_forgive_problem(tester) ? outcome : WORK_BROKEN;
}

work_outcome shrink_failure(program_tester *tester, failure *found, simpler_case_job *job) {
    job->wanted = found->result.verdict;
    job->manner = manner_of_retrials(tester->tested, &found->result, job->manner);
    bool can_answer = problem_can_answer(tester->context.problem);
    if (!can_answer && verdict_is_on_output(job->wanted)) {
        text_set(&tester->context.why, string_span(_("Shrinking it would take a reference.")));
        return WORK_SKIPPED;
    }
    job->needs_no_answers = !found->item.answered || !can_answer;
    job->starts_small =
        found->item.large || job->wanted == TIME_LIMIT || job->wanted == MEMORY_LIMIT;
    // A real difference is not to be traded for one in letter case, say.
    if (!differences_exist(found->result.differences))
        job->manner.forgiven = FORGIVE_SMALL_DIFFERENCES;
    if (job->wanted == TIME_LIMIT) {
        job->manner.cut_off = 0; // A case that is only slow would not be confirmed.
        job->seconds_of_a_time_out = tester->tested->limits.cpu_seconds;
    }
    work_outcome outcome = shrink_and_confirm(tester, job, found);
    if (outcome == WORK_REJECTED && job->manner.quick && job->wanted != TIME_LIMIT) {
        job->manner.quick = false; // The quick path may be what led it astray.
        outcome = shrink_and_confirm(tester, job, found);
    }
    return outcome == WORK_REJECTED ? WORK_DONE : outcome;
}
