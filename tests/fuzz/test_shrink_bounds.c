// What ends the shrinking of a built-in problem's case.
#include "tests/support/support.h"

#include "fuzz/shrink.h"

#include <math.h>

typedef struct {
    int calls, stop_at;
    bool stop;
} call_counter;

static bool never_fails(void *context, const void *input) {
    call_counter *counter = context;
    counter->stop = ++counter->calls == counter->stop_at;
    return input == NULL;
}

static int calls_within(uint64_t candidates, int stop_at, double seconds, bool is_in_time) {
    g_autofree void *input = case_of(&tl_marble, "5 7/#######/#R...B#/#.#.#.#/#..O..#/#######");
    call_counter counter = {.stop_at = stop_at};
    shrink_job job = {builtin_of(&tl_marble),   never_fails,          &counter, seconds,
                      .candidates = candidates, .stop = &counter.stop};
    assert_int_equal(shrink_case(&job, input), is_in_time);
    return counter.calls;
}

TEST(a_count_or_the_caller_ends_it_and_time_says_when_it_does) {
    assert_true(calls_within(0, 0, INFINITY, true) > 7);
    assert_int_equal(calls_within(7, 0, INFINITY, true), 7);
    assert_int_equal(calls_within(0, 3, INFINITY, true), 3);
    assert_int_equal(calls_within(7, 0, 0, false), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_count_or_the_caller_ends_it_and_time_says_when_it_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
