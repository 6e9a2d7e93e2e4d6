// Reads a folder of programs and tests, laid out as in testcase.ac's collection.
#ifndef PROBLEM_FORMATS_FOLDER_READER_H
#define PROBLEM_FORMATS_FOLDER_READER_H

#include "problem/problem.h"

bool folder_read(const char *folder, problem_model *problem, tl_error *error);

// Sets what no file has said. It also serves programs that are named with no folder around them.
void folder_set_defaults(problem_model *problem);

#endif
