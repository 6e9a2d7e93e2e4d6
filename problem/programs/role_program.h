// One of the problem's own programs, in any role. It is built when it is first needed.
#ifndef PROBLEM_PROGRAMS_ROLE_PROGRAM_H
#define PROBLEM_PROGRAMS_ROLE_PROGRAM_H

#include "problem/problem.h"
#include "runner/executor.h"

#include <pthread.h>
#include <stdatomic.h>

// Threads share it.
typedef struct {
    const char *path;
    size_t number; // Among the programs of its problem.
    program_request request;
    string_list command;

    pthread_mutex_t lock;
    atomic_bool was_tried;
    program built;
    tl_error failure; // Why it cannot be used.
    atomic_bool quick_misled;
    _Atomic size_t too_slow_from; // For a reference: zero, or the size of a case it did not manage.
    atomic_int way_of_calling;    // For an interactor: the one that worked last; see interactor.c.
} role_program;

// An executable in no known language is run as it is.
void role_program_open(role_program *self, const char *path, size_t number,
                       program_request request);
void role_program_close(role_program *self);

// Builds it unless that has been tried. One that does not compile is the problem's fault.
bool role_program_ready(role_program *self, tl_error *error);

typedef struct {
    uint64_t last_output; // Its signature.
    int repeats;          // In a row.
} output_history;

// One thread's processes for the programs of a problem.
typedef struct {
    executor *runs;            // By the program's number; opened when first used.
    output_history *histories; // Likewise.
    size_t count;
    run_outcome outcome; // Of the last run.
    run_limits limits;   // Likewise.
} role_runner;

void role_runner_open(role_runner *runner, size_t program_count);
void role_runner_close(role_runner *runner);

typedef enum {
    RUN_QUICKLY,
    RUN_QUICKLY_IF_IT_ENDS_WELL, // A crash on the quick path is tried again afresh.
    RUN_AFRESH,
} run_manner;

// For a run that is not made by role_program_run. NULL, with the context's error, if it cannot be
// built.
executor *role_program_executor(problem_context *context, role_runner *runner, role_program *self);
run_limits role_program_limits(const role_program *self, double seconds);
double role_give_up_time(const problem_context *context); // Infinite if there is no deadline.
void role_program_note_abandoned(problem_context *context, const role_program *self);

// `order` needs no limits but `seconds`. How it ended is in the runner. False if it could not be
// run, or else with no error and the context's `why`, if it was abandoned after the deadline.
bool role_program_run(problem_context *context, role_runner *runner, role_program *self,
                      run_order order, double seconds, run_manner manner);

// Appends how the last run failed, with the user's file name in it. Safe to print.
void role_program_describe_ending(const role_runner *runner, const role_program *self,
                                  tl_text *out);

#endif
