// Tells which files of a folder are cases, and which answer goes with which input.
#ifndef PROBLEM_TESTS_CASE_FILES_H
#define PROBLEM_TESTS_CASE_FILES_H

#include "problem/tests/case_names.h"

// Starts as `{0}`. Paths are relative to the folder.
typedef struct {
    string_list inputs;
    string_list answers; // One for each input; empty where it has none.
    string_list unused;  // These look like cases, but are in no form that is read.
} case_files;

typedef enum {
    ON_THEIR_OWN,
    BESIDE_PROGRAMS,   // A stray input.txt is more likely scratch than a case.
    BESIDE_A_SOLUTION, // So is input.in, but input1.txt is a sample even with no answer.
} case_company;

// A file's role is told by its ending (1.in, 1.OUT.txt, 01.a), or else by a word in its name
// (input1.txt, 1_ans.txt), or else by its folder (input/1.txt); a bare number is an input. In a
// Kattis package, the cases that are meant to be refused are unused.
void case_files_sort(const string_list *paths, case_company company, case_files *found);
void case_files_free(case_files *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(case_files, case_files_free)

// Whether it is a compiler's a.out, which would pass for the answer to a.in.
bool case_file_is_compiled(const char *path);

// The sentence for a file that is unused. The caller frees it.
char *case_file_unused_note(const char *path);

#endif
