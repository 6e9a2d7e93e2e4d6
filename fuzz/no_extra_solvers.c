// What tiltlab itself links in the place where an outside project registers its solvers.
#include "tiltlab/extend.h"

const tl_registration tl_extra_solvers[] = {{0}};
