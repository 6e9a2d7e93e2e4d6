// A story's pictures for a page: numbered marks, lines and areas, where a terminal has characters.
#ifndef BASE_ALBUM_H
#define BASE_ALBUM_H

#include "tiltlab/text.h"

// How a mark is drawn. Later ones lie above earlier ones.
typedef enum {
    // Areas, each of which fills a cell.
    LOOK_WALL,
    LOOK_FIRE,
    LOOK_REACHED,
    LOOK_GOAL,
    LOOK_HOLE,
    LOOK_BREACH,
    // Lines.
    LOOK_EDGE,
    LOOK_UNDRIVEN,
    LOOK_WAY,
    LOOK_LEAP,
    // Pieces, which make room for each other in a cell.
    LOOK_TAXI,
    LOOK_PASSENGER,
    LOOK_DESTINATION,
    LOOK_WAITING,
    LOOK_RED,
    LOOK_BLUE,
    LOOK_WALKER,
    LOOK_UNSEEN,
    LOOK_SEEN,
    LOOK_NEWEST,
    LOOK_ANSWER,
    LOOK_MORE,
    LOOK_COUNT,
    FIRST_LINE_LOOK = LOOK_EDGE,
    FIRST_PIECE_LOOK = LOOK_TAXI,
} mark_look;

typedef struct {
    int row, column; // From 0.
} spot;

typedef struct {
    mark_look look;
    spot at, to; // Only a line has the second.
    int number;  // Written on a piece, unless it is 0.
} picture_mark;

// A window on a grid. In a graph a row is a distance, and columns mean nothing.
typedef struct {
    tl_text caption;
    spot corner, focus; // The top left cell, and that which a narrow screen must show.
    int rows, columns;
    bool is_graph;
    bool has_rim; // Marks may lie one cell outside.
    picture_mark *marks;
    size_t mark_count;
} picture;

// Starts as `{0}` and ends with tl_album_free.
typedef struct tl_album {
    int value_in_question; // Where an answer has many values, the one to show, from 1; or 0.
    int other_plays;       // Set by a story that then tells only that one.
    picture *pictures;
    size_t count;
    const char *legend[LOOK_COUNT];
    bool is_cropped, is_abridged;
} tl_album;

// Adds a picture of a grid, or of the part around `focus` if that is large. It lasts until the
// next.
picture *tl_album_add(tl_album *album, int rows, int columns, spot focus);

// Whether a play of steps 0 to `last` has room for this one. Those around `key` always stay.
bool tl_album_keeps(tl_album *album, int step, int last, int key);
void tl_album_free(tl_album *album);

// These leave out what lies outside the picture.
void tl_picture_mark(picture *view, mark_look look, spot at, int number);
void tl_picture_line(picture *view, mark_look look, spot from, spot to);

// The cell of that number, counted row by row.
static inline spot spot_of(int cell, int columns) {
    return (spot){cell / columns, cell % columns};
}

#endif
