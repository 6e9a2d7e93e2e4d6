// A BFS frontier in which one entry stands for many states: a place, and a set of bits there.
#ifndef SOLVER_WAVE_H
#define SOLVER_WAVE_H

#include <stdint.h>

typedef struct {
    uint64_t bits;
    int32_t place;
} wave_entry;

// Entries are numbered on from wave to wave, starting at 1; `first` is the number of entries[0].
typedef struct {
    wave_entry *entries;
    uint32_t count, first;
} wave;

// Merges the bits into the place's entry. `latest` is the number of the place's latest entry, or 0.
// That tells at once whether it is in this wave, so nothing has to be cleared between waves.
static inline void wave_add(wave *front, uint32_t *latest, int32_t place, uint64_t bits) {
    if (*latest >= front->first) {
        front->entries[*latest - front->first].bits |= bits;
    } else {
        *latest = front->first + front->count;
        front->entries[front->count++] = (wave_entry){bits, place};
    }
}

#endif
