// What a run is given and what comes back, in fresh processes and on quick paths alike.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/memory.h"
#include "runner/executor.h"
#include "runner/verdict.h"
#include "system/files.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

// The one program that a test is about. Tests run in a folder of their own.
static char *folder;
static program built;
static executor running;
static run_outcome outcome;

static tl_span span_of(const char *text) {
    return (tl_span){text, strlen(text)};
}

static void write_file(const char *path, const char *text) {
    tl_error error = {0};
    if (!file_write(path, span_of(text), &error))
        fail_msg("%s", error.message);
}

static void need(const char *tool) {
    char *path = program_find(tool);
    bool found = path != NULL;
    free(path);
    const char *continuous = getenv("CI");
    if (!found && continuous && strcmp(continuous, "true") == 0)
        fail_msg("%s is missing, and under CI nothing may be skipped", tool);
    if (!found)
        skip();
}

static void discard_program(void) {
    if (running.folder)
        executor_close(&running);
    running = (executor){0};
    program_free(&built);
}

static void build(program_request request, const char *source) {
    discard_program();
    write_file(request.path, source);
    request.seconds = request.seconds > 0 ? request.seconds : 10;
    request.megabytes = 256;
    tl_error error = {0};
    if (!program_build(&built, &request, &error) || !built.built)
        fail_msg("%s%s", error.message, tl_text_string(&built.build_log));
    executor_open(&running, &built);
}

static const char *run_fresh(run_order order) {
    tl_error error = {0};
    if (order.limits.cpu_seconds == 0)
        order.limits = built.limits;
    if (!executor_run(&running, &order, &outcome, &error))
        fail_msg("%s", error.message);
    return tl_text_string(&outcome.output);
}

static bool run_quick(run_order order) {
    if (order.limits.cpu_seconds == 0)
        order.limits = built.limits;
    return executor_run_quick(&running, &order, &outcome);
}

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

TEST(node_requires_its_prelude) {
    need("node");
    write_file("prelude.js", "Math.random = () => 4;");
    build((program_request){.path = "draw.js", .prelude = "prelude.js"},
          "console.log(Math.random(), process.argv[2]);");
    assert_string_equal(run_fresh((run_order){.arguments = (char *[]){"x", NULL}}), "4 x\n");
    assert_false(program_has_quick_path(&built));
    assert_false(run_quick((run_order){0}));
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

static int enter_folder(void **state) {
    (void)state;
    tl_error error = {0};
    folder = scratch_make(NULL, &error);
    if (!folder || chdir(folder) != 0)
        return 1;
    signal(SIGPIPE, SIG_IGN);
    return setenv("XDG_CACHE_HOME", folder, 1);
}

static int leave_folder(void **state) {
    (void)state;
    discard_program();
    outcome_free(&outcome);
    scratch_remove(folder);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c_gets_arguments_and_the_side_file),
        cmocka_unit_test(python_gets_arguments_and_the_side_file),
        cmocka_unit_test(java_gets_arguments_and_the_side_file),
        cmocka_unit_test(a_variation_picks_one_hash_seed_for_both_ways),
        cmocka_unit_test(a_prelude_surrounds_the_program_however_it_ends),
        cmocka_unit_test(node_requires_its_prelude),
        cmocka_unit_test(a_standard_is_tried_first_and_headers_are_found),
        cmocka_unit_test(a_linked_object_wins_and_is_part_of_what_is_cached),
        cmocka_unit_test(output_is_whole_up_to_the_limit),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
