// Simulated annealing towards the board that needs the most tilts.
#include "fuzz/problems/marble/canvas.h"
#include "fuzz/problems/marble/parts.h"

#include <math.h>

// Temperatures, in tilts, for the largest board. Smaller ones are searched cooler in proportion.
static const double HOT = 2.3, COLD = 1.3;

int marble_search_deepest(tl_size size, dice *random, long steps, bool (*should_stop)(void *),
                          void *context, void *input) {
    canvas now = canvas_random(size, random, 15, 30);
    double scale = fmax(now.rows * now.columns / 64.0, 0.3);
    int depth = 0, deepest = 0;
    for (long step = 0; step < steps || deepest == 0; step++) {
        if (step % 1024 == 0 && deepest > 0 && should_stop(context))
            break;
        canvas trial = now;
        canvas_tweak(&trial, random);
        int tilts = canvas_solve(&trial).tilts;
        if (tilts == TL_NO_WAY && depth > 0)
            continue;
        if (tilts < depth && depth > 0) {
            double temperature = scale * (HOT + (COLD - HOT) * (double)step / (double)steps);
            if (ldexp((double)roll_bits(random), -64) >= exp((tilts - depth) / temperature))
                continue;
        }
        now = trial;
        depth = tilts;
        if (depth > deepest) {
            deepest = depth;
            canvas_to_board(&now, input);
        }
    }
    return deepest;
}
