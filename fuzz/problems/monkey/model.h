// A contestant's monkey solution with room for one mistake. faults.c names the mistakes.
#ifndef FUZZ_PROBLEMS_MONKEY_MODEL_H
#define FUZZ_PROBLEMS_MONKEY_MODEL_H

#include "solver/monkey/parts.h"

typedef enum {
    VISITED_WITHOUT_JUMPS,
    TWO_GRIDS,
    GREEDY_JUMPS,
    SINGLE_CELL,
    ONE_JUMP_TOO_MANY,
    ONE_JUMP_TOO_FEW,
    ALL_JUMPS_NEEDED,
    MISSING_JUMP,
    JUMP_NEEDS_ROOM,
    LANDS_ON_OBSTACLE,
    ONLY_RIGHT_AND_DOWN,
} monkey_mistake;

// Makes the mistake that is the solver's `variant`.
void monkey_model_solve(const tl_call *call, const void *input, tl_answer *answer);

#endif
