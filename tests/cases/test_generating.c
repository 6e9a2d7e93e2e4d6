// Cases that are generated from descriptions.
#include "tests/cases/described_inputs.h"

#include "base/random.h"

TEST(every_series_gives_legal_cases_that_read_back) {
    for (size_t number = 0; number < DESCRIPTION_COUNT; number++) {
        g_auto(described) input = describe_number(number);
        for (spec_series series = SERIES_SEARCH; series <= SERIES_LARGE; series++)
            for (uint64_t index = 0; index < (series == SERIES_SEARCH ? 60 : 16); index++) {
                draw_case(&input, (spec_draw){series, number, index, {.size = index % 2 ? 9 : 40}});
                assert_legal(&input, &input.values);
            }
    }
}

static void *sign_cases(void *context) {
    const described *input = context;
    g_auto(tl_text) text = {0};
    spec_values values = {0};
    size_t sum = 0;
    for (uint64_t index = 0; index < 300; index++) {
        spec_draw draw = {SERIES_SEARCH, 7, index, .not_large = true};
        spec_generate(input->plan, draw, &values, NULL, NULL);
        spec_write(input->spec, &values, &text);
        sum += signature_of(tl_text_span(&text)) * (index + 1);
    }
    spec_values_free(&values);
    return GSIZE_TO_POINTER(sum);
}

TEST(a_case_depends_only_on_its_seed_and_index) {
    g_auto(described) alone = describe(QUERIES);
    g_auto(described) shared = describe(QUERIES);
    draw_case(&shared, (spec_draw){SERIES_SEARCH, 3, 999, .not_large = true});
    GThread *threads[] = {g_thread_new(NULL, sign_cases, &shared),
                          g_thread_new(NULL, sign_cases, &shared)};
    void *expected = sign_cases(&alone);
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_ptr_equal(g_thread_join(threads[i]), expected);
}

// Inputs of one or two counts, and then rows of numbers.
typedef struct {
    const char *source;
    int counts, fewer_rows, columns; // With no columns, it is one line.
} tiny_form;

enum { BRUTE_VALUES = 5, BRUTE_CELLS = 6 };

static void write_brute(tl_text *text, const tiny_form *form, const int counts[2], int code) {
    int rows = counts[form->columns ? form->counts - 1 : 0] - form->fewer_rows;
    int width = form->columns ? form->columns : rows, cells = form->columns ? rows * width : rows;
    tl_text_truncate(text, 0);
    for (int i = 0; i < form->counts; i++)
        tl_text_number(text, counts[i], i + 1 < form->counts ? ' ' : '\n');
    for (int i = 1; i <= cells; i++, code /= BRUTE_VALUES)
        tl_text_number(text, code % BRUTE_VALUES - !form->columns, i % width ? ' ' : '\n');
    if (!cells && !form->columns)
        tl_text_add(text, "\n");
}

// The sentence is read as more rules, and every text that meets them must have been a case.
static void assert_sentence_is_true(const tiny_form *form, uint64_t count) {
    g_auto(described) input = describe(form->source);
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (uint64_t index = 0; index < count; index++) {
        draw_case(&input, (spec_draw){SERIES_SEARCH, 1, index, {.size = 1}});
        spec_write(input.spec, &input.values, &input.text);
        g_hash_table_add(tried, g_strdup(tl_text_string(&input.text)));
    }
    g_auto(tl_text) rules = {0};
    assert_false(spec_exhausted(input.plan, count, &rules));
    text_replace(&rules, "every input with ", ";");
    text_replace(&rules, " and ", ";");
    text_replace(&rules, ", ", ";");
    g_autofree char *source = g_strconcat(form->source, tl_text_string(&rules), NULL);
    g_auto(described) limited = describe(source);
    int legal = 0;
    for (int head = 0; head < (form->counts > 1 ? 25 : 5); head++) {
        int counts[] = {head % 5, head / 5}, codes = 1;
        int rows = counts[form->columns ? form->counts - 1 : 0] - form->fewer_rows;
        for (int cell = 0; cell < rows * MAX(form->columns, 1); cell++)
            codes = cell < BRUTE_CELLS ? codes * BRUTE_VALUES : 0;
        for (int code = 0; code < codes && rows >= 0; code++) {
            write_brute(&input.text, form, counts, code);
            if (!spec_validate(limited.spec, tl_text_span(&input.text), READ_EXACTLY,
                               &limited.values, NULL))
                continue;
            legal++;
            if (!g_hash_table_contains(tried, tl_text_string(&input.text)))
                fail_msg("%s lacks %s", limited.source, tl_text_string(&input.text));
        }
    }
    assert_true(legal > 10);
}

TEST(what_is_said_to_be_exhausted_is) {
    static const tiny_form forms[] = {
        {LIST "0 <= N <= 100;-5 <= A_i <= 100", 1},
        {"N K;A_1 ... A_N;1 <= K <= N <= 100;1 <= A_i <= 100", 2},
        {"N S;A_1 ... A_N;1 <= N, S <= 100;0 <= A_i <= 100;sum of A = S", 2},
        {LIST "1 <= N <= 100;0 <= A_i <= 100;A_i < A_{i+1}", 1},
        {LIST "1 <= N <= 100;-1 <= A_i <= 9;A has 1 0", 1},
        {TREE "1 <= N <= 100", 1, 1, 2},
        {EDGES "1 <= N <= 100;0 <= M <= 100;1 <= u_i < v_i <= N;(u, v) is distinct", 2, 0, 2},
        {EDGES "1 <= N <= 100;0 <= M <= 100;(u, v) is a simple connected graph on N", 2, 0, 2},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_sentence_is_true(&forms[i], 2000);
}

TEST(the_sentence_grows_with_the_count_until_nothing_is_left) {
    g_auto(described) list = describe(LIST "1 <= N <= 100;1 <= A_i <= 100");
    g_auto(described) pair = describe("a b;1 <= a <= b <= 9");
    g_auto(tl_text) sentence = {0};
    assert_false(spec_exhausted(list.plan, 2, &sentence));
    assert_int_equal(sentence.length, 0);
    assert_false(spec_exhausted(list.plan, 300, &sentence));
    assert_string_equal(tl_text_string(&sentence), "every input with N ≤ 4 and A_i ≤ 3");
    uint64_t count = 0;
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (; !spec_exhausted(pair.plan, count, &sentence); count++) {
        assert_true(count < 200);
        draw_case(&pair, (spec_draw){SERIES_SEARCH, 1, count});
        g_hash_table_add(tried, g_strdup(assert_legal(&pair, &pair.values)));
    }
    assert_int_equal(g_hash_table_size(tried), 45);
}

TEST(sixty_cases_have_ties_bounds_and_full_size) {
    g_auto(described) input = describe("N K;A_1 ... A_N;1 <= K <= N <= 5000;|A_i| <= 10^9");
    bool overflows = false, underflows = false, ties = false, takes_all = false, is_full = false;
    for (uint64_t index = 0; index < 60; index++) {
        spec_aim aim = draw_case(&input, (spec_draw){SERIES_SEARCH, 5, index});
        g_autoptr(GArray) numbers = numbers_of(assert_legal(&input, &input.values));
        const int64_t *at = &g_array_index(numbers, int64_t, 0);
        int64_t sum = 0;
        for (int64_t i = 0; i < at[0]; i++)
            sum += at[2 + i];
        overflows |= at[0] <= 10 && sum > INT32_MAX;
        underflows |= at[0] <= 10 && sum < INT32_MIN;
        ties |= at[0] > 3 && at[2] == at[3] && at[3] != at[4];
        takes_all |= at[0] > 2 && at[0] == at[1];
        is_full |= at[0] == 5000 && sum == 5000000000000;
        assert_int_equal(aim.is_large, at[0] == 5000);
    }
    assert_true(overflows && underflows && ties && takes_all && is_full);
}

// With tries alone, next to none of these would be found.
TEST(full_size_is_reached_where_rules_leave_no_slack) {
    static const struct {
        const char *source;
        guint numbers;
    } tight[] = {
        {LIST "1 <= N <= 9000;1 <= A_i <= 5000;A_i < A_{i+1}", 5001},
        {LIST "1 <= N <= 9000;1 <= A_i <= 5000;A is distinct", 5001},
        {LIST "1 <= N <= 9000;1 <= A_i <= 5000;A_i is odd;A_i > A_{i+1}", 2501},
        {LIST "1 <= N <= 5000;1 <= A_i <= 9;sum of A = 40000", 5001},
        {EDGES "1 <= N <= 80;0 <= M <= 9000;(u, v) is a simple connected graph on N", 6322},
        {EDGES "1 <= N <= 80;0 <= M <= 9000;1 <= u_i < v_i <= N;(u, v) is distinct", 6322},
        {TREE "1 <= N <= 3000", 5999},
        {"H W;" MATRIX "1 <= H, W <= 10^6;H*W <= 4900;0 <= A_{i,j} <= 1", 4902},
        {TESTS "1 <= T <= 100;1 <= N <= 5000;sum of N <= 5000;1 <= A_i <= 9", 5002},
    };
    for (size_t i = 0; i < COUNT_OF(tight); i++) {
        g_auto(described) input = describe(tight[i].source);
        for (uint64_t index = 0; index < 4; index++) {
            draw_case(&input, (spec_draw){SERIES_LARGE, 1, index});
            g_autoptr(GArray) numbers = numbers_of(assert_legal(&input, &input.values));
            if (numbers->len != tight[i].numbers)
                fail_msg("%s: case %d has %u numbers", input.source, (int)index, numbers->len);
        }
    }
}

TEST(caps_hold_each_by_itself) {
    g_auto(described) input = describe(KNAPSACK);
    spec_extent most = {0};
    for (uint64_t index = 0; index < 200; index++) {
        spec_extent cap = index % 2 ? (spec_extent){.size = 7} : (spec_extent){.magnitude = 30};
        draw_case(&input, (spec_draw){index < 30 ? SERIES_LARGE : SERIES_MIX, 1, index, cap});
        spec_extent extent = spec_extent_of(input.plan, &input.values);
        assert_true(cap.size ? extent.size <= 7 : extent.magnitude <= 30);
        most = (spec_extent){MAX(most.size, extent.size), MAX(most.magnitude, extent.magnitude)};
    }
    spec_extent full = spec_full_extent(input.plan);
    assert_true(most.size == 100 && most.magnitude == 1000000000);
    assert_true(full.size == most.size && full.magnitude == most.magnitude);
}

TEST(bounds_that_allow_far_more_stop_at_ten_megabytes) {
    g_auto(described) input = describe(LIST "1 <= N <= 10^9;1 <= A_i <= 10^18");
    assert_in_range(spec_full_extent(input.plan).size, 400000, 530000);
}

TEST(landmarks_end_and_say_what_they_are_for) {
    g_auto(described) input = describe(TESTS "1 <= T <= 50;2 <= N <= 99;3 <= A_i <= 9");
    spec_draw draw = {SERIES_LANDMARK};
    bool has_most_tests = false;
    for (spec_aim aim; !spec_generate(input.plan, draw, &input.values, &aim, NULL); draw.index++) {
        const char *text = assert_legal(&input, &input.values);
        assert_non_null(aim.purpose);
        if (!draw.index)
            assert_string_equal(text, "1\n2\n3 3\n");
        has_most_tests |= g_str_has_prefix(text, "50\n99\n");
    }
    assert_true(has_most_tests);
    assert_in_range(draw.index, 10, 30);
}

TEST(a_rule_that_no_try_meets_is_named) {
    g_auto(described) input = describe("a b;1 <= a, b <= 10^9;a*a = 2*b*b");
    tl_error error = {0};
    assert_int_equal(spec_generate(input.plan, (spec_draw){0}, &input.values, NULL, &error),
                     SPEC_NOT_FOUND);
    assert_string_equal(error.message,
                        "input.spec:3: no case was found that meets \"a*a = 2*b*b\" and the other "
                        "rules, which is not to say that none exists");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_series_gives_legal_cases_that_read_back),
        cmocka_unit_test(a_case_depends_only_on_its_seed_and_index),
        cmocka_unit_test(what_is_said_to_be_exhausted_is),
        cmocka_unit_test(the_sentence_grows_with_the_count_until_nothing_is_left),
        cmocka_unit_test(sixty_cases_have_ties_bounds_and_full_size),
        cmocka_unit_test(full_size_is_reached_where_rules_leave_no_slack),
        cmocka_unit_test(caps_hold_each_by_itself),
        cmocka_unit_test(bounds_that_allow_far_more_stop_at_ten_megabytes),
        cmocka_unit_test(landmarks_end_and_say_what_they_are_for),
        cmocka_unit_test(a_rule_that_no_try_meets_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
