// The parts from which lab.c puts the fuzzing side of the fire problem together.
#ifndef FUZZ_PROBLEMS_FIRE_PARTS_H
#define FUZZ_PROBLEMS_FIRE_PARTS_H

#include "fuzz/sketch.h"
#include "tiltlab/fire.h"

extern const case_family fire_families[];
extern const workload fire_workloads[];
extern const known_fault fire_faults[];
extern const case_traits fire_traits_table;

bool fire_tell_misplay(const tl_problem *problem, const mistake_set *mistakes, const void *input,
                       const tl_answer *right, const tl_answer *wrong, tl_story *story);
void fire_mutate(void *input, dice *random);
step_outcome fire_shrink(const void *input, size_t step, void *simpler);
void fire_transform(const void *input, int way, void *image);

sketch fire_to_sketch(const tl_fire_case *input, int number);
void fire_add_sketch(tl_fire_case *input, sketch *grid); // It has one '@', and is freed.

#endif
