// The tests and limits that the cph extension of VS Code keeps for a source.
#ifndef PROBLEM_FORMATS_FOLDER_CPH_H
#define PROBLEM_FORMATS_FOLDER_CPH_H

#include "problem/problem.h"

#define CPH_FOLDER ".cph"

// For the program that the problem lies beside. It need have no such file.
bool cph_read(const char *folder, problem_model *problem, tl_error *error);

char *cph_file_for(const char *folder, const char *source); // NULL if none. The caller frees it.

#endif
