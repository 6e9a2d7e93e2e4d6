// Tells a program that is right on square grids, and on no others for sure.
#ifndef JUDGE_EXPLAIN_SQUARES_H
#define JUDGE_EXPLAIN_SQUARES_H

#include "judge/explain/explanation.h"
#include "judge/pattern/tried.h"

static inline bool is_square(grid_shape shape) {
    return shape.rows && shape.rows == shape.columns;
}

// Returns whether it observed that.
bool observe_squares(const explain_job *job, program_tester *tester, const tried_cases *cases,
                     explanation *why);

#endif
