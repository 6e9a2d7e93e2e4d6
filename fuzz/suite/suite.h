// A test set: named cases, and which faults each one catches.
#ifndef FUZZ_SUITE_SUITE_H
#define FUZZ_SUITE_SUITE_H

#include "fuzz/cases.h"
#include "fuzz/catalogue.h"
#include "system/strings.h"

enum { MOST_SUITE_CASES = 100 };

typedef uint64_t fault_set; // Bit i stands for fault i of the suite's list.

typedef struct {
    const puzzle *subject;
    solver_list faults;
    case_list cases;
    string_list names;
    fault_set *catches; // By case.
    // Only for a suite that was built here.
    uint64_t seed;
    fault_set caught_when_left_out;
} test_suite;

// The same seed gives the same suite. Every answer has been agreed by at least two solvers.
bool suite_build(test_suite *suite, const puzzle *subject, uint64_t seed, tl_error *error);

// Reads a folder of `.in` files, or a Kattis package. An `.ans` or `.out` file beside an input
// must be right; with `need_answers` it must also be there.
bool suite_load(test_suite *suite, const puzzle *subject, const char *folder, bool need_answers,
                tl_error *error);

void suite_free(test_suite *suite);

// How many cases catch fault number `fault`.
size_t suite_killers(const test_suite *suite, size_t fault);

// For the files of this folder: asks every fault about cases.
typedef struct {
    size_t count;
    tl_call oracle, calls[MOST_SOLVERS];
} fault_bench;

void fault_bench_open(fault_bench *bench, const test_suite *suite);
void fault_bench_close(fault_bench *bench);
fault_set fault_bench_try(const fault_bench *bench, const void *input, tl_answer *expected);
void suite_add(test_suite *suite, const void *input, char *owned_name, fault_set catches);

#endif
