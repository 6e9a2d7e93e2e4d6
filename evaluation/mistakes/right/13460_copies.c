// 13460: depth-first search, with a copy of the code for each direction.
#include <stdio.h>

typedef struct {
    int r, c, out;
} Ball;

char board[12][12];
int best = 11;

int empty(int r, int c, const Ball *other) {
    return board[r][c] != '#' && (other->out || other->r != r || other->c != c);
}

void up(Ball *a, const Ball *b) {
    while (!a->out && empty(a->r - 1, a->c, b)) {
        a->r--;
        a->out = board[a->r][a->c] == 'O';
    }
}

void down(Ball *a, const Ball *b) {
    while (!a->out && empty(a->r + 1, a->c, b)) {
        a->r++;
        a->out = board[a->r][a->c] == 'O';
    }
}

void left(Ball *a, const Ball *b) {
    while (!a->out && empty(a->r, a->c - 1, b)) {
        a->c--;
        a->out = board[a->r][a->c] == 'O';
    }
}

void right(Ball *a, const Ball *b) {
    while (!a->out && empty(a->r, a->c + 1, b)) {
        a->c++;
        a->out = board[a->r][a->c] == 'O';
    }
}

void tilt(Ball *red, Ball *blue, int dir) {
    if (dir == 0) {
        if (red->r < blue->r) {
            up(red, blue);
            up(blue, red);
        } else {
            up(blue, red);
            up(red, blue);
        }
    } else if (dir == 1) {
        if (red->r > blue->r) {
            down(red, blue);
            down(blue, red);
        } else {
            down(blue, red);
            down(red, blue);
        }
    } else if (dir == 2) {
        if (red->c < blue->c) {
            left(red, blue);
            left(blue, red);
        } else {
            left(blue, red);
            left(red, blue);
        }
    } else {
        if (red->c > blue->c) {
            right(red, blue);
            right(blue, red);
        } else {
            right(blue, red);
            right(red, blue);
        }
    }
}

void dfs(Ball red, Ball blue, int depth, int last) { // NOLINT(misc-no-recursion)
    if (blue.out || depth >= best)
        return;
    if (red.out) {
        best = depth;
        return;
    }
    for (int dir = 0; dir < 4; dir++) {
        if (dir / 2 == last)
            continue;
        Ball nr = red, nb = blue;
        tilt(&nr, &nb, dir);
        dfs(nr, nb, depth + 1, dir / 2);
    }
}

int main(void) {
    int n, m;
    Ball red = {0}, blue = {0};
    scanf("%d %d", &n, &m); // NOLINT(cert-err34-c)
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            scanf(" %c", &board[i][j]);
            if (board[i][j] == 'R')
                red = (Ball){i, j, 0};
            if (board[i][j] == 'B')
                blue = (Ball){i, j, 0};
        }
    dfs(red, blue, 0, -1);
    printf("%d\n", best > 10 ? -1 : best);
    return 0;
}
