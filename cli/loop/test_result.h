// The result of `tiltlab test`, as JSON and as text.
#ifndef CLI_LOOP_TEST_RESULT_H
#define CLI_LOOP_TEST_RESULT_H

#include "cli/options/programs.h"
#include "judge/samples/samples.h"

// All but the cause of a failure.
json_object *test_result_of(const testing_options *given, const program *tested,
                            const samples_result *outcome);

// A line for each test, and then the case of a failure or else all the rest.
void print_tests(const json_object *result, bool verbose);

#endif
