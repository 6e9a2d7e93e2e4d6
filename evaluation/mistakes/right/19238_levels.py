"""19238: passengers in a dictionary; each search stops at the first level with a goal."""
from collections.abc import Container

Cell = tuple[int, int]
n, m, fuel = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
row, col = map(int, input().split())
taxi = (row - 1, col - 1)
waiting = {}
for _ in range(m):
    a, b, c, d = map(int, input().split())
    waiting[a - 1, b - 1] = (c - 1, d - 1)


def search(start: Cell, goals: Container[Cell]) -> tuple[Cell, int]:
    level, seen, steps = [start], {start}, 0
    while level:
        found = [cell for cell in level if cell in goals]
        if found:
            return min(found), steps
        following = []
        for x, y in level:
            for nx, ny in ((x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)):
                if 0 <= nx < n and 0 <= ny < n and grid[nx][ny] == 0 and (nx, ny) not in seen:
                    seen.add((nx, ny))
                    following.append((nx, ny))
        level = following
        steps += 1
    return start, -1


while waiting:
    guest, approach = search(taxi, waiting)
    if approach == -1:
        fuel = -1
        break
    taxi, ride = search(guest, [waiting.pop(guest)])
    if ride == -1 or fuel < approach + ride:
        fuel = -1
        break
    fuel -= approach + ride
    fuel += ride * 2
print(fuel)
