// Growing: which bounds it reaches, in which ways, and for how many runs of the validator.
#include "tests/support/support.h"

#include "base/random.h"
#include "cases/growing/grow.h"
#include "tests/problems/shrinking/formats.h"

enum { SMALL_HIGH, LARGE_HIGH, LARGE_RANDOM, SMALL_LOW, ASCENDING, DESCENDING, MANY_TESTS = 7 };
enum { MEGABYTE = 1 << 20 };

static struct {
    text_grower *grower;
    format *read;
    bool silent;
    size_t runs, large_runs, stop_at;
    tl_text grown;
    reader result;
} run;

static legality validate(void *context, tl_span text, tl_text *complaint) {
    (void)context;
    run.large_runs += text.length > 10000;
    if (++run.runs == run.stop_at)
        return TEXT_STOP;
    if (!run.read)
        return signature_of(text) % 3 ? TEXT_LEGAL : TEXT_ILLEGAL;
    reader in = read_case(run.read, text, run.silent ? NULL : complaint);
    free(in.values);
    return in.legal ? TEXT_LEGAL : TEXT_ILLEGAL;
}

static bool grows(format *read, const char *slashed, int way, size_t most_bytes) {
    tl_text base = lines_of(slashed);
    run.read = read;
    run.runs = run.large_runs = 0;
    bool grew = text_grow(run.grower, tl_text_span(&base), way, 5, most_bytes,
                          &(case_validator){NULL, validate}, &run.grown);
    assert_false(grew && tl_span_equal(tl_text_span(&base), tl_text_span(&run.grown)));
    assert_in_range(run.grown.length, 0, most_bytes);
    tl_text_free(&base);
    return grew;
}

// All the values of the grown case.
static const int64_t *grown(format *read, const char *slashed, int way) {
    assert_true(grows(read, slashed, way, MEGABYTE));
    free(run.result.values);
    run.result = read_case(read, tl_text_span(&run.grown), NULL);
    assert_true(run.result.legal);
    return run.result.values;
}

static size_t times_of(int64_t value) {
    size_t times = 0;
    for (size_t i = 0; i < run.result.count; i++)
        times += run.result.values[i] == value;
    return times;
}

static size_t rises(void) {
    size_t count = 0;
    for (size_t i = 2; i < run.result.count; i++)
        count += run.result.values[i - 1] < run.result.values[i];
    return count;
}

static int with_complaints(void **state) {
    (void)state;
    run.grower = grower_new();
    return 0;
}

static int in_silence(void **state) {
    run.silent = true;
    return with_complaints(state);
}

static int forget_run(void **state) {
    (void)state;
    grower_free(run.grower);
    tl_text_free(&run.grown);
    free(run.result.values);
    memset(&run, 0, sizeof run);
    return 0;
}

static const char TWELVE[] = "12/3 19 4 4 11 7 1 16 2 9 13 5/";

TEST(numbers_reach_both_bounds_in_a_small_case) {
    assert_int_equal(grown(array_format, TWELVE, SMALL_HIGH)[0], 12);
    assert_int_equal(times_of(BILLION), 12);
    grown(array_format, TWELVE, SMALL_LOW);
    assert_int_equal(times_of(-BILLION), 12);
    grown(two_arrays_format, "3/5 6 5/1 1 8/", SMALL_HIGH);
    assert_int_equal(times_of(1234567), 3);
    assert_int_equal(times_of(INT64_MAX / 2), 3);
}

TEST(an_array_reaches_its_length_in_every_order) {
    grown(array_format, TWELVE, LARGE_HIGH);
    assert_int_equal(times_of(BILLION), LONGEST);
    assert_in_range(run.large_runs, 1, run.silent ? 9 : 1);
    assert_int_equal(grown(array_format, TWELVE, LARGE_RANDOM)[0], LONGEST);
    assert_in_range(rises(), LONGEST / 3, 2 * LONGEST / 3);
    grown(array_format, TWELVE, ASCENDING);
    assert_int_equal(rises(), LONGEST - 1);
    assert_int_equal(grown(array_format, TWELVE, DESCENDING)[0], LONGEST);
    assert_int_equal(rises(), 0);
}

TEST(bounds_are_remembered) {
    grown(two_arrays_format, "3/5 6 5/1 1 8/", LARGE_HIGH);
    size_t first_runs = run.runs;
    assert_int_equal(grown(two_arrays_format, "4/9 2 2 7/3 0 3 1/", LARGE_HIGH)[0], LONGEST);
    assert_in_range(run.runs, 1, first_runs / 3);
    assert_in_range(run.large_runs, 1, 2);
}

TEST(grids_grow_on_both_sides) {
    const int64_t *maze = grown(maze_format, "3 4/..#./.S../#.../", LARGE_RANDOM);
    assert_int_equal(maze[0] * maze[1], 300 * 200);
    const int64_t *table = grown(table_format, "3 3/1 2 0/4 4 4/0 0 1/", LARGE_HIGH);
    assert_int_equal(table[0] * table[1], 100 * 100);
    assert_int_equal(times_of(9), 100 * 100);
    assert_int_equal(grown(distances_format, "3/0 2 5/2 0 4/5 4 0/", LARGE_RANDOM)[0], 150);
}

TEST(distinct_values_stay_distinct) {
    assert_int_equal(grown(permutation_format, "5/2 5 1 4 3/", LARGE_RANDOM)[0], LONGEST);
    assert_in_range(rises(), LONGEST / 3, 2 * LONGEST / 3);
    assert_int_equal(grown(permutation_format, "4/1 2 3 4/", LARGE_RANDOM)[0], LONGEST);
    assert_int_equal(grown(rising_format, "4/1 5 6 19/", LARGE_HIGH)[1], BILLION - LONGEST + 1);
}

TEST(trees_become_paths_and_stars) {
    const char *tree = "5/7 7 9 8 6/2 1/2 3/5 3/4 2/";
    assert_int_equal(grown(tree_format, tree, LARGE_HIGH)[0], LONGEST);
    assert_int_equal(times_of(1), 1);
    assert_int_equal(times_of(LONGEST / 2), 2);
    grown(tree_format, tree, ASCENDING);
    assert_in_range(times_of(1), LONGEST - 1, 2 * LONGEST);
    assert_int_equal(grown(tree_format, tree, LARGE_RANDOM)[0], LONGEST);
}

TEST(a_simple_connected_graph_gets_all_its_edges) {
    for (int way = LARGE_HIGH; way <= LARGE_RANDOM; way++) {
        const int64_t *graph = grown(graph_format, "5 6/1 2/3 2/4 5/1 5/2 4/3 1/", way);
        assert_int_equal(graph[0], 1000);
        assert_int_equal(graph[1], 5000);
    }
}

TEST(ranges_follow_their_array) {
    const char *base = "6/4 8 15 16 23 4/4/1 3/2 2/4 6/2 5/";
    assert_int_equal(grown(ranges_format, base, LARGE_HIGH)[5001], 3000);
    assert_int_equal(times_of(1), 3000);
    assert_int_equal(times_of(5000), 3001);
    assert_int_equal(grown(ranges_format, base, LARGE_RANDOM)[5001], 3000);
    assert_in_range(times_of(1), 0, 100);
}

TEST(words_grow_with_a_length_or_without) {
    assert_int_equal(grown(counted_word_format, "5/hello/", LARGE_RANDOM)[0], LONGEST);
    grown(word_format, "abba/", LARGE_HIGH);
    assert_int_equal(times_of('b'), LONGEST);
}

TEST(tests_become_many_or_one_large) {
    const char *base = "3/2 1/5 6/1 2/4 3/7 8 9 7/1 4/2 2/3 1/1 0/9/";
    assert_int_equal(grown(tests_format, base, MANY_TESTS)[0], 500);
    const int64_t *large = grown(tests_format, base, LARGE_RANDOM);
    assert_int_equal(large[1] * large[2], 1000 * 1000);
    assert_int_equal(grown(ended_tests_format, "2/1 2/3 4/3/5 6/8 7/1 1/0/", LARGE_HIGH)[0], 50);
}

static void ended_pairs_format(reader *in) {
    for (int64_t first = 1; first;) {
        first = read_number(in, 0, 99, ' ');
        read_number(in, first > 0, first ? 99 : 0, '\n');
    }
    insist(in, in->count <= 2002);
}

TEST(rows_grow_before_the_mark_that_ends_them) {
    grown(ended_pairs_format, "1 2/7 4/3 3/9 1/0 0/", LARGE_HIGH);
    assert_int_equal(times_of(99), 2000);
}

TEST(the_bytes_are_a_limit) {
    for (size_t bytes = 1000; bytes <= 100000; bytes *= 10) {
        assert_true(grows(array_format, TWELVE, LARGE_HIGH, bytes));
        assert_in_range(run.grown.length, bytes * 3 / 4, bytes);
    }
    assert_false(grows(array_format, TWELVE, LARGE_HIGH, 5));
}

static void careless_format(reader *in) {
    int32_t wrapped = (int32_t)read_number(in, INT64_MIN, INT64_MAX, '\n');
    insist(in, wrapped >= -BILLION && wrapped <= BILLION);
}

static void boundless_format(reader *in) {
    read_number(in, 0, INT64_MAX, '\n');
}

TEST(a_careless_validator_is_not_taken_at_its_word) {
    assert_int_equal(grown(careless_format, "5/", SMALL_HIGH)[0], BILLION);
    assert_int_equal(grown(boundless_format, "5/", SMALL_HIGH)[0], BILLION);
}

TEST(nothing_is_asked_after_a_stop) {
    for (run.stop_at = 1; run.stop_at < 10; run.stop_at++) {
        assert_false(grows(array_format, TWELVE, LARGE_HIGH, MEGABYTE));
        assert_int_equal(run.runs, run.stop_at);
    }
}

TEST(any_bytes_give_only_accepted_texts) {
    static const char *const PIECES[] = {"0",
                                         "1",
                                         "2",
                                         "3",
                                         " ",
                                         " ",
                                         " ",
                                         "/",
                                         "/",
                                         "/",
                                         "\r/",
                                         "-",
                                         ".",
                                         "ab",
                                         "-9223372036854775807",
                                         "9223372036854775807"};
    for (uint64_t seed = 0; seed < 1500; seed++) {
        dice random = dice_for(seed, 0);
        tl_text base = {0};
        for (int count = roll_below(&random, 50); count; count--)
            tl_text_add(&base, PIECES[roll_below(&random, seed % 2 ? COUNT_OF(PIECES) : 10)]);
        if (grows(NULL, tl_text_string(&base), (int)(seed % GROWTH_WAYS), 2000))
            assert_int_equal(validate(NULL, tl_text_span(&run.grown), NULL), TEXT_LEGAL);
        tl_text_free(&base);
    }
}

#define CASE(name, manner)                                                                         \
    { #name " " #manner, name, manner, forget_run, NULL }
#define BOTH(name) CASE(name, with_complaints), CASE(name, in_silence)

int main(void) {
    const struct CMUnitTest tests[] = {
        BOTH(numbers_reach_both_bounds_in_a_small_case),
        BOTH(an_array_reaches_its_length_in_every_order),
        CASE(bounds_are_remembered, in_silence),
        BOTH(grids_grow_on_both_sides),
        BOTH(distinct_values_stay_distinct),
        BOTH(trees_become_paths_and_stars),
        BOTH(a_simple_connected_graph_gets_all_its_edges),
        BOTH(ranges_follow_their_array),
        BOTH(words_grow_with_a_length_or_without),
        BOTH(tests_become_many_or_one_large),
        BOTH(rows_grow_before_the_mark_that_ends_them),
        CASE(the_bytes_are_a_limit, with_complaints),
        CASE(a_careless_validator_is_not_taken_at_its_word, in_silence),
        CASE(nothing_is_asked_after_a_stop, with_complaints),
        CASE(any_bytes_give_only_accepted_texts, in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
