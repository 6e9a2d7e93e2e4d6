// Medians, spreads and confidence intervals, against values worked out from the formulas.
#include "tests/unit/support.h"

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

TEST(one_sample_proves_nothing) {
    time_ratio ratio = series_compare(&(series){.samples = (double[]){9}, .count = 1},
                                      &(series){.samples = (double[]){1, 1}, .count = 2});
    assert_true(ratio.low < 1 && ratio.high > 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quantiles_interpolate),
        cmocka_unit_test(the_interval_is_that_of_welch),
        cmocka_unit_test(one_sample_proves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
