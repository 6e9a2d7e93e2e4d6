// The keys of a result that hold a program's failing case, and those that explain it.
#ifndef CLI_FINDINGS_COUNTEREXAMPLE_H
#define CLI_FINDINGS_COUNTEREXAMPLE_H

#include "cli/output/terminal.h"
#include "judge/stress/stress.h"

// The case, the outputs and the stories. It does not read the outcome's explanation.
void put_counterexample(json_object *result, const problem_model *problem, const program *tested,
                        const stress_result *outcome);

// The line, the hint, the observations and the remarks. A pass may have some too.
void put_explanation(json_object *result, const problem_model *problem,
                     const stress_result *outcome);

// Its small graphs and grids, as far as a description or a draft knows them.
void put_drawings(json_object *result, const problem_model *problem, const test_case *item);

// All of a wrong answer, and the beginning of any other output.
tl_span output_to_keep(const trial *failed);

// Prints the verdict, and then the case as below.
void print_counterexample(FILE *out, const json_object *result);
// The caller frees the result of these two.
char *finding_headline(const json_object *result, bool has_detail);
char *title_of_cut_input(tl_span input);
void print_headline(FILE *out, const json_object *result, const char *headline);

// These print what the functions above have put. The first tells whether the input is whole.
bool print_failing_case(FILE *out, const json_object *result);
void print_explanation(FILE *out, const json_object *result);
void print_hint(FILE *out, const json_object *result); // A part of the explanation.

#endif
