// tiltlab's ends of the standard streams of one side of a dialogue.
#ifndef RUNNER_DIALOGUE_SIDE_H
#define RUNNER_DIALOGUE_SIDE_H

#include "runner/dialogue/activity.h"
#include "runner/process/session.h"

typedef struct {
    session *process; // NULL until its run is ordered.
    observed_side observed;
    // Its own ends. The first stays open here too, so that nothing is ever written to a closed
    // pipe.
    int own_input, own_output;
    int hears, says; // Each is -1 once it is closed.
    tl_text unsent;  // What the other side has said,
    size_t sent;     // of which its pipe has taken so much.
    uint64_t sent_in_all;
    bool has_ended;
    double slept_seconds;
} dialogue_side;

// On a terminal most runtimes flush every line. On failure errno is set. Always call side_close.
bool side_open(dialogue_side *self, bool writes_to_terminal);
void side_close(dialogue_side *self);
void side_start(dialogue_side *self, session *process);

// Takes what it has written, which is also kept as its session's output. Valid until the next call.
tl_span side_take_words(dialogue_side *self);

// Sends what was left before, and then these, as far as its pipe takes them.
void side_send(dialogue_side *self, tl_span words);

static inline size_t side_unsent_bytes(const dialogue_side *self) {
    return self->unsent.length - self->sent;
}

void side_end_input(dialogue_side *self);
bool side_has_read(const dialogue_side *self); // Anything at all.

#endif
