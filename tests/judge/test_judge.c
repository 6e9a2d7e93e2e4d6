// The engines of judge/, on built-in problems and on problems that are made to misbehave.
#include "tests/support/support.h"

#include "judge/stress/stress.h"
#include "judge/trial/confirm.h"
#include "problem/builtin/builtin.h"

#include <math.h>

static problem_model problem_of(const builtin_problem *builtin) {
    return problem_of_builtin(&(case_plan){.builtin = builtin});
}

// Returns how many cases of the search it takes to meet every fault. The corpus is left out, since
// it was made from those very faults.
static uint64_t cases_to_meet_every_fault(const problem_model *problem, uint64_t seed,
                                          uint64_t most) {
    problem_context context = problem_context_open(problem);
    test_case item = {0};
    bool *met = tl_allocate(problem->fault_count, sizeof *met);
    uint64_t cases = 0;
    for (size_t unmet = problem->fault_count; unmet && cases <= most; cases++) {
        assert_int_equal(problem_generate(&context, (case_draw){DRAW_SEARCH, seed, cases}, &item),
                         WORK_DONE);
        for (size_t fault = 0; fault < problem->fault_count; fault++) {
            if (!met[fault] &&
                problem->catalogue->try_fault(&context, fault, &item) == WORK_REJECTED) {
                met[fault] = true;
                unmet--;
            }
        }
    }
    free(met);
    test_case_free(&item);
    assert_true(problem_context_close(&context, &(tl_error){0}));
    return cases;
}

TEST(generated_cases_alone_meet_every_fault) {
    enum { MOST = 1000 };
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++) {
        problem_model problem = problem_of(builtin);
        for (uint64_t seed = 7; seed < 10; seed++)
            assert_in_range(cases_to_meet_every_fault(&problem, seed, MOST), 2, MOST);
        problem_close(&problem);
    }
}

static void solve_one_too_high(const tl_call *call, const void *input, tl_answer *answer) {
    call->problem->solvers[0]->solve(call, input, answer);
    answer->values[0]++;
}

static program program_of(const problem_model *problem, char *const *command) {
    program_request request = problem_request(problem, NULL);
    request.command = command;
    program tested;
    assert_true(program_build(&tested, &request, &(tl_error){0}));
    return tested;
}

static stress_result stress_command(const problem_model *problem, char *const *command,
                                    tl_error *error) {
    program tested = program_of(problem, command);
    stress_result result = {0};
    stress_run(&(stress_job){.problem = problem, .seed = 1, .budget = {20, INFINITY, 2, NULL}},
               &tested, &result, error);
    program_free(&tested);
    return result;
}

TEST(a_wrong_fastest_solver_is_no_finding) {
    tl_solver wrong = {.name = "wrong", .solve = solve_one_too_high};
    tl_problem marble = tl_marble;
    marble.solvers = (const tl_solver *const[]){tl_marble.solvers[0], &wrong, NULL};
    problem_model problem =
        problem_of(&(builtin_problem){&marble, builtin_of(&tl_marble)->lab, ""});
    tl_error error = {0};
    stress_result result =
        stress_command(&problem, (char *[]){getenv("TILTLAB"), "solve", "13460", NULL}, &error);
    assert_int_equal(error.kind, TL_FAILURE);
    assert_non_null(strstr(error.message, "solvers do not agree"));
    assert_false(failure_exists(&result.search.found));
    stress_result_free(&result);
    problem_close(&problem);
}

// A problem whose input is a word, and whose answer is that word again: `cat` is right.
static struct {
    const char *quick_answer; // In place of the right one.
    const char *simplified;   // What shrinking claims to have found.
    const char *faulty_input; // The problem's own files fail on it.
    work_outcome sure_outcome, check_outcome;
} echo;

static void *no_context(const problem_model *problem) {
    (void)problem;
    return NULL;
}

static work_outcome generate_word(problem_context *context, case_draw draw, test_case *out) {
    (void)context;
    tl_text_format(&out->input, "word%llu\n", (unsigned long long)draw.index);
    return WORK_DONE;
}

static work_outcome unless_broken(problem_context *context, work_outcome outcome) {
    if (outcome == WORK_BROKEN)
        tl_error_set(&context->error, TL_FAILURE, "it broke");
    return outcome;
}

static work_outcome answer_word(problem_context *context, test_case *item, answer_manner manner) {
    if (echo.faulty_input && strcmp(item->input.data, echo.faulty_input) == 0) {
        tl_error_set(&context->error, TL_BAD_INPUT, "the reference crashed");
        return WORK_BROKEN;
    }
    bool misled = manner == ANSWER_QUICKLY && echo.quick_answer;
    text_set(&item->expected, misled ? span_of(echo.quick_answer) : tl_text_span(&item->input));
    item->answered = true;
    return unless_broken(context, manner == ANSWER_SURELY ? echo.sure_outcome : WORK_DONE);
}

static work_outcome check_word(problem_context *context, const test_case *item, tl_span output,
                               output_source source) {
    (void)source;
    if (echo.check_outcome != WORK_DONE)
        return unless_broken(context, echo.check_outcome);
    return tl_span_equal(output, tl_text_span(&item->expected)) ? WORK_DONE : WORK_REJECTED;
}

static work_outcome simplify_word(problem_context *context, test_case *item,
                                  const simplify_job *job) {
    (void)context;
    (void)job;
    if (echo.simplified) {
        test_case_clear(item);
        tl_text_add(&item->input, echo.simplified);
    }
    return WORK_DONE;
}

static bool no_entry(problem_context *context, const test_case *item, tl_text *entry) {
    (void)context;
    (void)item;
    (void)entry;
    return false;
}

static const answer_source ECHO_TABLE = {
    .open_context = no_context, .close_context = free, .answer = answer_word, .check = check_word};
static const case_source ECHO_SOURCE = {
    .generate = generate_word, .write_entry = no_entry, .shrink = simplify_word};
static const problem_model ECHO = {.answers = &ECHO_TABLE,
                                   .source = &ECHO_SOURCE,
                                   .solver_names = {(char *[]){"echo", NULL}, 1},
                                   .seconds = 5,
                                   .megabytes = 256,
                                   .output_bytes = 1 << 20,
                                   .generates = true};

// Returns the kind of error, and checks what was found.
static tl_error_kind expect_finding(char *const *command, const char *input) {
    tl_error error = {0};
    stress_result result = stress_command(&ECHO, command, &error);
    assert_int_equal(failure_exists(&result.search.found), input != NULL);
    if (input)
        assert_string_equal(result.search.found.item.input.data, input);
    stress_result_free(&result);
    memset(&echo, 0, sizeof echo);
    return error.kind;
}

static char *const RIGHT[] = {"cat", NULL}, *const WRONG_ON_SEVENS[] = {"tr", "7", "8", NULL};
static char *const SLOW_ON_THE_FIRST[] = {"sh", "-c", "grep -q word0 && sleep 0.4; true", NULL};

TEST(a_finding_needs_a_sure_answer) {
    assert_int_equal(expect_finding(WRONG_ON_SEVENS, "word7\n"), TL_NO_ERROR);
    echo.quick_answer = "nonsense";
    assert_int_equal(expect_finding(RIGHT, NULL), TL_NO_ERROR);
    echo.sure_outcome = WORK_SKIPPED;
    assert_int_equal(expect_finding(WRONG_ON_SEVENS, NULL), TL_NO_ERROR);
}

TEST(what_is_broken_or_skipped_is_neither_a_pass_nor_a_finding) {
    echo.check_outcome = WORK_BROKEN;
    assert_int_equal(expect_finding(RIGHT, NULL), TL_FAILURE);
    echo.sure_outcome = WORK_BROKEN;
    assert_int_equal(expect_finding(WRONG_ON_SEVENS, NULL), TL_FAILURE);
    echo.sure_outcome = WORK_SKIPPED;
    assert_int_equal(expect_finding((char *[]){"true", NULL}, NULL), TL_BAD_INPUT);
}

TEST(a_shrunk_case_must_fail_afresh_and_in_the_same_way) {
    echo.simplified = "7\n";
    expect_finding(WRONG_ON_SEVENS, "7\n");
    echo.simplified = "1\n";
    expect_finding(WRONG_ON_SEVENS, "word7\n");
    echo.simplified = "crash\n";
    expect_finding((char *[]){"sh", "-c", "tr 7 8 | grep word", NULL}, "word7\n");
}

TEST(of_failures_on_two_threads_the_earlier_case_is_kept) {
    expect_finding(
        (char *[]){"sh", "-c", "if grep -q word0; then sleep 0.2; else sleep 1; fi", NULL},
        "word0\n");
    expect_finding(SLOW_ON_THE_FIRST, "word0\n");
}

TEST(of_a_finding_and_a_fault_of_the_problem_the_earlier_case_counts) {
    echo.faulty_input = "word1\n";
    assert_int_equal(expect_finding(SLOW_ON_THE_FIRST, "word0\n"), TL_NO_ERROR);
    echo.faulty_input = "word1\n";
    assert_int_equal(expect_finding(WRONG_ON_SEVENS, NULL), TL_BAD_INPUT);
}

TEST(the_search_behind_a_time_out_ends_after_a_count_of_slow_cases) {
    program tested = program_of(&ECHO, (char *[]){"sleep", "10", NULL});
    tested.limits.cpu_seconds = tested.limits.wall_seconds = 0.05;
    search_job job = {&ECHO, &tested, .given = &(test_cases){0}, .slowness = SLOWNESS_WAS_SEEN,
                      .budget = {20, INFINITY, 1}};
    g_auto(search_result) result = {0};
    assert_true(search_run(&job, &result, &(tl_error){0}));
    assert_int_equal(result.tally.slow, 6);
    program_free(&tested);
}

TEST(an_answer_that_is_kept_is_never_asked_for_again) {
    program tested = program_of(&ECHO, RIGHT);
    g_auto(test_case) item = {.answered = true};
    tl_text_add(&item.input, "question\n");
    tl_text_add(&item.expected, "another answer\n");
    g_auto(test_cases) cases = {0};
    test_cases_add(&cases, &item);
    stress_job job = {&ECHO,
                      .files = (char *[]){NULL},
                      .cases = &cases,
                      .keeps_answers = true,
                      .depth = STRESS_ONLY,
                      .budget = {1, INFINITY, 1}};
    g_auto(stress_result) result = {0};
    assert_true(stress_run(&job, &tested, &result, &(tl_error){0}));
    assert_int_equal(result.search.found.result.verdict, WRONG_ANSWER);
    program_free(&tested);
}

TEST(a_run_that_was_cut_off_gets_its_whole_time) {
    program tested = program_of(&ECHO, (char *[]){"sh", "-c", "sleep 0.5; cat", NULL});
    program_tester tester = tester_open(&ECHO, &tested);
    test_case item = {0};
    assert_int_equal(problem_draw(&tester.context, (case_draw){DRAW_SEARCH}, &item), WORK_DONE);
    case_outcome outcome = case_try(&tester, &item, (trial_manner){.quick = true, .cut_off = 0.05},
                                    FOLLOW_UP_TIME_OUTS);
    assert_int_equal(outcome.conclusion, CASE_PASSED);
    trial_free(&outcome.last);
    test_case_free(&item);
    assert_true(tester_close(&tester, &(tl_error){0}));
    program_free(&tested);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_cases_alone_meet_every_fault),
        cmocka_unit_test(a_wrong_fastest_solver_is_no_finding),
        cmocka_unit_test(a_finding_needs_a_sure_answer),
        cmocka_unit_test(what_is_broken_or_skipped_is_neither_a_pass_nor_a_finding),
        cmocka_unit_test(a_shrunk_case_must_fail_afresh_and_in_the_same_way),
        cmocka_unit_test(of_failures_on_two_threads_the_earlier_case_is_kept),
        cmocka_unit_test(of_a_finding_and_a_fault_of_the_problem_the_earlier_case_counts),
        cmocka_unit_test(the_search_behind_a_time_out_ends_after_a_count_of_slow_cases),
        cmocka_unit_test(an_answer_that_is_kept_is_never_asked_for_again),
        cmocka_unit_test(a_run_that_was_cut_off_gets_its_whole_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
