// Runs the failing case again: as it is, and then test by test.
#include "judge/explain/experiments.h"

#include "base/translation.h"
#include "problem/compare/compare.h"
#include "system/clock.h"

enum { REPEATS = 4, REPEATS_OF_A_VARYING_PROGRAM = 12, MOST_TESTS = 200 };
static const double SHARE_FOR_REPEATS = 0.25;

static void observe_change(const trial *other, bool by_variation, observation *seen) {
    const char *advice =
        by_variation
            ? _("Look for a set of strings, whose order is new on every run, or for the use "
                "of time or chance.")
            : _("Look for memory that is never set, or for the use of time or chance.");
    tl_text_format(
        &seen->text, _("The answer changes between runs on the same input (another run: %s). %s"),
        other->outcome == TRIAL_PASSED ? _("it passed") : tl_text_string(&other->detail), advice);
}

void try_again(const explain_job *job, program_tester *tester, explanation *why) {
    const trial *failed = &job->found->result;
    if (failed->verdict == TIME_LIMIT || failed->verdict == MEMORY_LIMIT)
        return;
    bool varies = program_varies(job->tested);
    bool is_brief = failed->run.report.cpu_seconds < hang_seconds(job->tested) / 4;
    uint32_t repeats = varies && is_brief ? REPEATS_OF_A_VARYING_PROGRAM : REPEATS;
    double deadline = clock_seconds() + SHARE_FOR_REPEATS * job->seconds;
    trial_manner manner = job->manner;
    manner.quick = false;
    for (uint32_t i = 1; i <= repeats && !explanation_has(why, OBSERVED_UNSTABLE) &&
                         (i == 1 || is_brief || clock_seconds() < deadline);
         i++) {
        manner.variation = failed->variation + i;
        g_auto(trial) again = trial_run(tester, &job->found->item, manner);
        if (again.outcome != TRIAL_BROKEN && !again.was_cut_off &&
            !trials_end_alike(&again, failed))
            observe_change(&again, varies, &why->observed[OBSERVED_UNSTABLE]);
    }
}

static bool passes_alone(const explain_job *job, program_tester *tester, test_case *test) {
    if (problem_answer(&tester->context, test, ANSWER_QUICKLY) != WORK_DONE)
        return false;
    trial_manner manner = job->manner;
    manner.quick = false;
    g_auto(trial) alone = trial_run(tester, test, manner);
    return alone.outcome == TRIAL_PASSED;
}

// A problem may only guess where the tests part, so their answers must add up to that of the whole.
void try_tests_alone(const explain_job *job, program_tester *tester, explanation *why) {
    const case_source *source = job->problem->source;
    const test_case *whole = &job->found->item;
    g_auto(test_case) test = {0};
    g_auto(tl_text) answers = {0};
    work_outcome split = source->split ? WORK_DONE : WORK_SKIPPED;
    size_t count = 0;
    double deadline = clock_seconds() + job->seconds;
    while (split == WORK_DONE &&
           (split = source->split(&tester->context, whole, count, &test)) == WORK_DONE) {
        if (++count > MOST_TESTS || (count > 2 && clock_seconds() > deadline) ||
            !passes_alone(job, tester, &test))
            split = WORK_SKIPPED;
        tl_text_append(&answers, tl_text_string(&test.expected), test.expected.length);
        tl_text_add(&answers, "\n");
    }
    if (split == WORK_REJECTED && count > 1 &&
        tokens_agree(tl_text_span(&whole->expected), tl_text_span(&answers)))
        tl_text_format(
            &why->observed[OBSERVED_STATE_BETWEEN_TESTS].text,
            _("Each of the %zu tests in this input passes when it is run alone. Look for "
              "what one test leaves to the next: an array, a queue or a counter that is "
              "not reset, input that is not read to its end, or an early exit."),
            count);
}
