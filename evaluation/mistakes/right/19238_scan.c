// 19238: a full distance table for each leg, then a scan over the passengers.
#include <stdio.h>
#include <string.h>

int n, m, fuel;
int wall[21][21], dist[21][21];
int sr[401], sc[401], er[401], ec[401], done[401];
int dr[4] = {-1, 0, 0, 1};
int dc[4] = {0, -1, 1, 0};

void bfs(int r, int c) {
    int qr[400], qc[400], head = 0, tail = 1;
    memset(dist, -1, sizeof dist);
    dist[r][c] = 0;
    qr[0] = r;
    qc[0] = c;
    while (head < tail) {
        r = qr[head];
        c = qc[head++];
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 1 || nr > n || nc < 1 || nc > n)
                continue;
            if (wall[nr][nc] || dist[nr][nc] != -1)
                continue;
            dist[nr][nc] = dist[r][c] + 1;
            qr[tail] = nr;
            qc[tail++] = nc;
        }
    }
}

int pick(void) {
    int who = -1, best = 1000;
    for (int i = 0; i < m; i++) {
        int d = dist[sr[i]][sc[i]];
        if (done[i] || d < 0 || d > best)
            continue;
        if (who < 0 || d < best || sr[i] < sr[who] || (sr[i] == sr[who] && sc[i] < sc[who])) {
            who = i;
            best = d;
        }
    }
    return who;
}

int drive(int r, int c) {
    for (int trip = 0; trip < m; trip++) {
        bfs(r, c);
        int p = pick();
        if (p < 0)
            return -1;
        fuel -= dist[sr[p]][sc[p]];
        bfs(sr[p], sc[p]);
        int ride = dist[er[p]][ec[p]];
        if (ride < 0 || fuel < ride)
            return -1;
        fuel += ride;
        done[p] = 1;
        r = er[p];
        c = ec[p];
    }
    return fuel;
}

int main(void) {
    int r, c;
    // NOLINTBEGIN(cert-err34-c)
    scanf("%d %d %d", &n, &m, &fuel);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            scanf("%d", &wall[i][j]);
    scanf("%d %d", &r, &c);
    for (int i = 0; i < m; i++)
        scanf("%d %d %d %d", &sr[i], &sc[i], &er[i], &ec[i]);
    // NOLINTEND(cert-err34-c)
    printf("%d\n", drive(r, c));
    return 0;
}
