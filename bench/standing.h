// Says in a sentence where an outside solver stands among those that were timed with it.
#ifndef BENCH_STANDING_H
#define BENCH_STANDING_H

#include "system/json.h"

// Adds one for each of the result's outside solvers that its summary has.
void put_standings(json_object *result);

#endif
