// The parts from which problem.c puts the monkey problem together.
#ifndef SOLVER_MONKEY_PARTS_H
#define SOLVER_MONKEY_PARTS_H

#include "tiltlab/monkey.h"

enum {
    MONKEY_STEPS = 4,
    MONKEY_MOVES = 12,
    MONKEY_STATES = TL_MONKEY_SIDE * TL_MONKEY_SIDE * (TL_MONKEY_JUMPS + 1)
};

// The four steps, and then the eight jumps.
static const int MOVE_ROW[MONKEY_MOVES] = {0, 0, -1, 1, -2, -2, -1, -1, 1, 1, 2, 2};
static const int MOVE_COLUMN[MONKEY_MOVES] = {-1, 1, 0, 0, -1, 1, -2, 2, -2, 2, -1, 1};

typedef struct {
    uint8_t row, column, jumps;
    int moves;
} monkey_state;

typedef struct {
    bool visited[MONKEY_STATES];
    monkey_state queue[MONKEY_STATES]; // In the order of moves.
} monkey_search;

// The search of the `bfs` solver. Returns the goal's place in the queue, or TL_NO_WAY.
int tl_monkey_search(const tl_monkey_case *field, monkey_search *search);

// The states from the start to one place in the queue. The caller frees them.
monkey_state *tl_monkey_path(const monkey_search *search, int goal);

// Adds pictures of a path of so many moves, with their legend, if the grid is small enough.
void tl_monkey_draw(const tl_monkey_case *field, const monkey_state *path, int moves,
                    tl_story *story);

// The same for a page; and a picture of all that a search has reached.
void tl_monkey_illustrate(const tl_monkey_case *field, const monkey_state *path, int moves,
                          struct tl_album *album);
void tl_monkey_illustrate_reach(const tl_monkey_case *field, const monkey_search *search,
                                struct tl_album *album);

void tl_monkey_explain(const tl_problem *problem, const void *input, const char *route,
                       tl_story *story);

extern const tl_solver tl_monkey_reference, tl_monkey_bfs, tl_monkey_layers;

#endif
