// The fuzzer: libFuzzer in a program of its own, with tiltlab as its mutator and its target.
//
//     tiltlab <--- a byte each way, fds 4 and 5 ---> fuzzer
//        |  \                                          |
//        |   +--- a fuzzer_exchange, shared, fd 7 ------+
//        +--- the side file, with its edges --- the program, in its fork server
//
// libFuzzer keeps the corpus, chooses what to mutate, and decides what is new.
#ifndef RUNNER_SUPPORT_FUZZER_LINK_H
#define RUNNER_SUPPORT_FUZZER_LINK_H

#include <stdint.h>

enum { LONGEST_ENTRY = 1 << 16, FUZZER_COUNTERS = 1 << 16 };

typedef enum {
    FUZZER_MUTATE, // Replace the entry with a new one.
    FUZZER_TEST,   // Fill in the counters for the entry.
} fuzzer_request;

typedef struct {
    fuzzer_request request;
    uint32_t seed, entry_length, partner_length;
    char entry[LONGEST_ENTRY];
    char partner[LONGEST_ENTRY]; // Another entry of the corpus, which may lend a part.
    uint8_t counters[FUZZER_COUNTERS];
} fuzzer_exchange;

#endif
