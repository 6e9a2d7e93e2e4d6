// Saving a result under --out, and showing it.
#ifndef CLI_OUTPUT_RESULTS_H
#define CLI_OUTPUT_RESULTS_H

#include "cli/options/options.h"
#include "cli/output/terminal.h"

enum { ALL_IS_WELL = 0, A_FINDING = 1 };

const char *out_folder(const options *given);

// A new result with the keys that every search has.
json_object *search_result_of(const char *name, const char *problem, uint64_t seed, uint64_t cases,
                              double seconds);

// COMMAND-ID[-LABEL], made safe as the name of a file. The caller frees it.
char *result_stem(const json_object *result, const char *label);

// Prints the result as JSON or through `print`, and releases it.
void show_result(const options *given, json_object *result,
                 void (*print)(const json_object *result));

// Saves the result under its stem, and shows it even if it cannot be saved. Where another program's
// result has that name, this one gets its program's id as well.
void publish(const options *given, json_object *result, const char *label,
             void (*print)(const json_object *result), tl_error *error);

// A program's verdict, or "not-judged".
const char *verdict_of(const json_object *entry);

// The names in a JSON array, with commas between them.
void print_names(const json_object *names);

// Each string of a JSON array on a line of its own, after a label.
void print_lines(const json_object *lines, const char *label);

#endif
