// What the commands over compiled-in solvers share: their findings as results, files and text.
#ifndef CLI_OUTPUT_DISPUTES_H
#define CLI_OUTPUT_DISPUTES_H

#include "cli/output/findings.h"
#include "fuzz/finding.h"

// A new result with the keys that every search among solvers has.
json_object *solver_result_of(const char *name, const options *given, uint64_t seed, uint64_t cases,
                              double seconds);
void put_solver_names(json_object *result, const solver_list *solvers);

// Adds a finding's keys to the result, and saves its files.
bool record_solver_finding(const options *given, const solver_list *solvers,
                           const solver_finding *finding, json_object *result, tl_error *error);
void print_solver_finding(const json_object *result);

#endif
