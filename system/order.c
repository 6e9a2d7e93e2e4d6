#include "system/order.h"

#include "base/memory.h"

static int compare_places(const void *first, const void *second, void *weights) {
    size_t one = *(const size_t *)first, other = *(const size_t *)second;
    const size_t *weight = weights;
    if (weight[one] != weight[other])
        return weight[one] < weight[other] ? -1 : 1;
    return one < other ? -1 : 1;
}

size_t *order_by_weight(const size_t *weights, size_t count) {
    size_t *order = tl_allocate(count, sizeof *order);
    for (size_t i = 0; i < count; i++)
        order[i] = i;
    qsort_r(order, count, sizeof *order, compare_places, (void *)weights);
    return order;
}
