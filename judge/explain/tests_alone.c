// Runs each test of the failing case by itself, to see whether one leaves something to the next.
#include "judge/explain/experiments.h"

#include "cases/spec/explain/structure.h"

#include <ctype.h>

enum { MOST_TESTS = 200 };
static const double SHARE_OF_THE_JOB = 0.5;

typedef struct {
    const failure *found;
    // Of each test in its input. Where there must always be ten tests, only the first one counts.
    size_t copies;
    size_t passed;
    tl_span answer_left, output_left; // Of the whole, after the words for those that passed.
    bool numbers_differ,
        others_differ; // In that output so far: the numbers of tests, and the rest.
} split_tests;

// REJECTED: there are no more. SKIPPED: it cannot be made.
static work_outcome make_test(problem_context *context, const split_tests *tests, size_t number,
                              test_case *out) {
    const case_source *source = context->problem->source;
    if (source->split)
        return source->split(context, &tests->found->item, number, out);
    spec_values values = {0};
    const spec_description *spec = source->read_values(context, &tests->found->item, &values);
    work_outcome outcome = WORK_REJECTED;
    if (spec && number < spec_test_count(spec, &values)) {
        spec_keep_test(spec, &values, number, tests->copies);
        outcome = source->write_values(context, &values, out);
        outcome = outcome == WORK_DONE || outcome == WORK_SKIPPED ? WORK_DONE : WORK_SKIPPED;
    }
    spec_values_free(&values);
    return outcome;
}

static work_outcome draw_test(void *shared, surveyed_case *next) {
    problem_context *context = &next->tester->context;
    bool is_made = make_test(context, shared, next->number, &next->item) == WORK_DONE &&
                   problem_answer(context, &next->item, ANSWER_QUICKLY) == WORK_DONE;
    return is_made ? WORK_DONE : WORK_REJECTED;
}

// Whether a word such as "#1", from a test that comes first, is `word` when so many come before.
static bool is_renumbered(tl_span alone, size_t before, tl_span word) {
    int start = 0;
    while ((size_t)start < alone.length && !isdigit((unsigned char)alone.data[start]))
        start++;
    if ((size_t)start == alone.length || alone.data[start] > '1')
        return false;
    g_autofree char *moved =
        string_format("%.*s%zu%.*s", start, alone.data, before + (size_t)(alone.data[start] - '0'),
                      (int)alone.length - start - 1, alone.data + start + 1);
    return tl_span_equal(string_span(moved), word);
}

// The tests may be a guess, so their answers must add up to that of the whole. One word in each may
// be its number.
static bool take_test(void *shared, const surveyed_case *done) {
    split_tests *tests = shared;
    tl_span answer = tl_text_span(&done->item.expected), output = trial_output(&done->result);
    size_t words = word_count(answer) / tests->copies, renumbered = 0;
    bool is_right = words && (done->result.outcome == TRIAL_PASSED || tests->copies > 1);
    for (size_t i = 0; i < words && is_right; i++) {
        tl_span alone = tl_span_word(&answer), in_whole = tl_span_word(&tests->answer_left);
        bool is_number = !tl_span_equal(alone, in_whole);
        bool differs = !tl_span_equal(in_whole, tl_span_word(&tests->output_left));
        is_right = (!is_number || (words > 1 && !renumbered++ &&
                                   is_renumbered(alone, tests->passed, in_whole))) &&
                   (tests->copies == 1 || tl_span_equal(alone, tl_span_word(&output)));
        tests->numbers_differ |= differs && is_number;
        tests->others_differ |= differs && !is_number;
    }
    tests->passed += is_right;
    return is_right;
}

// Zero if the tests cannot be told apart.
static size_t copies_needed(problem_context *context, const failure *found) {
    const case_source *source = context->problem->source;
    if (source->split || !source->read_values)
        return source->split != NULL;
    spec_values values = {0};
    g_auto(test_case) written = {0};
    const spec_description *spec = source->read_values(context, &found->item, &values);
    size_t count = spec ? spec_test_count(spec, &values) : 0;
    bool may_be_alone = count > 1 && spec_test_count_may_change(spec) &&
                        make_test(context, &(split_tests){found, 1}, 0, &written) == WORK_DONE;
    spec_values_free(&values);
    return may_be_alone ? 1 : count > 1 ? count : 0;
}

static void observe_tests(const split_tests *tests, tl_text *out) {
    tl_text_format(out,
                   tests->copies == 1
                       ? _("Each of the %zu tests in this input passes when it is run alone.")
                       : _("Each of the %zu tests in this input gets the right answer when it "
                           "comes first."),
                   tests->passed);
    bool only_misnumbers = tests->found->result.verdict == WRONG_ANSWER && tests->numbers_differ &&
                           !tests->others_differ && word_count(tests->output_left) == 0;
    tl_text_format(out, " %s",
                   only_misnumbers
                       ? _("Together they get the right answers too, but under the wrong numbers.")
                       : _("Look for what one test leaves to the next: an array, a queue or a "
                           "counter that is not reset, input that is not read to its end, or an "
                           "early exit."));
}

void try_tests_alone(const explain_job *job, survey *runs, explanation *why) {
    const failure *found = job->found;
    problem_context *context = &runs->testers->context;
    if (!found->item.answered || problem_is_interactive(job->problem))
        return;
    survey_begin(runs, SHARE_OF_THE_JOB * job->seconds);
    split_tests tests = {found, copies_needed(context, found),
                         .answer_left = tl_text_span(&found->item.expected),
                         .output_left = trial_output(&found->result)};
    if (tests.copies == 0)
        return;
    runs->manner.quick = false;
    survey_run(runs, (survey_round){MOST_TESTS, draw_test, take_test, &tests});
    runs->manner = job->manner;
    g_auto(test_case) one_more = {0};
    if (tests.passed > 1 && word_count(tests.answer_left) == 0 &&
        make_test(context, &tests, tests.passed, &one_more) == WORK_REJECTED)
        observe_tests(&tests, &why->observed[OBSERVED_STATE_BETWEEN_TESTS].text);
}
