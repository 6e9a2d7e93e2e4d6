// The parts from which problem.c puts the fire problem together.
#ifndef SOLVER_FIRE_PARTS_H
#define SOLVER_FIRE_PARTS_H

#include "base/numbers.h"
#include "tiltlab/fire.h"

enum { FIRE_CELLS = TL_FIRE_SIDE * TL_FIRE_SIDE };

// From the runner's start, if nothing were in the way.
static inline int fire_steps_to_border(const tl_fire_map *map) {
    return lesser(lesser(map->start_row, map->rows - 1 - map->start_row),
                  lesser(map->start_column, map->columns - 1 - map->start_column));
}

// The seconds to get off one map, or TL_NO_WAY.
typedef int fire_search(const tl_call *call, const tl_fire_case *input, const tl_fire_map *map);

static inline void fire_answer_by(fire_search *search, const tl_call *call,
                                  const tl_fire_case *input, tl_answer *answer) {
    tl_answer_set(answer, 0);
    answer->count = input->map_count;
    for (int i = 0; i < input->map_count; i++)
        answer->values[i] = search(call, input, &input->maps[i]);
}

void tl_fire_explain(const tl_problem *problem, const void *input, const char *route,
                     tl_story *story);

extern const tl_solver tl_fire_reference, tl_fire_bfs, tl_fire_tiles, tl_fire_simd;

#endif
