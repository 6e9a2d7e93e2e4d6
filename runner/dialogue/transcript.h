// A dialogue in the form of Kattis's .interaction files: `<` starts a line of the interactor's, and
// `>` one of the program's. Of a long one it keeps the beginning and the end.
#ifndef RUNNER_DIALOGUE_TRANSCRIPT_H
#define RUNNER_DIALOGUE_TRANSCRIPT_H

#include "tiltlab/text.h"

// Starts as `{0}`, and ends with transcript_finish.
typedef struct {
    tl_text text;
    char open_mark;       // Of a line that has not ended, or zero.
    size_t open_bytes;    // How long that is so far.
    size_t gap, left_out; // Where lines are left out, and how many.
} transcript;

void transcript_add(transcript *self, char mark, tl_span said);

// Replaces `out`.
void transcript_finish(transcript *self, tl_text *out);

#endif
