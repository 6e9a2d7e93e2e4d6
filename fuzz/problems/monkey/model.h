// A contestant's monkey solution with room for mistakes, which faults.c names.
#ifndef FUZZ_PROBLEMS_MONKEY_MODEL_H
#define FUZZ_PROBLEMS_MONKEY_MODEL_H

#include "fuzz/mistakes.h"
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
    HEIGHT_READ_FIRST,
    VISITED_STRIDE,
} monkey_mistake;

// Where the order of moves matters, the second way tries the steps before the jumps.
enum { MOVE_ORDERS = 2 };

mistaken_solve monkey_model_solve;

#endif
