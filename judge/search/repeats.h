// Tells new cases from those that have been made before, and whether more are likely to come.
#ifndef JUDGE_SEARCH_REPEATS_H
#define JUDGE_SEARCH_REPEATS_H

#include "system/memo.h"
#include "tiltlab/text.h"

// Starts as `{0}`.
typedef struct {
    memo first_numbers;   // By a case's signature.
    uint64_t generated;   // Different cases.
    uint64_t in_a_row;    // Repeats since the last of those,
    memo recurring;       // and which cases they were.
    uint64_t last_repeat; // Its number. After a late case, that is the higher one.
} repeat_record;

typedef enum {
    CASE_IS_FIRST,
    CASE_IS_AGAIN,  // It is to be run even so, since one of the two is stored.
    CASE_IS_LATE,   // It is to be run, though another thread took it under a higher number.
    CASE_IS_REPEAT, // It need not be run.
} case_novelty;

// `number` is the case's place in a search that `jobs` threads share.
case_novelty repeats_note(repeat_record *known, tl_span input, uint64_t number, bool is_stored,
                          int jobs);

// Whether the generators have long made nothing new, and keep coming back to what they have made.
// One that is stuck on a seed, as from the clock, never comes back.
bool repeats_exhaust_the_generators(const repeat_record *known);

void repeats_free(repeat_record *known);

#endif
