// A set of 64-bit signatures. For one thread at a time.
#ifndef SYSTEM_SIGNATURES_H
#define SYSTEM_SIGNATURES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Starts as `{0}` and ends with signatures_free.
typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} signature_set;

// Returns whether it is new.
bool signatures_add(signature_set *set, uint64_t signature);
void signatures_free(signature_set *set);

#endif
