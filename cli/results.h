// Saving results and findings under --out, and showing them.
#ifndef CLI_RESULTS_H
#define CLI_RESULTS_H

#include "cli/options.h"
#include "cli/terminal.h"
#include "fuzz/finding.h"

enum { ALL_IS_WELL = 0, A_FINDING = 1 };

const char *out_folder(const options *given);

// A new result with the keys that every search has.
json_object *search_result_of(const char *name, const options *given, uint64_t seed, uint64_t cases,
                              double seconds);

// OUT/findings/ID, and within it the path, without an extension, for a case with this text.
char *findings_folder(const options *given);
char *finding_stem(const options *given, tl_span text);

// The start of a command line that repeats this run: the program, the command and the problem.
string_list repeat_command(const char *name, const options *given);

// Saves the command as STEM.cmd, puts it into the result with STEM.in's name, and frees it.
bool save_repeat(string_list *words, const char *stem, json_object *result, tl_error *error);

// Adds a finding's keys to the result, and saves its files.
bool record_solver_finding(const options *given, const solver_list *solvers,
                           const solver_finding *finding, json_object *result, tl_error *error);
void print_solver_finding(const json_object *result);
void print_whereabouts(const json_object *result);

// Saves the result as OUT/COMMAND-ID[-LABEL].json, prints it as JSON or through `print`, and
// releases it. It is printed even if it cannot be saved.
void publish(const options *given, json_object *result, const char *label,
             void (*print)(const json_object *result), tl_error *error);

// The names in a JSON array, with commas between them.
void print_names(const json_object *names);
void put_solver_names(json_object *result, const solver_list *solvers);

#endif
