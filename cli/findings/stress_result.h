// The result of testing one program: as JSON, as saved files, and as text.
#ifndef CLI_FINDINGS_STRESS_RESULT_H
#define CLI_FINDINGS_STRESS_RESULT_H

#include "cli/findings/findings.h"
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

void print_build(FILE *out, const json_object *result); // The first of those.

void stress_result_print(const json_object *result);          // For one with no counterexample.
void print_whole_cause(FILE *out, const json_object *result); // What follows a counterexample.
const char *doubt_in_words(const json_object *result);        // For one that has `assumed`.

void print_compile_error(const json_object *result);

// Names the command to run next: `name`, on the same problem and program.
void put_next_command(json_object *result, const char *name, const output_options *given,
                      const char *given_language, const problem_model *problem,
                      const program *tested);

// The verdict of a search on a program that was built, and the assumptions behind it.
void put_stress_verdict(json_object *result, const problem_model *problem,
                        const stress_result *outcome);

#endif
