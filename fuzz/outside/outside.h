// Brings solvers from outside into the catalogue, each under a guard: those that a harness has
// compiled in, and those of the files that the user names.
#ifndef FUZZ_OUTSIDE_OUTSIDE_H
#define FUZZ_OUTSIDE_OUTSIDE_H

#include "fuzz/catalogue.h"
#include "fuzz/guard/guarded.h"
#include "system/strings.h"

// Starts as `{0}`, or with the first. Only one may be open at a time.
typedef struct {
    const char *reserved_name;  // NULL, or that of a fault that will run beside them.
    GPtrArray *files, *solvers; // Of solver_file and guarded_solver.
    GArray *entries;            // Of tl_registration.
    string_list notes;          // Sentences on what had to be done to build the files.
    // A file that does not compile, or that breaks down as it is loaded, and what is said of it.
    const char *faulty_path;
    bool is_compile_error;
    tl_text complaint;
} outside_solvers;

// False after an error, or with `faulty_path` set. Close it even then.
bool outside_open(outside_solvers *outside, const builtin_problem *builtin,
                  const string_list *paths, tl_error *error);
void outside_close(outside_solvers *outside);

// Builds a file again for libFuzzer, with coverage and the sanitizers, as the file `product`.
bool outside_build_for_fuzzing(const solver_file *file, const char *product, tl_error *error);

#endif
