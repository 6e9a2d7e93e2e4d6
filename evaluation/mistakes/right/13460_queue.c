// 13460: a fixed queue, a 4D visited array, and the longer roller steps back.
#include <stdio.h>

typedef struct {
    int rx, ry, bx, by, cnt;
} State;

int n, m;
char map[11][11];
int visited[10][10][10][10];
State queue[5000];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

int roll(int *x, int *y, int d) {
    int moved = 0;
    while (map[*x + dx[d]][*y + dy[d]] != '#' && map[*x][*y] != 'O') {
        *x += dx[d];
        *y += dy[d];
        moved++;
    }
    return moved;
}

int bfs(State start) {
    int front = 0, rear = 0;
    queue[rear++] = start;
    while (front < rear) {
        State cur = queue[front++];
        if (cur.cnt >= 10)
            break;
        for (int d = 0; d < 4; d++) {
            int rx = cur.rx, ry = cur.ry, bx = cur.bx, by = cur.by;
            int rc = roll(&rx, &ry, d);
            int bc = roll(&bx, &by, d);
            if (map[bx][by] == 'O')
                continue;
            if (map[rx][ry] == 'O')
                return cur.cnt + 1;
            if (rx == bx && ry == by) {
                if (rc > bc) {
                    rx -= dx[d];
                    ry -= dy[d];
                } else {
                    bx -= dx[d];
                    by -= dy[d];
                }
            }
            if (visited[rx][ry][bx][by])
                continue;
            visited[rx][ry][bx][by] = 1;
            queue[rear++] = (State){rx, ry, bx, by, cur.cnt + 1};
        }
    }
    return -1;
}

int main(void) {
    State start = {0};
    scanf("%d %d", &n, &m); // NOLINT(cert-err34-c)
    for (int i = 0; i < n; i++) {
        scanf("%s", map[i]);
        for (int j = 0; j < m; j++) {
            if (map[i][j] == 'R') {
                start.rx = i;
                start.ry = j;
            }
            if (map[i][j] == 'B') {
                start.bx = i;
                start.by = j;
            }
        }
    }
    printf("%d\n", bfs(start));
    return 0;
}
