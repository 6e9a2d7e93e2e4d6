#include "cases/growing/fills.h"

#include "base/random.h"

// A permutation that needs no table: every step can be undone within `bits` bits, and a result that
// is too large is put through again.
static uint64_t shuffled_index(fill_place place) {
    int bits = 64 - __builtin_clzll(place.total | 1);
    uint64_t mask = UINT64_MAX >> (64 - bits), index = place.index;
    do {
        for (uint64_t round = 0; round < 3; round++) {
            uint64_t key = scramble(place.seed + round);
            index = (index * (key | 1) + (key >> 32)) & mask;
            index ^= index >> (bits / 2 + 1);
        }
    } while (index >= place.total);
    return index;
}

// Somewhere in the index's own share of the range. The first and the last touch the bounds.
static uint64_t spread(fill_place place, uint64_t index, uint64_t span) {
    if (span < place.total)
        return (uint64_t)((double)index * (double)(span + 1) / (double)place.total);
    if (index + 1 == place.total)
        return span;
    uint64_t share = span / place.total;
    return index ? index * share + dice_for(place.seed, index).state % share : 0;
}

static uint64_t offset_of(fill pattern, fill_place place, uint64_t span) {
    uint64_t from_end = place.total - 1 - place.index;
    switch (pattern) {
    case FILL_HIGHEST:
        return span;
    case FILL_NEAR_TOP:
        return from_end < span ? span - from_end : 0;
    case FILL_NEAR_BOTTOM:
        return place.index < span ? place.index : span;
    case FILL_BOTH_ENDS:
        return dice_for(place.seed, place.index).state % 2 * span;
    case FILL_RANDOM:
        return dice_for(place.seed, place.index).state % (span + 1);
    case FILL_ASCENDING:
        return spread(place, place.index, span);
    case FILL_DESCENDING:
        return spread(place, from_end, span);
    case FILL_SHUFFLED:
        return spread(place, shuffled_index(place), span);
    default:
        return 0;
    }
}

int64_t fill_value(fill pattern, fill_place place, int64_t low, int64_t high) {
    if (high <= low)
        return low;
    return (int64_t)((uint64_t)low + offset_of(pattern, place, (uint64_t)high - (uint64_t)low));
}

uint64_t tree_parent(tree_shape shape, uint64_t child, uint64_t seed) {
    if (shape == TREE_RANDOM)
        return dice_for(seed, child).state % child;
    return shape == TREE_PATH ? child - 1 : 0;
}

void edge_next(edge_walk *walk, tree_shape shape, uint64_t vertices, uint64_t seed) {
    if (vertices < 2)
        return;
    for (;;) {
        if (++walk->to >= vertices) {
            walk->gap = (walk->gap + 1) % vertices;
            walk->to = walk->gap ? walk->gap : 1;
        }
        uint64_t parent = tree_parent(shape, walk->to, seed);
        walk->from = walk->gap ? walk->to - walk->gap : parent;
        if (!walk->gap || walk->from != parent)
            return;
    }
}
