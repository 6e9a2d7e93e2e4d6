// Goes through a description's layout and fills every cell. A row that fails is drawn again.
#ifndef CASES_SPEC_GENERATE_FILL_WALK_H
#define CASES_SPEC_GENERATE_FILL_WALK_H

#include "cases/spec/generate/fill/filling.h"

// The result still has to be checked. After a failure the aims may have been lowered.
bool fill_input(filling *state, const spec_rows *guide);

#endif
