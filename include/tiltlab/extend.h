// Adding solvers from outside tiltlab. See docs/solvers.md.
#ifndef TILTLAB_EXTEND_H
#define TILTLAB_EXTEND_H

#include "tiltlab/problem.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const tl_problem *problem;
    const tl_solver *solver;
} tl_registration;

// Defined by the sources given to tiltlab_add_harness() in CMake. Ends with an empty entry.
extern const tl_registration tl_extra_solvers[];

#ifdef __cplusplus
}
#endif

#endif
