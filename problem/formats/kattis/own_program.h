// Puts a program that is made of tiltlab's own sources into a Kattis package. They are copied into
// a flat folder, so solver/grid.h becomes solver_grid.h.
#ifndef PROBLEM_FORMATS_KATTIS_OWN_PROGRAM_H
#define PROBLEM_FORMATS_KATTIS_OWN_PROGRAM_H

#include "system/strings.h"

#define OWN_MAIN_FILES "problem/builtin/package/"

typedef struct {
    string_list files;     // By their paths in the checkout. What they include is added.
    const char *made_file; // This one is not copied,
    tl_span made_text;     // but has this text.
} own_program;

// Adds every .c file of one of tiltlab's folders.
void own_program_add_folder(own_program *sources, const char *folder);

// Into `place` within `folder`. It frees the list of files.
bool own_program_write(own_program *sources, const char *folder, const char *place,
                       tl_error *error);

#endif
