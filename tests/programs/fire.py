"""A right solution of 5427."""


def escape():
    width, height = map(int, input().split())
    width += 2
    cells = list("E" * width + "".join(f"E{input()}E" for _ in range(height)) + "E" * width)
    fires = [cell for cell, symbol in enumerate(cells) if symbol == "*"]
    runners, seconds = [cells.index("@")], 0

    def spread(front):
        after = []
        for cell in front:
            for other in (cell - 1, cell + 1, cell - width, cell + width):
                if cells[other] == ".":
                    cells[other] = "x"
                    after.append(other)
        return after

    while runners:
        seconds += 1
        if any(cells[cell + step] == "E" for cell in runners for step in (-1, 1, -width, width)):
            return seconds
        fires, runners = spread(fires), spread(runners)
    return "IMPOSSIBLE"


for _ in range(int(input())):
    print(escape())
