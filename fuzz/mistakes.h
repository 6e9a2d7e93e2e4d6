// The mistakes that a model of a contestant's solution is to make, and in which way it makes each.
#ifndef FUZZ_MISTAKES_H
#define FUZZ_MISTAKES_H

#include "tiltlab/problem.h"

enum { MOST_MISTAKES = 64 };

// A mistake is the `variant` of its fault's solver. Way 0 is the one that the solver makes.
typedef struct {
    uint64_t made;
    uint8_t ways[MOST_MISTAKES];
} mistake_set;

// Directions are numbered left, right, up, down. The way of a mistake that can be confined to some
// has a bit for each that it spares; that of one that depends on their order numbers the order.
enum { DIRECTION_WAYS = 15, ORDER_WAYS = 24 };

static inline void mistake_add(mistake_set *set, int mistake, int way) {
    set->made |= 1ULL << mistake;
    set->ways[mistake] = (uint8_t)way;
}

static inline mistake_set mistake_alone(int mistake, int way) {
    mistake_set set = {0};
    mistake_add(&set, mistake, way);
    return set;
}

static inline bool makes(const mistake_set *set, int mistake) {
    return set->made >> mistake & 1;
}

static inline bool makes_towards(const mistake_set *set, int mistake, int direction) {
    return makes(set, mistake) && !(set->ways[mistake] >> direction & 1);
}

// The direction that is tried at `turn`, from 0, in one of the orders. Order 0 is their own.
static inline int direction_at(int order, int turn) {
    int left = 0x3210, direction = 0; // Those not yet tried, one to a digit.
    for (int count = 4; count >= 4 - turn; order /= count--) {
        int shift = 4 * (order % count);
        direction = left >> shift & 15;
        left = (left & ((1 << shift) - 1)) | left >> (shift + 4) << shift;
    }
    return direction;
}

// For rewriting inputs: appends a line, with its first two words swapped if so asked.
static inline void append_line(tl_span line, bool swapped, tl_text *out) {
    if (swapped) {
        tl_span first = tl_span_word(&line), second = tl_span_word(&line);
        tl_text_format(out, "%.*s %.*s", (int)second.length, second.data, (int)first.length,
                       first.data);
    }
    tl_text_format(out, "%.*s\n", (int)line.length, line.data);
}

// Answers a case with the scratch memory of a fault's solver.
typedef void mistaken_solve(const tl_call *call, const mistake_set *mistakes, const void *input,
                            tl_answer *answer);

// Defines the function of the faults' solvers, which make one mistake each.
#define SOLVE_WITH_OWN_MISTAKE(name, model)                                                        \
    static void name(const tl_call *call, const void *input, tl_answer *answer) {                  \
        mistake_set own = mistake_alone(call->solver->variant, 0);                                 \
        model(call, &own, input, answer);                                                          \
    }

#endif
