#include "cases/spec/generate/fill/filling.h"

#include "base/memory.h"

#include <string.h>

enum { LEAST_FAR_SCRATCH = 2048, FIRST_SLOTS = 32 };

void *filling_take(filling *state, size_t count, size_t size) {
    size_t units = (count * size + sizeof(spec_number) - 1) / sizeof(spec_number);
    if (units > state->spare_count) {
        state->spare_count = MAX(units, LEAST_FAR_SCRATCH);
        spec_number *block = tl_reallocate(NULL, state->spare_count + 1, sizeof *block);
        memcpy(block, &state->far, sizeof state->far); // Each begins with the one before.
        state->far = block;
        state->spare = block + 1;
    }
    void *taken = memset(state->spare, 0, units * sizeof(spec_number));
    state->spare += units;
    state->spare_count -= units;
    return taken;
}

void filling_release(filling *state) {
    while (state->far) {
        void *block = state->far;
        memcpy(&state->far, block, sizeof state->far);
        free(block);
    }
    state->spare = state->near;
    state->spare_count = NEAR_SCRATCH;
}

void shuffle_numbers(dice *random, size_t *numbers, size_t count) {
    for (; count > 1; count--) {
        size_t other = roll_place(random, count), number = numbers[other];
        numbers[other] = numbers[count - 1];
        numbers[count - 1] = number;
    }
}

// Zero marks an empty slot, so it is kept as one.
static uint64_t *slot_for(const key_set *set, uint64_t key) {
    for (size_t at = key;; at++) {
        uint64_t *slot = &set->slots[at & (set->capacity - 1)];
        if (!*slot || *slot == key)
            return slot;
    }
}

bool key_set_holds(const key_set *set, uint64_t key) {
    return set->count && *slot_for(set, key + !key);
}

bool key_set_add(filling *state, key_set *set, uint64_t key) {
    if (2 * set->count >= set->capacity) {
        key_set old = *set;
        set->capacity = old.capacity ? 4 * old.capacity : FIRST_SLOTS;
        set->slots = state ? filling_take(state, set->capacity, sizeof *set->slots)
                           : tl_allocate(set->capacity, sizeof *set->slots);
        for (size_t i = 0; i < old.capacity; i++)
            if (old.slots[i])
                *slot_for(set, old.slots[i]) = old.slots[i];
        if (!state)
            key_set_free(&old);
    }
    uint64_t *slot = slot_for(set, key + !key);
    if (*slot)
        return false;
    *slot = key + !key;
    set->count++;
    return true;
}

void key_set_free(key_set *set) {
    free(set->slots);
    *set = (key_set){0};
}
