// The patterns by which a field is filled. Each is a pure function of the place and the seed.
#ifndef CASES_GROWING_FILLS_H
#define CASES_GROWING_FILLS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    FILL_CYCLE,   // The small case over and over.
    FILL_STRETCH, // Its inside repeated, within its first and last rows and columns.
    FILL_PAD,     // The small case in a corner, and its commonest value all around.
    FILL_TREE,    // Edges or parents of a tree, and then more edges, all distinct.
    FILL_HIGHEST,
    FILL_LOWEST,
    FILL_NEAR_TOP, // These two rise by ones, so they are distinct where there is room.
    FILL_NEAR_BOTTOM,
    FILL_BOTH_ENDS,
    FILL_RANDOM,
    FILL_ASCENDING, // These three spread from bound to bound, distinct where there is room.
    FILL_DESCENDING,
    FILL_SHUFFLED
} fill;

typedef enum { TREE_PATH, TREE_STAR, TREE_RANDOM } tree_shape;

typedef struct {
    uint64_t index, total, seed;
} fill_place;

static inline bool fill_copies(fill pattern) {
    return pattern < FILL_TREE;
}

// For the patterns after FILL_TREE.
int64_t fill_value(fill pattern, fill_place place, int64_t low, int64_t high);

// Vertices are counted from 0, and a parent comes before its child.
uint64_t tree_parent(tree_shape shape, uint64_t child, uint64_t seed);

// Where a walk over the edges has got to. Starts as `{0}`.
typedef struct {
    uint64_t from, to, gap;
} edge_walk;

// Moves to the next edge: the tree's first, then the others by rising gap, then all over again.
void edge_next(edge_walk *walk, tree_shape shape, uint64_t vertices, uint64_t seed);

#endif
