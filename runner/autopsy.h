// Finds the source line at which a C or C++ program goes wrong, by a build with sanitizers.
#ifndef RUNNER_AUTOPSY_H
#define RUNNER_AUTOPSY_H

#include "runner/program.h"

// Appends the place, the cause and the line itself. Appends nothing if it cannot tell.
void autopsy(const program *crashed, tl_span input, tl_text *out);

#endif
