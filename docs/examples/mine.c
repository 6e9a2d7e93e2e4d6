// A solver for the marble problems, to start from: a breadth-first search over both marbles'
// places.
//
//     tiltlab check 13460 --add-solver mine.c
#include <stdbool.h>

typedef struct {
    int row, column;
} place;

typedef struct {
    place red, blue;
    int tilts;
} position;

// As in a program, globals start at zero for every board.
static position queue[64 * 64];
static bool seen[10][10][10][10];

// Rolls a marble until a wall stops it or it drops, and returns how far it went.
static int roll(const char *const *board, place *marble, place step) {
    int distance = 0;
    while (board[marble->row][marble->column] != 'O' &&
           board[marble->row + step.row][marble->column + step.column] != '#') {
        marble->row += step.row;
        marble->column += step.column;
        distance++;
    }
    return distance;
}

static place find(int rows, int columns, const char *const *board, char letter) {
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (board[row][column] == letter)
                return (place){row, column};
    return (place){0, 0};
}

// `board` has the statement's rows. Returns -1 if there is no way in at most `limit` tilts.
int fewest_tilts(int rows, int columns, const char *const *board, int limit) {
    static const place steps[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    int count = 0;
    queue[count++] =
        (position){find(rows, columns, board, 'R'), find(rows, columns, board, 'B'), 0};
    for (int next = 0; next < count && queue[next].tilts < limit; next++) {
        for (int way = 0; way < 4; way++) {
            place red = queue[next].red, blue = queue[next].blue;
            int red_distance = roll(board, &red, steps[way]);
            int blue_distance = roll(board, &blue, steps[way]);
            if (board[blue.row][blue.column] == 'O')
                continue;
            if (board[red.row][red.column] == 'O')
                return queue[next].tilts + 1;
            if (red.row == blue.row && red.column == blue.column) {
                place *behind = red_distance > blue_distance ? &red : &blue;
                behind->row -= steps[way].row;
                behind->column -= steps[way].column;
            }
            if (!seen[red.row][red.column][blue.row][blue.column]) {
                seen[red.row][red.column][blue.row][blue.column] = true;
                queue[count++] = (position){red, blue, queue[next].tilts + 1};
            }
        }
    }
    return -1;
}
