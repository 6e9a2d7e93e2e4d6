// The parts from which lab.c puts the fuzzing side of the monkey problem together.
#ifndef FUZZ_PROBLEMS_MONKEY_PARTS_H
#define FUZZ_PROBLEMS_MONKEY_PARTS_H

#include "fuzz/sketch.h"
#include "tiltlab/monkey.h"

extern const case_family monkey_families[];
extern const workload monkey_workloads[];
extern const extreme_case monkey_extremes[];
extern const known_fault monkey_faults[];
extern const case_traits monkey_traits_table;

bool monkey_tell_misplay(const tl_problem *problem, const mistake_set *mistakes, const void *input,
                         const tl_answer *right, const tl_answer *wrong, tl_story *story);
tl_size monkey_size(const void *input);
void monkey_mutate(void *input, dice *random);
step_outcome monkey_shrink(const void *input, size_t step, void *simpler);
void monkey_transform(const void *input, int way, void *image);

sketch monkey_to_sketch(const tl_monkey_case *field);

// Opens the two corners, and frees the sketch.
void monkey_from_sketch(tl_monkey_case *field, int jumps, sketch *grid);

#endif
