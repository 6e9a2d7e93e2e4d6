// What the side file of a counting program holds after a run: one record for each edge that it
// took, in the machine's byte order, and then zeros. The program maps the file, so the counts are
// there even if it crashes or is stopped.
#ifndef RUNNER_SUPPORT_COVERAGE_FORMAT_H
#define RUNNER_SUPPORT_COVERAGE_FORMAT_H

#include <stdint.h>

// The first record counts the steps for which there was no room, and its `next` is the number of
// records after it.
typedef struct {
    uint32_t from, to; // Places in the program. A function is entered from place 0.
    uint32_t next;     // The record before it with the same hash, or 0.
    uint32_t unused;
    uint64_t count;
} edge_record;

// In Python a place is FIRST_PLACE + line * PLACES_A_LINE + its number within the line.
// coverage.py has the same two numbers.
enum { FIRST_PLACE = 1 << 20, PLACES_A_LINE = 64 };

#endif
