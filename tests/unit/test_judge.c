// The engines of judge/, on built-in tasks and on tasks that are made to misbehave.
#include "tests/unit/support.h"

#include "judge/confirm.h"
#include "judge/stress.h"
#include "judge/suite/select.h"
#include "task/builtin/builtin.h"

#include <math.h>

static task task_of(const builtin_problem *builtin) {
    return builtin_task(&(case_plan){.builtin = builtin});
}

// Returns how many cases of the search it takes to meet every fault. The corpus is left out, since
// it was made from those very faults.
static uint64_t cases_to_meet_every_fault(const task *problem, uint64_t seed, uint64_t most) {
    task_context context = task_context_open(problem);
    task_case item = {0};
    bool *met = tl_allocate(problem->fault_count, sizeof *met);
    uint64_t cases = 0;
    for (size_t unmet = problem->fault_count; unmet && cases <= most; cases++) {
        assert_int_equal(task_generate(&context, (case_draw){DRAW_SEARCH, seed, cases}, &item),
                         TASK_DONE);
        for (size_t fault = 0; fault < problem->fault_count; fault++) {
            if (!met[fault] && problem->table->try_fault(&context, fault, &item) == TASK_REJECTED) {
                met[fault] = true;
                unmet--;
            }
        }
    }
    free(met);
    task_case_free(&item);
    assert_true(task_context_close(&context, &(tl_error){0}));
    return cases;
}

TEST(generated_cases_alone_meet_every_fault) {
    enum { MOST = 1000 };
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++) {
        task problem = task_of(builtin);
        for (uint64_t seed = 7; seed < 10; seed++)
            assert_in_range(cases_to_meet_every_fault(&problem, seed, MOST), 2, MOST);
        task_close(&problem);
    }
}

static void solve_one_too_high(const tl_call *call, const void *input, tl_answer *answer) {
    call->problem->solvers[0]->solve(call, input, answer);
    answer->values[0]++;
}

static program program_of(const task *problem, char *const *command) {
    program_request request = task_request(problem, NULL);
    request.command = command;
    program tested;
    assert_true(program_build(&tested, &request, &(tl_error){0}));
    return tested;
}

static stress_result stress_command(const task *problem, char *const *command, tl_error *error) {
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
    task problem = task_of(&(builtin_problem){&marble, builtin_of(&tl_marble)->lab, ""});
    tl_error error = {0};
    stress_result result =
        stress_command(&problem, (char *[]){getenv("TILTLAB"), "solve", "13460", NULL}, &error);
    assert_int_equal(error.kind, TL_FAILURE);
    assert_non_null(strstr(error.message, "solvers do not agree"));
    assert_false(failure_exists(&result.search.found));
    stress_result_free(&result);
    task_close(&problem);
}

// A task whose input is a word, and whose answer is that word again: `cat` is right.
static struct {
    const char *quick_answer; // In place of the right one.
    const char *simplified;   // What shrinking claims to have found.
    task_outcome sure_outcome, check_outcome;
} echo;

static void *no_context(const task *problem) {
    (void)problem;
    return NULL;
}

static task_outcome generate_word(task_context *context, case_draw draw, task_case *out) {
    (void)context;
    tl_text_format(&out->input, "word%llu\n", (unsigned long long)draw.index);
    return TASK_DONE;
}

static task_outcome unless_broken(task_context *context, task_outcome outcome) {
    if (outcome == TASK_BROKEN)
        tl_error_set(&context->error, TL_FAILURE, "it broke");
    return outcome;
}

static task_outcome answer_word(task_context *context, task_case *item, answer_manner manner) {
    bool misled = manner == ANSWER_QUICKLY && echo.quick_answer;
    text_set(&item->expected, misled ? span_of(echo.quick_answer) : tl_text_span(&item->input));
    item->answered = true;
    return unless_broken(context, manner == ANSWER_SURELY ? echo.sure_outcome : TASK_DONE);
}

static task_outcome check_word(task_context *context, const task_case *item, tl_span output,
                               output_source source) {
    (void)source;
    if (echo.check_outcome != TASK_DONE)
        return unless_broken(context, echo.check_outcome);
    return tl_span_equal(output, tl_text_span(&item->expected)) ? TASK_DONE : TASK_REJECTED;
}

static task_outcome simplify_word(task_context *context, task_case *item, const simplify_job *job) {
    (void)context;
    (void)job;
    if (echo.simplified) {
        task_case_clear(item);
        tl_text_add(&item->input, echo.simplified);
    }
    return TASK_DONE;
}

static const task_table ECHO_TABLE = {.open_context = no_context,
                                      .close_context = free,
                                      .generate = generate_word,
                                      .answer = answer_word,
                                      .check = check_word,
                                      .simplify = simplify_word};
static const task ECHO = {.table = &ECHO_TABLE,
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

TEST(a_finding_needs_a_sure_answer) {
    assert_int_equal(expect_finding(WRONG_ON_SEVENS, "word7\n"), TL_NO_ERROR);
    echo.quick_answer = "nonsense";
    assert_int_equal(expect_finding(RIGHT, NULL), TL_NO_ERROR);
    echo.sure_outcome = TASK_SKIPPED;
    assert_int_equal(expect_finding(WRONG_ON_SEVENS, NULL), TL_NO_ERROR);
}

TEST(what_is_broken_or_skipped_is_neither_a_pass_nor_a_finding) {
    echo.check_outcome = TASK_BROKEN;
    assert_int_equal(expect_finding(RIGHT, NULL), TL_FAILURE);
    echo.sure_outcome = TASK_BROKEN;
    assert_int_equal(expect_finding(WRONG_ON_SEVENS, NULL), TL_FAILURE);
    echo.sure_outcome = TASK_SKIPPED;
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
}

TEST(a_run_that_was_cut_off_gets_its_whole_time) {
    program tested = program_of(&ECHO, (char *[]){"sh", "-c", "sleep 0.5; cat", NULL});
    tester bench;
    tester_open(&bench, &ECHO, &tested);
    task_case item = {0};
    assert_int_equal(task_draw(&bench.context, (case_draw){DRAW_SEARCH}, &item), TASK_DONE);
    case_outcome outcome = case_try(&bench, &item, (trial_manner){.quick = true, .cut_off = 0.05},
                                    FOLLOW_UP_TIME_OUTS);
    assert_int_equal(outcome.conclusion, CASE_PASSED);
    trial_free(&outcome.last);
    task_case_free(&item);
    assert_true(tester_close(&bench, &(tl_error){0}));
    program_free(&tested);
}

// Only the last of many dull candidates catches the fault.
TEST(a_fault_that_is_left_out_does_not_guide_the_choice) {
    enum { COUNT = 3 * SUITE_SIZE, FAULTS = 70 };
    task problem = {.faults = (task_fault[FAULTS]){{0}}, .fault_count = FAULTS};
    candidate_pool pool = {&problem, (candidate[COUNT]){{0}}, COUNT};
    pool.items[COUNT - 1].catches = (number_list){(int[]){FAULTS - 1}, 1};
    pool.items[1].catches = (number_list){(int[]){0}, 1};
    size_t count = 0;
    choice *chosen = select_cases(&pool, &count);
    assert_int_equal(count, SUITE_SIZE);
    assert_int_equal(chosen[1].place, COUNT - 1);
    assert_int_equal(chosen[1].target, FAULTS - 1);
    free(chosen);
    assert_false(caught_when_left_out(&pool, FAULTS - 1));
    assert_true(caught_when_left_out(&pool, 0));

    for (size_t i = 0; i < 2 * (size_t)SUITE_SIZE; i++)
        pool.items[i].purpose = "fixed";
    free(select_cases(&pool, &count));
    assert_true(count > 2 * (size_t)SUITE_SIZE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_cases_alone_meet_every_fault),
        cmocka_unit_test(a_wrong_fastest_solver_is_no_finding),
        cmocka_unit_test(a_finding_needs_a_sure_answer),
        cmocka_unit_test(what_is_broken_or_skipped_is_neither_a_pass_nor_a_finding),
        cmocka_unit_test(a_shrunk_case_must_fail_afresh_and_in_the_same_way),
        cmocka_unit_test(of_failures_on_two_threads_the_earlier_case_is_kept),
        cmocka_unit_test(a_run_that_was_cut_off_gets_its_whole_time),
        cmocka_unit_test(a_fault_that_is_left_out_does_not_guide_the_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
