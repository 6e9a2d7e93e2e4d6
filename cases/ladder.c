#include "cases/ladder.h"

#include <stdlib.h>

static const int64_t LEADING_DIGITS[] = {10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90};
enum { RUNGS_A_DECADE = 11, TOP_RUNG = 9 + 18 * RUNGS_A_DECADE };

static int64_t rung(int index) {
    int height = abs(index);
    if (height < 10)
        return index;
    int64_t value = LEADING_DIGITS[(height - 10) % RUNGS_A_DECADE];
    for (int zeros = (height - 10) / RUNGS_A_DECADE; zeros > 0; zeros--)
        value *= 10;
    return index < 0 ? -value : value;
}

static int first_above(int64_t value) {
    int low = -TOP_RUNG, high = TOP_RUNG + 1;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (rung(middle) > value)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

bool ladder_between(int64_t low, int64_t high, int64_t *middle) {
    if (low >= high)
        return false;
    int first = first_above(low), end = first_above(high - 1);
    if (first >= end)
        return false;
    *middle = rung(first + (end - first - 1) / 2);
    return true;
}

int64_t ladder_above(int64_t value) {
    int index = first_above(value);
    return index > TOP_RUNG ? INT64_MAX : rung(index);
}
