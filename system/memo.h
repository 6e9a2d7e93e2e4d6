// Remembers a number for each 64-bit signature.
#ifndef SYSTEM_MEMO_H
#define SYSTEM_MEMO_H

#include "system/cleanup.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Starts as `{0}`.
typedef struct {
    struct memo_entry *entries;
    size_t count, capacity;
} memo;

// Leaves `value` alone if the key is new.
bool memo_find(const memo *table, uint64_t key, int64_t *value);
void memo_set(memo *table, uint64_t key, int64_t value);
bool memo_add(memo *table, uint64_t key); // For use as a set. Returns whether the key is new.
void memo_free(memo *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(memo, memo_free)

#endif
