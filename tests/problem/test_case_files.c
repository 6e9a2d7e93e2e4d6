// Which files are cases, and which answer goes with which input.
#include "tests/support/support.h"

#include "problem/tests/case_files.h"

// `wanted` has "input=answer" for each case, and "?name" for each file that is unused.
static void sorts(case_company company, const char *names, const char *wanted) {
    string_list paths = {0};
    list_add_words(&paths, names);
    case_files files = {0};
    case_files_sort(&paths, company, &files);
    tl_text got = {0};
    for (size_t i = 0; i < files.inputs.count; i++)
        tl_text_format(&got, "%s=%s ", files.inputs.items[i], files.answers.items[i]);
    for (size_t i = 0; i < files.unused.count; i++)
        tl_text_format(&got, "?%s ", files.unused.items[i]);
    tl_text_truncate(&got, got.length - (got.length > 0));
    assert_string_equal(tl_text_string(&got), wanted);
    tl_text_free(&got);
    case_files_free(&files);
    list_free(&paths);
}

TEST(every_usual_pair_is_found) {
    static const char *const pairs[][2] = {
        {"1.in", "1.out"},
        {"A.IN", "a.Ans"},
        {"input1.txt", "output1.txt"},
        {"in1.txt", "ans1.txt"},
        {"INPUT01.TXT", "Output01.txt"},
        {"input/1.txt", "output/1.txt"},
        {"in/1.in", "out/1.out"},
        {"Input/input00.txt", "Output/output00.txt"},
        {"t/inputs/big", "t/expected/big"},
        {"tests/01", "tests/01.a"},
        {"01/M.INP", "01/M.OUT"},
        {"3/input.txt", "3/output.txt"},
        {"sample_input_1.txt", "sample_output_1.txt"},
        {"1_in.txt", "1_ans.txt"},
        {"input.3", "output.3"},
        {"1.txt", "1.out"},
        {"input.txt", "output.txt"},
        {"예제/input1.txt", "예제/output1.txt"},
        {"input1", "output1"},
        {"sample1.txt", "sample1.out"},
        {"sample1.txt", "sample1_out.txt"},
        {"example_2.txt", "answer2.txt"},
        {"예제_입력_1.txt", "예제_출력_1.txt"},
        {"예제입력1", "예제출력1"},
        {"\u110B\u1175\u11B8\u1105\u1167\u11A81.txt", "정답1.txt"},
        {"testcase_1.txt", "testcase_1.out"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        char *names = string_format("README.md main.cpp %s %s", pairs[i][1], pairs[i][0]);
        char *wanted = string_format("%s=%s", pairs[i][0], pairs[i][1]);
        sorts(ON_THEIR_OWN, names, wanted);
        free(wanted);
        free(names);
    }
}

TEST(no_input_gets_the_answer_of_another) {
    sorts(ON_THEIR_OWN, "input1.txt input10.txt output10.txt",
          "input1.txt= input10.txt=output10.txt");
    sorts(ON_THEIR_OWN, "a/in1.txt b/in1.txt b/ans1.txt", "a/in1.txt= b/in1.txt=b/ans1.txt");
    sorts(ON_THEIR_OWN, "in1.txt input1.txt output1.txt ans1.txt",
          "in1.txt=ans1.txt input1.txt=output1.txt");
    sorts(ON_THEIR_OWN, "in1.txt input1.txt output1.txt", "in1.txt= input1.txt=output1.txt");
    sorts(ON_THEIR_OWN, "A.in a.in a.out", "A.in= a.in=a.out");
    sorts(ON_THEIR_OWN, "big-input.in big-output.in big-output.ans",
          "big-input.in= big-output.in=big-output.ans");
}

TEST(an_answer_comes_before_an_output) {
    sorts(ON_THEIR_OWN, "1.in 1.out 1.ans", "1.in=1.ans ?1.out");
    sorts(ON_THEIR_OWN, "in1.txt out1.txt ans1.txt", "in1.txt=ans1.txt ?out1.txt");
}

TEST(a_doubtful_input_yields_to_plainer_ones) {
    sorts(ON_THEIR_OWN, "01 02", "01= 02=");
    sorts(ON_THEIR_OWN, "input1.txt input2.txt input.txt 2024.txt",
          "input1.txt= input2.txt= ?input.txt ?2024.txt");
    sorts(ON_THEIR_OWN, "1.in input.txt output.txt 02 02.a",
          "1.in= 02=02.a ?input.txt ?output.txt");
    sorts(BESIDE_PROGRAMS, "input.txt output.txt in1.txt in2.txt out2.txt",
          "in2.txt=out2.txt ?input.txt ?output.txt ?in1.txt");
    sorts(ON_THEIR_OWN, "main.txt info.txt input.py", "");
}

TEST(beside_a_solution_samples_need_no_answer_and_scratch_is_none) {
    sorts(BESIDE_A_SOLUTION, "sample1.txt in2.txt input.txt output.txt input.in output.out",
          "sample1.txt= in2.txt= ?input.txt ?output.txt ?input.in ?output.out");
    sorts(BESIDE_A_SOLUTION, "sample_input.txt sample_output.txt sample.txt output.txt",
          "sample_input.txt=sample_output.txt ?sample.txt ?output.txt");
    sorts(ON_THEIR_OWN, "in1.txt out1.txt sample2.txt", "in1.txt=out1.txt ?sample2.txt");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_usual_pair_is_found),
        cmocka_unit_test(no_input_gets_the_answer_of_another),
        cmocka_unit_test(an_answer_comes_before_an_output),
        cmocka_unit_test(a_doubtful_input_yields_to_plainer_ones),
        cmocka_unit_test(beside_a_solution_samples_need_no_answer_and_scratch_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
