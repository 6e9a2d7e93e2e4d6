// Where `test` looks for earlier findings.
#ifndef CLI_LOOP_EARLIER_H
#define CLI_LOOP_EARLIER_H

#include "cli/options/programs.h"

// The paths of their inputs. Some may be illegal today, or be found twice.
string_list list_earlier_findings(const testing_options *given);

#endif
