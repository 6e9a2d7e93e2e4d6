// The round numbers, as rungs: 0, 1, 2 ... 9, 10, 15, 20, 25, 30, 40 ... 90, 100, 150 ... and their
// negatives. Bounds are nearly always among them, and bisecting them takes eight steps, not 64.
#ifndef CASES_LADDER_H
#define CASES_LADDER_H

#include <stdbool.h>
#include <stdint.h>

// The middle one of the rungs strictly between the two numbers; false if there is none.
bool ladder_between(int64_t low, int64_t high, int64_t *middle);

// The first rung above the number, or INT64_MAX.
int64_t ladder_above(int64_t value);

#endif
