// Tells whose a file is, in a folder that holds the work on several problems: beside a.cpp and
// b.cpp, a1.in and brute_a.py belong to the first.
#ifndef PROBLEM_FORMATS_FOLDER_NEIGHBOURS_H
#define PROBLEM_FORMATS_FOLDER_NEIGHBOURS_H

#include "system/strings.h"

// The words in the names of solutions. `{0}` takes every file for the problem's own.
typedef struct {
    string_list own;
    GHashTable *others; // Their names with blanks between the words, and their problems' numbers.
} neighbours;

// `paths` has the entries of the tested program's folder.
neighbours neighbours_of(const char *tested, const string_list *paths);
void neighbours_free(neighbours *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(neighbours, neighbours_free)

// These take a path within the folder. A file may be neither, as 1.in is.
bool file_is_anothers(const neighbours *self, const char *name);
bool file_is_named_after_program(const neighbours *self, const char *name);

// Of programs with one role: drops other problems', and the rest too if any is named after ours.
void neighbours_keep_own(const neighbours *self, string_list *paths);

// Whether a solution beside it is named after another problem.
bool program_has_neighbours(const neighbours *self);

#endif
