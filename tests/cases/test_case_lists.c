// Lists of cases whose texts lie on disk, and the bound on a pool of them.
#include "tests/support/support.h"

#include "judge/suite/candidates.h"

enum { CASE_BYTES = 1 << 20, CASES = 40, ODD_ONE = 30 }; // More than one file takes.

static void make_case(test_case *item, size_t number, size_t bytes) {
    test_case_clear(item);
    tl_text_repeat(&item->input, (char)('0' + number), bytes);
    tl_text_repeat(&item->expected, (char)('1' + number), bytes / 8);
    tl_text_repeat(&item->recipe, (char)('2' + number), bytes / 16);
    item->answered = item->large = true;
}

static void assert_alike(const test_case *listed, const test_case *made) {
    assert_true(strcmp(listed->input.data, made->input.data) == 0);
    assert_true(tl_span_equal(tl_text_span(&listed->expected), tl_text_span(&made->expected)));
    assert_true(tl_span_equal(tl_text_span(&listed->recipe), tl_text_span(&made->recipe)));
}

TEST(a_case_on_disk_outlives_its_first_list_and_is_replaced_in_one_list_alone) {
    test_cases first = {0}, second = {0};
    test_case item = {0};
    for (size_t i = 0; i < CASES; i++) {
        make_case(&item, i, CASE_BYTES);
        test_cases_add(&second, test_cases_add(&first, &item));
    }
    assert_non_null(first.items[ODD_ONE].files.input);
    assert_ptr_equal(first.items[ODD_ONE].input.data, second.items[ODD_ONE].input.data);
    tl_text_add(&item.expected, "longer");
    test_cases_replace(&first, ODD_ONE, &item);
    assert_alike(&first.items[ODD_ONE], &item);
    test_cases_free(&first);
    for (size_t i = 0; i < CASES; i++) {
        make_case(&item, i, CASE_BYTES);
        assert_alike(&second.items[i], &item);
    }
    test_case_free(&item);
    test_cases_free(&second);
}

static work_outcome generate(problem_context *context, case_draw draw, test_case *out) {
    (void)context;
    make_case(out, draw.index, 16);
    out->large = draw.index != ODD_ONE + 1;
    return draw.series == DRAW_LANDMARK ? WORK_REJECTED : WORK_DONE;
}

static void features(problem_context *context, const test_case *item,
                     uint8_t counters[CASE_FEATURES]) {
    (void)context;
    counters[*item->input.data == '0' + ODD_ONE] = 1;
}

static size_t candidates_kept(size_t bytes_before) {
    answer_source table = {.close_context = free};
    case_source source = {.generate = generate, .features = features};
    problem_model problem = {
        .answers = &table, .source = &source, .generates = true, .pool_size = CASES};
    test_suite suite = {.problem = &problem};
    suite_builder builder = {.suite = &suite,
                             .context = {.problem = &problem},
                             .candidates = {.problem = &problem, .size = 8},
                             .bytes = bytes_before};
    assert_true(candidates_gather(&builder, &(suite_recipe){.size = 8}));
    size_t count = builder.candidates.count;
    suite_builder_close(&builder, &(tl_error){0});
    return count;
}

TEST(an_ample_pool_takes_only_cases_that_are_small_or_show_something_new) {
    assert_int_equal(candidates_kept(0), CASES);
    assert_int_equal(candidates_kept(1 << 30), 11 + 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_case_on_disk_outlives_its_first_list_and_is_replaced_in_one_list_alone),
        cmocka_unit_test(an_ample_pool_takes_only_cases_that_are_small_or_show_something_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
