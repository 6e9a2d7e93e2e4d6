// The marble board, its rules, and the four problems that are played on it.
#ifndef TILTLAB_MARBLE_H
#define TILTLAB_MARBLE_H

#include "tiltlab/problem.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TL_BOARD_LEAST_SIDE = 3,
    TL_BOARD_SIDE = 10,
    TL_MARBLE_STATES = 64 * 64,
    TL_MARBLE_CAP = 10,
    TL_MARBLE_NO_CAP = TL_MARBLE_STATES, // No shortest route repeats a state.
};

typedef struct {
    // '#', '.' or 'O'. Marbles stand on '.', and everything beyond the board's size is '#'.
    char cells[TL_BOARD_SIDE][TL_BOARD_SIDE];
    uint8_t rows, columns;
    tl_cell red, blue, hole; // Counting the border.
} tl_board;

typedef enum { TL_ASKS_COUNT, TL_ASKS_WHETHER, TL_ASKS_ROUTE } tl_marble_question;

typedef struct {
    int limit;
    tl_marble_question asks;
} tl_marble_rules;

extern const tl_problem tl_marble, tl_marble_possible, tl_marble_route, tl_marble_unlimited;

// The most tilts that the problem allows.
static inline int tl_marble_limit(const tl_problem *problem) {
    return ((const tl_marble_rules *)problem->rules)->limit;
}

static inline bool tl_marble_asks_route(const tl_problem *problem) {
    return ((const tl_marble_rules *)problem->rules)->asks == TL_ASKS_ROUTE;
}

// Turns the fewest tilts within the limit, or TL_NO_WAY, into the problem's answer.
// A solver whose problem asks for the route then writes it to `answer->route`.
static inline void tl_marble_answer(const tl_problem *problem, int tilts, tl_answer *answer) {
    bool whether = ((const tl_marble_rules *)problem->rules)->asks == TL_ASKS_WHETHER;
    tl_answer_set(answer, whether ? tilts != TL_NO_WAY : tilts);
}

typedef struct {
    tl_cell red, blue;
    bool red_dropped, blue_dropped;
} tl_marbles;

// Plays one tilt, 'L', 'R', 'U' or 'D', by the letter of the rules.
tl_marbles tl_marble_tilt(const tl_board *board, tl_marbles marbles, char direction);

#ifdef __cplusplus
}
#endif

#endif
