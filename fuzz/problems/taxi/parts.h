// The parts from which lab.c puts the fuzzing side of the taxi problem together.
#ifndef FUZZ_PROBLEMS_TAXI_PARTS_H
#define FUZZ_PROBLEMS_TAXI_PARTS_H

#include "fuzz/sketch.h"
#include "tiltlab/taxi.h"

extern const case_family taxi_families[];
extern const workload taxi_workloads[];
extern const known_fault taxi_faults[];
extern const case_traits taxi_traits_table;

bool taxi_tell_misplay(const tl_problem *problem, const mistake_set *mistakes, const void *input,
                       const tl_answer *right, const tl_answer *wrong, tl_story *story);
tl_size taxi_size(const void *input);
void taxi_mutate(void *input, dice *random);
step_outcome taxi_shrink(const void *input, size_t step, void *simpler);
void taxi_transform(const void *input, int way, void *image);

// Puts right whatever breaks a promise of the statement: walls make way for points, and passengers
// who cannot stay are dropped. Returns false if none is left.
bool taxi_repair(tl_taxi_case *city);
tl_cell taxi_random_cell(const tl_taxi_case *city, dice *random); // Open, if one is easily found.

#endif
