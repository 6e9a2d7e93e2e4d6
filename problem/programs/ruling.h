// What the exit status of a checker or an interactor says of a program.
#ifndef PROBLEM_PROGRAMS_RULING_H
#define PROBLEM_PROGRAMS_RULING_H

#include "runner/process/session.h"

enum { SHOWN_COMPLAINT = 300 }; // In bytes.

typedef enum { RULED_RIGHT, RULED_WRONG, RULED_NOTHING } ruling; // With the last, it failed itself.

ruling testlib_ruling(const run_outcome *outcome);
ruling kattis_ruling(const run_outcome *outcome);

#endif
