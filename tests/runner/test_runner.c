// What a run is given and what comes back, in fresh processes and on quick paths alike.
#include "tests/support/running.h"

#include <sched.h>

static void both_ways_give(run_order order, const char *output, const char *side) {
    assert_string_equal(run_fresh(order), output);
    assert_string_equal(tl_text_string(&outcome.side), side);
    assert_true(run_quick(order));
    assert_string_equal(tl_text_string(&outcome.output), output);
    assert_string_equal(tl_text_string(&outcome.side), side);
}

// The program prints each argument in brackets, and adds a `!` to the side file after reading it.
static void passes_arguments_and_side(program_request request, const char *source) {
    build(request, source);
    both_ways_give((run_order){.arguments = (char *[]){"a b", "", "구슬", NULL},
                               .side = span_of("a long tape")},
                   "[a b][][구슬]", "a long tape!");
    both_ways_give((run_order){.arguments = (char *[]){"7", NULL}, .side = span_of("tape")}, "[7]",
                   "tape!");
    both_ways_give((run_order){0}, "", "!");
}

TEST(c_gets_arguments_and_the_side_file) {
    passes_arguments_and_side((program_request){.path = "echo.c"},
                              "#include <stdio.h>\n#include <unistd.h>\n"
                              "int main(int count, char **words) {\n"
                              "  for (int i = 1; i < count; i++) printf(\"[%s]\", words[i]);\n"
                              "  char tape[99]; read(7, tape, 99); write(7, \"!\", 1); }");
}

static const char PYTHON_ECHO[] = "import os, sys\n"
                                  "for word in sys.argv[1:]: print(f'[{word}]', end='')\n"
                                  "os.read(7, 99); os.write(7, b'!')";

TEST(python_gets_arguments_and_the_side_file) {
    passes_arguments_and_side((program_request){.path = "echo.py"}, PYTHON_ECHO);
    need("pypy3");
    passes_arguments_and_side((program_request){.path = "echo.py", .language = "pypy"},
                              PYTHON_ECHO);
    assert_false(program_varies(&built));
}

TEST(java_gets_arguments_and_the_side_file) {
    need("javac");
    passes_arguments_and_side(
        (program_request){.path = "Main.java"},
        "class Main { public static void main(String[] words) throws Exception {\n"
        "  for (String word : words) System.out.print('[' + word + ']');\n"
        "  try (var side = new java.io.FileOutputStream(\"/proc/self/fd/7\", true)) {\n"
        "    side.write('!'); } } }");
}

TEST(a_variation_picks_one_hash_seed_for_both_ways) {
    build((program_request){.path = "hash.py"}, "print(hash('marble'))");
    assert_true(program_varies(&built));
    char *previous = tl_duplicate("");
    for (uint32_t variation = 0; variation < 3; variation++) {
        run_order order = {.variation = variation};
        char *hash = tl_duplicate(run_fresh(order));
        assert_string_not_equal(hash, previous);
        both_ways_give(order, hash, "");
        free(previous);
        previous = hash;
    }
    free(previous);
}

TEST(a_prelude_surrounds_the_program_however_it_ends) {
    write_file("prelude.py", "import os, sys\n"
                             "def start(): os.write(7, f'<{sys.argv[1]}'.encode())\n"
                             "def finish(): os.write(7, b'>')");
    build((program_request){.path = "ends.py", .prelude = "prelude.py"},
          "import os, sys\nos.write(7, b' ran')\neval(sys.argv[1])");
    char *endings[] = {"0", "sys.exit(3)", "1/0", "os._exit(0)"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        char *side = string_format("<%s ran>", endings[i]);
        both_ways_give((run_order){.arguments = (char *[]){endings[i], NULL}}, "", side);
        assert_int_equal(verdict_of_run(&outcome), i == 1 || i == 2 ? RUNTIME_ERROR : PASSED);
        free(side);
    }
}

// Under UBSan, where adding to a limit that is none would show.
TEST(a_crash_with_no_limits_is_the_programs_own) {
    build((program_request){.path = "abort.c"}, "#include <stdlib.h>\nint main(void) { abort(); }");
    run_fresh((run_order){.limits = NO_LIMITS});
    assert_int_equal(verdict_of_run(&outcome), RUNTIME_ERROR);
}

TEST(node_requires_its_prelude) {
    need("node");
    write_file("prelude.js", "Math.random = () => 4;");
    build((program_request){.path = "draw.js", .prelude = "prelude.js"},
          "console.log(Math.random(), process.argv[2]);");
    assert_string_equal(run_fresh((run_order){.arguments = (char *[]){"x", NULL}}), "4 x\n");
    assert_true(run_quick((run_order){.arguments = (char *[]){"y", NULL}}));
    assert_string_equal(tl_text_string(&outcome.output), "4 y\n");
}

TEST(a_standard_is_tried_first_and_headers_are_found) {
    write_file("headers/far.h", "#define FAR 1\n");
    write_file("near.h", "#define NEAR 2\n");
    program_request request = {
        .path = "age.cpp", .standard = "c++20", .include_folders = (char *[]){"headers", NULL}};
    build(request, "#include <far.h>\n#include <near.h>\n#include <cstdio>\n"
                   "int main() { printf(\"%ld\", __cplusplus / 100 + FAR + NEAR); }");
    assert_string_equal(run_fresh((run_order){0}), "2023");
    assert_int_equal(built.notes.count, 0);
    build(request, "#include \"far.h\"\nint concept; int main() {}");
    assert_string_equal(built.notes.items[0],
                        "It does not compile as C++20, so it was built as C++17.");
}

static void compile_object(const char *source) {
    write_file("object.c", source);
    char *compiler = program_find("gcc");
    tl_error error = {0};
    assert_true(run_once(&(launch){.command = (char *[]){compiler, "-c", "object.c", NULL}},
                         span_of(""), &NO_LIMITS, &outcome, &error));
    free(compiler);
}

TEST(a_linked_object_wins_and_is_part_of_what_is_cached) {
    static const char source[] = "#include <stdio.h>\n#include <stdlib.h>\n"
                                 "int main(void) { printf(\"%d\", rand()); }";
    program_request request = {.path = "draw.c", .link_object = "object.o"};
    compile_object("int rand(void) { return 4; }");
    build(request, source);
    both_ways_give((run_order){0}, "4", "");
    compile_object("int rand(void) { return 5; }");
    build(request, source);
    both_ways_give((run_order){0}, "5", "");
}

TEST(output_is_whole_up_to_the_limit) {
    build((program_request){.path = "much.c"}, "#include <unistd.h>\nchar bytes[5 << 20];\n"
                                               "int main(void) { write(1, bytes, sizeof bytes); }");
    run_order order = {.limits = built.limits};
    order.limits.output_bytes = 5 << 20;
    run_fresh(order);
    assert_int_equal(verdict_of_run(&outcome), PASSED);
    assert_int_equal(outcome.output.length, 5 << 20);
    order.limits.output_bytes--;
    run_fresh(order);
    assert_int_equal(verdict_of_run(&outcome), OUTPUT_LIMIT);
}

TEST(a_repeatable_java_generator_follows_its_argument) {
    need("javac");
    build((program_request){.path = "Main.java", .repeatable = true},
          "import java.util.*;\n"
          "class Main { public static void main(String[] words) {\n"
          "  List<Integer> order = Arrays.asList(1, 2, 3, 4, 5, 6, 7, 8, 9);\n"
          "  Collections.shuffle(order);\n"
          "  System.out.print(\"Math.random() \" + new Random( ).nextLong() + Math.random()\n"
          "    + new Random(System.nanoTime()).nextLong() + System.currentTimeMillis() + order);\n"
          "} } // no line feed");
    run_order order = {.arguments = (char *[]){"1", NULL}};
    char *first = tl_duplicate(run_fresh(order));
    assert_true(span_starts_with(span_of(first), "Math.random() "));
    both_ways_give(order, first, "");
    assert_string_not_equal(run_fresh((run_order){.arguments = (char *[]){"2", NULL}}), first);
    free(first);
}

// No look of the supervisor's falls within so short a run.
TEST(limits_are_checked_after_the_program_exits) {
    build((program_request){.path = "brief.c"}, "int main(void) {}");
    run_order order = {.limits = built.limits};
    order.limits.cpu_seconds = 1e-9;
    run_fresh(order);
    assert_int_equal(verdict_of_run(&outcome), TIME_LIMIT);
    order.limits = built.limits;
    order.limits.memory_bytes = 4096;
    run_fresh(order);
    assert_int_equal(verdict_of_run(&outcome), MEMORY_LIMIT);
}

TEST(errors_keep_both_ends_and_nothing_of_the_run_before) {
    build((program_request){.path = "noisy.c"},
          "#include <stdio.h>\nint main(int count, char **words) {\n"
          "  if (count > 1) fprintf(stderr, \"first%200000s\", \"last\"); }");
    run_fresh((run_order){.arguments = (char *[]){"noisy", NULL}});
    assert_true(span_starts_with(tl_text_span(&outcome.errors), "first"));
    assert_true(g_str_has_suffix(tl_text_string(&outcome.errors), "last"));
    assert_true(outcome.errors.length < 100000);
    run_fresh((run_order){0});
    assert_int_equal(outcome.errors.length, 0);
}

TEST(the_time_of_children_that_have_ended_counts_at_once) {
    build((program_request){.path = "relay.c"},
          "#include <stdio.h>\n#include <sys/wait.h>\n#include <time.h>\n#include <unistd.h>\n"
          "int main(void) { for (int i = 0; i < 100; i++, wait(0))\n"
          "    if (!fork()) { while (clock() < CLOCKS_PER_SEC / 20) {} return 0; }\n"
          "  puts(\"never stopped\"); }");
    run_order order = {.limits = built.limits};
    order.limits.cpu_seconds = 0.3;
    assert_string_equal(run_fresh(order), "");
    assert_int_equal(outcome.report.over, OVER_CPU);
}

TEST(a_language_adds_its_allowance_to_the_limits) {
    build((program_request){.path = "empty.py", .seconds = 0.5}, "pass");
    assert_float_equal(built.limits.cpu_seconds, 3 * 0.5 + 2, 0);
    assert_int_equal(built.limits.memory_bytes, (2 * 256 + 32) << 20);
}

static void keep_to_one_core(cpu_set_t *usual_cores) {
    cpu_set_t one_core;
    CPU_ZERO(&one_core);
    CPU_SET((size_t)sched_getcpu(), &one_core);
    sched_getaffinity(0, sizeof *usual_cores, usual_cores);
    sched_setaffinity(0, sizeof one_core, &one_core);
}

// Its main thread sleeps, while another needs a third of the wall limit on a core that seven
// endless copies of the program share with it.
TEST(waiting_for_a_core_is_not_sleeping) {
    build((program_request){.path = "crowded.c"},
          "#include <pthread.h>\n#include <time.h>\n"
          "void *work(void *endless) { while (endless || clock() < CLOCKS_PER_SEC / 5) {} }\n"
          "int main(int count, char **words) { pthread_t worker;\n"
          "  pthread_create(&worker, 0, work, words[1]); pthread_join(worker, 0); }");
    cpu_set_t usual_cores;
    keep_to_one_core(&usual_cores);
    session rivals[7];
    launch endless = {.command = (char *[]){built.run.items[0], "endless", NULL}};
    tl_error error = {0};
    for (size_t i = 0; i < COUNT_OF(rivals); i++)
        assert_true(session_open(&rivals[i], &endless, &error) &&
                    session_begin(&rivals[i], span_of(""), &NO_LIMITS));
    run_order order = {.limits = built.limits};
    order.limits.wall_seconds = 0.6;
    run_fresh(order);
    for (size_t i = 0; i < COUNT_OF(rivals); i++)
        session_close(&rivals[i]);
    sched_setaffinity(0, sizeof usual_cores, &usual_cores);
    assert_int_equal(verdict_of_run(&outcome), PASSED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c_gets_arguments_and_the_side_file),
        cmocka_unit_test(python_gets_arguments_and_the_side_file),
        cmocka_unit_test(java_gets_arguments_and_the_side_file),
        cmocka_unit_test(a_variation_picks_one_hash_seed_for_both_ways),
        cmocka_unit_test(a_prelude_surrounds_the_program_however_it_ends),
        cmocka_unit_test(a_crash_with_no_limits_is_the_programs_own),
        cmocka_unit_test(node_requires_its_prelude),
        cmocka_unit_test(a_standard_is_tried_first_and_headers_are_found),
        cmocka_unit_test(a_linked_object_wins_and_is_part_of_what_is_cached),
        cmocka_unit_test(output_is_whole_up_to_the_limit),
        cmocka_unit_test(a_repeatable_java_generator_follows_its_argument),
        cmocka_unit_test(limits_are_checked_after_the_program_exits),
        cmocka_unit_test(errors_keep_both_ends_and_nothing_of_the_run_before),
        cmocka_unit_test(the_time_of_children_that_have_ended_counts_at_once),
        cmocka_unit_test(a_language_adds_its_allowance_to_the_limits),
        cmocka_unit_test(waiting_for_a_core_is_not_sleeping),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
