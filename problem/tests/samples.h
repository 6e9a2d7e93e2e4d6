// Tells samples, which everybody may see, from other tests.
#ifndef PROBLEM_TESTS_SAMPLES_H
#define PROBLEM_TESTS_SAMPLES_H

#include <stdbool.h>

// For a test's path within its set: sample1.in, 00_example_01.txt, data/sample/1.in, 예제/1.in. In
// doubt it is none: sample_hard.in, secret/sample1.in.
bool path_names_a_sample(const char *path);

#endif
