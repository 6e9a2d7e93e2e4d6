// Saving a result under --out, and showing it.
#ifndef CLI_OUTPUT_RESULTS_H
#define CLI_OUTPUT_RESULTS_H

#include "cli/output/terminal.h"
#include "problem/problem.h"
#include "system/saved_result.h"

enum { ALL_IS_WELL = 0, A_FINDING = 1 };

typedef struct {
    const char *out; // NULL for the default.
    bool json, verbose;
} output_options;

const char *out_folder(const output_options *given);

// A new result with the keys that every search has.
json_object *search_result_of(const char *name, const char *problem, uint64_t seed, uint64_t cases,
                              double seconds);

// Adds to a result where its problem came from, and its title.
void put_problem(json_object *result, const problem_model *problem);

// COMMAND-ID[-LABEL], made safe as the name of a file. The caller frees it.
char *result_stem(const json_object *result, const char *label);

// Prints the result as JSON or through `print`, and releases it.
void show_result(const output_options *given, json_object *result,
                 void (*print)(const json_object *result));

// Saves the result under its stem, with the notes that have been said. Where another program's
// result has that name, this one gets its program's id as well.
void save_result(const output_options *given, json_object *result, const char *label,
                 tl_error *error);
// Saves it, and shows it even if it cannot be saved.
void publish(const output_options *given, json_object *result, const char *label,
             void (*print)(const json_object *result), tl_error *error);

#endif
