// The state of growing one case, and its steps. The plan is legal before and after each of them.
#ifndef CASES_GROWING_GROWTH_H
#define CASES_GROWING_GROWTH_H

#include "cases/growing/plan.h"

typedef struct {
    validation *asking;
    plan design;
    size_t most_bytes;
    uint64_t key; // Tells the sizes that this way reached from those of the others.
    tl_text text;
    tl_text accepted; // The last legal text, which is that of the plan.
} growth;

// Writes the plan, and asks the validator.
bool growth_is_legal(growth *work);

// The sizes that have a token, but for the number of tests.
bool is_announced_size(const model *shape, size_t index);

// Adds a little to each announced size that allows it, and returns how many did. Only a true
// reading of the case survives this.
size_t sizes_widen(growth *work);

// Marks those of the other sizes that can grow: words, and lists that nothing announces.
void sizes_widen_unannounced(growth *work);

// Takes the announced sizes that grow as far as the validator and the bytes allow: all together, as
// vertices and edges must, and then each alone.
void sizes_scale_announced(growth *work);
void sizes_scale_unannounced(growth *work);
void size_scale(growth *work, size_t index);

#endif
