#include "system/signatures.h"

#include "base/memory.h"

enum { FIRST_CAPACITY = 256 };

// Zero marks a free slot.
static uint64_t *slot_of(const signature_set *set, uint64_t signature) {
    size_t place = signature % set->capacity;
    while (set->slots[place] && set->slots[place] != signature)
        place = (place + 1) % set->capacity;
    return &set->slots[place];
}

static void enlarge(signature_set *set) {
    signature_set old = *set;
    set->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    set->slots = tl_allocate(set->capacity, sizeof *set->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i])
            *slot_of(set, old.slots[i]) = old.slots[i];
    free(old.slots);
}

bool signatures_add(signature_set *set, uint64_t signature) {
    if (2 * set->count >= set->capacity)
        enlarge(set);
    signature = signature ? signature : 1;
    uint64_t *slot = slot_of(set, signature);
    bool is_new = *slot == 0;
    *slot = signature;
    set->count += is_new;
    return is_new;
}

void signatures_free(signature_set *set) {
    free(set->slots);
    *set = (signature_set){0};
}
