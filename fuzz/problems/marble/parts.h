// The parts from which lab.c puts the fuzzing side of the marble problems together.
#ifndef FUZZ_PROBLEMS_MARBLE_PARTS_H
#define FUZZ_PROBLEMS_MARBLE_PARTS_H

#include "fuzz/lab.h"

extern const case_family marble_families[];
extern const workload marble_workloads[];
extern const extreme_case marble_extremes[];
extern const known_fault marble_faults[];
extern const case_traits marble_traits_table;
extern const exhaustive_tools marble_exhaustive;

case_maker marble_make_exact;
bool marble_tell_misplay(const tl_problem *problem, const mistake_set *mistakes, const void *input,
                         const tl_answer *right, const tl_answer *wrong, tl_story *story);
tl_size marble_size(const void *input);
void marble_mutate(void *input, dice *random);
step_outcome marble_shrink(const void *input, size_t step, void *simpler);
void marble_transform(const void *input, int way, void *image);
int marble_search_deepest(const deepening *job, dice *random, void *input);

#endif
