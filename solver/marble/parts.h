// The parts from which problems.c puts the four marble problems together.
#ifndef SOLVER_MARBLE_PARTS_H
#define SOLVER_MARBLE_PARTS_H

#include "tiltlab/marble.h"

#include <string.h>

// Tilts are numbered in this order, which is that of the steps in solver/grid.h.
static const char MARBLE_DIRECTIONS[] = "LRUD";

bool tl_marble_read(tl_scanner *scanner, void *input);
void tl_marble_write(const void *input, tl_text *out);

// Reads a board that is in the exact judge form. For anything else it consumes nothing.
bool tl_marble_read_quickly(tl_scanner *scanner, tl_board *board);

// Fills `cells` with the board and the marbles that are on it; rows lie `stride` apart.
void tl_marble_draw(const tl_board *board, tl_marbles marbles, char *cells, int stride);

typedef struct {
    int number; // From 1.
    char direction;
    tl_marbles before, after;
    bool is_correction; // It shows what the rules make of a tilt that has just been drawn.
} marble_tilt;

// These add a picture to a story, in the form that it asks for.
void tl_marble_draw_start(const tl_board *board, tl_story *story);
void tl_marble_draw_tilt(const tl_board *board, const marble_tilt *tilt, tl_story *story);

// The form for a page.
void tl_marble_illustrate_start(const tl_board *board, struct tl_album *album);
void tl_marble_illustrate_tilt(const tl_board *board, const marble_tilt *tilt,
                               struct tl_album *album);

bool tl_marble_replay(const void *input, tl_span route, tl_text *why);
void tl_marble_explain(const tl_problem *problem, const void *input, const char *route,
                       tl_story *story);

// Returns the fewest tilts within `limit`, or TL_NO_WAY. On success it writes the route, if
// `route` is not NULL; that has room for `limit` tilts and a NUL.
typedef int marble_search(const tl_board *board, int limit, char *route);

marble_search tl_marble_shortest_route; // That of the reference solver.

static inline void marble_answer_by(marble_search *find_tilts, const tl_problem *problem,
                                    const tl_board *board, tl_answer *answer) {
    char route[TL_ROUTE_CAPACITY] = "";
    int tilts =
        find_tilts(board, tl_marble_limit(problem), tl_marble_asks_route(problem) ? route : NULL);
    tl_marble_answer(problem, tilts, answer);
    memcpy(answer->route, route, sizeof route);
}

extern const tl_solver tl_marble_reference, tl_marble_bfs4d, tl_marble_iddfs, tl_marble_bitset,
    tl_marble_simd, tl_marble_simd512;

#endif
