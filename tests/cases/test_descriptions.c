// Every form of the description language, on cases that meet it and cases that do not.
#include "tests/support/described.h"

static const described_cases layouts[] = {
    {"N K / A_1 A_2 ... A_N /  / 1 <= K <= N <= 2*10^5 # sizes / -10^9 <= A_i <= 10^9",
     "3 2 / -1000000000 0 7",
     {"3 4 / 1 2 3 => line 1: K = 4, N = 3 breaks the rule `1 <= K <= N <= 2*10^5`",
      "2 1 /  / 5 1000000001 => line 3: A_2 = 1000000001 breaks",
      "3 1 / 1 2 => line 2: A_3 is missing",
      "999999999999999 1 / 1 x => A_2 must be an integer, not \"x\"",
      "1 1 / 1 / 2 => line 3: the input should end"}},
    {"T / case_1 / : / case_T / case: /     N Q /     A_1 ... A_N /     query_1 /     : /     "
     "query_Q / query: /     1 p x | 2 l r | \"stop\" / 1 <= T <= 100 / 1 <= N, Q <= 4 / sum of N "
     "<= 4 / 0 <= A_i, x < 2^30 / 1 <= p <= N / 1 <= l <= r <= N",
     "2 / 1 1 / 0 / stop / 2 2 / 1 2 / 1 2 9 / 2 1 2",
     {"1 / 2 1 / 1 2 / 2 2 1 => line 4: l = 2, r = 1", "1 / 1 1 / 0 / 3 1 => no form of query",
      "1 / 1 1 / 0 / 1 1 => x is missing",
      "2 / 3 1 / 0 0 0 / stop / 2 1 / 0 0 / stop => the sum = 5"}},
    {"N / a_0 ... a_{N-1} / k_1 b_{1,1} ... b_{1,k_1} / : / k_N b_{N,1} ... b_{N,k_N} / 0 <= N <= "
     "3 / 0 <= k_i, a, b <= 2 / b_i is distinct",
     "2 / 0 0 / 0 / 2 1 2",
     {"2 / 0 3 / 0 / 0 => a_1 = 3", "2 / 0 0 / 1 1 / 2 1 1 => line 4: b_{2,2} = 1"}},
    {"N / A_1 ... A_N / M / 0 <= N, M, A <= 3", "0 /  / 1"},
    {"case until \"0 0\" / case: /   w h /   A_{1,1} ... A_{1,w} /   : /   A_{h,1} ... A_{h,w} / 1 "
     "<= w, h <= 3 / A_{i,j} in {-1, 0, 1} / A is symmetric",
     "1 1 / 0 / 2 2 / 0 1 / 1 -1 / 0 0",
     {"1 1 / 0 => the closing line \"0 0\" is missing", "2 2 / 0 1 / 0 0 / 0 0 => A_{2,1} = 0",
      "1 1 / 2 / 0 0 => A_{1,1} = 2"}},
    {"case until end / case: /   a b /   0 <= a < b <= 9",
     "0 1 / 2 3",
     {"0 1 / 3 3 => line 2: a = 3, b = 3"}},
    {"N / D_{1,2} D_{1,3} ... D_{1,N} / : / D_{N-1,N} / a_{1,1} / a_{2,1} a_{2,2} / : / a_{N,1} "
     "... a_{N,N} / 2 <= N <= 4 / 1 <= D_{i,j} <= j (1 <= i < j <= N) / 0 <= a <= 1",
     "3 / 2 3 / 3 / 0 / 0 0 / 1 1 1",
     {"2 / 3 / 0 / 0 0 => D_{1,2} = 3"}},
    {"N / A_N ... A_0 / x_1 y_1 x_2 y_2 / 1 <= N <= 3 / |A_i|, |x_i|, |y_i| <= 2 / A_N != 0 / (x, "
     "y) is distinct",
     "1 / 1 0 / 1 1 1 2",
     {"1 / 0 1 / 1 1 1 2 => `A_N != 0`", "1 / 1 0 / 1 1 1 1 => is distinct",
      "1 / 1 0 / 1 1 -3 1 => x_2 = -3"}},
    {"개수 / 값_1 ... 값_개수 / 1 <= 개수 <= 1,000 / 값 in {1,200}",
     "2 / 1 200",
     {"1 / 1200 => 값_1 = 1200"}},
};

static const described_cases rules[] = {
    {"H W / S_1 / : / S_H / r c / 3 <= H, W <= 5 / H*W <= 12 / |S_i| = W / S_i in \".#R\" / S has "
     "1 \"R\" / border of S is \"#\" / S_{r,c} = \".\"",
     "3 4 / #### / #R.# / #### / 2 3",
     {"3 4 / #### / #RR# / #### / 1 1 => the count = 2",
      "3 4 / #### / #R.. / #### / 2 3 => line 3: S_{2,4} = \".\"",
      "3 4 / #### / #R.# / #### / 4 3 => `S_{r,c} = \".\"`",
      "3 4 / #### / #R# / #### / 2 3 => |S_2| = 3, W = 4"}},
    {"S_1 / : / S_2 / |S_i| = 2 / S in [a-c] / S_i has 1 \"a\" / S_i is distinct / S is distinct",
     "ab / ba",
     {"ab / bc => line 2: the count = 0", "ab / ab => line 2: S_2 = \"ab\""}},
    {"N / A_1 ... A_N / p_2 ... p_N / 1 <= N <= 5 / N is odd / 1 <= p_i < i / A_i < A_{i+1} / A_1 "
     "= 0 / 0 <= A <= 9 / sum of A <= 9",
     "3 / 0 1 8 / 1 2",
     {"2 / 0 1 / 1 => is odd", "3 / 0 1 1 / 1 1 => A_2 = 1, A_3 = 1", "3 / 0 1 2 / 1 3 => p_3 = 3",
      "1 / 1 => `A_1 = 0`", "3 / 0 1 9 / 1 1 => the sum = 10"}},
    {"N / l_1 ... l_N / r_1 ... r_N / 1 <= N <= 3 / 0 <= l <= r <= 5 / l has at least 1 0 / l_i = "
     "0 or r_i = 5",
     "2 / 0 4 / 0 5",
     {"2 / 0 4 / 0 3 => line 3: l_2 = 4, r_2 = 3", "1 / 1 / 5 => the count = 0",
      "2 / 0 4 / 0 4 => `l_i = 0 or r_i = 5`"}},
    {"N / u_1 v_1 / : / u_{N-1} v_{N-1} / P_1 ... P_N / 2 <= N <= 9 / (u, v) is a tree on N / P is "
     "a permutation",
     "3 / 1 2 / 3 2 / 3 1 2",
     {"4 / 1 2 / 2 3 / 3 1 / 1 2 3 4 => line 4: u_3 = 3, v_3 = 1", "2 / 0 1 / 1 2 => u_1 = 0",
      "2 / 1 2 / 2 2 => P_2 = 2"}},
    {"N M / u_1 v_1 / : / u_M v_M / 1 <= N <= 10^9 / 0 <= M <= 4 / 0 <= u, v < N / (u, v) is a "
     "directed acyclic graph on N",
     "1000 4 / 0 999 / 0 999 / 5 0 / 5 999",
     {"1000 3 / 0 999 / 999 5 / 5 0 => line 2: what begins here breaks", "1 1 / 0 0 => acyclic"}},
    {"N M / u_1 v_1 / : / u_M v_M / 1 <= N <= 5 / 0 <= M <= min(5, N*(N-1)/2) / (u, v) is a simple "
     "connected graph on N",
     "3 3 / 1 2 / 2 3 / 1 3",
     {"3 3 / 1 2 / 2 3 / 2 1 => line 4", "4 3 / 1 2 / 2 3 / 1 3 => connected",
      "2 1 / 1 1 => u_1 = 1, v_1 = 1"}},
    {"S t / L / S is balanced / S in \"()[]\" / 2 <= |S| <= 6 / t matches \"[0-9]{2}:(00|30)x?\" / "
     "L is a line / |L| <= 5",
     "([]) 12:30x / a b c",
     {"([)] 12:30 / a => S = \"([)]\"", "() 12:15 / a => t = \"12:15\"",
      "() 12:00 / a b c d => |L| = 7"}},
    {"p x op A B / 1 <= p <= 10^18 / p is prime / x has 3 decimals / -1 <= x < 0.5 / op in "
     "{\"add\", \"remove\"} / -10^100 <= A <= B < 2^64",
     "999999999999999989 -0.250 remove -99999999999999999999999 18446744073709551615",
     {"3215031751 0.000 add 0 0 => is prime", "2 0.500 add 0 0 => x = 0.500",
      "2 0.1 add 0 0 => too few decimals", "2 0.000 pop 0 0 => op = \"pop\" is not in its set",
      "2 0.000 add 0 18446744073709551616 => B = 18446744073709551616"}},
    {"t_1 x_1 / : / t_2 x_2 / t_i in {1, 2} / if t_i = 1 then 0 <= x_i <= 3 / if t_i = 2 then 5 <= "
     "x_i <= 6",
     "1 0 / 2 6",
     {"1 0 / 2 3 => line 2: t_2 = 2, x_2 = 3"}},
    {"T / case_1 / : / case_T / case: /   N a /   A_1 ... A_N / 1 <= T, N, a, A <= 9 / N is odd, a "
     "<= 2 / sum of A <= 4 / sum of A over all test cases <= 6",
     "2 / 3 2 / 1 1 2 / 1 1 / 2",
     {"1 / 1 3 / 1 => a = 3", "1 / 1 1 / 5 => `sum of A <= 4`",
      "2 / 1 1 / 4 / 1 1 / 3 => the sum = 7"}},
    {"N K / 1 <= N, K <= 9 / N/2 <= K / if N = 1 then K = 1 or 2",
     "3 2",
     {"3 1 => N/2 <= K", "1 3 => if N = 1"}},
};

static const struct {
    const char *description, *error;
} mistakes[] = {
    {"N M / 1 <= N <= 5",
     "line 1, column 3: `M` has no bounds; add a rule such as `1 <= M <= 100`"},
    {"N / N <= 5", "`N` has no lower bound"},
    {"N / 1 <= n <= 5", "line 2, column 6: `n` is not laid out; did you mean `N`?"},
    {"N / 1 <= N <= 5 / N is lucky", "line 3, column 6: `lucky` is not understood"},
    {"N / 5 <= N <= 3", "line 2, column 6: no value meets"},
    {"S / 1 <= |S| <= 5", "`S` has no alphabet"},
    {"S / S in [a-z]", "nothing bounds the length of `S`"},
    {"N / 1 <= N <= 5 / Print the answer to the question.", "line 3, column 1: this is prose"},
    {"N / 1 ≤ N ≤ 2×10 / 5", "Line 3 looks like an exponent"},
    {"A_1 ... A_N / N / 1 <= N, A <= 5", "`N` must be read before"},
    {"N / A_1 ... B_N", "what the dots leave out"},
    {"N / A_1 ... A_N / 1 <= N, A <= 5 / A_i <= A_j", "cannot compare every row"},
    {"N / A_1 ... A_N / 1 <= N, A <= 5 / A_1 + ... + A_{i-1} < A_i", "cannot compare every row"},
    {"N / A_1 ... A_N / 1 <= N, A <= 5 / A_0 = 1", "no such subscript"},
    {"Q / query_1 / : / query_Q / 1 <= Q <= 5", "nothing says what `query` consists of"},
    {"a / a: /   a", "a block cannot hold itself"},
    {"S / S matches \"(a|b)*a(a|b){20}\" / |S| <= 30", "pattern is too large"},
    {"N / N <= "
     "((((((((((((((((((((((((((((((((((((((((((((1))))))))))))))))))))))))))))))))))))))))))))",
     "nested too deeply"},
};

TEST(layouts_read_their_cases) {
    check_described(layouts, COUNT_OF(layouts));
}

TEST(rules_refuse_what_breaks_them) {
    check_described(rules, COUNT_OF(rules));
}

TEST(mistakes_are_placed_and_named) {
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        g_auto(tl_text) text = with_line_ends(mistakes[i].description);
        tl_error error = {0};
        assert_null(description_from(tl_text_span(&text), NULL, NULL, &error));
        if (!strstr(error.message, mistakes[i].error))
            fail_msg("%s\n%s", mistakes[i].description, error.message);
    }
}

TEST(only_the_exact_form_is_exact) {
    g_autoptr(spec_description) spec =
        must_parse("N M / S / 0 <= N, M <= 9 / S matches \"a+\" / |S| < 3", NULL);
    static const char *const loose[] = {"1  2 / a",  "1 2  / a",   " 1 2 / a",   "1\t2 / a",
                                        "1 2\r / a", "1 2 /  / a", "1 2 / a / ", "\uFEFF1 2 / a"};
    for (size_t i = 0; i < COUNT_OF(loose); i++) {
        g_autofree char *exactly = reason_against(spec, loose[i], READ_EXACTLY);
        g_autofree char *as_saved = reason_against(spec, loose[i], READ_AS_SAVED);
        assert_string_not_equal(exactly, "");
        assert_string_equal(as_saved, "");
    }
}

TEST(a_description_that_doubles_at_each_line_is_refused) {
    g_auto(tl_text) text = with_line_ends("N / a0 = N / 1 <= a60 <= 5");
    for (int i = 0; i < 60; i++)
        tl_text_format(&text, "a%d = a%d + a%d\n", i + 1, i, i);
    tl_error error = {0};
    assert_null(description_from(tl_text_span(&text), NULL, NULL, &error));
    assert_non_null(strstr(error.message, "nested too deeply"));
}

TEST(where_adds_a_rule) {
    g_autoptr(spec_description) spec = must_parse("N / 1 <= N <= 100", (char *[]){"N ≤ 10", NULL});
    g_autofree char *why = reason_against(spec, "11", READ_EXACTLY);
    assert_string_equal(why, "line 1: N = 11 breaks the rule `N <= 10`");
    assert_int_equal(spec->rules[spec->rule_count - 1].line, 0);
    tl_error error = {0};
    assert_null(
        description_from(span_of("N\n1 <= N <= 9"), (char *[]){"M < 3", NULL}, NULL, &error));
    assert_non_null(strstr(error.message, "--where, column 1: `M` is not laid out"));
}

TEST(rules_alone_give_their_names_in_order) {
    g_auto(string_list) names = {0};
    assert_true(spec_lacks_layout(
        span_of("수 N과 K (1 ≤ N ≤ 9, 1 ≤ K ≤ N)가 주어진다.\n0 <= Ai < i\n"), &names));
    g_autofree char *all = g_strjoinv(" ", names.items);
    assert_string_equal(all, "N K A_i");
    assert_false(spec_lacks_layout(span_of("N\n1 <= N <= 9\n"), &names));
}

TEST(changed_descriptions_are_sound) {
    fuzz_described(layouts, COUNT_OF(layouts), 40);
    fuzz_described(rules, COUNT_OF(rules), 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layouts_read_their_cases),
        cmocka_unit_test(rules_refuse_what_breaks_them),
        cmocka_unit_test(mistakes_are_placed_and_named),
        cmocka_unit_test(only_the_exact_form_is_exact),
        cmocka_unit_test(a_description_that_doubles_at_each_line_is_refused),
        cmocka_unit_test(where_adds_a_rule),
        cmocka_unit_test(rules_alone_give_their_names_in_order),
        cmocka_unit_test(changed_descriptions_are_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
