// Shrinks a case by editing the choices that its generator made.
#ifndef CASES_TAPE_SHRINK_H
#define CASES_TAPE_SHRINK_H

#include "cases/edits/attempt.h"

// `input` and `used_tape` arrive empty. False: the generator crashed or was too slow on that tape,
// or tape_of_run refused the run. Once time is up it should return false at once.
typedef struct {
    void *context;
    bool (*replay)(void *context, tl_span tape, tl_text *input, tl_text *used_tape);
} tape_player;

// `best` is a failing case and `tape` makes it, before and after.
void tape_shrink(tl_text *tape, tl_text *best, const tape_player *player,
                 const case_attempts *attempts);

#endif
