"""13460: a deque and a set of visited positions."""
from collections import deque

n, m = map(int, input().split())
board = [list(input().strip()) for _ in range(n)]
for i in range(n):
    for j in range(m):
        if board[i][j] == "R":
            red = (i, j)
        elif board[i][j] == "B":
            blue = (i, j)


def move(x: int, y: int, dx: int, dy: int) -> tuple[int, int, int]:
    count = 0
    while board[x + dx][y + dy] != "#" and board[x][y] != "O":
        x += dx
        y += dy
        count += 1
    return x, y, count


def bfs() -> int:
    q = deque([(red[0], red[1], blue[0], blue[1], 1)])
    visited = {red + blue}
    while q:
        rx, ry, bx, by, depth = q.popleft()
        if depth > 10:
            break
        for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            nrx, nry, rc = move(rx, ry, dx, dy)
            nbx, nby, bc = move(bx, by, dx, dy)
            if board[nbx][nby] == "O":
                continue
            if board[nrx][nry] == "O":
                return depth
            if nrx == nbx and nry == nby:
                if rc > bc:
                    nrx, nry = nrx - dx, nry - dy
                else:
                    nbx, nby = nbx - dx, nby - dy
            if (nrx, nry, nbx, nby) not in visited:
                visited.add((nrx, nry, nbx, nby))
                q.append((nrx, nry, nbx, nby, depth + 1))
    return -1


print(bfs())
