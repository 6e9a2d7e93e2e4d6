// What the side file of a generator holds, in the machine's byte order: a header, and then choices
// up to its end. tape.py, tape.js and TiltlabRandom.java follow the same format.
#ifndef RUNNER_SUPPORT_TAPE_FORMAT_H
#define RUNNER_SUPPORT_TAPE_FORMAT_H

#include <stdint.h>

typedef enum {
    TAPE_RECORD = 1,
    TAPE_REPLAY,
    TAPE_USED // The hooks' answer. If they have none, they leave the order in the file.
} tape_kind;

typedef struct {
    uint32_t kind, seed;
} tape_header;

// A fraction is a number below 2 to the 53rd.
typedef struct {
    uint64_t value, bound;
} tape_choice;

enum {
    // Beyond this a recording gives up the tape, and a replay ends: it is caught in a loop.
    MOST_CHOICES = 1 << 15,
    // Past the end of a tape come this many zeros, and then random choices, which end the loops
    // that wait for a new value.
    SPARE_ZEROS = 16
};

#endif
