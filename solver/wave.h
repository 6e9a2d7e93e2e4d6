// A BFS frontier in which one entry stands for many states: a place, and a set of bits there.
#ifndef SOLVER_WAVE_H
#define SOLVER_WAVE_H

#include <stdint.h>

typedef struct {
    uint64_t bits;
    int32_t place;
} wave_entry;

typedef struct {
    wave_entry *entries;
    uint32_t count;
} wave;

// Merges the bits into the place's entry. `slot` is the place's note of where that entry is. It is
// believed only if the entry agrees, so it never has to be cleared.
static inline void wave_add(wave *front, uint32_t *slot, int32_t place, uint64_t bits) {
    if (*slot < front->count && front->entries[*slot].place == place) {
        front->entries[*slot].bits |= bits;
    } else {
        *slot = front->count++;
        front->entries[*slot] = (wave_entry){bits, place};
    }
}

#endif
