// Says in words what a suite catches, and what slips through it.
#ifndef CLI_OUTPUT_SUITE_TEXT_H
#define CLI_OUTPUT_SUITE_TEXT_H

#include "judge/suite/manifest.h"

void suite_text_print(const test_suite *suite, const json_object *manifest);

// Whether it catches every fault and every rejected program.
bool suite_catches_all(const json_object *manifest);

#endif
