STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
rows = int(input().split()[0])
land = {(row, column) for row in range(rows) for column, cell in enumerate(input()) if cell == "#"}
islands = 0
while land:
    islands += 1
    shore = [land.pop()]
    for row, column in shore:
        near = land & {(row + down, column + right) for down, right in STEPS}
        land -= near
        shore += near
print(islands)
