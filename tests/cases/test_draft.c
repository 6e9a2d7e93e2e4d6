// Drafts: the layouts and rules that samples give, and what a validator adds to them.
#include "tests/support/support.h"

#include "base/memory.h"
#include "base/random.h"
#include "cases/draft/draft.h"
#include "cases/spec/parse/parse.h"
#include "cases/spec/text/read.h"

#include <string.h>

enum { MOST_EXAMPLES = 24 };

// In `samples` a slash ends a line and a semicolon a sample.
typedef struct {
    GStrv texts;
    tl_span spans[MOST_EXAMPLES];
    size_t count;
} examples;

static void examples_free(examples *given) {
    g_strfreev(given->texts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(examples, examples_free)

static examples examples_of(const char *samples) {
    g_autofree char *lines = g_strdelimit(g_strdup(samples), "/", '\n');
    examples given = {g_strsplit(lines, ";", -1)};
    for (; given.texts[given.count]; given.count++)
        given.spans[given.count] = string_span(given.texts[given.count]);
    return given;
}

static input_draft drafted(draft_request request) {
    input_draft draft = {0};
    tl_error error = {0};
    if (!draft_description(&request, &draft, &error))
        fail_msg("%s", error.message);
    return draft;
}

static spec_description *parsed(const char *text, char *const *where) {
    tl_error error = {0};
    spec_description *spec =
        spec_parse(&(spec_request){"test", string_span(text), where}, NULL, &error);
    if (!spec)
        fail_msg("%s\n%s", text, error.message);
    return spec;
}

// `parts` has a slash between lines and a semicolon between passages. One after "!" must be absent.
static void expect_parts(const tl_text *text, const char *parts) {
    g_auto(examples) wanted = examples_of(parts);
    for (size_t i = 0; i < wanted.count; i++) {
        bool is_unwanted = wanted.texts[i][0] == '!';
        if (span_holds(tl_text_span(text), wanted.texts[i] + is_unwanted) == is_unwanted)
            fail_msg("%s\nin\n%s", wanted.texts[i], tl_text_string(text));
    }
}

static void expect_drafts(const char *const rows[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_auto(examples) given = examples_of(rows[i][0]);
        g_auto(input_draft) draft = drafted((draft_request){given.spans, given.count});
        expect_parts(&draft.text, rows[i][1]);
        assert_int_equal(draft.assumed.count, draft.rules.count);
    }
}

static void the_simplest_layout_is_taken(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"5 2/30 10 40 10 50", "N M/A_1 ... A_N/"},
        {"2 90\r30 10\r", "N M/A_1 ... A_N/"},
        {"4 7/6 13/4 8/3 6/5 12", "N M/a_1 b_1/:/a_N b_N/"},
        {"4/1 2/1 3/3 4", "N/u_1 v_1/:/u_{N-1} v_{N-1}/"},
        {"4 4/1 2 9/2 3 8/3 4 9/4 1 7", "u_M v_M w_M/"},
        {"2 3/9 8 9/7 7 0", "A_{1,1} ... A_{1,M}/:/A_{N,1} ... A_{N,M}/"},
        {"3 3/#../.#./..#", "S_1/:/S_N/;|S_i| = M"},
        {"2 4/1011/1110", "S_i in \"01\";|S_i| = M"},
        {"3/2 50 60/0/3 70 50 10", "C_N A_{N,1} ... A_{N,C_N}/"},
        {"4/7/3 8/8 1 0/2 7 4 4", "A_{N,1} ... A_{N,N}/"},
        {"2/3/5 9 5/1/7", "T/case_1/:/case_T//case:/    N/    A_1 ... A_N/"},
        {"3/2 0/70 80/3 2/90 70 80/1 2/2 3/1 1/50/1 1",
         "    A_1 ... A_N/    a_1 b_1/    :/    a_M b_M/"},
        {"2 9/5 5/1 4/7/0 0", "case until \"0 0\"/"},
        {"11 12/13 9/9 14;21 5", "case until end/"},
        {"3 3/7 9 7/1 2 50/2 3/1 1 40", "query_M/;1 a b | 2 c/"},
        {"4/push 10/pop/push 20/size", "\"push\" a | \"pop\" | \"size\"/"},
        {"2/1.50 2.25/0.75 1.00", "a_i has 2 decimals"},
        {"123456789012345678901234567890", "< 10^30"},
        {"to be or not to be;that is the question", "S is a line"},
        {"12:34;09:05", "S matches \"[0-1][2-9]:[0-3][4-5]\""},
        {"\xEF\xBB\xBF"
         "3 \r/20\t10 20\r//",
         "N/A_1 ... A_N/"},
    };
    expect_drafts(ROWS, COUNT_OF(ROWS));
}

static void what_holds_in_every_sample_is_kept(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"4/10 20 35 90", "A_i < A_{i+1};10 <= A_i <= 90"},
        {"4/10 20 35 90;3/7 7 9", "A_i <= A_{i+1};!distinct"},
        {"4/10 20 35 90;3/9 7 9", "!A_{i+1};!distinct"},
        {"4/30 10 90 20", "A is distinct"},
        {"5/3 1 5 2 4", "A is a permutation"},
        {"5 3/9 9 70 1 5/1 3/2 2/2 5", "1 <= a_i <= b_i <= N"},
        {"5/2 1/1 3/4 3/3 5", "(u, v) is a tree on N"},
        {"4/1 0/0 2/3 2", "0 <= u_i, v_i < N;(u, v) is a tree on N"},
        {"4 5/1 2/2 3/3 1/4 3/2 4", "(u, v) is a simple connected graph on N"},
        {"6 3/1 2/2 3/3 1;6 2/5 6/4 1", "is a simple graph on N;!connected"},
        {"4 5/#####/#R.B#/#...#/#####", "S has 1 \"R\";S has 1 \"B\";border of S is \"#\""},
        {"4/0 5 9 5/5 0 7 9/9 7 0 5/5 9 5 0", "A is symmetric;A_{i,i} = 0"},
        {"7/21 3 15 3 99 7 41", "A_i is odd"},
        {"3/21 3 21", "!odd"},
        {"4/50 9 70 11/30 80 60 7/9 9 8 90/8 7 50 50", "N = 4"},
        {"ESTJ;INFP", "S matches \"[EI][SN][TF][JP]\""},
        {"(()())();()", "S is balanced"},
        {"9/-1 1 1 -1 1 1 -1 -1 1", "A_i in {-1, 1}"},
    };
    expect_drafts(ROWS, COUNT_OF(ROWS));
}

static void a_layout_that_fits_by_chance_is_passed_over(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"3/3/0 1 0/1 0 1/0 1 0/1 2 3", "B_1 ... B_;!+1"},
        {"1 1 1/7/9", "!2*N"},
        {"3 1/1 1 2 1;3 2/1 1 2 1/3 1 4 1", "a_M b_M c_M d_M/"},
        {"4 7/1 1/2 3/1 4/4 2/3 2/2 1/4 3/5 2/5 4/2 6/4 4", "a_N b_N/;c_M d_M/"},
        {"3 3/0 1/0 2/2 1/4 2/0 1/2 3/3 1/1 0/0 0", "case until \"0 0\"/;    N M/"},
        {"10 6/1 3 900/1 4 -50/1 7 -30/2 1 10/1 6 350/2 4 7", "1 a b | 2 c d/"},
        {"5 6/1 2 30/1 3 40/1 4 50/1 5 70/2 3 20/2 4 90", "u_M v_M w_M/"},
        {"3 3/ab cd/ab ef/cd gh", "M = N;!M <= N"},
    };
    expect_drafts(ROWS, COUNT_OF(ROWS));
}

static void a_range_is_widened_only_where_that_is_safe(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"3 6 4/1 1/1 6/3 5/1 1", "1 <= a_i <= min(N, M)"},
        {"10 8/3/0 3/1 4/0 2", "0 <= a_i <= 1"},
        {"2 1/db/qp;2 2/dd/qp;3 2/ddd/qpb/bbq", "1 <= M <= 2"},
        {"8 4/-1/-1/1/1/1/1/-1/2", "M <= N"},
        {"5/3 1/1 2/5 2/0 1/5 4", "0 <= a_i <= N;1 <= b_i <= N"},
        {"4", "4 <= N <= 27"},
        {"3/1/2/3", "A is distinct;!A_{i+1}"},
    };
    expect_drafts(ROWS, COUNT_OF(ROWS));
}

static void counts_go_as_low_as_is_usually_legal(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"3/anka/branko/cvjetko", "1 <= N <= 8"},
        {"4 70/60 13/40 80/30 60/50 12", "1 <= N <= 9"},
        {"4/60 13/40 80/30 60/50 12", "3 <= N <= 9"},
        {"5/2 1/1 3/4 3/3 5", "2 <= N <= 10"},
        {"3/#../.#./#.#", "2 <= N <= 8"},
        {"5/30/10/40/10/50", "2 <= N <= 10"},
        {"6/30 10 40 10 50 20", "5 <= N <= 10"},
    };
    expect_drafts(ROWS, COUNT_OF(ROWS));
}

static void what_has_no_layout_is_refused(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"71 82 93;64 55/96 87 78 69 90;31/42 53", "no layout fits"},
        {" /", "empty"},
        {"3/\xFF\xFE 1", "not text"}};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        g_auto(examples) given = examples_of(ROWS[i][0]);
        g_auto(input_draft) draft = {0};
        tl_error error = {0};
        assert_false(draft_description(&(draft_request){given.spans, given.count}, &draft, &error));
        assert_non_null(strstr(error.message, ROWS[i][1]));
    }
}

// Whatever is drafted can be parsed, and its samples meet it.
static void any_sample_meets_its_draft(void **state) {
    (void)state;
    static const char *const TOKENS[] = {
        "0",  "1",   "2",  "3",  "2",   "1",  "-1", "4",
        "ab", "1.5", "#.", "\"", "007", "가", "\\", "9223372036854775807"};
    size_t drafts = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        dice random = dice_for(25, seed);
        g_auto(tl_text) text = {0};
        int kinds = roll_percent(&random, 50) ? 8 : (int)COUNT_OF(TOKENS);
        for (int left = roll_between(&random, 1, 14); left > 0; left--) {
            tl_text_add(&text, TOKENS[roll_below(&random, kinds)]);
            tl_text_add(&text, left == 1 || roll_percent(&random, 45) ? "\n" : " ");
        }
        tl_span sample = tl_text_span(&text);
        g_auto(input_draft) draft = {0};
        if (!draft_description(&(draft_request){&sample, 1}, &draft, &(tl_error){0}))
            continue;
        g_autoptr(spec_description) spec = parsed(draft.text.data, NULL);
        spec_values values = {0};
        if (!spec_validate(spec, sample, READ_AS_SAVED, &values, NULL))
            fail_msg("%s\n%s", text.data, draft.text.data);
        spec_values_free(&values);
        drafts++;
    }
    assert_true(drafts > 120);
}

// A validator that is a description, and that names no bound.
typedef struct {
    spec_description *truth;
    size_t asked, allowed;
} silent_validator;

static draft_answer ask_silently(void *context, tl_span text, tl_text *complaint) {
    silent_validator *self = context;
    spec_values values = {0};
    tl_text_add(complaint, "no");
    bool is_legal = spec_validate(self->truth, text, READ_AS_SAVED, &values, NULL);
    spec_values_free(&values);
    return ++self->asked > self->allowed ? DRAFT_STOP : is_legal ? DRAFT_LEGAL : DRAFT_ILLEGAL;
}

static input_draft learnt(const char *truth, const char *samples, size_t allowed) {
    g_autofree char *lines = g_strdelimit(g_strdup(truth), "/", '\n');
    g_autoptr(spec_description) spec = parsed(lines, NULL);
    g_auto(examples) given = examples_of(samples);
    silent_validator validator = {spec, 0, allowed};
    input_draft draft = drafted(
        (draft_request){given.spans, given.count, &(draft_validator){&validator, ask_silently}});
    assert_int_equal(draft.questions, validator.asked);
    assert_true(validator.asked <= MIN(allowed + 1, DRAFT_MOST_QUESTIONS));
    return draft;
}

static void a_validator_gives_bounds_and_rules(void **state) {
    (void)state;
    static const char *const ROWS[][3] = {
        {"N/A_1 ... A_N/1 <= N <= 2000/-500 <= A_i <= 10^9", "4/10 20 35 90",
         "1 <= N <= 2000;-500 <= A_i <= 10^9;!A_{i+1};!distinct;!Guessed"},
        {"N/A_1 ... A_N/3 <= N <= 50/1 <= A_i <= 777/A_i <= A_{i+1}", "4/10 20 35 90",
         "3 <= N <= 50;1 <= A_i <= 777;A_i <= A_{i+1};!Guessed"},
        {"N K/1 <= N, K <= 300/K is even", "70 40", "B is even;!B < A"},
        {"N M/u_1 v_1/:/u_M v_M/2 <= N <= 100/1 <= M <= 500/1 <= u_i, v_i <= N/u_i != v_i",
         "4 3/1 2/1 3/3 4", "2 <= N <= 100;1 <= M <= 500;u_i != v_i;!tree;!graph"},
        {"N/u_1 v_1/:/u_{N-1} v_{N-1}/2 <= N <= 3000/1 <= u_i, v_i <= N/(u, v) is a tree on N",
         "4/1 2/1 3/3 4", "2 <= N <= 3000;1 <= u_i, v_i <= N;a tree on N"},
        {"N K/a_1 b_1/:/a_N b_N/1 <= N <= 100/1 <= K <= 900/1 <= a_i, b_i <= 500",
         "3 3/60 13/40 80/30 60", "1 <= N <= 100;1 <= M <= 900;!M = N"},
        {"N M K/a_1 b_1/:/a_K b_K/1 <= N, M, K <= 100/1 <= a_i <= N/1 <= b_i <= M",
         "3 6 4/1 1/1 6/3 5/1 1", "1 <= a_i <= N;1 <= b_i <= M"},
        {"S/1 <= |S| <= 40/S in [a-z]", "abba", "S in [a-z];1 <= |S| <= 40"},
        {"T/c_1/:/c_T/c:/  N/  A_1 ... A_N/1 <= T <= 100/1 <= N <= 1000/sum of N <= 2000/"
         "1 <= A_i <= 9",
         "2/3/5 9 5/1/7", "1 <= N <= 1000;sum of N <= 2000"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        g_auto(input_draft) draft = learnt(ROWS[i][0], ROWS[i][1], SIZE_MAX - 1);
        expect_parts(&draft.text, ROWS[i][2]);
    }
}

static void what_the_validator_was_not_asked_stays_a_guess(void **state) {
    (void)state;
    static const char TRUTH[] = "N/A_1 ... A_N/1 <= N <= 2000/1 <= A_i <= 100";
    g_auto(input_draft) stopped = learnt(TRUTH, "4/10 20 35 90", 2);
    g_auto(input_draft) refused = learnt(TRUTH, "4/10 20 35 900", 100);
    assert_int_equal(stopped.assumed.count, stopped.rules.count);
    assert_int_equal(refused.assumed.count, refused.rules.count);
    assert_int_equal(refused.questions, 1);
}

// Reads N, K and N numbers, and complains as testlib does.
static draft_answer ask_testlib(void *context, tl_span text, tl_text *complaint) {
    (void)context;
    g_autofree char *copy = span_string(text);
    char *rest = copy;
    long long count = 0;
    for (long long i = -2; i < count; i++) {
        long long value = strtoll(rest, &rest, 10), low = i < 0 ? 1 : -2000000000;
        long long high = i == -2 ? 200000 : i == -1 ? count : 2000000000;
        count = i == -2 ? value : count;
        if (value >= low && value <= high)
            continue;
        tl_text_format(complaint, "FAIL Integer %lld violates the range ", value);
        if (i < 0)
            tl_text_format(complaint, "[1, %lld] (stdin, line 1)", high);
        else
            tl_text_add(complaint, "[-2*10^9, 2*10^9] (stdin, line 2)");
        return DRAFT_ILLEGAL;
    }
    return DRAFT_LEGAL;
}

static void a_named_range_takes_few_questions(void **state) {
    (void)state;
    g_auto(examples) given = examples_of("5 2/30 10 40 10 50");
    g_auto(input_draft) draft =
        drafted((draft_request){given.spans, given.count, &(draft_validator){NULL, ask_testlib}});
    expect_parts(&draft.text, "1 <= N <= 2*10^5;1 <= M <= N;-2*10^9 <= A_i <= 2*10^9;!Guessed");
    assert_true(draft.questions <= 40);
}

static void the_users_names_go_to_the_values(void **state) {
    (void)state;
    static const char *const ROWS[][3] = {
        {"1 <= n <= 9/1 <= k <= 9/1 <= 키_i <= 99", "3 2/30 10 40", "n k/키_1 ... 키_n/"},
        {"1 <= K <= N <= 9/1 <= A_i <= 99", "3 2/30 10 40", "N K/A_1 ... A_N/"},
        {"1 <= h_i <= 99/1 <= N <= 9", "3/30 10 40", "N/h_1 ... h_N/"},
        {"1 <= N <= 9/1 <= l <= r <= 99", "2/10 30/5 7", "l_N r_N/"},
        {"1 <= N <= 9/1 <= A_i <= 99", "3 2/30 10 40", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        g_auto(examples) rules = examples_of(ROWS[i][0]), given = examples_of(ROWS[i][1]);
        g_auto(string_list) names = {0};
        g_auto(tl_text) layout = {0};
        tl_error error = {0};
        assert_true(spec_lacks_layout(rules.spans[0], &names));
        draft_request request = {given.spans, given.count, .rules = rules.spans[0]};
        assert_int_equal(draft_layout(&request, &names, &layout, &error), ROWS[i][2] != NULL);
        if (ROWS[i][2])
            expect_parts(&layout, ROWS[i][2]);
        else
            assert_non_null(strstr(error.message, "N M\nA_1 ... A_N"));
    }
}

static void rules_that_a_description_lacks_are_suspected(void **state) {
    (void)state;
    static const char EDGES[] =
        "n\na_1 b_1\n:\na_{n-1} b_{n-1}\n2 <= n <= 99\n1 <= a_i, b_i <= n\n";
    static const char LIST[] = "N\nx_0 ... x_{N-1}\n1 <= N <= 99\n1 <= x_i <= 1000\n";
    static const char *const ROWS[][4] = {
        {EDGES, NULL, "5/2 1/1 3/4 3/3 5", "(a, b) is a tree on n"},
        {EDGES, "(a, b) is a tree on n", "5/2 1/1 3/4 3/3 5", NULL},
        {EDGES, NULL, "5/2 1/1 3/4 3/3 5;4/1 2/2 1/3 4", NULL},
        {LIST, NULL, "5/10 20 20 70 90", "x_i <= x_{i+1}"},
        {LIST, "x_i < x_{i+1}", "5/10 20 30 70 90", NULL},
        {LIST, NULL, "5/3 1 5 2 4", "x is a permutation"},
        {LIST, NULL, "4/30 10 90 20", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        g_autoptr(spec_description) spec = parsed(ROWS[i][0], (char *[]){(char *)ROWS[i][1], NULL});
        g_auto(examples) given = examples_of(ROWS[i][2]);
        g_auto(string_list) rules = {0};
        draft_suspected_rules(spec, given.spans, given.count, &rules);
        if (rules.count != (ROWS[i][3] != NULL))
            fail_msg("%s: %s", ROWS[i][2], rules.count ? rules.items[rules.count - 1] : "none");
        if (!rules.count)
            continue;
        assert_string_equal(rules.items[0], ROWS[i][3]);
        spec_free(parsed(ROWS[i][0], rules.items));
    }
}

static void a_function_gets_rules_on_its_parameters(void **state) {
    (void)state;
    static const struct {
        spec_parameter parameters[2];
        const char *samples, *parts;
    } ROWS[] = {
        {{{"nums", 1, PARAMETER_INT32}, {"k", -1}},
         "[30, 10, 30, 25]/3;[7, 7]/1",
         "2 <= |nums| <= 8;7 <= nums_i <= 30;1 <= k <= |nums|"},
        {{{"n", -1}, {"edges", -1}}, "4/[[2,1],[2,3],[4,2]]", "|edges_i| = 2;<= n"},
        {{{"grid", -1}, {"is_fast", 0, PARAMETER_BOOLEAN}},
         "[[9,0,7,7,1],[0,0,7,9,9]]/true",
         "|grid_i| = |grid_1|"},
        {{{"words", -1}, {"x", -1}},
         "[\"가나\", \"a b\", \"\"]/0.25",
         "x has 2 decimals;0 <= |words_i|"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        g_auto(examples) given = examples_of(ROWS[i].samples);
        g_auto(input_draft) draft =
            drafted((draft_request){given.spans, given.count, NULL, true, ROWS[i].parameters, 2});
        expect_parts(&draft.text, ROWS[i].parts);
    }
}

static void a_large_test_is_drafted(void **state) {
    (void)state;
    enum { VERTICES = 50000 };
    g_auto(tl_text) text = {0};
    dice random = dice_for(25, 0);
    tl_text_number(&text, VERTICES, '\n');
    for (int vertex = 2; vertex <= VERTICES; vertex++)
        tl_text_format(&text, "%d %d\n", vertex, roll_between(&random, 1, vertex - 1));
    tl_span sample = tl_text_span(&text);
    g_auto(input_draft) draft = drafted((draft_request){&sample, 1});
    expect_parts(&draft.text, "2 <= N <= 50000;a tree on N");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_simplest_layout_is_taken),
        cmocka_unit_test(what_holds_in_every_sample_is_kept),
        cmocka_unit_test(a_layout_that_fits_by_chance_is_passed_over),
        cmocka_unit_test(a_range_is_widened_only_where_that_is_safe),
        cmocka_unit_test(counts_go_as_low_as_is_usually_legal),
        cmocka_unit_test(what_has_no_layout_is_refused),
        cmocka_unit_test(any_sample_meets_its_draft),
        cmocka_unit_test(a_validator_gives_bounds_and_rules),
        cmocka_unit_test(what_the_validator_was_not_asked_stays_a_guess),
        cmocka_unit_test(a_named_range_takes_few_questions),
        cmocka_unit_test(the_users_names_go_to_the_values),
        cmocka_unit_test(rules_that_a_description_lacks_are_suspected),
        cmocka_unit_test(a_function_gets_rules_on_its_parameters),
        cmocka_unit_test(a_large_test_is_drafted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
