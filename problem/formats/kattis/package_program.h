// Puts somebody's built program into a Kattis package, as sources.
#ifndef PROBLEM_FORMATS_KATTIS_PACKAGE_PROGRAM_H
#define PROBLEM_FORMATS_KATTIS_PACKAGE_PROGRAM_H

#include "runner/program.h"

// A folder for it within `group`, named after its file, with the source and the headers it
// includes.
bool package_write_submission(const program *built, const char *group, tl_error *error);

// The same in `folder` itself, with three scripts: `build`, `start`, which runs the program, and
// `run`, which is a copy of the file `adapter`.
bool package_write_adapted(const program *built, const char *adapter, const char *folder,
                           tl_error *error);

#endif
