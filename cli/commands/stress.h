// What `stress` does around its search, for other commands that look for a program's mistake.
#ifndef CLI_COMMANDS_STRESS_H
#define CLI_COMMANDS_STRESS_H

#include "cli/findings/stress_result.h"
#include "cli/options/programs.h"
#include "system/workers.h"

typedef struct {
    void *own;
    // In the place of stress_run.
    bool (*run)(void *own, const stress_job *job, const program *tested, stress_result *outcome,
                tl_error *error);
    void (*record)(void *own, const program *tested, json_object *result); // Adds to the result.
    void (*print)(const json_object *result); // In the place of stress_result_print.
    const char *label; // NULL, or what follows the program in the name of the saved result.
} program_search;

// For an open problem: builds the program, searches, and saves and shows the result. A NULL
// `search` is that of stress.
int test_program(testing_options *given, bool shrinks_cases, const program_search *search,
                 tl_error *error);

// All of `stress`, with none of its own options.
int stress_open_problem(testing_options *given, tl_error *error);

// A header that had no thread beside the search is made once the result is out.
void finish_precompiling(side_job *job, program *tested);

#endif
