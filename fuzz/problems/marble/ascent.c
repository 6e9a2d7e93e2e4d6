#include "fuzz/problems/marble/ascent.h"

void ascend(ascent *walk, long steps, dice *random) {
    for (long step = 0; step < steps && walk->best_height < walk->enough; step++) {
        canvas trial = walk->now;
        walk->change(&trial, random);
        int score = walk->score(walk, &trial);
        if (score < walk->height && !walk->steps_down(walk, score, random))
            continue;
        walk->now = trial;
        walk->height = score;
        if (score > walk->best_height) {
            walk->best = trial;
            walk->best_height = score;
        }
    }
}
