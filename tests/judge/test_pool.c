// The pool of workers under every search.
#include "tests/support/support.h"

#include "system/pool.h"

#include <unistd.h>

enum { ITEMS = 1000, JOBS = 4 };

static void count_items(pool_worker *worker, void *shared) {
    atomic_int *times = shared;
    while (pool_claim(worker)) {
        for (uint64_t i = 0; i < worker->count; i++)
            times[worker->item + i]++;
        pool_report(worker->pool, worker->count);
    }
}

TEST(each_item_is_claimed_once_also_in_batches) {
    atomic_int times[2 * ITEMS] = {0};
    worker_pool pool = {.budget = budget_of_count(ITEMS, JOBS), .next = 5, .batch = 64};
    assert_true(pool_run(&pool, count_items, times, NULL));
    for (int i = 0; i < 2 * ITEMS; i++)
        assert_int_equal(times[i], i >= 5 && i < ITEMS);
    assert_int_equal(pool.done, ITEMS - 5);
    assert_false(pool.ran_out_of_time);
}

TEST(with_no_time_only_the_least_is_done_and_that_is_told) {
    atomic_int times[ITEMS] = {0};
    worker_pool pool = {.budget = {ITEMS, 0, JOBS}, .at_least = 3};
    pool_run(&pool, count_items, times, NULL);
    assert_int_equal(pool.done, 3);
    assert_true(pool.ran_out_of_time);
}

// Item 2 is found first, while 0 and 1 are still in hand. Item 1 is a finding too.
static void find_out_of_order(pool_worker *worker, void *shared) {
    atomic_bool *was_given_up = shared;
    while (pool_claim(worker)) {
        while (worker->item < 2 && worker->pool->end > worker->item + 1)
            usleep(1000);
        was_given_up[worker->item] = worker->give_up_at == 0;
        pool_end_at(worker->pool, MAX(worker->item, 1));
    }
}

TEST(a_finding_ends_only_what_comes_after_it) {
    atomic_bool was_given_up[ITEMS] = {0};
    worker_pool pool = {.budget = budget_of_count(ITEMS, 3)};
    pool_run(&pool, find_out_of_order, was_given_up, NULL);
    assert_int_equal(pool.end, 1);
    assert_int_equal(pool.next, 3);
    assert_false(was_given_up[0] || was_given_up[1]);
    assert_false(pool_end_at(&pool, 2));
}

static void fail_on_odd_items(void *shared, uint64_t item, tl_error *error) {
    ++*(atomic_int *)shared;
    usleep(item == 1 ? 20000 : item == 9 ? 60000 : 0); // The lowest is neither first nor last.
    if (item % 2)
        tl_error_set(error, TL_BAD_INPUT, "item %d", (int)item);
}

TEST(of_separate_items_all_are_done_and_the_lowest_error_is_kept) {
    atomic_int done = 0;
    tl_error error = {0};
    assert_false(pool_each(budget_of_count(10, JOBS), fail_on_odd_items, &done, &error));
    assert_int_equal(done, 10);
    assert_string_equal(error.message, "item 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_item_is_claimed_once_also_in_batches),
        cmocka_unit_test(with_no_time_only_the_least_is_done_and_that_is_told),
        cmocka_unit_test(a_finding_ends_only_what_comes_after_it),
        cmocka_unit_test(of_separate_items_all_are_done_and_the_lowest_error_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
