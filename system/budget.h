// How much searching an engine may do, and whom it tells.
#ifndef SYSTEM_BUDGET_H
#define SYSTEM_BUDGET_H

#include <stdint.h>

typedef struct {
    uint64_t count; // UINT64_MAX for no limit.
    double seconds; // INFINITY for no limit.
    int jobs;
    void (*progress)(uint64_t done); // Called often, from any thread. May be NULL.
} search_budget;

static inline void budget_report(const search_budget *budget, uint64_t done) {
    if (budget->progress)
        budget->progress(done);
}

#endif
