// Samples as browsers copy them from the sites.
#include "tests/support/support.h"

#include "base/random.h"
#include "problem/tests/pasted.h"
#include "system/files.h"

// "input=>answer" for each sample, with ; for a line feed. Or the error from its line on, or
// "none".
static char *read_pasted(const char *text) {
    tl_error error = {0};
    g_autoptr(scratch_folder) folder = scratch_make(NULL, &error);
    g_autofree char *path = string_format("%s/samples.txt", folder);
    assert_true(file_write(path, span_of(text), &error));
    g_auto(problem_model) problem = {0};
    if (!pasted_samples_add(path, &problem, &error))
        return g_strdup("none");
    if (error.kind != TL_NO_ERROR)
        return g_strdup(error.message + strlen(path));
    g_auto(tl_text) all = {0};
    for (size_t i = 0; i < problem_test_count(&problem); i++)
        tl_text_format(&all, "%s=>%s", tl_text_string(&problem_test_at(&problem, i)->input_text),
                       tl_text_string(&problem_test_at(&problem, i)->answer_text));
    return g_strdelimit(g_strdup(tl_text_string(&all)), "\n", ';');
}

static void reads(const char *text, const char *wanted) {
    g_autofree char *got = read_pasted(text);
    if (wanted[0] == ':' && g_str_has_prefix(got, wanted))
        return;
    assert_string_equal(got, wanted);
}

static const char TABLE[] = "입출력 예\nnumbers\tname\treturn\n[1, 1]\t\"a b/한\"\t5\n"
                            "[[1],\n [2]]\t\"\"\t[true, 1.50]\n입출력 예 설명\n\n1번 예제는\n";
static const char EXAMPLES[] =
    "Example 1:\n\nInput: nums = [2,7], s = \"a, b = c\"\nOutput: [0,1]\n"
    "Explanation: 2 + 7 = 9\nand so on.\nExample 2:\n\nInput:\u00A0g = [\n"
    "  [1],\n  [2]\n], k = -3\nOutput: false\n\u00A0\n\nConstraints:\n";

TEST(tables) {
    reads(TABLE, "[1,1];\"a b/한\";=>5;[[1],[2]];\"\";=>[true,1.50];");
    reads("n   k  result\n3   [1, 2]  4\n\n2 more things", ":4: ");
    reads("n   k  result\n3   [1, 2]  4\n\n2번은", "3;[1,2];=>4;");
    reads("| s | answer |\n|---|---|\n| 'a|b' | True |\n", "\"a|b\";=>true;");
    reads("n\tresult\t설명\n1\t2\t두 배\n", "1;=>2;");
}

TEST(calls) {
    reads(EXAMPLES, "[2,7];\"a, b = c\";=>[0,1];[[1],[2]];-3;=>false;");
    reads("**Input:** `n = 1`\n**Output:** `2`\n", "1;=>2;");
    reads("Input\nnums =\n[1]\nk =\n2\nOutput\n0\nExpected\n3\n", "[1];2;=>3;");
}

TEST(programs) {
    reads("입력\n첫째 줄에 N\n출력\n합\n예제 입력 1  복사\n2\n\n1  2\n예제 출력 1  복사\n "
          "3\n\n힌트\n더하기",
          "2;;1  2;=> 3;");
    reads("Input\nOne number.\nOutput\nIt.\nExamples\nInputCopy\n1\nOutputCopy\n2\nNote\nx",
          "1;=>2;");
    reads("Sample Input 1\nCopy\n1\nSample Output 1\nCopy\n2\n\nBecause.\n", ":8: this follows");
    reads("3\n1 2 3\n", "none");
}

TEST(errors_name_the_line) {
    reads("s\tresult\n\"a\"\t1\nFRANCE\t2\n", ":3: `FRANCE");
    reads("n\tresult\n1,000\t1\n", ":2: `,000");
    reads("a\tb\tresult\n1\t2\n3\t4\t5\n", ":2: the row has fewer");
    reads("a\tresult\n1\t2\t3\n", ":2: the row has more");
    reads("a\tresult\n[1, ...]\t2\n", ":2: `[1, ...]");
    reads("a\tresult\n100000000000000000000\t2\n", ":2: a number here");
    reads("\nInput: a = 1\nInput: a = 2\nOutput: 1\n", ":2: no output follows");
    reads("Input: a = [1]\nOutput: 2, a = [1,_]\n", ":2: the output must be one");
}

TEST(a_damaged_text_gives_whole_samples_or_an_error) {
    dice random = {1};
    for (int round = 0; round < 300; round++) {
        g_autofree char *text = g_strdup(round % 2 ? TABLE : EXAMPLES);
        int length = (int)strlen(text);
        for (int i = 0; i < 3; i++) {
            int place = roll_between(&random, 0, length - 1);
            text[place] = "\n\t\"[],= :"[roll_between(&random, 0, 9)];
        }
        g_autofree char *got = read_pasted(text);
        assert_true(got[0] == ':' || g_str_has_suffix(got, ";") || strcmp(got, "none") == 0 ||
                    g_str_has_suffix(got, "=>"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables),
        cmocka_unit_test(calls),
        cmocka_unit_test(programs),
        cmocka_unit_test(errors_name_the_line),
        cmocka_unit_test(a_damaged_text_gives_whole_samples_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
