// Arrays that grow, and positions in them.
#ifndef CASES_ARRAYS_H
#define CASES_ARRAYS_H

#include "base/memory.h"

#include <stdint.h>

#define NOWHERE SIZE_MAX

// Makes room for one more item. The capacity is the next power of two, so nobody need keep it.
static inline void *array_with_room(void *items, size_t count, size_t item_size) {
    if (items && (count & (count - 1)))
        return items;
    return tl_reallocate(items, count ? 2 * count : 1, item_size);
}

// Starts as `{0}`; free `items`.
typedef struct {
    size_t *items;
    size_t count;
} index_list;

static inline void index_add(index_list *list, size_t index) {
    list->items = array_with_room(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = index;
}

static inline size_t fewer(size_t first, size_t second) {
    return first < second ? first : second;
}

static inline size_t more(size_t first, size_t second) {
    return first > second ? first : second;
}

#endif
