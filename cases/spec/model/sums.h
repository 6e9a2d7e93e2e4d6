// The sums of one rule, kept so that a rule on every row does not add its list up at each.
#ifndef CASES_SPEC_MODEL_SUMS_H
#define CASES_SPEC_MODEL_SUMS_H

#include "cases/spec/model/values.h"

enum { SPEC_MOST_SUMS = 8 }; // The parser allows a rule no more.

typedef struct {
    const spec_expression *expression;
    const spec_cell *row;
    spec_number total;
} spec_sum;

struct spec_sums {
    spec_sum kept[SPEC_MOST_SUMS];
    size_t count;
};

// Where this sum is kept, or NULL.
static inline spec_sum *spec_sum_for(struct spec_sums *sums, const spec_expression *expression) {
    if (!sums)
        return NULL;
    for (size_t i = 0; i < sums->count; i++)
        if (sums->kept[i].expression == expression)
            return &sums->kept[i];
    if (sums->count == SPEC_MOST_SUMS)
        return NULL;
    sums->kept[sums->count] = (spec_sum){.expression = expression};
    return &sums->kept[sums->count++];
}

#endif
