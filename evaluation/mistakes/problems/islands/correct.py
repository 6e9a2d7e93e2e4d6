"""On R rows of C digits, count the side-connected islands of 1s, and the largest one's cells."""
rows, _ = map(int, input().split())
land = {(r, c) for r in range(rows) for c, digit in enumerate(input()) if digit == "1"}
sizes = []
while land:
    island = [land.pop()]
    for r, c in island:
        near = land & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
        land -= near
        island.extend(near)
    sizes.append(len(island))
print(len(sizes), max(sizes, default=0))
