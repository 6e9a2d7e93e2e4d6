// Whatever a fresh process does, right or wrong, a quick path does too or declines to do.
#include "tests/support/agreeing.h"

static const scenario JAVA_SCENARIOS[] = {
    {"System.out.write('1'); System.exit(0);", ""},
    {"for (int i = 0; i < 20000; i++) System.out.write('1');", NULL},
    {"System.in.close(); System.out.print(System.in.read());", ""},
    {"System.out.print(1); System.out.close(); System.out.print(2);", "1"},
    {"System.err.close(); System.out.print(System.err.checkError());", "false"},
    {"new FileOutputStream(FileDescriptor.out).close(); System.out.print(1);", ""},
    {"System.out.print(new FileInputStream(FileDescriptor.in).read());", "49"},
    {"System.setOut(new PrintStream(new BufferedOutputStream(System.out))); System.out.print(1);"
     "System.exit(0);",
     ""},
    {"try { System.exit(3); } finally { new FileOutputStream(FileDescriptor.out).write('1'); }",
     ""},
    {"Thread other = new Thread(() -> System.exit(4)); other.start(); other.join();"
     "System.out.print(1);",
     ""},
    {"new Thread(() -> { throw new Error(); }).start();", ""},
    {"Thread main = Thread.currentThread(); System.out.print(main.getName());"
     "main.setName(\"other\"); main.interrupt();",
     "main"},
    {"Thread.currentThread().setUncaughtExceptionHandler((t, e) -> System.out.print(1));"
     "if (true) throw new Error();",
     "1"},
    {"Thread main = Thread.currentThread(); for (int i = 0; i < 100; i++) new Thread(() -> {"
     "try { main.join(); } catch (Exception e) {} System.out.print(1); }).start();",
     NULL},
    {"System.out.print(++runs);", "1"},
};

static void build_java(const char *statements) {
    char *source = string_format("import java.io.*; import java.util.*;\n"
                                 "class Main { static int runs;\n"
                                 "public static void main(String[] a) throws Exception { %s } }",
                                 statements);
    build((program_request){.path = "Main.java"}, source);
    free(source);
}

TEST(the_resident_jvm_ends_a_run_as_a_real_one_does) {
    need("javac");
    tl_text choices = {0};
    for (size_t i = 0; i < COUNT_OF(JAVA_SCENARIOS); i++)
        tl_text_format(&choices, "if (a[0].equals(\"%zu\")) { %s }\n", i, JAVA_SCENARIOS[i].deed);
    build_java(tl_text_string(&choices));
    for (size_t i = 0; i < COUNT_OF(JAVA_SCENARIOS); i++) {
        char *number = string_format("%zu", i);
        agree_on(&(scenario){number, JAVA_SCENARIOS[i].output});
        free(number);
    }
    tl_text_free(&choices);
}

TEST(the_resident_jvm_declines_what_it_cannot_keep_apart) {
    static const char *const deeds[] = {
        "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(1)));",
        "System.setProperty(\"line.separator\", \"\");",
        "Locale.setDefault(Locale.FRANCE);",
        "System.class.getMethod(\"exit\", int.class).invoke(null, 0);",
        "System.out.print(new long[53 << 20].length);", // More than fits in a fresh JVM's heap.
    };
    need("javac");
    for (size_t i = 0; i < COUNT_OF(deeds); i++) {
        build_java(deeds[i]);
        if (run_quick((run_order){0}))
            fail_msg("%s: the quick path took it", deeds[i]);
    }
}

TEST(a_daemon_thread_does_not_reach_into_the_next_run) {
    need("javac");
    build_java("Thread late = new Thread(() -> { PrintStream own = System.out;"
               "  while (System.out == own) java.util.concurrent.locks.LockSupport.parkNanos(1);"
               "  System.out.print(1); });"
               "late.setDaemon(true); late.start(); Thread.sleep(100);");
    agree_on(&(scenario){"daemon", ""});
}

static const scenario PYTHON_SCENARIOS[] = {
    {"out = open(1, 'w'); out.write('1')", NULL},
    {"out = open(1, 'w')\ndef main(): out.write('1')\nmain()", NULL},
    {"import atexit, os; print(1); atexit.register(os.write, 1, b'2'); exit()", NULL},
    {"import sys; sys.stdout = open(1, 'w'); print(1)", "1\n"},
    {"import io, sys; print(1); sys.stdout = io.StringIO(); print(2)", NULL},
    {"import os; print(1); os._exit(0)", ""},
    {"import os; print(1); os.close(1)", ""},
    {"import atexit, os; print(1); atexit.register(os.write, 1, b'2')", NULL},
    {"import threading; threading.Timer(0.01, print, '1').start()", "1\n"},
    {"last = type('Last', (), {'__de' 'l__': lambda self: print(1)})()", NULL},
    {"def steps():\n try: yield\n finally: print(1)\nheld = steps(); next(held)", NULL},
    {"import sys; print(sorted(globals()), __name__, sys.argv[0], sys.path[0])", NULL},
    {"print(type(__builtins__))", NULL},
    {"import os; print(sorted(os.environ), sorted(os.listdir('.'))); open('left', 'w')", NULL},
    {"raise SystemExit('why')", ""},
};

static const scenario RECURSION = {
    "def down(n):\n try: return down(n + 1)\n except RecursionError: return n\n"
    "import sys; print(down(0), sys.getrecursionlimit())\n"
    "sys.setrecursionlimit(5000); print(down(0), sys.getrecursionlimit())",
    NULL};

static void agree_in_python(const char *language_name) {
    build((program_request){.path = "deeds.py", .language = language_name},
          "import sys\nexec(sys.argv[1])");
    for (size_t i = 0; i < COUNT_OF(PYTHON_SCENARIOS); i++)
        agree_on(&PYTHON_SCENARIOS[i]);
}

TEST(the_cpython_server_ends_a_run_as_the_interpreter_does) {
    agree_in_python("python");
    agree_on(&RECURSION);
}

TEST(the_pypy_server_ends_a_run_as_the_interpreter_does) {
    need("pypy3");
    agree_in_python("pypy");
}

TEST(forked_python_runs_draw_different_numbers) {
    build((program_request){.path = "draw.py"}, "import random\nprint(random.random())");
    assert_true(run_quick((run_order){0}));
    char *first = tl_duplicate(tl_text_string(&outcome.output));
    assert_true(run_quick((run_order){0}));
    assert_string_not_equal(tl_text_string(&outcome.output), first);
    free(first);
}

TEST(a_preloaded_program_finds_the_process_as_a_fresh_one_does) {
    build((program_request){.path = "look.c"},
          "#include <fcntl.h>\n#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
          "#include <unistd.h>\n"
          "int main(int count, char **words, char **variables) {\n"
          "  while (*variables) puts(*variables++);\n"
          "  for (int i = 0; i < 99; i++) printf(\"%d\", fcntl(i, F_GETFD));\n"
          "  sigset_t blocked; sigprocmask(SIG_BLOCK, 0, &blocked);\n"
          "  for (int i = 1; i < 32; i++) printf(\"%d\", sigismember(&blocked, i));\n"
          "  volatile char *unset = malloc(20000); int dirty = 0;\n"
          "  for (int i = 0; i < 20000; i++) dirty += unset[i] != 0;\n"
          "  printf(\" %d\", dirty); usleep(30000); }");
    agree_on(&(scenario){"look", NULL});
}

TEST(a_quick_run_near_the_memory_limit_is_left_to_a_fresh_process) {
    build((program_request){.path = "large.c"},
          "volatile char bytes[30 << 20];\n"
          "int main(void) { for (int i = 0; i < 30 << 20; i += 1024) bytes[i] = 1; }");
    run_order order = {.limits = built.limits};
    assert_true(run_quick(order));
    order.limits.memory_bytes = outcome.report.peak_bytes + (2 << 20);
    assert_false(run_quick(order));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_resident_jvm_ends_a_run_as_a_real_one_does),
        cmocka_unit_test(the_resident_jvm_declines_what_it_cannot_keep_apart),
        cmocka_unit_test(a_daemon_thread_does_not_reach_into_the_next_run),
        cmocka_unit_test(the_cpython_server_ends_a_run_as_the_interpreter_does),
        cmocka_unit_test(the_pypy_server_ends_a_run_as_the_interpreter_does),
        cmocka_unit_test(forked_python_runs_draw_different_numbers),
        cmocka_unit_test(a_preloaded_program_finds_the_process_as_a_fresh_one_does),
        cmocka_unit_test(a_quick_run_near_the_memory_limit_is_left_to_a_fresh_process),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
