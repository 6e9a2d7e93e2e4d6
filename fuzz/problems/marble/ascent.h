// A walk over marble boards, by small changes, towards a high score.
#ifndef FUZZ_PROBLEMS_MARBLE_ASCENT_H
#define FUZZ_PROBLEMS_MARBLE_ASCENT_H

#include "fuzz/problems/marble/canvas.h"

typedef struct ascent ascent;

struct ascent {
    void (*change)(canvas *trial, dice *random);
    int (*score)(const ascent *walk, canvas *trial);
    // Whether to go on from a trial that scores less than `height`, to get off a small hill.
    bool (*steps_down)(const ascent *walk, int score, dice *random);
    const void *setting; // For these functions.
    int enough;

    canvas now, best;
    int height, best_height;
};

// Tries `steps` changes, or fewer if a score is enough. Another call walks on.
void ascend(ascent *walk, long steps, dice *random);

#endif
