// A program's two outputs are pipes, on every path.
#include "tests/support/running.h"

static const run_order NO_INPUT = {0};

// Twice on the quick path, where a run follows another on the same pipes.
static void expect_on_both_paths(const char *output, const char *errors) {
    for (int turn = 0; turn < 3; turn++) {
        if (turn == 0)
            run_fresh(NO_INPUT);
        else
            assert_true(run_quick(NO_INPUT));
        assert_int_equal(verdict_of_run(&outcome), PASSED);
        assert_int_equal(outcome.output.length, strlen(output));
        assert_string_equal(tl_text_string(&outcome.output), output);
        assert_string_equal(tl_text_string(&outcome.errors), errors);
    }
}

TEST(opening_them_again_loses_nothing) {
    build((program_request){.path = "again.c"},
          "#include <stdio.h>\n"
          "int main(void) { puts(\"0\"); fflush(stdout); for (int i = 1; i < 5; i++) {\n"
          "  FILE *f = fopen(i % 2 ? \"/dev/stdout\" : \"/dev/stderr\", \"w\");\n"
          "  fprintf(f, \"%d\\n\", i); fclose(f); }\n"
          "  puts(\"5\"); }");
    expect_on_both_paths("0\n1\n3\n5\n", "2\n4\n");
    build((program_request){.path = "again.py"},
          "for name in 'out', 'err', 'out', 'err':\n"
          "    with open('/dev/std' + name, 'w') as f: f.write(name)\n");
    expect_on_both_paths("outout", "errerr");
}

TEST(what_is_printed_cannot_be_taken_back) {
    build((program_request){.path = "seek.c"},
          "#include <unistd.h>\n"
          "int main(void) { for (int d = 1; d < 3; d++) { write(d, \"wrong\", 5);\n"
          "  if (lseek(d, 0, SEEK_SET) == 0 || ftruncate(d, 0) == 0) return 1;\n"
          "  write(d, \"right\", 5); } }");
    expect_on_both_paths("wrongright", "wrongright");
}

TEST(a_run_finds_them_blocking_whatever_the_last_one_did) {
    build((program_request){.path = "flags.c"},
          "#include <fcntl.h>\n#include <stdio.h>\n"
          "int main(void) { printf(\"%d\", fcntl(1, F_GETFL) & O_NONBLOCK);\n"
          "  fcntl(1, F_SETFL, O_NONBLOCK); }");
    expect_on_both_paths("0", "");
}

static void expect_many_letters(void) {
    tl_text letters = {0};
    tl_text_repeat(&letters, 'x', 900000);
    expect_on_both_paths(letters.data, "");
    tl_text_free(&letters);
}

TEST(node_loses_nothing_by_exiting_with_a_full_pipe) {
    need("node");
    build((program_request){.path = "exit.js"},
          "process.stdout.write('x'.repeat(500000));\n"
          "require('fs').writeSync(1, 'x'.repeat(400000)); process.exit();");
    expect_many_letters();
}

TEST(java_prints_more_than_a_pipe_holds) {
    need("javac");
    build((program_request){.path = "Main.java"},
          "public class Main { public static void main(String[] words) {\n"
          "  System.out.print(new String(new char[900000]).replace('\\0', 'x')); } }");
    expect_many_letters();
}

TEST(endless_output_is_stopped_and_the_next_run_is_whole) {
    build((program_request){.path = "flood.c"},
          "#include <stdio.h>\n"
          "int main(void) { while (getchar() == 'y') for (;;) puts(\"again\"); puts(\"once\"); }");
    for (int quickly = 0; quickly < 2; quickly++) {
        run_order flood = {.input = span_of("y")};
        assert_true(quickly ? run_quick(flood) : *run_fresh(flood));
        assert_int_equal(verdict_of_run(&outcome), OUTPUT_LIMIT);
        assert_int_equal(outcome.output.length, built.limits.output_bytes);
        expect_on_both_paths("once\n", "");
    }
}

TEST(long_errors_keep_their_beginning_and_their_end) {
    build((program_request){.path = "chatter.py"},
          "import sys; sys.stderr.write('first' + '.' * 5000000 + 'last'); print(1)");
    assert_string_equal(run_fresh(NO_INPUT), "1\n");
    assert_true(g_str_has_prefix(outcome.errors.data, "first."));
    assert_true(g_str_has_suffix(outcome.errors.data, ".last"));
    assert_true(outcome.errors.length < 100000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opening_them_again_loses_nothing),
        cmocka_unit_test(what_is_printed_cannot_be_taken_back),
        cmocka_unit_test(a_run_finds_them_blocking_whatever_the_last_one_did),
        cmocka_unit_test(node_loses_nothing_by_exiting_with_a_full_pipe),
        cmocka_unit_test(java_prints_more_than_a_pipe_holds),
        cmocka_unit_test(endless_output_is_stopped_and_the_next_run_is_whole),
        cmocka_unit_test(long_errors_keep_their_beginning_and_their_end),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
