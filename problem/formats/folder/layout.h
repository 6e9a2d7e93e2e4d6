// Tells the files of a problem folder apart by their names.
#ifndef PROBLEM_FORMATS_FOLDER_LAYOUT_H
#define PROBLEM_FORMATS_FOLDER_LAYOUT_H

#include "problem/problem.h"

// Starts as `{0}`. Every path starts with the folder's.
typedef struct {
    string_list parts[ROLE_COUNT];
    string_list foreign[ROLE_COUNT]; // Parts in no language that tiltlab knows.
    string_list inputs, answers;     // Side by side; an answer is empty where there is none.
    string_list unused;              // These look like cases, and are not read.
} folder_layout;

bool layout_read(const char *folder, folder_layout *layout, tl_error *error);
void layout_free(folder_layout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(folder_layout, layout_free)

bool path_has_ending(const char *path, const char *ending); // In any letter case.

// Whether a file of this name makes its folder a problem's.
bool layout_marks_a_problem(const char *name);

#endif
