// The catalogue of mistakes in hide-and-seek solutions.
#include "base/translation.h"
#include "fuzz/problems/hide_and_seek/model.h"
#include "fuzz/problems/hide_and_seek/parts.h"

SOLVE_WITH_OWN_MISTAKE(solve, hide_and_seek_model_solve)

#define FAULT(title, mistake, what)                                                                \
    .solver = {.name = (title),                                                                    \
               .summary = (what),                                                                  \
               .solve = solve,                                                                     \
               .variant = (mistake),                                                               \
               .scratch_size = sizeof(graph_model)}

const known_fault hide_and_seek_faults[] = {
    {FAULT("depth-first", DEPTH_FIRST, N_("distances come from a depth-first search")),
     .advice = N_("Depth-first search finds some path, not the shortest: use a queue.")},
    {FAULT("directed-edges", DIRECTED_EDGES, N_("edges are followed one way only")),
     .advice = N_("Add every edge in both directions.")},
    {FAULT("highest-number", HIGHEST_NUMBER,
           N_("the highest-numbered of the farthest vertices is printed")),
     .advice = N_("Replace the best vertex only for a strictly greater distance.")},
    {FAULT("first-found", FIRST_FOUND,
           N_("the first of the farthest vertices to be found is printed")),
     .advice =
         N_("The order of the search is not the order of numbers: take the least number at the "
            "greatest distance.")},
    {FAULT("distance-from-one", DISTANCE_FROM_ONE, N_("vertex 1 counts as distance 1")),
     .advice = N_("If you mark the start with 1, take 1 off the distance that you print.")},
    {FAULT("start-unmarked", START_UNMARKED, N_("vertex 1 is visited again")),
     .advice = N_("A distance of 0 cannot also mean 'not visited': mark the start, or fill the "
                  "distances with -1.")},
    {FAULT("count-not-reset", COUNT_NOT_RESET,
           N_("the count is not reset when a greater distance turns up")),
     .advice = N_("Set the count back to 1 whenever you find a greater distance.")},
    {FAULT("last-vertex-skipped", LAST_VERTEX_SKIPPED, N_("vertex N is left out of the answer")),
     .advice = N_("Vertices run from 1 to N: the last loop must include N.")},
    {FAULT("marked-too-late", MARKED_TOO_LATE,
           N_("vertices are marked when they leave the queue, and so are counted twice")),
     .advice = N_("Mark a vertex when you put it in the queue.")},
    {FAULT("tree-assumed", TREE_ASSUMED, N_("only N - 1 edges are read")),
     .advice = N_("The graph need not be a tree: read all M edges.")},
    {.advice = NULL},
};
