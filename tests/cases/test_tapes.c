// Tapes: the hooks inside real generators, and shrinking by replay.
#include "tests/support/support.h"

#include "cases/tape/shrink.h"
#include "cases/tape/tape.h"
#include "runner/executor.h"
#include "runner/process/verdict.h"
#include "runner/support/tape/format.h"
#include "system/files.h"

#include <stdio.h>

// The one generator that a test is about.
static struct {
    char *folder;
    string_list owned;
    program built;
    executor running;
    run_outcome outcome;
    uint32_t seed;
    bool fresh;
    tl_text side, tape, best;
    size_t replays, attempts;
    bool (*fails)(const char *input);
} run;

static int forget_generator(void **state) {
    (void)state;
    if (run.running.program)
        executor_close(&run.running);
    program_free(&run.built);
    outcome_free(&run.outcome);
    list_free(&run.owned);
    scratch_remove(run.folder);
    tl_text_free(&run.side);
    tl_text_free(&run.tape);
    tl_text_free(&run.best);
    memset(&run, 0, sizeof run);
    return 0;
}

static void build_with(const char *name, const char *source, bool hooked) {
    forget_generator(NULL);
    tl_error error = {0};
    run.folder = scratch_make(NULL, &error);
    list_adopt(&run.owned, string_format("%s/%s", run.folder, name));
    program_request request = {run.owned.items[0], .seconds = 20, .megabytes = 512};
    assert_true(file_write(request.path, span_of(source), &error));
    if (hooked)
        request.repeatable = true;
    if (!program_build(&run.built, &request, &error) || !run.built.built)
        fail_msg("%s%s", error.message, tl_text_string(&run.built.build_log));
    executor_open(&run.running, &run.built);
}

static void build(const char *name, const char *source) {
    build_with(name, source, true);
}

static bool execute(void) {
    char seed[16];
    snprintf(seed, sizeof seed, "%u", run.seed);
    run_order order = {span_of(""), (char *[]){seed, NULL}, tl_text_span(&run.side),
                       run.built.limits};
    tl_error error = {0};
    if (run.fresh || !executor_run_quick(&run.running, &order, &run.outcome))
        assert_true(executor_run(&run.running, &order, &run.outcome, &error));
    assert_int_equal(run.outcome.report.over, WITHIN_LIMITS);
    return verdict_of_run(&run.outcome) == PASSED;
}

// The case, which lasts as long as the generator. Leaves its tape in `run.tape`.
static const char *recorded(uint32_t seed) {
    run.seed = seed;
    tape_order_recording(seed, &run.side);
    if (!execute())
        fail_msg("%s", tl_text_string(&run.outcome.errors));
    tape_of_run(tl_text_span(&run.outcome.side), &run.tape);
    list_add(&run.owned, tl_text_string(&run.outcome.output));
    return run.owned.items[run.owned.count - 1];
}

static bool replay(void *context, tl_span tape, tl_text *input, tl_text *used_tape) {
    (void)context;
    run.replays++;
    tape_order_replay(run.seed, tape, &run.side);
    bool passed = execute();
    tl_text_append(input, run.outcome.output.data, run.outcome.output.length);
    return passed && tape_of_run(tl_text_span(&run.outcome.side), used_tape);
}

// NULL if the replay was refused.
static const char *replayed(tl_span tape) {
    tl_text input = {0}, used = {0};
    bool passed = replay(NULL, tape, &input, &used);
    tl_text_free(&input);
    tl_text_free(&used);
    return passed ? tl_text_string(&run.outcome.output) : NULL;
}

static const char *replayed_with_all(uint64_t value) {
    tape_choice choices[64];
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        choices[i] = (tape_choice){value, UINT64_MAX};
    return replayed((tl_span){(const char *)choices, sizeof choices});
}

// Each line of the case depends on the seed, and on nothing else.
static void assert_follows_seed(void) {
    const char *first = recorded(1), *second = recorded(2);
    run.fresh = true;
    assert_string_equal(recorded(1), first);
    run.fresh = false;
    assert_true(*first);
    for (tl_span one = span_of(first), other = span_of(second); one.length;) {
        tl_span line = tl_span_line(&one);
        if (tl_span_equal(line, tl_span_line(&other)))
            fail_msg("both seeds gave %.*s", (int)line.length, line.data);
    }
}

static void assert_same_as_plain(const char *name, const char *source) {
    build_with(name, source, false);
    char *plain = tl_duplicate(recorded(4000000123));
    build(name, source);
    assert_string_equal(recorded(4000000123), plain);
    tl_span tape = tl_text_span(&run.tape);
    run.seed = 5; // The tape alone makes the case.
    assert_string_equal(replayed(tape), plain);
    free(plain);
}

TEST(python_records_what_it_would_have_made) {
    assert_same_as_plain("gen.py",
                         "import random, sys\n"
                         "from random import randint, random as fraction\n"
                         "random.seed(int(sys.argv[1]))\n"
                         "own = random.Random(sys.argv[1])\n"
                         "items = list(range(9)); own.shuffle(items)\n"
                         "print(items, randint(-5, 5), fraction(), own.uniform(1, 2))\n"
                         "print(own.sample(range(10**6), 3), random.choices('abc', k=9))\n"
                         "print(randint(1, 10**50), own.getrandbits(200), own.gauss(0, 1))\n");
}

TEST(python_replays_below_the_bound) {
    build("gen.py",
          "import random\n"
          "print(random.randint(3, 7), random.SystemRandom().choice('xyz'),\n"
          "      random.getrandbits(3), random.random() < 1, random.randrange(10**30))\n");
    assert_string_equal(replayed_with_all(0), "3 x 0 True 0\n");
    assert_string_equal(replayed_with_all(UINT64_MAX),
                        "7 z 7 True 999999999999999999999999999999\n");
}

TEST(python_that_ignores_its_seed) {
    build("gen.py", "import datetime, os, random, secrets, time\n"
                    "print(random.random())\n"
                    "random.seed(); print(random.random())\n"
                    "random.seed(42); print(random.random())\n"
                    "random.seed(time.time()); print(random.random())\n"
                    "random.seed(str(datetime.datetime.now())); print(random.random())\n"
                    "print(random.Random().random())\n"
                    "print(random.SystemRandom().random())\n"
                    "print(secrets.randbits(128))\n"
                    "print(os.urandom(8))\n");
    assert_follows_seed();
    assert_true(run.tape.length);
}

TEST(numpy_with_a_constant_seed) {
    build("gen.py",
          "import os, sys\n"
          "os.mkdir('numpy'); open('numpy/__init__.py', 'w').close(); sys.path[0] = '.'\n"
          "with open('numpy/random.py', 'w') as out: out.write('seed = default_rng = print')\n"
          "import numpy.random\n"
          "numpy.random.seed(0); numpy.random.default_rng(seed=42)\n");
    assert_follows_seed();
}

// A few lines with testlib's names. With KNOWN_STATE it has testlib's member as well.
#define RANDOM_T                                                                                   \
    "#include <cstdio>\n"                                                                          \
    "struct random_t {\n"                                                                          \
    "#ifdef KNOWN_STATE\n"                                                                         \
    "    unsigned long long seed = 1; static const unsigned long long multiplier;\n"               \
    "#endif\n"                                                                                     \
    "    int next(int) { return -1; }\n"                                                           \
    "    long long next(long long) { return -1; }\n"                                               \
    "    double next() { return -1; }\n"                                                           \
    "} rnd;\n"                                                                                     \
    "#ifdef KNOWN_STATE\n"                                                                         \
    "const unsigned long long random_t::multiplier = 1;\n"                                         \
    "#endif\n"

TEST(testlib_draws_are_taken_over) {
    build("gen.cpp", RANDOM_T "int main(int, char **words) {\n"
                              "    if (*words[1] == '9') rnd.next(0);\n"
                              "    printf(\"%d\\n\", rnd.next(1000000));\n"
                              "    printf(\"%lld\\n\", rnd.next(1000000000000LL));\n"
                              "    printf(\"%.6f\\n\", rnd.next()); }\n");
    assert_follows_seed();
    assert_string_equal(replayed_with_all(0), "0\n0\n0.000000\n");
    assert_string_equal(replayed_with_all(UINT64_MAX), "999999\n999999999999\n1.000000\n");
    run.seed = 9;
    assert_null(replayed_with_all(0));
    assert_non_null(strstr(tl_text_string(&run.outcome.errors), "must be positive"));
}

TEST(c_records_what_it_would_have_made) {
    assert_same_as_plain("gen.c", "#include <stdio.h>\n#include <stdlib.h>\n"
                                  "int main(int count, char **words) {\n"
                                  "    srand(atoll(words[1]));\n"
                                  "    printf(\"%d \", rand()); printf(\"%ld\\n\", random()); }\n");
}

TEST(c_and_cpp_that_ignore_their_seed) {
    build("gen.c", "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
                   "int main(void) { printf(\"%d\\n\", rand());\n"
                   "    srand(time(0) ^ getpid() ^ clock()); printf(\"%d\\n\", rand());\n"
                   "    while (clock() < CLOCKS_PER_SEC) {} }\n");
    assert_follows_seed();
    build("gen.cpp",
          "#include <chrono>\n#include <cstdio>\n#include <ctime>\n#include <random>\n"
          "using namespace std;\n"
          "template <class E> void show(E engine) { printf(\"%lu\\n\", engine()); }\n"
          "int main() { show(mt19937()); show(mt19937_64(7)); show(mt19937(time(0)));\n"
          "    show(minstd_rand(random_device{}()));\n"
          "    show(minstd_rand(chrono::steady_clock::now().time_since_epoch().count()));\n"
          "    show(minstd_rand(chrono::system_clock::now().time_since_epoch().count())); }\n");
    assert_follows_seed();
    assert_int_equal(choice_count(&run.tape), 6);
}

TEST(cpp_engines_record_what_they_would_have_made) {
    assert_same_as_plain(
        "gen.cpp",
        "#include <algorithm>\n#include <cstdio>\n#include <random>\nusing namespace std;\n"
        "template <class T, class E> void draw(E &engine, T low, T high) {\n"
        "    printf(\"%lld \", (long long)uniform_int_distribution<T>(low, high)(engine)); }\n"
        "template <class E> void show(unsigned seed) { E engine(seed); int items[7] = {1, 2, 3};\n"
        "    for (int i = 0; i < 90; i++) {\n"
        "        draw(engine, -5, 2000000000); draw(engine, -9LL, 1LL << 62); draw(engine, 0U, "
        "~0U);\n"
        "        draw(engine, 0UL, ~0UL); shuffle(items, items + 6 + i % 2, engine);\n"
        "        printf(\"%d %lu\\n\", *items, engine()); } }\n"
        "int main(int, char **words) { unsigned seed = atoll(words[1]);\n"
        "    show<mt19937>(seed); show<mt19937_64>(seed); show<default_random_engine>(seed);\n"
        "    show<minstd_rand>(seed); show<ranlux24>(seed); show<ranlux48>(seed); }\n");
    // One choice for each number in a range, and for each place of a shuffle but the first.
    assert_int_equal(choice_count(&run.tape), 6 * (90 * 5 + 45 * (5 + 6)));
}

TEST(java_records_what_it_would_have_made) {
    need("javac");
    assert_same_as_plain(
        "Gen.java",
        "import java.util.*;\npublic class Gen { public static void main(String[] words) {\n"
        "    long seed = Long.parseLong(words[0]); Random plain = new Random(seed);\n"
        "    SplittableRandom other = new java.util.SplittableRandom(seed + 1);\n"
        "    List<Integer> items = Arrays.asList(1, 2, 3, 4); Collections.shuffle(items, plain);\n"
        "    for (int i = 0; i < 20; i++) System.out.println(items + \" \" + plain.nextInt(1000)\n"
        "        + \" \" + plain.nextInt() + plain.nextLong() + plain.nextDouble() + "
        "plain.nextBoolean()\n"
        "        + other.nextInt(8) + other.nextInt(-5, 2000000000) + other.nextLong(-9, 3L << "
        "61)\n"
        "        + other.nextInt(-2000000000, 2000000000) + other.nextDouble(1, 2)); } }\n");
}

TEST(java_that_ignores_its_seed) {
    need("javac");
    build("Gen.java", "import java.util.concurrent.ThreadLocalRandom;\n"
                      "public class Gen { public static void main(String[] words) {\n"
                      "    ThreadLocalRandom own = ThreadLocalRandom.current();\n"
                      "    System.out.println(own.nextInt(5, 1000000));\n"
                      "    System.out.println((int) (Math.random() * 1e6));\n"
                      "    System.out.println(new java.util.Random(42).nextInt(1000000)); } }\n");
    assert_follows_seed();
    assert_string_equal(replayed_with_all(0), "5\n0\n0\n");
    assert_string_equal(replayed_with_all(UINT64_MAX), "999999\n999999\n999999\n");
}

TEST(a_program_may_use_the_names_of_the_hooks) {
    build("gen.c", "int printf(const char *, ...); int time = 3, clock[2];\n"
                   "int rand(void) { return 4; }\n"
                   "int main(void) { printf(\"%d\\n\", time + rand()); }\n");
    assert_string_equal(recorded(1), "7\n");
}

TEST(javascript_is_taken_over) {
    need("node");
    build("gen.js", "console.log(Math.floor(Math.random() * 1e9));\n");
    assert_follows_seed();
    const char *original = recorded(3);
    run.seed = 4;
    assert_string_equal(replayed(tl_text_span(&run.tape)), original);
    assert_string_equal(replayed_with_all(0), "0\n");
    assert_string_equal(replayed_with_all(UINT64_MAX), "999999999\n");
}

static void assert_has_no_tape(const char *name, const char *source) {
    build(name, source);
    assert_string_equal(recorded(1), "same\n");
    assert_int_equal(run.tape.length, 0);
    assert_null(replayed_with_all(1));
}

TEST(a_repeated_stream_gives_no_tape) {
    assert_has_no_tape("gen.py", "from random import *\n"
                                 "seed(5); first = random(); seed(5)\n"
                                 "print('same' if random() == first else 'not')\n");
    assert_has_no_tape("gen.py", "from random import *\n"
                                 "random(); state = getstate(); first = random(); setstate(state)\n"
                                 "print('same' if random() == first else 'not')\n");
    assert_has_no_tape("gen.c", "int main(void) { srand(5); int first = rand(); srand(5);\n"
                                "    puts(rand() == first ? \"same\" : \"not\"); }\n");
    assert_has_no_tape("gen.cpp",
                       "#define KNOWN_STATE\n" RANDOM_T "int main() { random_t copy = rnd;\n"
                       "    puts(rnd.next() == copy.next() ? \"same\" : \"not\"); }\n");
}

TEST(a_huge_case_gives_up_its_tape) {
    assert_has_no_tape("gen.py", "import random\n"
                                 "for _ in range(50000): random.random()\n"
                                 "print('same')\n");
    assert_has_no_tape("gen.c", "int main(void) { for (int i = 0; i < 50000; i++) rand();\n"
                                "    puts(\"same\"); }\n");
}

TEST(a_tape_that_runs_out_ends_a_rejection_loop) {
    build("gen.py", "import random\n"
                    "seen = set()\n"
                    "while len(seen) < 5: seen.add(random.randrange(5))\n"
                    "print(len(seen))\n");
    assert_string_equal(replayed(span_of("")), "5\n");
    build("gen.c", "int main(void) { while (rand() % 5 != 3) {} puts(\"5\"); }\n");
    assert_string_equal(replayed(span_of("")), "5\n");
}

TEST(a_damaged_side_file_is_no_tape) {
    struct {
        tape_header header;
        tape_choice choices[2];
    } side = {{TAPE_USED, 1}};
    assert_true(tape_of_run((tl_span){(char *)&side, sizeof side}, &run.tape));
    assert_false(tape_of_run((tl_span){(char *)&side, sizeof side - 1}, &run.tape));
    assert_false(tape_of_run((tl_span){(char *)&side, 3}, &run.tape));
    assert_int_equal(run.tape.length, 0);
}

static candidate_outcome attempt(void *context, tl_span candidate) {
    (void)context;
    run.attempts++;
    assert_true(text_is_simpler(candidate, tl_text_span(&run.best)));
    return run.fails(candidate.data) ? CANDIDATE_FAILS : CANDIDATE_PASSES;
}

// Shrinks the first few failing cases, and returns the greatest number that one then has at
// `place`.
static long shrunk(bool (*fails)(const char *input), int place) {
    long greatest = 0;
    run.fails = fails;
    for (uint32_t seed = 1, found = 0; found < 3; seed++) {
        tl_text_truncate(&run.best, 0);
        tl_text_add(&run.best, recorded(seed));
        if (!fails(run.best.data))
            continue;
        found++;
        run.replays = run.attempts = 0;
        tape_shrink(&run.tape, &run.best, &(tape_player){NULL, replay},
                    &(case_attempts){NULL, attempt});
        assert_true(fails(run.best.data));
        assert_string_equal(replayed(tl_text_span(&run.tape)), run.best.data);
        char *rest = run.best.data;
        long value = 0;
        for (int i = 0; i <= place; i++)
            value = strtol(rest, &rest, 10);
        greatest = value > greatest ? value : greatest;
    }
    return greatest;
}

static bool has_triangle(const char *input) {
    bool joined[32][32] = {0};
    char *rest = strchr(input, '\n');
    for (long from; (from = strtol(rest, &rest, 10));) {
        long to = strtol(rest, &rest, 10);
        for (int third = 0; third < 32; third++)
            if (from != to && joined[from][third] && joined[to][third])
                return true;
        joined[from][to] = joined[to][from] = from != to;
    }
    return false;
}

TEST(a_graph_comes_down_to_a_few_edges) {
    build("gen.py", "from random import randint\n"
                    "n = randint(12, 25); m = randint(1, 40); edges = []\n"
                    "while len(edges) < m:\n"
                    "    u, v = randint(1, n), randint(1, n)\n"
                    "    if u != v and (u, v) not in edges: edges.append((u, v))\n"
                    "print(n, m)\n"
                    "for edge in edges: print(*edge)\n");
    assert_int_equal(shrunk(has_triangle, 1), 3);
    build("gen.c", "int main(void) { int n = rand() % 14 + 12, m = rand() % 40 + 1;\n"
                   "    printf(\"%d %d\\n\", n, m);\n"
                   "    while (m--) printf(\"%d %d\\n\", rand() % n + 1, rand() % n + 1); }\n");
    assert_int_equal(shrunk(has_triangle, 1), 3);
}

static bool has_99_after_98(const char *input) {
    const char *first = strstr(input, " 98");
    return first && strchr(first, '\n') && strstr(strchr(first, '\n'), " 99");
}

static bool has_high_pair(const char *input) {
    char *rest;
    long count = strtol(input, &rest, 10), values[80] = {0};
    for (long i = 0; i < 2 * count; i++)
        values[i] = strtol(rest, &rest, 10);
    for (long i = 3; i < count; i++)
        if (values[i] > 90 && values[count + i] > 90)
            return true;
    return false;
}

TEST(tests_and_parallel_arrays_lose_their_middles) {
    build("gen.cpp",
          RANDOM_T "int main() { int tests = 1 + rnd.next(30); printf(\"%d\\n\", tests);\n"
                   "    while (tests--) { int n = 1 + rnd.next(6); printf(\"%d\", n);\n"
                   "        while (n--) printf(\" %d\", rnd.next(100));\n"
                   "        puts(\"\"); } }\n");
    assert_int_equal(shrunk(has_99_after_98, 0), 2);
    build("gen.cpp", RANDOM_T "int main() { int n = 1 + rnd.next(40); printf(\"%d\\n\", n);\n"
                              "    for (int i = 2 * n; i--;) printf(\"%d \", rnd.next(100)); }\n");
    assert_int_equal(shrunk(has_high_pair, 0), 4);
}

static bool has_equal_neighbours(const char *input) {
    char *rest = strchr(input, '\n');
    for (long last = 0, next; (next = strtol(rest, &rest, 10)); last = next)
        if (next == last)
            return true;
    return false;
}

TEST(remainders_and_fractions_fall_to_the_least_case) {
    build("gen.c", "int main(void) { int n = rand() % 200 + 1; printf(\"%d\\n\", n);\n"
                   "    while (n--) printf(\"%d \", rand() % 1000 + 1); }\n");
    assert_int_equal(shrunk(has_equal_neighbours, 2), 1);
    assert_string_equal(run.best.data, "2\n1 1 ");
    build("gen.py", "from random import random\n"
                    "n = int(random() * 200) + 1; print(n)\n"
                    "print(*(int(random() * 1000) + 1 for _ in range(n)))\n");
    assert_int_equal(shrunk(has_equal_neighbours, 2), 1);
    assert_string_equal(run.best.data, "2\n1 1\n");
}

static bool falls_three_times(const char *input) {
    char *rest = strchr(input, '\n');
    for (long last = 0, falls = 0, next; (next = strtol(rest, &rest, 10)); last = next)
        if ((falls = next < last ? falls + 1 : 0) == 3)
            return true;
    return false;
}

TEST(a_shuffle_loses_any_of_its_items) {
    build("gen.py", "from random import *\n"
                    "items = list(range(1, randint(2, 40))); shuffle(items)\n"
                    "print(len(items)); print(*items)\n");
    assert_int_equal(shrunk(falls_three_times, 0), 4);
    build("gen.cpp", RANDOM_T "int main() { int n = 1 + rnd.next(40), items[40] = {1};\n"
                              "    for (int i = 1; i < n; i++) { int j = rnd.next(i + 1);\n"
                              "        items[i] = items[j]; items[j] = i + 1; }\n"
                              "    printf(\"%d\\n\", n);\n"
                              "    for (int i = 0; i < n; i++) printf(\"%d \", items[i]); }\n");
    assert_int_equal(shrunk(falls_three_times, 0), 4);
}

#define CASE(name) cmocka_unit_test_teardown(name, forget_generator)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(python_records_what_it_would_have_made),
        CASE(python_replays_below_the_bound),
        CASE(python_that_ignores_its_seed),
        CASE(numpy_with_a_constant_seed),
        CASE(testlib_draws_are_taken_over),
        CASE(c_records_what_it_would_have_made),
        CASE(c_and_cpp_that_ignore_their_seed),
        CASE(cpp_engines_record_what_they_would_have_made),
        CASE(java_records_what_it_would_have_made),
        CASE(java_that_ignores_its_seed),
        CASE(a_program_may_use_the_names_of_the_hooks),
        CASE(javascript_is_taken_over),
        CASE(a_repeated_stream_gives_no_tape),
        CASE(a_huge_case_gives_up_its_tape),
        CASE(a_tape_that_runs_out_ends_a_rejection_loop),
        CASE(a_damaged_side_file_is_no_tape),
        CASE(a_graph_comes_down_to_a_few_edges),
        CASE(tests_and_parallel_arrays_lose_their_middles),
        CASE(remainders_and_fractions_fall_to_the_least_case),
        CASE(a_shuffle_loses_any_of_its_items),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
