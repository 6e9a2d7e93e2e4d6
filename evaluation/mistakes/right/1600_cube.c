// 1600: one visited layer for each number of jumps used.
#include <stdio.h>

typedef struct {
    int y, x, used, moves;
} Node;

int k, w, h, front, rear;
int map[200][200];
char visited[200][200][31];
Node queue[200 * 200 * 31];
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};
int hy[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int hx[8] = {1, 2, 2, 1, -1, -2, -2, -1};

void push(int y, int x, int used, int moves) {
    if (y < 0 || y >= h || x < 0 || x >= w)
        return;
    if (map[y][x] == 1 || visited[y][x][used])
        return;
    visited[y][x][used] = 1;
    queue[rear++] = (Node){y, x, used, moves};
}

int bfs(void) {
    push(0, 0, 0, 0);
    while (front < rear) {
        Node now = queue[front++];
        if (now.y == h - 1 && now.x == w - 1)
            return now.moves;
        for (int i = 0; i < 4; i++)
            push(now.y + dy[i], now.x + dx[i], now.used, now.moves + 1);
        if (now.used < k)
            for (int i = 0; i < 8; i++)
                push(now.y + hy[i], now.x + hx[i], now.used + 1, now.moves + 1);
    }
    return -1;
}

int main(void) {
    scanf("%d %d %d", &k, &w, &h); // NOLINT(cert-err34-c)
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++)
            scanf("%d", &map[i][j]); // NOLINT(cert-err34-c)
    printf("%d\n", bfs());
    return 0;
}
