// Says in words what a suite catches, and what slips through it.
#ifndef CLI_OUTPUT_STRENGTH_H
#define CLI_OUTPUT_STRENGTH_H

#include "judge/suite/manifest.h"

void strength_print(const test_suite *suite, const json_object *manifest);

// Whether it catches every fault and every rejected program.
bool strength_is_full(const json_object *manifest);

#endif
