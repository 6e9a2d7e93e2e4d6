// A contestant's hide-and-seek solution with room for mistakes, which faults.c names.
#ifndef FUZZ_PROBLEMS_HIDE_AND_SEEK_MODEL_H
#define FUZZ_PROBLEMS_HIDE_AND_SEEK_MODEL_H

#include "fuzz/mistakes.h"
#include "solver/hide_and_seek/parts.h"

typedef enum {
    DEPTH_FIRST,
    DIRECTED_EDGES,
    HIGHEST_NUMBER,
    FIRST_FOUND,
    DISTANCE_FROM_ONE,
    START_UNMARKED,
    COUNT_NOT_RESET,
    LAST_VERTEX_SKIPPED,
    MARKED_TOO_LATE,
    TREE_ASSUMED,
} hide_and_seek_mistake;

typedef struct {
    int first_link[TL_GRAPH_VERTICES + 1], distances[TL_GRAPH_VERTICES + 1];
    int next_link[2 * TL_GRAPH_EDGES], link_target[2 * TL_GRAPH_EDGES];
    int waiting[2 * TL_GRAPH_EDGES + 1];
} graph_model;

mistaken_solve hide_and_seek_model_solve;

#endif
