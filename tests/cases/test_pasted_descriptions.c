// Statements as the sites word them, and rules on the parameters of functions.
#include "tests/support/described.h"

static const described_cases statements[] = {
    {"## Constraints / - $2 \\leq N \\leq 2\\times 10^5$ / - $N-1 \\le M \\le "
     "\\min\\left(\\frac{N(N-1)}{2}, 100\\,000\\right)$ / - $1 \\leq u _ i \\lt v _ i \\leq N$ / - "
     "$(u_i,v_i) \\neq (u_j,v_j)$ if $i \\neq j$. / - The given graph is simple and connected. / - "
     "All input values are integers. / ## Input / The input is given from Standard Input in the "
     "following format: / ``` / $N$ $M$ / $u_1\\ v_1$ / $\\vdots$ / $u_M\\ v_M$ / ```",
     "3 2 / 1 2 / 1 3",
     {"3 4 / 1 2 / 1 2 / 1 2 / 1 2 => line 1: M = 4", "3 2 / 1 2 / 1 2 => line 3",
      "4 3 / 1 2 / 2 3 / 1 3 => connected"}},
    {"Constraints / 1≤H,W≤100 / S_i is a string of length W consisting of . and #. / S contains "
     "exactly one \"#\". / Input / H W / S_1 / ⋮ / S_H",
     "2 1 / . / #",
     {"1 2 / ## => the count = 2", "1 2 / #a => S_{1,2} = \"a\""}},
    {"N is an integer between 1 and 100, inclusive. / S is a string of length N consisting of "
     "lowercase English letters. / (P_1,P_2,…,P_N) is a permutation of (0,1,…,N−1). / "
     "1≤X_0<⋯<X_{N-1}≤10⁹ / A_1, ..., A_N are pairwise distinct. / |A_i| ≤ 2e5 (1 ≤ i ≤ N) / N / S "
     "/ P_1 P_2 … P_N / X_0 … X_{N-1} / A_1 … A_N",
     "2 / az / 1 0 / 1 1000000000 / -200000 0",
     {"1 / A / 0 / 1 / 0 => S_1 = \"A\"", "1 / a / 1 / 1 / 0 => P_1 = 1",
      "2 / aa / 0 1 / 2 2 / 0 1 => X_0 = 2, X_1 = 2", "2 / aa / 0 1 / 1 2 / 5 5 => A_2 = 5",
      "1 / a / 0 / 1 / 200001 => A_1 = 200001"}},
    {"- $1 \\le T, N \\le 3$ / - The sum of $N$ over all test cases is at most $3$. / - $a_{ij} "
     "\\in \\lbrace 0,1\\rbrace$ / $T$ / $\\mathrm{case}_1$ / $\\vdots$ / $\\mathrm{case}_T$ / "
     "Each test case is given in the following format: / $N$ / $a_{11}a_{12} \\cdots a_{1N}$ / : / "
     "$a_{N1}a_{N2} \\cdots a_{NN}$",
     "2 / 1 / 0 / 2 / 01 / 11",
     {"1 / 1 / 2 => a_{1,1} = \"2\"", "2 / 2 / 00 / 00 / 2 / 00 / 00 => the sum = 4"}},
    {"- `0 $p$ $x$`: $a_p \\gets a_p + x$ / - `1 $i$`: Print it. / - $1 \\le N, Q \\le 500,000$ / "
     "- $0 \\le a_i, x \\le 9$ / - $0 \\le p, i < N$ / $N$ $Q$ / $a_0$ ... $a_{N - 1}$ / "
     "$\\textrm{Query}_0$ / : / $\\textrm{Query}_{Q - 1}$",
     "2 2 / 0 9 / 0 1 9 / 1 0",
     {"1 1 / 0 / 1 1 => i = 1, N = 1", "1 1 / 10 / 1 0 => a_0 = 10"}},
    {"Q / query_1 / ⋮ / query_Q / Each query is given in one of the following formats: / 1 c / 2 / "
     "1≤Q≤9 / c is a lowercase English letter.",
     "2 / 1 a / 2",
     {"1 / 1 ab => |c| = 2"}},
    {"n k / a1 a2 ... an / s / The first line contains two integers n and k (1≤k≤n≤2⋅10^5). / The "
     "second line contains n integers a1,a2,…,an (1≤ai≤10^9) — the array. / s is a binary string "
     "of length n.",
     "2 1 / 1 2 / 01",
     {"1 2 / 1 / 0 => k = 2, n = 1", "1 1 / 0 / 0 => a_1 = 0", "1 1 / 1 / 2 => s_1 = \"2\""}},
    {"N M / A_1 ... A_N / 첫째 줄에 N과 M이 주어진다. (1 ≤ N ≤ 100,000, 1 ≤ M ≤ 100) / A_i는 "
     "1,000보다 작거나 같은 자연수이다. / M은 홀수이다 (M ≤ 9)",
     "1 9 / 1000",
     {"1 1 / 0 => A_1 = 0", "1 1 / 1001 => A_1 = 1001", "1 2 / 1 => M = 2", "1 11 / 1 => M = 11"}},
};

static const described_cases functions[] = {
    {"fn / 1 <= |nums| <= 1000 / 0 <= nums_i <= 50 / 1 <= target <= |nums| / 1 <= |grid|, |grid_i| "
     "<= 5 / |grid_i| = |grid_1| / 0 <= grid_{i,j} <= 1",
     "[1,2] / 2 / [[1],[0]]",
     {"[1, 2] / 3 / [[1]] => line 2: target = 3, |nums| = 2",
      "[1] / 1 / [[1],[0,1]] => line 3: |grid_2| = 2, |grid_1| = 1",
      "[1 / 1 / [[1]] => nums must be a list", "[] / 1 / [[1]] => |nums| = 0"}},
    {"fn / 제한사항 / - nums의 길이는 1 이상 1,000 이하입니다. / - nums의 원소는 1,000 이하의 "
     "자연수이며, 중복된 숫자가 들어있지 않습니다. / - target은 1, 2, 3 중 하나입니다. / - "
     "my_str은 길이가 1 이상 3 이하인 문자열입니다. / - my_str은 알파벳 소문자로만 이루어져 "
     "있습니다. / - 1 ≤ board의 길이 ≤ 100 / - 1 ≤ board[i]의 길이 ≤ 100 / - board[i]는 \"O\"와 "
     "\"X\"로 이루어져 있습니다.",
     "[1,1000] / 3 / \"abc\" / [\"OX\",\"O\"]",
     {"[1,1] / 1 / \"a\" / [\"O\"] => nums_2 = 1", "[0] / 1 / \"a\" / [\"O\"] => nums_1 = 0",
      "[1] / 4 / \"a\" / [\"O\"] => target = 4", "[1] / 1 / \"abcd\" / [\"O\"] => |my_str| = 4",
      "[1] / 1 / \"a\" / [\"O\",\"Xo\"] => board_{1,1} = \"o\""}},
    {"fn / Constraints: / m == cells.length / n == cells[i].length / 1 <= m, n <= 300 / "
     "cells[i][j] is '0' or '1'. / 0 <= edges.length <= 3 / edges[i] == [ai, bi] / 0 <= ai < bi < "
     "n / 1 <= digits.length <= 10^2 / 0 <= digits[i] <= 9 / digits is sorted in ascending order.",
     "[[\"0\",\"1\"]] / [[0,1]] / [1,1,2]",
     {"[[\"0\"],[\"0\",\"1\"]] / [] / [1] => |cells_1| = 2",
      "[[\"2\"]] / [] / [1] => cells_{0,0} = \"2\"",
      "[[\"0\",\"1\"]] / [[1,0]] / [1] => edges_{0,0} = 1, edges_{0,1} = 0",
      "[[\"0\"]] / [] / [2,1] => digits_0 = 2, digits_1 = 1"}},
    {"fn / 0 <= |my_str| <= 9 / my_str in [ \"\\\\가-힣] / flag is true or false / 0 <= ratio <= 1",
     "\"가 \\\"\\\\\" / true / 0.500000",
     {"\"\\uAC00a\" / true / 1 => my_str_2 = \"a\"",
      "\"\" / 1 / 0.5 => flag = \"1\" is not in its set",
      "\"\" / false / 1.5 => ratio = 1.500000"}},
};

TEST(statements_read_as_they_are) {
    check_described(statements, COUNT_OF(statements));
}

TEST(rules_name_parameters) {
    check_described(functions, COUNT_OF(functions));
}

TEST(what_is_not_read_is_shown) {
    g_auto(string_list) notes = {0};
    g_autoptr(spec_description) spec =
        description_from(span_of("N\n첫째 줄에 N (1 ≤ N ≤ 105)이 주어진다. 답은 항상 있다.\n"),
                         NULL, &notes, &(tl_error){0});
    assert_non_null(spec);
    assert_int_equal(notes.count, 3);
    assert_non_null(strstr(notes.items[0], "line 2: not read, except for its bounds: 첫째"));
    assert_string_equal(notes.items[1], "input.spec: line 2: not read: 답은 항상 있다");
    assert_non_null(strstr(notes.items[2], "lost an exponent"));
}

TEST(changed_statements_are_sound) {
    fuzz_described(statements, COUNT_OF(statements), 30);
    fuzz_described(functions, COUNT_OF(functions), 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statements_read_as_they_are),
        cmocka_unit_test(rules_name_parameters),
        cmocka_unit_test(what_is_not_read_is_shown),
        cmocka_unit_test(changed_statements_are_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
