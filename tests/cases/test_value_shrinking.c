// Shrinking on a description's values.
#include "tests/cases/described_inputs.h"

#include "base/random.h"
#include "cases/spec/edit/shrink.h"

typedef candidate_outcome verdict_on(const int64_t *numbers, const char *text);

typedef struct {
    described *input;
    verdict_on *verdict;
    GHashTable *seen;
} judging;

static candidate_outcome judge_values(judging *job, const spec_values *values) {
    const char *text = assert_legal(job->input, values);
    g_autoptr(GArray) numbers = numbers_of(text);
    return job->verdict((const int64_t *)(void *)numbers->data, text);
}

static candidate_outcome try_candidate(void *context, const spec_values *candidate) {
    judging *job = context;
    candidate_outcome outcome = judge_values(job, candidate);
    assert_true(g_hash_table_add(job->seen, g_strdup(tl_text_string(&job->input->text))));
    return outcome;
}

// Returns how many candidates it took. The result is in the input's values, and its text.
static guint shrink(described *input, verdict_on *verdict, uint64_t candidates) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    judging job = {input, verdict, seen};
    spec_shrink(input->plan, &input->values, &(spec_shrink_job){try_candidate, &job, candidates});
    assert_legal(input, &input->values);
    text_replace(&input->text, "\n", ";");
    assert_true(g_hash_table_size(seen) <= candidates);
    return g_hash_table_size(seen);
}

// From the first large case on which it fails.
static guint find_and_shrink(described *input, verdict_on *verdict, uint64_t seed, uint64_t size) {
    spec_draw draw = {SERIES_LARGE, seed, 1, {size}};
    for (draw_case(input, draw);
         judge_values(&(judging){input, verdict}, &input->values) != CANDIDATE_FAILS;
         draw_case(input, draw))
        assert_true(++draw.index < 1000);
    return shrink(input, verdict, 2000);
}

static candidate_outcome fails_if(bool condition) {
    return condition ? CANDIDATE_FAILS : CANDIDATE_PASSES;
}

static candidate_outcome greedy_is_wrong(const int64_t *numbers, const char *text) {
    (void)text;
    const int64_t *items = numbers + 2;
    int64_t count = numbers[0], best = 0, greedy = 0, room = numbers[1];
    for (int64_t set = 0; set < 1 << count; set++) {
        int64_t weight = 0, value = 0;
        for (int64_t i = 0; i < count; i++) {
            weight += (set >> i & 1) * items[2 * i];
            value += (set >> i & 1) * items[2 * i + 1];
        }
        best = weight <= room ? MAX(best, value) : best;
    }
    for (int64_t seen = 0, next = 0; seen != (1 << count) - 1; seen |= 1 << next) {
        next = __builtin_ctzll(~(uint64_t)seen);
        for (int64_t i = next; i < count; i++)
            if (!(seen >> i & 1) &&
                items[2 * i + 1] * items[2 * next] > items[2 * next + 1] * items[2 * i])
                next = i;
        if (items[2 * next] <= room) {
            room -= items[2 * next];
            greedy += items[2 * next + 1];
        }
    }
    return fails_if(greedy != best);
}

TEST(a_greedy_knapsack_goes_to_two_items) {
    g_auto(described) input = describe(KNAPSACK);
    for (uint64_t seed = 0; seed < 12; seed++) {
        find_and_shrink(&input, greedy_is_wrong, seed, 8);
        spec_extent extent = spec_extent_of(input.plan, &input.values);
        if (extent.size != 2 || extent.magnitude > 10)
            fail_msg("%s", tl_text_string(&input.text));
    }
}

static candidate_outcome overflows(const int64_t *numbers, const char *text) {
    (void)text;
    int64_t sum = 0;
    for (int64_t i = 1; i <= numbers[0]; i++)
        sum += numbers[i];
    return fails_if(sum > INT32_MAX);
}

TEST(an_overflow_goes_to_the_fewest_numbers) {
    g_auto(described) few = describe(LIST "1 <= N <= 2*10^5;1 <= A_i <= 10^9");
    assert_true(find_and_shrink(&few, overflows, 1, 0) < 400);
    assert_int_equal(spec_extent_of(few.plan, &few.values).size, 3);
    assert_non_null(strstr(tl_text_string(&few.text), "0000000;"));
    g_auto(described) many = describe(LIST "1 <= N <= 2000;1 <= A_i <= 10^7");
    find_and_shrink(&many, overflows, 1, 0);
    assert_int_equal(spec_extent_of(many.plan, &many.values).size, 215);
}

static candidate_outcome has_a_triangle(const int64_t *numbers, const char *text) {
    (void)text;
    uint64_t neighbours[64] = {0};
    bool has = false;
    for (const int64_t *edge = numbers + 2; edge < numbers + 2 + 2 * numbers[1]; edge += 2) {
        has |= (neighbours[edge[0]] & neighbours[edge[1]]) != 0;
        neighbours[edge[0]] |= 1ULL << edge[1];
        neighbours[edge[1]] |= 1ULL << edge[0];
    }
    return fails_if(has);
}

static candidate_outcome has_a_fork(const int64_t *numbers, const char *text) {
    (void)text;
    g_autofree int *degrees = tl_allocate((size_t)numbers[0] + 1, sizeof(int));
    bool has = false;
    for (int64_t i = 1; i < 2 * numbers[0] - 1; i++)
        has |= ++degrees[numbers[i]] == 4;
    return fails_if(has);
}

static candidate_outcome is_deep(const int64_t *numbers, const char *text) {
    (void)text;
    g_autofree int *depths = tl_allocate((size_t)numbers[0] + 1, sizeof(int));
    bool is = false;
    for (int64_t vertex = 2; vertex <= numbers[0]; vertex++)
        is |= (depths[vertex] = depths[numbers[vertex - 1]] + 1) == 6;
    return fails_if(is);
}

static candidate_outcome falls_five_times(const int64_t *numbers, const char *text) {
    (void)text;
    int falls = 0;
    for (int64_t i = 2; i <= numbers[0] && falls < 5; i++)
        falls = numbers[i] < numbers[i - 1] ? falls + 1 : 0;
    return fails_if(falls == 5);
}

static candidate_outcome has_a_pair(const int64_t *numbers, const char *text) {
    (void)text;
    bool has = false;
    for (int64_t i = 1; i <= numbers[0]; i++)
        has |= numbers[i] >= 37 && numbers[numbers[0] + i] >= 4321;
    return fails_if(has);
}

static candidate_outcome has_a_wall_between(const int64_t *numbers, const char *text) {
    (void)numbers;
    const char *red = strchr(text, 'R'), *blue = strchr(text, 'B');
    return fails_if(red < blue && memchr(red, '\n', (size_t)(blue - red)));
}

static candidate_outcome has_a_word(const int64_t *numbers, const char *text) {
    (void)numbers;
    return fails_if(strstr(text, "xy"));
}

static candidate_outcome asks_after_a_change(const int64_t *numbers, const char *text) {
    (void)text;
    const int64_t *first = numbers + 2 + numbers[0];
    for (const int64_t *ask = first; ask < first + 3 * numbers[1]; ask += 3)
        for (const int64_t *set = first; set < ask; set += 3)
            if (set[0] == 1 && ask[0] == 2 && ask[1] < set[1] && set[1] < ask[2] && set[2])
                return CANDIDATE_FAILS;
    return CANDIDATE_PASSES;
}

static candidate_outcome has_a_second_test(const int64_t *numbers, const char *text) {
    (void)text;
    return fails_if(numbers[0] > 1 && numbers[1] > 1);
}

static candidate_outcome is_long(const int64_t *numbers, const char *text) {
    (void)numbers;
    return fails_if(strlen(text) > 21);
}

static candidate_outcome has_a_seven(const int64_t *numbers, const char *text) {
    (void)text;
    bool has = false;
    for (int64_t i = 0; i < numbers[0]; i++)
        has |= numbers[2 + i] == 7;
    return fails_if(has && numbers[0] > 1);
}

// The description is loose, and a validator wants the list to rise.
static candidate_outcome has_a_gap(const int64_t *numbers, const char *text) {
    (void)text;
    bool has = false;
    for (int64_t i = 2; i <= numbers[0]; i++) {
        if (numbers[i] <= numbers[i - 1])
            return CANDIDATE_ILLEGAL;
        has |= i > 2 && numbers[i] > numbers[i - 1] + 1;
    }
    return fails_if(has);
}

TEST(each_kind_of_structure_reaches_its_least) {
    static const struct {
        const char *source;
        verdict_on *verdict;
        uint64_t size;
        const char *start; // Of the result.
    } kinds[] = {
        {EDGES "1 <= N <= 60;0 <= M <= 300;(u, v) is a simple graph on N", has_a_triangle, 0,
         "3 3;"},
        {EDGES "1 <= N <= 60;0 <= M <= 300;(u, v) is a simple connected graph on N", has_a_triangle,
         0, "3 3;"},
        {TREE "1 <= N <= 3000", has_a_fork, 0, "5;"},
        {"N;p_2 ... p_N;2 <= N <= 3000;1 <= p_i < i", is_deep, 0, "7;1 2 3 4 5 6;"},
        {LIST "1 <= N <= 3000;A is a permutation", falls_five_times, 0, "6;6 5 4 3 2 1;"},
        {LIST "B_1 ... B_N;1 <= N <= 500;0 <= A_i <= 37;0 <= B_i <= 10^9", has_a_pair, 0,
         "1;37;5000;"},
        {MAZE, has_a_wall_between, 30, "4 3;###;#R#;#B#;###;"},
        {"S;3 <= |S| <= 5000;S in [a-z]", has_a_word, 0, "axy;"},
        {QUERIES, asks_after_a_change, 200, "3 2;0 0 0;1 2 1;2 1 3;"},
        {TESTS "1 <= T <= 50;1 <= N <= 50;1 <= A_i <= 99", has_a_second_test, 0, "2;2;1 1;1;1;"},
        {"A;1 <= A <= 10^100", is_long, 0, "100000000000000000000;"},
        {"N S;A_1 ... A_N;1 <= N <= 99;1 <= S <= 999;1 <= A_i <= 9;sum of A = S", has_a_seven, 0,
         "2 8;"},
        {LIST "1 <= N <= 500;1 <= A_i <= 10^9", has_a_gap, 0, "3;1 2 4;"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        g_auto(described) input = describe(kinds[i].source);
        guint tries = find_and_shrink(&input, kinds[i].verdict, 1, kinds[i].size);
        if (!g_str_has_prefix(tl_text_string(&input.text), kinds[i].start) || tries > 600)
            fail_msg("%s: %u tries gave %.200s", input.source, tries, tl_text_string(&input.text));
    }
}

static candidate_outcome fails_by_chance(const int64_t *numbers, const char *text) {
    (void)numbers;
    uint64_t chance = signature_of(span_of(text)) % 8;
    return chance == 7 ? CANDIDATE_ILLEGAL : fails_if(chance == 0);
}

static candidate_outcome stops(const int64_t *numbers, const char *text) {
    (void)numbers, (void)text;
    return CANDIDATE_STOP;
}

TEST(candidates_are_legal_new_and_the_same_each_time) {
    for (size_t number = 0; number < DESCRIPTION_COUNT; number++) {
        g_auto(described) input = describe_number(number);
        g_autofree char *first = NULL;
        for (int round = 0; round < 2; round++) {
            draw_case(&input, (spec_draw){SERIES_LARGE, number, 1, {8}});
            shrink(&input, fails_by_chance, 80);
            first = first ? first : g_strdup(tl_text_string(&input.text));
        }
        assert_string_equal(first, tl_text_string(&input.text));
        assert_true(shrink(&input, stops, 80) <= 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_greedy_knapsack_goes_to_two_items),
        cmocka_unit_test(an_overflow_goes_to_the_fewest_numbers),
        cmocka_unit_test(each_kind_of_structure_reaches_its_least),
        cmocka_unit_test(candidates_are_legal_new_and_the_same_each_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
