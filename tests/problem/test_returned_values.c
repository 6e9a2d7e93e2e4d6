// Comparing what functions return.
#include "tests/support/support.h"

#include "base/memory.h"
#include "problem/compare/difference.h"

// With no words, they must count as the same.
static void expect_said(comparison how, const char *expected, const char *got, const char *words) {
    how.by_value = true;
    difference found = outputs_compare(&how, string_span(expected), string_span(got));
    g_auto(tl_text) said = {0};
    difference_describe(string_span(expected), string_span(got), &found, &said);
    assert_string_equal(tl_text_string(&said), words);
    assert_int_equal(found.kind == NO_DIFFERENCE, !*words);
}

TEST(spelling_does_not_count) {
    static const char *const same[][2] = {{"[1,[2,3]]", " [ 1.0, (2, 3e0,) ]\r\n"},
                                          {"\"가/😀\"", "\"\\uac00\\/\\ud83d\\ude00\""},
                                          {"[true,null,\"a\"]", "[True, None, 'a']"},
                                          {"0", "-0.0"},
                                          {"0", "-0"},
                                          {"Infinity", "inf"}};
    for (size_t i = 0; i < COUNT_OF(same); i++)
        expect_said((comparison){0}, same[i][0], same[i][1], "");
}

TEST(a_difference_is_placed) {
    expect_said((comparison){0}, "true", "1", "expected true, found 1");
    expect_said((comparison){0}, "\"1\"", "1", "expected \"1\", found 1");
    expect_said((comparison){0}, "\"a b\"", "\"a  b\"", "expected \"a b\", found \"a  b\"");
    expect_said((comparison){0}, "[[1],[2,3]]", "[[1],[2,4]]", "[1][1]: expected 3, found 4");
    expect_said((comparison){0}, "[[1],[2]]", "[[1,7],[2]]",
                "[0][1]: expected the end of the list, found 7");
    expect_said((comparison){0}, "[[1],[2]]", "[[1]]",
                "[1]: expected a list, found the end of the list");
    expect_said((comparison){0}, "[1]", "[1,2]", "[1]: expected the end of the list, found 2");
    expect_said((comparison){0}, "3", "", "expected 3, found no value");
    expect_said((comparison){0}, "3", "undefined\n", "expected 3, found undefined");
    expect_said((comparison){0}, "3", "3\n3\n", "line 2, \"3\", is one too many");
}

TEST(only_reals_have_a_tolerance) {
    expect_said((comparison){0}, "0.3", "0.300001", "");
    expect_said((comparison){0}, "2", "1.9999999", "");
    expect_said((comparison){0}, "0.3", "0.3001", "expected 0.3, found 0.3001");
    expect_said((comparison){.tolerance = 1e-3}, "0.3", "0.3001", "");
    expect_said((comparison){.tolerance = 1e-9}, "0.3", "0.300001", "expected 0.3, found 0.300001");
    expect_said((comparison){0}, "1000000", "1000000.5", "expected 1000000, found 1000000.5");
    expect_said((comparison){0}, "1000000.0", "1000001", "expected 1000000.0, found 1000001");
    expect_said((comparison){.returns_reals = true}, "1000000", "1000001", "");
    expect_said((comparison){.returns_wholes = true}, "2", "1.9999999",
                "expected 2, found 1.9999999");
    expect_said((comparison){0}, "1000000000000000001", "1e+18",
                "expected 1000000000000000001, found 1e+18");
    expect_said((comparison){0}, "1000000000000000000000001", "1000000000000000000000002",
                "expected 1000000000000000000000001, found 1000000000000000000000002");
    expect_said((comparison){0}, "1.5", "NaN", "expected 1.5, found NaN");
}

TEST(any_order_is_that_of_the_outer_list) {
    const comparison any = {.any_order = true};
    expect_said(any, "[[1,2],[10],[9]]", "[[9.0],[10],[1,2]]", "");
    expect_said(any, "[[1,2]]", "[[2,1]]", "the list lacks [1,2]");
    expect_said(any, "[1,2]", "[2,1,1]", "in the list, 1 is one too many");
    const comparison plain = {.by_value = true};
    assert_true(small_differences_of(&plain, string_span("[1,2]"), string_span("[2,1]")).order);
    assert_false(differences_exist(
        small_differences_of(&plain, string_span("[1,2]"), string_span("[2,2]"))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spelling_does_not_count),
        cmocka_unit_test(a_difference_is_placed),
        cmocka_unit_test(only_reals_have_a_tolerance),
        cmocka_unit_test(any_order_is_that_of_the_outer_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
