// The order in which `stress` tries cases.
#ifndef FUZZ_STRESS_SCHEDULE_H
#define FUZZ_STRESS_SCHEDULE_H

#include "fuzz/cases.h"

typedef struct {
    const puzzle *subject;
    uint64_t seed;
    case_list opening; // Earlier findings, then the known hard cases.
} case_schedule;

// `findings` is a folder of earlier findings, or NULL.
void schedule_open(case_schedule *schedule, const puzzle *subject, uint64_t seed,
                   const char *findings);
void schedule_close(case_schedule *schedule);

// Writes case number `index`, which depends on nothing else.
void schedule_case(const case_schedule *schedule, uint64_t index, void *input);

#endif
