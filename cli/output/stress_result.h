// The result of testing one program: as JSON, as saved files, and as text.
#ifndef CLI_OUTPUT_STRESS_RESULT_H
#define CLI_OUTPUT_STRESS_RESULT_H

#include "cli/output/findings.h"
#include "cli/output/terminal.h"
#include "judge/stress/stress.h"

// The keys of every result on one program: its name, limits, build and notes, and a compile error.
void put_tested_program(json_object *result, const problem_model *problem, const program *tested);

// With the keys of the finding, if there is one, whose files are then saved. The command that
// repeats it has `given_language`, unless that is NULL.
json_object *stress_result_record(const output_options *given, const char *given_language,
                                  const stress_job *job, const program *tested,
                                  const stress_result *outcome, tl_error *error);

// How it was built, its limits and the notes.
void print_conditions(FILE *out, const json_object *result);

void stress_result_print(const json_object *result);
void stress_result_print_rest(const json_object *result); // What follows its counterexample.

// The verdict of a search on a program that was built, and the assumptions behind it.
void put_stress_verdict(json_object *result, const problem_model *problem,
                        const stress_result *outcome);

#endif
