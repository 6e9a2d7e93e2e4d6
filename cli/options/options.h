// The command line: every option of every command, parsed and checked.
#ifndef CLI_OPTIONS_OPTIONS_H
#define CLI_OPTIONS_OPTIONS_H

#include "fuzz/lab.h"
#include "problem/compare/compare.h"
#include "system/strings.h"

#include <argp.h>

typedef struct {
    // The problem is built in, or a folder, or else just the parts that options name.
    const char *problem_name;
    const builtin_problem *builtin;
    char *folder;
    const char *reference, *validator, *checker;
    string_list generators, includes;

    string_list files;    // What follows the problem.
    char *const *command; // What follows "--", or NULL.
    string_list solvers, cases, merge, rejected, from;
    const char *family, *inject, *corpus, *out, *filter, *format, *score, *suite, *baseline,
        *target;
    const char *language, *feedback;
    const char *flags;          // Those that name no language,
    string_list language_flags; // and those that do, as they were given.
    uint64_t count, seed, shard, shard_count;
    bool has_count, has_seed, has_answer, has_fail_above;
    int answer, jobs, memory_limit, repetitions;
    comparison compared;
    bool tokens, exact;
    double time, time_limit, fail_above; // Zero when not given.
    tl_size size;
    bool json, csv, explain, strict, force, no_seeds, no_sandbox, shrink, by_symmetry, show_tests;
} options;

typedef struct {
    const char *name;
    const char *arguments; // As in the usage line. PROBLEM and "--" are taken from it.
    const char *summary;
    const char *details;
    const char *example;
    const char *option_names; // Between spaces.
    bool takes_any_problem;   // And not only a built-in one.
    size_t least_files, most_files;
    int (*run)(const options *given, tl_error *error); // Returns 0 or 1, unless it sets the error.
} command;

enum { BAD_USAGE = 2, SURROUNDINGS_FAILED = 3 };

// Exits with status 2 on bad usage, and with 0 after --help.
void options_parse(const command *chosen, int count, char **arguments, options *given);
void options_free(options *given);

// Ends with NULL.
char *const *files_or_standard_input(const options *given);

bool takes_option(const command *chosen, const char *name);

// A command's options, ending with an empty entry. The caller frees the array.
struct argp_option *options_of(const command *chosen);

#endif
