"""5427: fire and runner advance a second at a time, on a grid edited in place."""
import sys

read = sys.stdin.readline


def escape() -> str:
    w, h = map(int, read().split())
    grid = [list(read().rstrip()) for _ in range(h)]
    fires = [(i, j) for i in range(h) for j in range(w) if grid[i][j] == "*"]
    runners = [(i, j) for i in range(h) for j in range(w) if grid[i][j] == "@"]
    time = 0
    while runners:
        time += 1
        burning = []
        for i, j in fires:
            for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if 0 <= a < h and 0 <= b < w and grid[a][b] in ".@":
                    grid[a][b] = "*"
                    burning.append((a, b))
        fires = burning
        reached = []
        for y, x in runners:
            if y == 0 or x == 0 or y == h - 1 or x == w - 1:
                return str(time)
            for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
                if grid[ny][nx] == ".":
                    grid[ny][nx] = "@"
                    reached.append((ny, nx))
        runners = reached
    return "IMPOSSIBLE"


for _ in range(int(read())):
    print(escape())
