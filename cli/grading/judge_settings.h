// Tells whether the verdicts of two runs of `judge` belong in one table.
#ifndef CLI_GRADING_JUDGE_SETTINGS_H
#define CLI_GRADING_JUDGE_SETTINGS_H

#include "cli/options/options.h"
#include "judge/suite/suite.h"
#include "runner/cache/fingerprint.h"

// A hash of the tests, the limits, the flags and how outputs are compared. Paths do not count.
cache_key judge_settings(const options *given, const test_suite *suite);

#endif
