// `test --add`: takes a test from standard input.
#ifndef CLI_LOOP_ADDING_H
#define CLI_LOOP_ADDING_H

#include "tiltlab/error.h"

#include <stdbool.h>

// Saves it beside the program, and says where.
bool add_pasted_test(const char *tested, tl_error *error);

#endif
