// A plain stand-alone solution of 13460, for any number of boards: what `tiltlab solve` is timed
// against, and the reference of the classic shell loop.
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    int row, column, distance;
} marble;

typedef struct {
    marble red, blue;
    int tilts;
} position;

static char board[10][11];

static marble roll(marble from, int down, int across) {
    from.distance = 0;
    while (board[from.row + down][from.column + across] != '#' &&
           board[from.row][from.column] != 'O')
        from = (marble){from.row + down, from.column + across, from.distance + 1};
    return from;
}

static int fewest_tilts(position start) {
    static const int down[4] = {0, 0, -1, 1}, across[4] = {-1, 1, 0, 0};
    static position queue[64 * 64];
    bool visited[10][10][10][10] = {{{{false}}}};
    int tail = 0;
    queue[tail++] = start;
    visited[start.red.row][start.red.column][start.blue.row][start.blue.column] = true;
    for (int head = 0; head < tail && queue[head].tilts < 10; head++) {
        for (int way = 0; way < 4; way++) {
            marble blue = roll(queue[head].blue, down[way], across[way]);
            if (board[blue.row][blue.column] == 'O')
                continue;
            marble red = roll(queue[head].red, down[way], across[way]);
            if (board[red.row][red.column] == 'O')
                return queue[head].tilts + 1;
            if (red.row == blue.row && red.column == blue.column) {
                marble *behind = red.distance > blue.distance ? &red : &blue;
                behind->row -= down[way];
                behind->column -= across[way];
            }
            if (!visited[red.row][red.column][blue.row][blue.column])
                queue[tail++] = (position){red, blue, queue[head].tilts + 1};
            visited[red.row][red.column][blue.row][blue.column] = true;
        }
    }
    return -1;
}

int main(void) {
    int rows = 0, columns = 0;
    while (scanf("%d %d", &rows, &columns) == 2) { // NOLINT(cert-err34-c): as a contestant would.
        position start = {{1, 1, 0}, {1, 1, 0}, 0};
        for (int row = 0; row < rows && scanf("%10s", board[row]) == 1; row++) {
            for (int column = 0; column < columns; column++) {
                if (board[row][column] == 'R')
                    start.red = (marble){row, column, 0};
                if (board[row][column] == 'B')
                    start.blue = (marble){row, column, 0};
            }
        }
        printf("%d\n", fewest_tilts(start));
    }
    return 0;
}
