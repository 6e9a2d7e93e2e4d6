// 5427: first the time at which each cell ignites, then the runner.
#include <stdio.h>

#define NEVER 1000000000

int w, h, head, tail;
char map[1000][1001];
int fire[1000][1000], dist[1000][1000];
int queue[1000000];
int dy[4] = {1, -1, 0, 0};
int dx[4] = {0, 0, 1, -1};

int outside(int y, int x) {
    return y < 0 || y >= h || x < 0 || x >= w;
}

void spread(void) {
    while (head < tail) {
        int fy = queue[head] / w, fx = queue[head] % w;
        head++;
        for (int k = 0; k < 4; k++) {
            int y = fy + dy[k], x = fx + dx[k];
            if (outside(y, x) || map[y][x] == '#' || fire[y][x] != NEVER)
                continue;
            fire[y][x] = fire[fy][fx] + 1;
            queue[tail++] = y * w + x;
        }
    }
}

int run(int start) {
    head = 0;
    tail = 1;
    queue[0] = start;
    dist[start / w][start % w] = 0;
    while (head < tail) {
        int y = queue[head] / w, x = queue[head] % w;
        head++;
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (outside(ny, nx))
                return dist[y][x] + 1;
            if (map[ny][nx] == '#' || dist[ny][nx] >= 0)
                continue;
            if (fire[ny][nx] <= dist[y][x] + 1)
                continue;
            dist[ny][nx] = dist[y][x] + 1;
            queue[tail++] = ny * w + nx;
        }
    }
    return -1;
}

int main(void) {
    int t;
    scanf("%d", &t); // NOLINT(cert-err34-c)
    while (t--) {
        int start = 0;
        scanf("%d %d", &w, &h); // NOLINT(cert-err34-c)
        head = tail = 0;
        for (int i = 0; i < h; i++) {
            scanf("%s", map[i]);
            for (int j = 0; j < w; j++) {
                fire[i][j] = NEVER;
                dist[i][j] = -1;
                if (map[i][j] == '@')
                    start = i * w + j;
                if (map[i][j] == '*') {
                    fire[i][j] = 0;
                    queue[tail++] = i * w + j;
                }
            }
        }
        spread();
        int answer = run(start);
        if (answer < 0)
            puts("IMPOSSIBLE");
        else
            printf("%d\n", answer);
    }
    return 0;
}
