// Allocation that cannot fail: with no memory left, the process ends with status 3.
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Zeroed. Pages that are never touched cost nothing, so room for the largest case is cheap.
void *tl_allocate(size_t count, size_t size) __attribute__((returns_nonnull));
void *tl_reallocate(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
char *tl_duplicate(const char *string) __attribute__((returns_nonnull));

#endif
