// Problem 1600: a monkey that may jump like a knight, but only so often.
#ifndef TILTLAB_MONKEY_H
#define TILTLAB_MONKEY_H

#include "tiltlab/problem.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TL_MONKEY_SIDE = 200, TL_MONKEY_JUMPS = 30 };

__extension__ typedef struct {
    int jumps, rows, columns;
    uint8_t blocked[]; // 1 or 0, row by row.
} tl_monkey_case;

extern const tl_problem tl_monkey;

#ifdef __cplusplus
}
#endif

#endif
