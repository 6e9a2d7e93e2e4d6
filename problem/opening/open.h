// Opens whatever problem a command line names.
#ifndef PROBLEM_OPENING_OPEN_H
#define PROBLEM_OPENING_OPEN_H

#include "fuzz/generate.h"
#include "problem/programs/use.h"

// Everything in it is borrowed for as long as the problem is open.
typedef struct {
    const builtin_problem *builtin; // Or else
    const char *folder; // a folder or a zip; or neither, when the programs below are all there is.
    const char *name;   // What the user called the folder.
    bool lies_beside_program; // Nobody named the folder: it is the tested program's.

    // These replace the folder's own. Each may be NULL.
    const char *reference, *validator, *checker, *interactor;
    char *const *generators;
    const char *spec, *samples;
    const char *suite_package; // See problem/opening/suite_package.h.
    bool ignores_description;  // The folder's is not read, since one is being drafted.

    char *const *where;
    const char *generator_args;
    program_kind kind;
    char *const *tested;           // The programs that are about to be tried.
    bool needs_only_tests;         // So it may stay open which file is the reference.
    bool can_do_without_reference; // Then such a program is never its own.

    char *const *includes; // Folders of headers for every program.
    comparison compared;
    const char *family;   // Only the family or generator of this name, and no fixed cases.
    int landlock_version; // With which other people's programs are confined.
    programs_use use;

    // These narrow the cases of a built-in problem.
    tl_size size;
    bool has_answer;
    int answer;
} problem_options;

// Reads names and settings, and builds nothing yet. Close the problem even if this fails.
bool problem_open(problem_model *problem, const problem_options *given, tl_error *error);

#endif
