// Runs the failing case again: as it is, and then test by test.
#include "judge/explain/experiments.h"

#include "judge/trial/differences.h"

enum { REPEATS = 4, REPEATS_OF_A_LARGE_CASE = 2, REPEATS_OF_A_VARYING_PROGRAM = 12 };
enum { MOST_TESTS = 200 };
static const double SHARE_FOR_REPEATS = 0.25, SHARE_FOR_TESTS = 0.5;

void try_again(const explain_job *job, survey *runs, explanation *why) {
    const trial *failed = &job->found->result;
    survey_begin(runs, SHARE_FOR_REPEATS * job->seconds);
    if (failed->verdict == TIME_LIMIT || failed->verdict == MEMORY_LIMIT)
        return;
    bool varies = program_varies(job->tested);
    uint32_t repeats = job->found->item.large ? REPEATS_OF_A_LARGE_CASE
                       : varies               ? REPEATS_OF_A_VARYING_PROGRAM
                                              : REPEATS;
    bool is_brief = failed->run.report.cpu_seconds < hang_seconds(job->tested) / 4;
    trial_manner manner = job->manner;
    manner.quick = false;
    for (uint32_t i = 1; i <= repeats && (i == 1 || is_brief || survey_may_go_on(runs)); i++) {
        manner.variation = failed->variation + i;
        g_auto(trial) again = trial_run(runs->testers, &job->found->item, manner);
        if (!ends_otherwise(job, &again))
            continue;
        tl_text_format(
            &why->observed[OBSERVED_UNSTABLE].text,
            _("The answer changes between runs on the same input (another run: %s). %s"),
            again.outcome == TRIAL_PASSED ? _("it passed") : tl_text_string(&again.detail),
            varies ? _("Look for a set of strings, whose order is new on every run, or for the use "
                       "of time or chance.")
                   : _("Look for memory that is never set, or for the use of time or chance."));
        return;
    }
}

typedef struct {
    const test_case *whole;
    size_t passed;
    tl_text answers; // Of those.
} split_tests;

static work_outcome draw_test(void *shared, surveyed_case *next) {
    const split_tests *tests = shared;
    problem_context *context = &next->tester->context;
    bool is_made = context->problem->source->split(context, tests->whole, next->number,
                                                   &next->item) == WORK_DONE &&
                   problem_answer(context, &next->item, ANSWER_QUICKLY) == WORK_DONE;
    return is_made ? WORK_DONE : WORK_REJECTED;
}

static bool take_test(void *shared, const surveyed_case *done) {
    split_tests *tests = shared;
    tests->passed += done->result.outcome == TRIAL_PASSED;
    tl_text_append(&tests->answers, tl_text_string(&done->item.expected),
                   done->item.expected.length);
    tl_text_add(&tests->answers, "\n");
    return done->result.outcome == TRIAL_PASSED;
}

// A problem may only guess where the tests part, so their answers must add up to that of the whole.
void try_tests_alone(const explain_job *job, survey *runs, explanation *why) {
    const case_source *source = job->problem->source;
    if (!source->split)
        return;
    split_tests tests = {&job->found->item};
    g_auto(test_case) one_more = {0};
    survey_begin(runs, SHARE_FOR_TESTS * job->seconds);
    runs->manner.quick = false;
    survey_run(runs, (survey_round){MOST_TESTS, draw_test, take_test, &tests});
    runs->manner = job->manner;
    if (tests.passed > 1 && is_answer_of(tests.whole, tl_text_span(&tests.answers)) &&
        source->split(&runs->testers->context, tests.whole, tests.passed, &one_more) ==
            WORK_REJECTED)
        tl_text_format(
            &why->observed[OBSERVED_STATE_BETWEEN_TESTS].text,
            _("Each of the %zu tests in this input passes when it is run alone. Look for "
              "what one test leaves to the next: an array, a queue or a counter that is "
              "not reset, input that is not read to its end, or an early exit."),
            tests.passed);
    tl_text_free(&tests.answers);
}
