// Sorting that gives the same order on every machine.
#ifndef SYSTEM_ORDER_H
#define SYSTEM_ORDER_H

#include <stddef.h>

// The places of `count` things, lightest first and otherwise as they were. The caller frees them.
size_t *order_by_weight(const size_t *weights, size_t count);

#endif
