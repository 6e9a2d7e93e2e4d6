// What is said of a case in its description's names, and how its tests and grids are found.
#include "tests/support/support.h"

#include "cases/spec/explain/candidates.h"
#include "cases/spec/explain/legend.h"
#include "cases/spec/explain/structure.h"
#include "cases/spec/parse/parse.h"
#include "cases/spec/text/read.h"
#include "cases/spec/text/write.h"

static const char LIST[] = "N K\nA_1 ... A_N\n1 <= K <= N <= 99\n-10^18 <= A_i <= 10^18\n";
static const char EDGES[] = "N M\nu_1 v_1\n:\nu_M v_M\n1 <= N <= 9\n0 <= M <= 9\n";
static const char GRID[] = "H W\nS_1\n:\nS_H\n1 <= H, W <= 9\n|S_i| = W\nS_i in \".#\"\n";
static const char TESTS[] = "T\ncase_1\n:\ncase_T\ncase:\n    N\n    A_1 ... A_N\n"
                            "1 <= T, N <= 9\n0 <= A_i <= 9\n";
static const char QUERIES[] = "N Q\nquery_1\n:\nquery_Q\nquery:\n    1 x | 2 l r\n"
                              "1 <= N, Q, x <= 9\n1 <= l <= r <= N\n";

typedef struct {
    spec_description *spec;
    spec_values values;
    string_list clauses, legend; // Of everything that holds.
} described_case;

static void described_case_free(described_case *self) {
    spec_free(self->spec);
    spec_values_free(&self->values);
    list_free(&self->clauses);
    list_free(&self->legend);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(described_case, described_case_free)

static described_case describe_by(spec_request request, const char *input) {
    tl_error error = {0};
    described_case self = {spec_parse(&request, NULL, &error)};
    if (!self.spec)
        fail_msg("%s", error.message);
    assert_true(spec_validate(self.spec, span_of(input), READ_AS_SAVED, &self.values, NULL));
    g_autofree spec_measure *measures = g_new(spec_measure, MOST_SPEC_MEASURES);
    size_t count = spec_measures_for(self.spec, &self.values, measures);
    for (const spec_measure *one = measures; one < measures + count; one++) {
        g_auto(tl_text) clause = {0};
        spec_measure_write(one, spec_measure_of(self.spec, one, &self.values), &clause);
        list_add(&self.clauses, clause.data);
        spec_measure_legend(self.spec, one, &self.values, &self.legend);
    }
    return self;
}

static described_case describe(const char *text, const char *input) {
    return describe_by((spec_request){"input.spec", span_of(text)}, input);
}

// Between semicolons. One that begins with ! must not be there.
static void assert_among(const string_list *said, const char *clauses) {
    g_auto(GStrv) wanted = g_strsplit(clauses, "; ", 0);
    for (char **one = wanted; *one; one++)
        if (list_holds(said, *one + (**one == '!')) == (**one == '!'))
            fail_msg("%s, in: %s", *one, g_strjoinv("; ", said->items));
}

static void assert_said(const char *text, const char *input, const char *clauses) {
    g_auto(described_case) self = describe(text, input);
    assert_among(&self.clauses, clauses);
}

static void assert_said_of_edges(const char *rule, const char *input, const char *clauses) {
    g_autofree char *text = string_format("%s%s\n", EDGES, rule);
    assert_said(text, input, clauses);
}

TEST(what_is_said_of_numbers_and_lists_is_true) {
    assert_said(LIST, "3 3\n5 -2 5\n",
                "K = N; N >= 3; N is odd; N is prime; some A_i < 0; !every A_i < 0; some A_i >= 5; "
                "every A_i >= -2; two A_i are equal; !two neighbouring A_i are equal; "
                "the largest A_i occurs more than once; !the smallest A_i occurs more than once; "
                "the A_i read the same backwards; the sum of A = 8; the last A_i is the largest");
    assert_said(LIST, "4 3\n1 2 3 2147483642\n",
                "K < N; N is no multiple of K; N is a perfect square; the sum of A is beyond 2^31; "
                "!some A_i is beyond 2^31; the product of two A_i is beyond 2^31; "
                "!the sum of two A_i is beyond 2^31; the A_i never decrease; !two A_i are equal");
    assert_said(LIST, "2 1\n-2147483647 -1\n", "!the sum of A is beyond 2^31; every A_i < 0");
    assert_said("x\n-9 <= x <= 9\nx has 2 decimals\n", "-0.05\n", "x = -0.05; x < 0.00; !x is odd");
}

TEST(what_is_said_of_graphs_is_true) {
    const char *plain = "(u, v) is a graph on N", *directed = "(u, v) is a directed graph on N";
    assert_said_of_edges(
        plain, "4 3\n1 2\n2 3\n1 3\n",
        "the graph has a cycle; the graph is not connected; !the graph has a loop; "
        "the graph has a vertex with no edge; !the graph has a repeated edge; "
        "the graph has a cycle of odd length, whichever way its edges go");
    assert_said_of_edges(plain, "4 4\n1 2\n3 4\n2 3\n4 1\n",
                         "the graph has a cycle; the graph is connected; "
                         "!the graph has a cycle of odd length, whichever way its edges go");
    assert_said_of_edges(plain, "2 3\n1 2\n2 1\n2 2\n",
                         "the graph has a loop; the graph has a repeated edge; some u_i > v_i");
    assert_said_of_edges(directed, "3 3\n1 2\n2 3\n1 3\n", "the graph has no cycle");
    assert_said_of_edges(directed, "3 2\n1 2\n2 1\n",
                         "the graph has a cycle; !the graph has a repeated edge");
    assert_said_of_edges("1 <= u_i, v_i <= N", "3 2\n1 2\n1 2\n",
                         "the undirected graph of the edges (u_i, v_i) is not connected; "
                         "two (u_i, v_i) are equal");
}

TEST(a_clause_says_in_which_test_or_query_it_holds) {
    assert_said(TESTS, "2\n1\n4\n2\n4 0\n",
                "N = 1 in some case; some A_i = 0; every A_i = 4 in some case; "
                "!two A_i are equal in some case; T >= 2");
    assert_said(QUERIES, "5 1\n2 5 5\n",
                "some query begins with \"2\"; !some query begins with \"1\"; "
                "l = r in some query that begins with \"2\"; "
                "r = N in some query that begins with \"2\"");
    assert_said(GRID, "2 3\n#..\n#..\n", "H < W; some S_{i,j} = \"#\"; two S_i are equal");
}

TEST(a_functions_conditions_name_its_parameters) {
    spec_parameter parameters[] = {{"nums", 1, PARAMETER_INT32}, {"k", 0, PARAMETER_INT32}};
    g_auto(described_case) self = describe_by(
        (spec_request){"input.spec", span_of("1 <= k <= |nums| <= 9\n0 <= nums_i <= 9\n"),
                       .is_for_function = true, parameters, COUNT_OF(parameters)},
        "[7, 7]\n2\n");
    assert_among(&self.clauses, "k = |nums|; |nums| >= 2; two nums_i are equal");
}

TEST(a_legend_says_where_each_name_stands) {
    g_auto(described_case) list = describe(LIST, "2 1\n3 4\n"), grid = describe(GRID, "1 2\n#.\n"),
                           tests = describe(TESTS, "1\n1\n4\n"),
                           rows = describe("N\nx_1 y_1\n:\nx_N y_N\n1 <= N, x_i, y_i <= 9\n",
                                           "1\n2 3\n");
    assert_among(&list.legend, "K is value 2 of line 1; A is the list on line 2");
    assert_among(&grid.legend, "S_i is value 1 of each line from line 2 on");
    assert_among(&tests.legend, "N is value 1 of line 2; A is the list on line 3");
    assert_among(&rows.legend, "y_i is value 2 of each line from line 2 on");
}

TEST(tests_and_grids_are_found_only_where_they_are) {
    g_auto(described_case) tests = describe(TESTS, "2\n1\n4\n2\n5 0\n"),
                           grid = describe(GRID, "2 3\n#..\n#..\n"),
                           queries = describe(QUERIES, "5 2\n1 1\n1 2\n");
    assert_int_equal(spec_test_count(tests.spec, &tests.values), 2);
    assert_int_equal(spec_test_count(grid.spec, &grid.values), 0);
    assert_int_equal(spec_test_count(queries.spec, &queries.values), 0);
    spec_keep_test(tests.spec, &tests.values, 1, 1);
    g_auto(tl_text) text = {0};
    spec_write(tests.spec, &tests.values, &text);
    assert_string_equal(text.data, "1\n2\n5 0\n");
    int64_t rows = 0, columns = 0;
    assert_false(spec_grid_shape(tests.spec, &tests.values, &rows, &columns));
    assert_true(spec_grid_shape(grid.spec, &grid.values, &rows, &columns));
    assert_true(rows == 2 && columns == 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_said_of_numbers_and_lists_is_true),
        cmocka_unit_test(what_is_said_of_graphs_is_true),
        cmocka_unit_test(a_clause_says_in_which_test_or_query_it_holds),
        cmocka_unit_test(a_functions_conditions_name_its_parameters),
        cmocka_unit_test(a_legend_says_where_each_name_stands),
        cmocka_unit_test(tests_and_grids_are_found_only_where_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
