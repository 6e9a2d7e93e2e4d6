#include "judge/grade/review.h"

#include "base/random.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include <math.h>

enum { BYTES_OF_OTHER_TESTS = 1 << 20, LONGEST_LIKE_A_TEST = 200, MOST_DRAWS = 1000 };
static const double DRAWING_SECONDS = 2;

static uint64_t signature_of_words(tl_span rest) {
    uint64_t signature = 0;
    for (tl_span word; (word = tl_span_word(&rest)).length;)
        signature = scramble(signature) ^ signature_of(word);
    return signature;
}

bool reviewer_hides(const reviewer *self, tl_span input) {
    int64_t is_hidden = false;
    return !self->shows_tests && memo_find(&self->hidden, signature_of_words(input), &is_hidden) &&
           is_hidden;
}

// Shrinking passes over hidden tests. The smallest failing case is often one of them.
static work_outcome admit(problem_context *context, const test_case *candidate) {
    const reviewer *self = (const reviewer *)context->problem;
    const case_source *usual = self->suite->problem->source;
    if (reviewer_hides(self, tl_text_span(&candidate->input)))
        return WORK_REJECTED;
    return usual->admit ? usual->admit(context, candidate) : WORK_DONE;
}

// A test has the answer by which the class was judged, also where no reference could give it.
static work_outcome answer(problem_context *context, test_case *item, answer_manner manner) {
    const reviewer *self = (const reviewer *)context->problem;
    int64_t place = 0;
    if (memo_find(&self->tests, signature_of(tl_text_span(&item->input)), &place)) {
        const test_case *test = &self->suite->cases.items[place];
        bool is_it = item->answered &&
                     tl_span_equal(tl_text_span(&item->input), tl_text_span(&test->input)) &&
                     tl_span_equal(tl_text_span(&item->expected), tl_text_span(&test->expected));
        test_case_release(test);
        if (is_it)
            return WORK_DONE;
    }
    return self->suite->problem->answers->answer(context, item, manner);
}

void reviewer_open(reviewer *self, const test_suite *suite, bool shows_tests) {
    *self = (reviewer){*suite->problem, *suite->problem->answers, *suite->problem->source, suite,
                       shows_tests};
    self->problem.answers = &self->table;
    self->problem.source = &self->source;
    self->source.admit = admit;
    self->table.answer = answer;
    for (size_t i = 0; i < suite->cases.count; i++) {
        const test_case *test = &suite->cases.items[i];
        uint64_t words = signature_of_words(tl_text_span(&test->input));
        int64_t is_hidden = true;
        memo_find(&self->hidden, words, &is_hidden);
        memo_set(&self->hidden, words, is_hidden && !test->is_sample);
        memo_set(&self->tests, signature_of(tl_text_span(&test->input)), (int64_t)i);
        test_case_release(test);
    }
}

void reviewer_close(reviewer *self) {
    memo_free(&self->tests);
    memo_free(&self->hidden);
}

static bool investigate(const reviewer *self, const program *tested, const test_cases *cases,
                        uint32_t variation, int jobs, stress_result *outcome, tl_error *error) {
    stress_job job = {.problem = &self->problem,
                      .seed = variation,
                      .files = (char *[]){NULL},
                      .cases = cases,
                      .shrinks_files = true,
                      .budget = {UINT64_MAX, INFINITY, jobs}};
    return stress_run(&job, tested, outcome, error);
}

// Behind a debug line, which fails every case, another test may show a real mistake.
static void add_other_tests(const test_suite *suite, const test_case *first, test_cases *cases) {
    size_t bytes = 0;
    for (size_t i = 0; i < suite->cases.count; i++) {
        const test_case *test = &suite->cases.items[i];
        size_t size = test->input.length + test->expected.length;
        if (test != first && bytes + size <= BYTES_OF_OTHER_TESTS) {
            test_cases_add(cases, test);
            bytes += size;
        }
    }
}

// That observation quotes what was printed on the first failing test, which may be its input.
static void unquote_extra_text(stress_result *outcome) {
    tl_text *text = &outcome->why.observed[OBSERVED_EXTRA_OUTPUT].text;
    if (text->length == 0)
        return;
    text_set(text,
             string_span(_("Beside its answer the program prints extra text. That alone makes "
                           "an output wrong: print nothing but the answer, or send the rest "
                           "to standard error.")));
    if (!outcome->is_only_extra)
        tl_text_format(text, "\n%s",
                       _("It is not the only mistake: this case fails with that text left out."));
}

// A long case that shrinking has hardly changed is still the test.
static bool gives_a_test_away(const reviewer *self, const stress_result *outcome) {
    const test_case *found = &outcome->search.found.item;
    int64_t is_hidden = true;
    if (memo_find(&self->hidden, signature_of_words(tl_text_span(&found->input)), &is_hidden))
        return is_hidden;
    return found->input.length > LONGEST_LIKE_A_TEST &&
           2 * found->input.length > outcome->bytes_before_shrinking;
}

// Adds a generated case that the program fails and that is no hidden test, if one turns up soon.
static void draw_failing_case(const reviewer *self, const program *tested, const judgement *judged,
                              test_cases *cases) {
    program_tester tester;
    tester_open(&tester, &self->problem, tested);
    g_auto(test_case) item = {0};
    case_draw draw = {.series = DRAW_SEARCH,
                      .not_large =
                          judged->verdict != TIME_LIMIT && judged->verdict != MEMORY_LIMIT};
    for (double end = clock_seconds() + DRAWING_SECONDS;
         draw.index < MOST_DRAWS && cases->count == 0 && clock_seconds() < end && !interrupted() &&
         tester.context.error.kind == TL_NO_ERROR;
         draw.index++) {
        if (problem_draw(&tester.context, draw, &item) != WORK_DONE ||
            reviewer_hides(self, tl_text_span(&item.input)))
            continue;
        g_auto(trial) tried = trial_run(
            &tester, &item, (trial_manner){.quick = true, .variation = judged->variation});
        if (tried.outcome == TRIAL_FAILED)
            test_cases_add(cases, &item);
    }
    tester_close(&tester, &(tl_error){0});
}

// What was found from the test stands if nothing comes of this.
static void review_another_case(const reviewer *self, const program *tested,
                                const judgement *judged, int jobs, review *result) {
    g_auto(test_cases) cases = {0};
    if (judged->failed_sample)
        test_cases_add(&cases, judged->failed_sample);
    else if (self->problem.generates && (self->problem.references.count || !self->problem.place))
        draw_failing_case(self, tested, judged, &cases);
    stress_result other = {0};
    result->may_be_shown =
        cases.count &&
        investigate(self, tested, &cases, judged->variation, jobs, &other, &(tl_error){0}) &&
        failure_exists(&other.search.found) &&
        !reviewer_hides(self, tl_text_span(&other.search.found.item.input));
    stress_result_free(result->may_be_shown ? &result->outcome : &other);
    if (result->may_be_shown)
        result->outcome = other;
}

bool review_failure(const reviewer *self, const program *tested, const judgement *judged, int jobs,
                    review *result, tl_error *error) {
    stress_result *outcome = &result->outcome;
    test_cases cases = {0};
    test_cases_add(&cases, judged->failed_case);
    if (verdict_is_on_output(judged->verdict))
        add_other_tests(self->suite, judged->failed_case, &cases);
    bool ran = investigate(self, tested, &cases, judged->variation, jobs, outcome, error);
    test_cases_free(&cases);
    if (!failure_exists(&outcome->search.found))
        return ran;
    result->may_be_shown = self->shows_tests || !gives_a_test_away(self, outcome);
    if (!self->shows_tests)
        unquote_extra_text(outcome);
    if (ran && !result->may_be_shown)
        review_another_case(self, tested, judged, jobs, result);
    return ran;
}
