// A part: one of the problem's own programs. It is built when it is first needed.
#ifndef PROBLEM_PROGRAMS_ROLE_PROGRAM_H
#define PROBLEM_PROGRAMS_ROLE_PROGRAM_H

#include "problem/problem.h"
#include "runner/executor.h"

#include <pthread.h>
#include <stdatomic.h>

// Threads share it.
typedef struct {
    const char *path;
    size_t number; // Among all parts of its problem.
    program_request request;
    string_list owned; // What the request points to.
    string_list command;

    pthread_mutex_t lock;
    atomic_bool was_tried;
    program built;
    tl_error failure; // Why it cannot be used.
    atomic_bool quick_misled;
    _Atomic size_t too_slow_from; // For a reference: zero, or the size of a case it did not manage.
} problem_part;

// An executable in no known language is run as it is.
problem_part *part_new(const char *path, size_t number, program_request request);
void part_free(problem_part *part);

// Builds it unless that has been tried. A part that does not compile is the problem's fault.
bool part_ready(problem_part *part, tl_error *error);

typedef struct {
    uint64_t last_output; // Its signature.
    int repeats;          // In a row.
} part_history;

// One thread's processes for all parts of a problem.
typedef struct {
    executor *runs;          // By the part's number; opened when first used.
    part_history *histories; // Likewise.
    size_t count;
    run_outcome outcome; // Of the last run.
    run_limits limits;   // Likewise.
} part_runner;

void part_runner_open(part_runner *runner, size_t part_count);
void part_runner_close(part_runner *runner);

typedef enum {
    PART_QUICKLY,
    PART_QUICKLY_IF_IT_ENDS_WELL, // A crash on the quick path is tried again afresh.
    PART_AFRESH,
} part_manner;

// `order` needs no limits but `seconds`. How it ended is in the runner. False if it could not be
// run, or else with no error and the context's `why`, if it was abandoned after the deadline.
bool part_run(problem_context *context, part_runner *runner, problem_part *part, run_order order,
              double seconds, part_manner manner);

// Appends how the last run failed, with the user's file name in it. Safe to print.
void part_describe_ending(const part_runner *runner, const problem_part *part, tl_text *out);

#endif
