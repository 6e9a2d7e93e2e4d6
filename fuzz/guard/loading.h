// Loads a solver's built file into this process.
#ifndef FUZZ_GUARD_LOADING_H
#define FUZZ_GUARD_LOADING_H

#include "tiltlab/extend.h"

typedef int tilt_counter(int rows, int columns, const char *const *board, int limit);

// It stays in its place, and loaded, until the process ends.
typedef struct {
    tl_solver solver;           // Calls `fewest_tilts`, on one thread only. It has no name.
    tilt_counter *fewest_tilts; // NULL if the file has `tl_extra_solvers`.
    void (*start_afresh)(void);
    tl_registration only[2];
    const tl_registration *entries; // Ends with an empty one.
    void *handle;
} loaded_file;

// `fewest_tilts` is registered for `problem` alone: it need not be right for another limit.
bool loaded_file_open(loaded_file *file, const char *path, const tl_problem *problem,
                      tl_error *error);

#endif
