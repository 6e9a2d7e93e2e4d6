// Carries words between a program and its interactor, and decides how their dialogue ends.
//
//     program <--- two pipes ---> tiltlab <--- two pipes ---> interactor
//
// Neither side learns by itself that the other has gone. It first gets all that the other said, and
// the end of its input only when it can do nothing more without that. So what ended the dialogue
// follows from what the two say, and never from which of them is faster.
#ifndef RUNNER_DIALOGUE_RELAY_H
#define RUNNER_DIALOGUE_RELAY_H

#include "runner/dialogue/side.h"

enum { PROGRAM_SIDE, INTERACTOR_SIDE, DIALOGUE_SIDES };

// With these an interactor accepts: testlib's and Kattis's.
enum { TESTLIB_ACCEPTS = 0, KATTIS_ACCEPTS = 42 };

typedef enum {
    INTERACTOR_DECIDED, // On the program's words alone. Unless it accepted, the program was
                        // stopped.
    PROGRAM_LEFT,       // It ended well, and the interactor then read the end of its input.
    PROGRAM_FAILED,     // The interactor was still reading, and was stopped.
    BOTH_READ,          // In these two each waited for the other, and both were stopped.
    BOTH_WRITE,
    DIALOGUE_ABANDONED,
} dialogue_ending;

// Starts as `{0}`, and may be used for many dialogues.
typedef struct {
    dialogue_ending ending;
    bool interactor_has_read;
    bool overslept[DIALOGUE_SIDES]; // It was stopped at its wall limit.
    tl_text transcript;
} dialogue_record;

// Returns when both have ended, or have been told to stop. `give_up_at` is as in run_order. In a
// hurry, PROGRAM_LEFT may also stand for INTERACTOR_DECIDED.
void relay_run(dialogue_side sides[DIALOGUE_SIDES], const _Atomic double *give_up_at,
               bool is_hurried, dialogue_record *record);

#endif
