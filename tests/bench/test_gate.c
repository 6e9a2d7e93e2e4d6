// The gate of bench --fail-above, on prepared results.
#include "tests/support/support.h"

#include "bench/comparison.h"
#include "bench/gate.h"
#include "bench/likeness.h"

#include <math.h>

typedef struct {
    json_object *now, *old;
} two_runs;

// From the members of each, in json-c's lenient syntax.
static two_runs runs_with(const char *now, const char *old) {
    char *first = string_format("{'benchmarks': [], %s}", now),
         *second = string_format("{'benchmarks': [], %s}", old);
    two_runs runs = {json_tokener_parse(first), json_tokener_parse(second)};
    assert_true(runs.now && runs.old);
    free(first);
    free(second);
    return runs;
}

// Five repetitions, each `step` times as long as the one before.
static void add_noisy(json_object *result, const char *name, double nanoseconds, double step,
                      double own_nanoseconds) {
    for (int i = -2; i <= 2; i++) {
        json_object *run = json_put_object(json_member(result, KEY_BENCHMARKS), NULL);
        json_put_string(run, KEY_NAME, name);
        json_put_real(run, KEY_ITEMS_PER_SECOND, 1e9 / (nanoseconds * pow(step, i)));
        if (own_nanoseconds > 0)
            json_put_real(run, KEY_TIME_WITHOUT_START_UP, own_nanoseconds * pow(step, i));
    }
}

static void add_change(two_runs runs, const char *name, double ratio) {
    add_noisy(runs.old, name, 100, 1.001, 0);
    add_noisy(runs.now, name, 100 * ratio, 1.001, 0);
}

static gate_verdict decide(two_runs runs, double percent) {
    put_comparisons(runs.now, runs.old);
    put_doubts(runs.now, runs.old);
    return put_gate(runs.now, runs.old, (gate_rule){.percent = percent});
}

static size_t listed(two_runs runs, const char *key) {
    return json_length(json_member(json_member(runs.now, KEY_GATE), key));
}

static bool noted(two_runs runs, const char *words) {
    return strstr(json_object_get_string(json_member(runs.now, KEY_NOTES)), words);
}

static void release(two_runs runs) {
    json_object_put(runs.now);
    json_object_put(runs.old);
}

TEST(a_slowdown_fails_if_it_is_beyond_both_the_limit_and_the_noise) {
    static const struct {
        double ratio, step, percent;
        size_t slower, unclear;
    } examples[] = {
        {1.16, 1.001, 15, 1, 0}, {1.14, 1.001, 15, 0, 0}, {0.2, 1.001, 15, 0, 0},
        {1.3, 1.3, 15, 0, 1},    {1, 1.3, 15, 0, 1},      {3, 1.3, 15, 1, 0},
        {1.08, 1.001, 5, 0, 1},  {1.11, 1.001, 0, 1, 0},  {1.9, 1.001, 100, 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        two_runs runs = runs_with("", "");
        add_change(runs, "1/steady/wide", 1);
        add_noisy(runs.old, "1/tuned/wide", 100, examples[i].step, 0);
        add_noisy(runs.now, "1/tuned/wide", 100 * examples[i].ratio, examples[i].step, 0);
        assert_int_equal(decide(runs, examples[i].percent + 0.5),
                         examples[i].slower ? GATE_FAILED : GATE_PASSED);
        assert_int_equal(listed(runs, KEY_SLOWER), examples[i].slower);
        assert_int_equal(listed(runs, KEY_UNCLEAR), examples[i].unclear);
        release(runs);
    }
}

TEST(rows_of_one_run_alone_are_listed) {
    two_runs runs = runs_with("", "");
    add_noisy(runs.old, "1/gone/wide", 100, 1.001, 0);
    add_noisy(runs.now, "1/new/wide", 100, 1.001, 0);
    assert_int_equal(decide(runs, 15), GATE_UNDECIDED);
    add_change(runs, "1/kept/wide", 1);
    assert_int_equal(decide(runs, 15), GATE_PASSED);
    assert_int_equal(listed(runs, KEY_NOT_TIMED), 1);
    assert_int_equal(listed(runs, KEY_NOT_COMPARED), 1);
    release(runs);
}

TEST(one_repetition_decides_nothing) {
    two_runs runs = runs_with("", "");
    add_change(runs, "1/tuned/wide", 9);
    json_object_array_del_idx(json_member(runs.now, KEY_BENCHMARKS), 1, 4);
    assert_int_equal(decide(runs, 15), GATE_UNDECIDED);
    release(runs);
}

TEST(unlike_runs_are_noted_and_the_worst_decide_nothing) {
    static const struct {
        const char *now, *old, *note;
        gate_verdict verdict;
    } examples[] = {
        {"'processor': 'A'", "'processor': 'B'", "made on B, and this one on A", GATE_UNDECIDED},
        {"'processor': 'A'", "", "does not name its processor", GATE_FAILED},
        {"'optimised': true", "'optimised': false", "only one of the two", GATE_UNDECIDED},
        {"'workloads': [{'name': 'wide', 'cases': 5}]",
         "'workloads': [{'name': 'wide', 'cases': 6}]", "wide had other cases", GATE_UNDECIDED},
        {"'programs': [{'path': 'mine'}], 'input_sha256': 'a'", "'input_sha256': 'b'",
         "timed other cases", GATE_UNDECIDED},
        {"'programs': [{'path': 'mine'}], 'cases': 3", "'cases': 4", "timed other cases",
         GATE_UNDECIDED},
        {"'other_load': 0.5", "", "50% of the machine during this run", GATE_FAILED},
        {"", "'other_load': 0.5", "50% of the machine during the saved run", GATE_FAILED},
        {"'baseline': 'mine'", "", "mine ran 2.00x slower", GATE_FAILED},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        two_runs runs = runs_with(examples[i].now, examples[i].old);
        add_change(runs, "1/mine/wide", 2);
        assert_int_equal(decide(runs, 15), examples[i].verdict);
        assert_true(noted(runs, examples[i].note));
        release(runs);
    }
}

TEST(like_runs_get_no_note) {
    const char *members =
        "'processor': 'A', 'optimised': true, 'other_load': 0.1, 'baseline': 'plain'";
    two_runs runs = runs_with(members, members);
    add_change(runs, "1/plain/wide", 1.05);
    add_change(runs, "1/tuned/wide", 2);
    assert_int_equal(decide(runs, 15), GATE_FAILED);
    assert_int_equal(json_length(json_member(runs.now, KEY_NOTES)), 0);
    release(runs);
}

TEST(programs_are_gated_without_their_start_up_too_and_solvers_beside_them_never) {
    for (int factor = 1; factor <= 2; factor++) {
        const char *members = "'programs': [{'path': 'my.cpp'}]";
        two_runs runs = runs_with(members, members);
        add_change(runs, "1/built-in/suite", 3);
        add_noisy(runs.old, "1/my.cpp/suite", 1000, 1.001, 50);
        add_noisy(runs.now, "1/my.cpp/suite", 950 + 50 * factor, 1.001, 50 * factor);
        assert_int_equal(decide(runs, 15), factor == 1 ? GATE_PASSED : GATE_FAILED);
        assert_int_equal(listed(runs, KEY_SLOWER), factor - 1);
        assert_true(noted(runs, "built-in solvers ran 3.00x slower"));
        release(runs);
    }
}

TEST(a_damaged_saved_run_is_refused) {
    static const char *const damaged[] = {
        "7",
        "{'name': '1/a/b'}",
        "{'name': '1/a/b', 'items_per_second': 0}",
        "{'name': '1/a/b', 'items_per_second': NaN}",
        "{'name': '1/a/b', 'items_per_second': 1e-320}",
        "{'name': '1/a/b', 'items_per_second': 'fast'}",
        "{'name': '1/a/b', 'items_per_second': 1, 'time_without_start_up': -1}",
        "{'name': 'b', 'items_per_second': 1}",
    };
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        two_runs runs = runs_with("", "");
        tl_error error = {0};
        add_change(runs, "1/a/b", 1);
        assert_true(gate_check_saved_run(runs.old, "old.json", &error));
        json_put(json_member(runs.old, KEY_BENCHMARKS), NULL, json_tokener_parse(damaged[i]));
        assert_false(gate_check_saved_run(runs.old, "old.json", &error));
        assert_non_null(strstr(error.message, "old.json: benchmarks[5]"));
        release(runs);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slowdown_fails_if_it_is_beyond_both_the_limit_and_the_noise),
        cmocka_unit_test(rows_of_one_run_alone_are_listed),
        cmocka_unit_test(one_repetition_decides_nothing),
        cmocka_unit_test(unlike_runs_are_noted_and_the_worst_decide_nothing),
        cmocka_unit_test(like_runs_get_no_note),
        cmocka_unit_test(
            programs_are_gated_without_their_start_up_too_and_solvers_beside_them_never),
        cmocka_unit_test(a_damaged_saved_run_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
