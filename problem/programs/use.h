// Puts a problem's own programs to work: they answer its cases and check outputs.
#ifndef PROBLEM_PROGRAMS_USE_H
#define PROBLEM_PROGRAMS_USE_H

#include "problem/programs/programs.h"

// For a problem whose data is complete. Orders its references, and builds nothing yet.
void problem_use_programs(problem_model *problem, programs_use use);

#endif
