"""A right solution of 6118."""
import sys

vertices, edges, *ends = map(int, sys.stdin.buffer.read().split())
neighbours = [set() for _ in range(vertices + 1)]
for first, second in zip(ends[::2], ends[1::2]):
    neighbours[first].add(second)
    neighbours[second].add(first)
level, seen, distance = {1}, {1}, 0
while len(seen) < vertices:
    level = {other for vertex in level for other in neighbours[vertex] if other not in seen}
    seen |= level
    distance += 1
print(min(level), distance, len(level))
