// Problem 1600: a monkey that may jump like a knight, but only so often.
#ifndef TILTLAB_MONKEY_H
#define TILTLAB_MONKEY_H

#include "tiltlab/problem.h"

enum { TL_MONKEY_SIDE = 200, TL_MONKEY_JUMPS = 30 };

typedef struct {
    int jumps, rows, columns;
    uint8_t blocked[]; // 1 or 0, row by row.
} tl_monkey_case;

extern const tl_problem tl_monkey;

#endif
