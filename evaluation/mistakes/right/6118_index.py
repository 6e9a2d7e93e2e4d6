"""6118: distances counted from one, so that zero means unvisited."""
import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
graph: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, sys.stdin.readline().split())
    graph[a].append(b)
    graph[b].append(a)
visited = [0] * (n + 1)


def search(start: int) -> None:
    q = deque([start])
    while q:
        now = q.popleft()
        for to in graph[now]:
            if visited[to] == 0:
                visited[to] = visited[now] + 1
                q.append(to)


visited[1] = 1
search(1)
top = max(visited)
print(visited.index(top), top - 1, visited.count(top))
