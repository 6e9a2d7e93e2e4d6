// Medians, spreads and confidence intervals, against values worked out from the formulas.
#include "tests/support/support.h"

#include "bench/comparison.h"
#include "bench/series.h"

#include <math.h>

static void expect_near(double got, double wanted, double tolerance) {
    if (!(fabs(got - wanted) <= tolerance))
        fail_msg("got %g, not %g", got, wanted);
}

TEST(quantiles_interpolate) {
    series timings = {.samples = (double[]){10, 20, 30, 50}, .count = 4};
    expect_near(series_median(&timings), 25, 1e-9);
    expect_near(series_spread(&timings), (35 - 17.5) / 2 / 25, 1e-9);
}

// Logarithms 0 to 4 have a variance of 2.5, so the difference of two such means has a variance of
// 1, with 8 degrees of freedom; tables give 2.306 for Student's t.
TEST(the_interval_is_that_of_welch) {
    double low[5], high[5];
    for (int i = 0; i < 5; i++) {
        low[i] = exp(i);
        high[i] = exp(i + 3);
    }
    time_ratio ratio = series_compare(&(series){.samples = high, .count = 5},
                                      &(series){.samples = low, .count = 5});
    expect_near(log(ratio.ratio), 3, 1e-9);
    expect_near(log(ratio.low), 3 - 2.306, 0.001);
    expect_near(log(ratio.high), 3 + 2.306, 0.001);
}

// Of the logarithms 0 to 8 and 99, those from 2 to 7 are kept. Winsorised, all ten have squares
// that sum to 42.5, so the variance of the mean is 42.5 / (6 * 5); t is 2.571 for 5 degrees.
TEST(from_ten_samples_up_the_interval_is_that_of_yuen) {
    double samples[10];
    for (int i = 0; i < 10; i++)
        samples[i] = exp(i < 9 ? i : 99);
    time_ratio ratio = series_compare(&(series){.samples = samples, .count = 10},
                                      &(series){.samples = (double[]){1, 1}, .count = 2});
    expect_near(log(ratio.ratio), 4.5, 1e-9);
    expect_near(log(ratio.high), 4.5 + 2.571 * sqrt(42.5 / 30), 0.002);
}

TEST(two_samples_have_the_t_of_one_degree) {
    time_ratio ratio = series_compare(&(series){.samples = (double[]){exp(-1), exp(1)}, .count = 2},
                                      &(series){.samples = (double[]){1, 1}, .count = 2});
    expect_near(log(ratio.high), 12.706, 0.001);
}

TEST(what_slows_a_whole_round_is_no_noise) {
    series slow = {
        .samples = (double[]){11, 22, 44}, .in_order = (double[]){44, 11, 22}, .count = 3};
    series fast = {
        .samples = (double[]){10, 20, 40}, .in_order = (double[]){40, 10, 20}, .count = 3};
    assert_true(series_compare(&slow, &fast).within_noise);
    time_ratio ratio = series_compare_by_round(&slow, &fast);
    assert_false(ratio.within_noise);
    expect_near(ratio.low, 1.1, 1e-6);
    fast.in_order = fast.samples;
    assert_true(series_compare_by_round(&slow, &fast).within_noise);
}

TEST(a_ratio_is_worded_with_no_factor_below_one) {
    static const struct {
        time_ratio compared;
        const char *words;
    } examples[] = {
        {{158, 150, 166}, "158x slower (150 to 166)"},
        {{0.000136, 0.000125, 0.00016}, "7353x faster (6250 to 8000)"},
        {{0.5, 0.05, 0.8}, "2.00x faster (1.25 to 20.0)"},
        {{1.01, 0.8, 1.3, true}, "within the noise (1.25x faster to 1.30x slower)"},
        {{1.05, 1.04, 1.06, true}, "within the noise (1.04x to 1.06x slower)"},
        {{0.95, 1 / 1.06, 1 / 1.04, true}, "within the noise (1.04x to 1.06x faster)"},
        {{0.25, 0, INFINITY, true}, "4.00x faster (no interval)"},
        {{9.999, 0, INFINITY, true}, "10.0x slower (no interval)"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        json_object *parent = json_object_new_object();
        ratio_put(parent, KEY_AGAINST_BASELINE, examples[i].compared, NULL);
        time_ratio saved;
        assert_true(ratio_read(json_member(parent, KEY_AGAINST_BASELINE), &saved));
        tl_text words = {0};
        text_add_ratio(&words, saved);
        assert_string_equal(words.data, examples[i].words);
        tl_text_free(&words);
        json_object_put(parent);
    }
}

TEST(one_sample_proves_nothing) {
    time_ratio ratio = series_compare(&(series){.samples = (double[]){9}, .count = 1},
                                      &(series){.samples = (double[]){1, 1}, .count = 2});
    assert_true(ratio.low < 1 && ratio.high > 1);
}

// Three repetitions, a little apart and out of order, around this many nanoseconds a case.
static void add_runs(json_object *result, const char *name, double nanoseconds) {
    static const double factors[] = {1.001, 0.999, 1};
    if (!json_member(result, KEY_BENCHMARKS))
        json_put_array(result, KEY_BENCHMARKS);
    for (size_t i = 0; i <= COUNT_OF(factors); i++) {
        json_object *run = json_put_object(json_member(result, KEY_BENCHMARKS), NULL);
        bool is_aggregate = i == COUNT_OF(factors);
        json_put_string(run, KEY_NAME, name);
        json_put_string(run, KEY_RUN_TYPE, is_aggregate ? "aggregate" : "iteration");
        json_put_real(run, KEY_ITEMS_PER_SECOND,
                      is_aggregate ? 1 : 1e9 / (nanoseconds * factors[i]));
    }
}

TEST(samples_are_read_sorted_and_without_aggregates) {
    json_object *result = json_object_new_object();
    add_runs(result, "1/kim/main.py/suite", 1000);
    series_list list = series_read(result);
    assert_int_equal(list.count, 1);
    assert_string_equal(list.items[0].contender, "kim/main.py");
    assert_int_equal(list.items[0].count, 3);
    for (size_t i = 0; i < 3; i++)
        expect_near(list.items[0].samples[i], 999 + (double)i, 0.01);
    series_free(&list);
    json_object_put(result);
}

static const json_object *summary_of(const json_object *result, size_t place) {
    return json_item(json_member(result, KEY_SUMMARY), place);
}

TEST(a_faster_solver_has_a_speed_up_above_one) {
    json_object *result = json_object_new_object();
    json_put_string(result, KEY_BASELINE, "plain");
    add_runs(result, "1/plain/wide", 400);
    add_runs(result, "1/tuned/wide", 100);
    add_runs(result, "1/plain/deep", 50);
    add_runs(result, "1/tuned/deep", 100);
    put_comparisons(result, NULL);
    expect_near(json_number(summary_of(result, 1), KEY_SPEED_UP), 4, 0.001);
    expect_near(json_number(summary_of(result, 3), KEY_SPEED_UP), 0.5, 0.001);
    const json_object *against = json_member(summary_of(result, 1), KEY_AGAINST_BASELINE);
    expect_near(json_number(against, KEY_RATIO), 0.25, 0.001);
    assert_true(json_number(against, KEY_LOW) < 0.25 && json_number(against, KEY_HIGH) > 0.25);
    assert_string_equal(json_string(against, KEY_AGAINST), "plain");
    assert_null(json_member(summary_of(result, 0), KEY_AGAINST_BASELINE));
    json_object_put(result);
}

TEST(programs_are_held_against_the_fastest_and_against_their_saved_run) {
    static const char *const paths[] = {"middle", "fast", "slow"};
    static const double times[] = {200, 100, 600}, earlier_times[] = {400, 95, 300};
    json_object *result = json_object_new_object(), *old = json_object_new_object();
    json_object *programs = json_put_array(result, KEY_PROGRAMS);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        char *name = string_format("1/%s/suite", paths[i]);
        json_put_string(json_put_object(programs, NULL), KEY_PATH, paths[i]);
        add_runs(result, name, times[i]);
        add_runs(old, name, earlier_times[i]);
        free(name);
    }
    put_comparisons(result, old);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const json_object *against =
            json_member(summary_of(result, i), KEY_AGAINST_FASTEST_PROGRAM);
        const json_object *change = json_member(summary_of(result, i), KEY_AGAINST_SAVED_RUN);
        expect_near(json_number(against, KEY_RATIO), i == 1 ? 0 : times[i] / times[1], 0.001);
        expect_near(json_number(change, KEY_RATIO), times[i] / earlier_times[i], 0.001);
        assert_int_equal(json_object_get_boolean(json_member(change, KEY_WITHIN_NOISE)), i == 1);
    }
    json_object_put(old);
    json_object_put(result);
}

TEST(a_saved_result_is_concluded_afresh_and_keeps_its_comparison_with_another) {
    json_object *result = json_tokener_parse(
        "{'baseline': 'plain', 'workloads': [{'name': 'wide', 'summary': 'few walls'}], 'summary': "
        "[{'contender': 'tuned', 'workload': 'wide', 'nanoseconds': 7, 'against_saved_run': "
        "{'ratio': 3}}]}");
    add_runs(result, "1/plain/wide", 400);
    add_runs(result, "1/tuned/wide", 100);
    put_comparisons(result, NULL);
    const json_object *entry = summary_of(result, 0);
    assert_int_equal(json_length(json_member(result, KEY_SUMMARY)), 2);
    expect_near(json_number(entry, KEY_NANOSECONDS), 100, 3);
    expect_near(json_number(json_member(entry, KEY_AGAINST_SAVED_RUN), KEY_RATIO), 3, 0);
    expect_near(json_number(json_member(entry, KEY_AGAINST_BASELINE), KEY_RATIO), 0.25, 0.001);
    assert_string_equal(json_string(entry, KEY_DESCRIPTION), "few walls");
    assert_string_equal(json_string(entry, KEY_KIND), "solver");
    json_object_put(result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quantiles_interpolate),
        cmocka_unit_test(the_interval_is_that_of_welch),
        cmocka_unit_test(from_ten_samples_up_the_interval_is_that_of_yuen),
        cmocka_unit_test(two_samples_have_the_t_of_one_degree),
        cmocka_unit_test(what_slows_a_whole_round_is_no_noise),
        cmocka_unit_test(a_ratio_is_worded_with_no_factor_below_one),
        cmocka_unit_test(a_saved_result_is_concluded_afresh_and_keeps_its_comparison_with_another),
        cmocka_unit_test(one_sample_proves_nothing),
        cmocka_unit_test(samples_are_read_sorted_and_without_aggregates),
        cmocka_unit_test(a_faster_solver_has_a_speed_up_above_one),
        cmocka_unit_test(programs_are_held_against_the_fastest_and_against_their_saved_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
