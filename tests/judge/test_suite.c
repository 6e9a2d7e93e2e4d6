// How a suite's cases are chosen from its candidates.
#include "tests/support/support.h"

#include "judge/suite/select.h"

// Only the last of many dull candidates catches the fault.
TEST(a_fault_that_is_left_out_does_not_guide_the_choice) {
    enum { COUNT = 3 * SUITE_SIZE, FAULTS = 70 };
    problem_model problem = {.faults = (problem_fault[FAULTS]){{0}}, .fault_count = FAULTS};
    candidate_list all = {&problem, (candidate[COUNT]){{0}}, COUNT};
    g_autoptr(GArray) none = numbers_new(), first = numbers_new(), last = numbers_new();
    numbers_add(first, 0);
    numbers_add(last, FAULTS - 1);
    for (size_t i = 0; i < COUNT; i++)
        all.items[i].catches = all.items[i].features = none;
    all.items[1].catches = first;
    all.items[COUNT - 1].catches = last;
    size_t count = 0;
    g_autofree choice *chosen = select_cases(&all, &count);
    assert_int_equal(count, SUITE_SIZE);
    assert_int_equal(chosen[1].place, COUNT - 1);
    assert_int_equal(chosen[1].target, FAULTS - 1);
    assert_false(caught_when_left_out(&all, FAULTS - 1));
    assert_true(caught_when_left_out(&all, 0));

    for (size_t i = 0; i < 2 * (size_t)SUITE_SIZE; i++)
        all.items[i].purpose = "fixed";
    free(select_cases(&all, &count));
    assert_true(count > 2 * (size_t)SUITE_SIZE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_that_is_left_out_does_not_guide_the_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
