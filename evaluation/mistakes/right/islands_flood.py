"""islands: a flood fill with a stack."""
n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
sizes = []
for i in range(n):
    for j in range(m):
        if grid[i][j] == "1":
            grid[i][j] = "0"
            stack = [(i, j)]
            size = 0
            while stack:
                x, y = stack.pop()
                size += 1
                for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if 0 <= a < n and 0 <= b < m and grid[a][b] == "1":
                        grid[a][b] = "0"
                        stack.append((a, b))
            sizes.append(size)
print(len(sizes), max(sizes, default=0))
