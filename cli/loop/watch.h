// `test --watch`: a process for each save, which the next save ends.
#ifndef CLI_LOOP_WATCH_H
#define CLI_LOOP_WATCH_H

#include "cli/options/problem.h"

// Returns once for every run, in a process of that run's own, and otherwise only after an error.
// The problem is not open yet.
bool watch_for_saves(const problem_arguments *given, bool clears_screen, tl_error *error);

#endif
