// The forms in which a problem can lie on disk.
#ifndef PROBLEM_FORMATS_FORMATS_H
#define PROBLEM_FORMATS_FORMATS_H

#include "problem/problem.h"

// Fills in the data of a problem that starts as `{0}`, by the reader of the folder's format.
bool formats_read(const char *folder, problem_model *problem, tl_error *error);

#endif
