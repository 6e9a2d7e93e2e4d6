// Finds the tests among the files of a problem folder.
#ifndef PROBLEM_FORMATS_FOLDER_SAVED_TESTS_H
#define PROBLEM_FORMATS_FOLDER_SAVED_TESTS_H

#include "problem/formats/folder/neighbours.h"
#include "problem/problem.h"

// `paths` has the folder's entries, and the problem has its programs already. A file that looks
// like a case and is not read gets a note.
bool saved_tests_find(const char *folder, const string_list *paths, const neighbours *around,
                      problem_model *problem, tl_error *error);

#endif
