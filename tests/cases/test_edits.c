// Shrinking with a validator and no description: by a draft of the case, and by lines and words.
#include "tests/support/support.h"

#include "base/random.h"
#include "cases/draft/draft.h"
#include "cases/reduce.h"
#include "cases/spec/edit/shrink.h"
#include "cases/spec/parse/parse.h"
#include "cases/spec/text/read.h"
#include "cases/spec/text/write.h"
#include "system/memo.h"
#include "tests/problems/shrinking/formats.h"

typedef bool mistake(const reader *in);

// The one shrinking that a test is about.
static struct {
    format *read;
    mistake *fails;
    bool (*text_fails)(const char *text); // For cases that no format reads.
    const char *example; // NULL, or one more for the draft, as a generator would give.
    bool is_plain;       // No draft is made.
    tl_text best, kept;
    memo seen;
    size_t tries, legal_tries, bytes, stop_at;
} run;

static candidate_outcome outcome_of(tl_span candidate) {
    if (run.text_fails)
        return run.text_fails(candidate.data) ? CANDIDATE_FAILS : CANDIDATE_PASSES;
    reader in = read_case(run.read, candidate, NULL);
    bool fails = in.legal && run.fails(&in);
    free(in.values);
    if (!in.legal)
        return CANDIDATE_ILLEGAL;
    return fails ? CANDIDATE_FAILS : CANDIDATE_PASSES;
}

static candidate_outcome attempt(void *context, tl_span candidate) {
    (void)context;
    bool is_new = memo_add(&run.seen, signature_of(candidate));
    run.tries += is_new;
    if (run.is_plain)
        assert_true(is_new && text_is_simpler(candidate, tl_text_span(&run.kept)));
    run.bytes += candidate.length;
    if (run.stop_at && run.tries >= run.stop_at)
        return CANDIDATE_STOP;
    candidate_outcome outcome = outcome_of(candidate);
    run.legal_tries += is_new && outcome != CANDIDATE_ILLEGAL;
    if (outcome == CANDIDATE_FAILS) {
        tl_text_truncate(&run.kept, 0);
        tl_text_append(&run.kept, candidate.data, candidate.length);
    }
    return outcome;
}

static draft_answer ask(void *context, tl_span text, tl_text *complaint) {
    (void)context;
    reader in = read_case(run.read, text, complaint);
    free(in.values);
    return in.legal ? DRAFT_LEGAL : DRAFT_ILLEGAL;
}

static candidate_outcome attempt_values(void *spec, const spec_values *values) {
    g_auto(tl_text) text = {0};
    spec_write(spec, values, &text);
    return attempt(NULL, tl_text_span(&text));
}

static void shrink_by_draft(void) {
    tl_span text = tl_text_span(&run.best),
            samples[] = {text, span_of(run.example ? run.example : "")};
    g_auto(input_draft) draft = {0};
    tl_error error = {0};
    draft_description(&(draft_request){samples, run.example ? 2 : 1, &(draft_validator){NULL, ask}},
                      &draft, &error);
    g_autoptr(spec_description) spec =
        spec_parse(&(spec_request){"draft", tl_text_span(&draft.text)}, NULL, &error);
    assert_string_equal(error.message, "");
    g_autoptr(spec_plan) plan = spec_plan_make(spec);
    spec_values values = {0};
    assert_true(spec_validate(spec, text, READ_EXACTLY, &values, NULL));
    spec_shrink(plan, &values, &(spec_shrink_job){attempt_values, spec, 3000});
    spec_values_free(&values);
    text_set(&run.best, tl_text_span(&run.kept));
}

// Takes the case, and returns the result with '/' for the ends of lines.
static const char *shrunk(format *read, mistake *fails, tl_text start) {
    run.read = read;
    run.fails = fails;
    run.tries = run.legal_tries = run.bytes = 0;
    memo_free(&run.seen);
    tl_text_free(&run.best);
    run.best = start;
    tl_text_truncate(&run.kept, 0);
    tl_text_append(&run.kept, start.data, start.length);
    assert_int_equal(outcome_of(tl_text_span(&start)), CANDIDATE_FAILS);
    if (!run.is_plain)
        shrink_by_draft();
    if (run.is_plain || run.best.length < 200)
        text_reduce(&run.best, &(case_attempts){NULL, attempt});
    assert_true(tl_span_equal(tl_text_span(&run.best), tl_text_span(&run.kept)));
    text_replace(&run.best, "\n", "/");
    return tl_text_string(&run.best);
}

static int forget_run(void **state) {
    (void)state;
    tl_text_free(&run.best);
    tl_text_free(&run.kept);
    memo_free(&run.seen);
    memset(&run, 0, sizeof run);
    return 0;
}

static void add_row(tl_text *text, dice *random, int count, int least, int most) {
    for (int i = 1; i <= count; i++)
        tl_text_number(text, roll_between(random, least, most), i < count ? ' ' : '\n');
}

TEST(the_order_is_strict) {
    assert_true(text_is_simpler(span_of("99"), span_of("100")));
    assert_true(text_is_simpler(span_of("19"), span_of("20")));
    assert_true(text_is_simpler(span_of("#."), span_of("##")));
    assert_false(text_is_simpler(span_of("##"), span_of("#.")));
    assert_false(text_is_simpler(span_of("20"), span_of("20")));
}

static bool greed_fails(const reader *in) {
    const int64_t *items = in->values + 2;
    int64_t count = in->values[0], room = in->values[1], greedy = 0;
    int64_t *best = tl_allocate((size_t)room + 1, sizeof *best);
    for (int64_t i = 0; i < count; i++)
        for (int64_t weight = room; weight >= items[2 * i]; weight--)
            if (best[weight - items[2 * i]] + items[2 * i + 1] > best[weight])
                best[weight] = best[weight - items[2 * i]] + items[2 * i + 1];
    int64_t optimum = best[room];
    free(best);
    bool seen[100] = {0};
    for (int64_t turn = 0; turn < count; turn++) {
        int64_t top = -1;
        for (int64_t i = 0; i < count; i++)
            if (!seen[i] &&
                (top < 0 || items[2 * i + 1] * items[2 * top] > items[2 * top + 1] * items[2 * i]))
                top = i;
        seen[top] = true;
        greedy += items[2 * top] <= room ? items[2 * top + 1] : 0;
        room -= items[2 * top] <= room ? items[2 * top] : 0;
    }
    return greedy != optimum;
}

TEST(every_greedy_knapsack_comes_down_to_two_items) {
    run.read = knapsack_format;
    run.fails = greed_fails;
    for (uint64_t seed = 0, found = 0; found < 12; seed++) {
        dice random = dice_for(seed, 0);
        int count = roll_between(&random, 15, 30);
        tl_text start = {0};
        tl_text_format(&start, "%d %d\n", count, roll_between(&random, 50, 900));
        for (int item = 0; item < count; item++)
            add_row(&start, &random, 2, 1, 100);
        if (outcome_of(tl_text_span(&start)) != CANDIDATE_FAILS) {
            tl_text_free(&start);
            continue;
        }
        found++;
        const char *result = shrunk(knapsack_format, greed_fails, start);
        if (strtol(result, NULL, 10) != 2 || run.legal_tries > 1500)
            fail_msg("seed %d: %s after %zu tries", (int)seed, result, run.legal_tries);
    }
}

static bool has_diagonal_walls(const reader *in) {
    size_t columns = (size_t)in->values[1];
    for (size_t cell = 0; 2 + cell + columns + 1 < in->count; cell++)
        if ((cell + 1) % columns && in->values[2 + cell] == '#' &&
            in->values[2 + cell + columns + 1] == '#')
            return true;
    return false;
}

TEST(a_maze_loses_rows_and_columns) {
    tl_text start = lines_of("6 7/..#...#/.S...../#...#.#/..#..#./#....../..#.#.#/");
    assert_int_equal(strlen(shrunk(maze_format, has_diagonal_walls, start)), strlen("2 2/#./S#/"));
    assert_memory_equal(run.best.data, "2 2/", 4);
    assert_in_range(run.tries, 1, 150);
}

static bool has_seven(const reader *in) {
    for (size_t i = 2; i < in->count; i++)
        if (in->values[i] == 7)
            return true;
    return false;
}

TEST(a_table_with_equal_sides_and_columns_first) {
    tl_text start = lines_of("5 5/1 2 3 4 5/0 -1 3 4 2/1 9 7 8 1/2 2 2 2 2/-1 0 1 0 4/");
    assert_string_equal(shrunk(table_format, has_seven, start), "2 2/0 7/0 0/");
}

TEST(a_square_loses_a_row_with_its_column) {
    tl_text start = lines_of("5/0 2 3 4 5/2 0 6 7 8/3 6 0 9 1/4 7 9 0 2/5 8 1 2 0/");
    assert_string_equal(shrunk(distances_format, has_seven, start), "2/0 7/7 0/");
}

static bool pair_overflows(const reader *in) {
    size_t count = (size_t)in->values[0];
    for (size_t i = 1; i <= count; i++)
        if (in->values[i] > 40 && in->values[count + i] < -5000000000)
            return true;
    return false;
}

TEST(two_arrays_share_a_count_and_long_numbers_fall) {
    tl_text start = lines_of("6/5 90 77 3 12 64/1 88 -4000000000000000000 -7000000000 5 6/");
    assert_string_equal(shrunk(two_arrays_format, pair_overflows, start), "1/41/-6000000000/");
}

// A test with a 98 spoils any later one with a 99.
static bool keeps_state(const reader *in) {
    bool spoilt = false;
    for (size_t start = 1; start < in->count;) {
        size_t count = (size_t)in->values[start];
        bool spoils = false;
        for (size_t i = 0; i < count; i++) {
            if (spoilt && in->values[start + 2 + i] == 99)
                return true;
            spoils |= in->values[start + 2 + i] == 98;
        }
        spoilt |= spoils;
        start += 2 + count + 2 * (size_t)in->values[start + 1];
    }
    return false;
}

TEST(thirty_tests_come_down_to_the_two_that_matter) {
    run.example = "3\n3 1\n5 6 9\n1 3\n4 2\n7 8 9 7\n1 4\n2 2\n1 0\n9\n";
    for (uint64_t seed = 0; seed < 3; seed++) {
        dice random = dice_for(seed, 0);
        tl_text start = lines_of("30/");
        for (int test = 0; test < 30; test++) {
            int count = roll_between(&random, 1, 6), queries = roll_between(&random, 0, 4);
            tl_text_format(&start, "%d %d\n", count, queries);
            int special = test == 7 ? 98 : 99 * (test == 22);
            add_row(&start, &random, count, special ? special : 1, special ? special : 9);
            for (; queries; queries--)
                add_row(&start, &random, 2, 1, count);
        }
        assert_string_equal(shrunk(tests_format, keeps_state, start), "2/1 0/98/1 0/99/");
        assert_in_range(run.tries, 1, 600);
    }
}

TEST(tests_that_end_with_a_zero) {
    tl_text start = lines_of("2/1 2/3 4/3/5 6/8 7/1 1/1/9 9/2/4 4/5 5/0/");
    assert_string_equal(shrunk(ended_tests_format, has_seven, start), "1/1 7/0/");
}

static bool has_fork(const int64_t *ends, size_t count) {
    for (size_t i = 0; i < count; i++) {
        size_t degree = 0;
        for (size_t j = 0; j < count; j++)
            degree += ends[j] == ends[i];
        if (degree > 2)
            return true;
    }
    return false;
}

static bool tree_forks(const reader *in) {
    return has_fork(in->values + 1 + in->values[0], 2 * (size_t)in->values[0] - 2);
}

TEST(a_tree_stays_a_tree) {
    tl_text start = lines_of("12/50 60 70 80 90 15 25 35 45 55 65 75/"
                             "12 3/3 7/7 1/1 9/9 4/9 11/11 2/4 8/8 5/2 10/10 6/");
    assert_memory_equal(shrunk(tree_format, tree_forks, start), "4/1 1 1 1/", 10);
    assert_in_range(run.tries, 1, 400);
}

static bool has_cycle(const reader *in) {
    return in->values[1] >= in->values[0];
}

TEST(a_graph_stays_simple_and_connected) {
    tl_text start = lines_of("9 10/9 1/1 5/5 2/2 8/8 3/3 7/7 4/4 6/6 9/5 7/");
    assert_memory_equal(shrunk(graph_format, has_cycle, start), "3 3/", 4);
}

static bool falls_twice(const reader *in) {
    for (size_t i = 3; i < in->count; i++)
        if (in->values[i - 2] > in->values[i - 1] && in->values[i - 1] > in->values[i])
            return true;
    return false;
}

TEST(a_permutation_is_renumbered) {
    tl_text start = lines_of("11/1 5 2 10 7 4 8 3 11 6 9/");
    assert_string_equal(shrunk(permutation_format, falls_twice, start), "3/3 2 1/");
}

static bool has_echo(const reader *in) {
    for (size_t i = 3; i < in->count; i++)
        if (in->values[i - 2] == in->values[i] && in->values[i - 1] != in->values[i])
            return true;
    return false;
}

TEST(a_word_shrinks_with_its_length) {
    tl_text start = lines_of("14/thequiziickfox/");
    assert_string_equal(shrunk(counted_word_format, has_echo, start), "3/aba/");
}

TEST(lines_and_words_go_with_their_counts) {
    run.is_plain = true;
    assert_string_equal(shrunk(array_format, has_seven, lines_of("7/50 60 70 7 90 15 25/")),
                        "2/0 7/");
    assert_string_equal(shrunk(knapsack_format, has_seven, lines_of("4 90/5 6/8 9/7 30/2 2/")),
                        "1 1/7 1/");
    assert_string_equal(shrunk(word_format, has_echo, lines_of("thequiziickfox/")), "uizi/");
}

static void long_format(reader *in) {
    read_row(in, read_number(in, 1, BILLION, '\n'), 1, BILLION);
}

static bool is_too_long(const reader *in) {
    return in->values[0] > 15000;
}

static tl_text many_numbers(void) {
    dice random = dice_for(1, 0);
    tl_text text = lines_of("20000/");
    add_row(&text, &random, 20000, 100, BILLION);
    return text;
}

TEST(a_large_case_takes_few_tries) {
    tl_text start = many_numbers();
    size_t length = start.length;
    memcpy(strchr(start.data + length / 3, ' '), " 7 ", 3);
    start.data[4] = '1'; // That made two numbers of one.
    assert_string_equal(shrunk(long_format, has_seven, start), "2/1 7/");
    assert_in_range(run.bytes, 1, 4 * length);

    assert_memory_equal(shrunk(long_format, is_too_long, many_numbers()), "15001/1 1 1 ", 12);
    assert_in_range(run.tries, 1, 600);
}

static bool always(const reader *in) {
    return in->legal;
}

TEST(each_count_of_a_large_case_has_its_turn) {
    dice random = dice_for(2, 0);
    tl_text start = lines_of("4000/");
    add_row(&start, &random, 4000, 1, BILLION);
    tl_text_add(&start, "3000\n");
    for (int query = 0; query < 3000; query++)
        tl_text_format(&start, "%d %d\n", 1 + query, 1001 + query);
    assert_string_equal(shrunk(ranges_format, always, start), "1/1/1/1 1/");
    assert_in_range(run.bytes, 1, 8 * start.length);
}

TEST(nothing_is_tried_after_a_stop) {
    run.is_plain = true;
    for (run.stop_at = 1; run.stop_at < 30; run.stop_at++) {
        shrunk(graph_format, has_cycle, lines_of("7 8/7 1/1 5/5 2/2 3/3 4/4 6/6 7/5 4/"));
        assert_int_equal(run.tries, run.stop_at);
    }
}

static bool has_some_signature(const char *text) {
    return text == run.best.data || signature_of(span_of(text)) % 3 == 0;
}

TEST(any_bytes_are_safe) {
    static const char *const PIECES[] = {"0",
                                         "1",
                                         "2",
                                         "3",
                                         " ",
                                         " ",
                                         "\n",
                                         "\n",
                                         "\r\n",
                                         "-",
                                         ".",
                                         "ab",
                                         "\xED\x95\x9C",
                                         "-9223372036854775807",
                                         "9223372036854775807"};
    run.is_plain = true;
    run.text_fails = has_some_signature;
    for (uint64_t seed = 0; seed < 150; seed++) {
        dice random = dice_for(seed, 0);
        tl_text start = {0};
        tl_text_extend(&start, 0);
        for (int count = roll_below(&random, 60); count; count--)
            tl_text_add(&start, PIECES[roll_below(&random, COUNT_OF(PIECES))]);
        shrunk(NULL, NULL, start);
    }
}

#define CASE(name) cmocka_unit_test_teardown(name, forget_run)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_order_is_strict),
        CASE(every_greedy_knapsack_comes_down_to_two_items),
        CASE(a_maze_loses_rows_and_columns),
        CASE(a_table_with_equal_sides_and_columns_first),
        CASE(a_square_loses_a_row_with_its_column),
        CASE(two_arrays_share_a_count_and_long_numbers_fall),
        CASE(thirty_tests_come_down_to_the_two_that_matter),
        CASE(tests_that_end_with_a_zero),
        CASE(a_tree_stays_a_tree),
        CASE(a_graph_stays_simple_and_connected),
        CASE(a_permutation_is_renumbered),
        CASE(a_word_shrinks_with_its_length),
        CASE(lines_and_words_go_with_their_counts),
        CASE(a_large_case_takes_few_tries),
        CASE(each_count_of_a_large_case_has_its_turn),
        CASE(nothing_is_tried_after_a_stop),
        CASE(any_bytes_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
