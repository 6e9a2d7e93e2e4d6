// The test set that a command line asks for. Both functions name the files and cases left out.
#ifndef CLI_OPTIONS_SUITES_H
#define CLI_OPTIONS_SUITES_H

#include "cli/options/programs.h"
#include "judge/suite/suite.h"

// The suite in a folder, or with none a fresh one. See suite_load for `may_be_partial`.
bool suite_of(testing_options *given, const char *folder, bool may_be_partial, test_suite *suite,
              tl_error *error);

// A fresh one, with the seed and the cases of the options.
bool suite_by_recipe(testing_options *given, suite_recipe recipe, test_suite *suite,
                     tl_error *error);

#endif
