"""15644: each queue entry carries its route."""
import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
cells = "".join(sys.stdin.readline().strip() for _ in range(n))
steps = {"U": -m, "D": m, "L": -1, "R": 1}


def go(at: int, step: int) -> int:
    while cells[at] != "O" and cells[at + step] != "#":
        at += step
    return at


queue = deque([(cells.index("R"), cells.index("B"), "")])
seen = set()
while queue:
    red, blue, path = queue.popleft()
    if len(path) > 10:
        break
    if cells[red] == "O":
        print(len(path))
        print(path)
        sys.exit(0)
    for letter, step in steps.items():
        r, b = go(red, step), go(blue, step)
        if cells[b] == "O":
            continue
        if r == b:
            if abs(r - red) > abs(b - blue):
                r -= step
            else:
                b -= step
        if (r, b) not in seen:
            seen.add((r, b))
            queue.append((r, b, path + letter))
print(-1)
