"""13459: recursion that remembers the earliest turn at which each position was met."""
Cell = tuple[int, int]
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
where = {grid[r][c]: (r, c) for r in range(n) for c in range(m)}
hole = where["O"]
earliest: dict[tuple[Cell, Cell], int] = {}


def roll(ball: Cell, other: Cell, dr: int, dc: int) -> Cell:
    while ball != hole:
        ahead = (ball[0] + dr, ball[1] + dc)
        if grid[ahead[0]][ahead[1]] == "#" or (ahead == other and other != hole):
            break
        ball = ahead
    return ball


def dfs(red: Cell, blue: Cell, turn: int) -> bool:
    if blue == hole:
        return False
    if red == hole:
        return True
    if turn == 10 or earliest.get((red, blue), 99) <= turn:
        return False
    earliest[red, blue] = turn
    for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
        r = roll(red, blue, dr, dc)
        b = roll(blue, r, dr, dc)
        r = roll(r, b, dr, dc)
        if dfs(r, b, turn + 1):
            return True
    return False


print(1 if dfs(where["R"], where["B"], 0) else 0)
