// Settles which of a folder's programs has which role, once the options have had their say.
#ifndef PROBLEM_FORMATS_FOLDER_ROLES_H
#define PROBLEM_FORMATS_FOLDER_ROLES_H

#include "problem/problem.h"

typedef struct {
    bool has_no_checker;           // The user has said so.
    bool can_do_without_reference; // The command can.
    bool needs_only_tests;         // Where several files could be the reference, none is.
} role_wishes;

// Gives each role that is still open to the program with an everyday name for it, such as naive.cpp
// or check.py, and takes the program under test out of them all. A name that could mean two things
// is an error, unless the problem is complete without it.
bool roles_settle(problem_model *problem, role_wishes wishes, tl_error *error);

#endif
