// Shrinks a case by editing the choices that its generator made.
#ifndef CASES_TAPE_SHRINK_H
#define CASES_TAPE_SHRINK_H

#include "cases/tape/editor.h"

// `best` is a failing case and `tape` makes it, before and after.
void tape_shrink(tl_text *tape, tl_text *best, const tape_player *player,
                 const case_attempts *attempts);

#endif
