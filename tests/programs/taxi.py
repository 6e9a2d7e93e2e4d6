"""A right solution of 19238."""
side, count, fuel = map(int, input().split())
free = {(r + 1, c + 1) for r in range(side) for c, v in enumerate(input().split()) if v == "0"}
taxi = tuple(map(int, input().split()))
trips = [tuple(map(int, input().split())) for _ in range(count)]
waiting = {trip[:2]: trip[2:] for trip in trips}


def nearest(start, wanted):
    level, seen, distance = {start}, {start}, 0
    while level:
        if level & wanted:
            return distance, min(level & wanted)
        level = {(r + dr, c + dc) for r, c in level
                 for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))} & free - seen
        seen |= level
        distance += 1
    print(-1)
    raise SystemExit


while waiting:
    approach, start = nearest(taxi, set(waiting))
    ride, taxi = nearest(start, {waiting.pop(start)})
    if fuel < approach + ride:
        fuel = -1
        break
    fuel += ride - approach
print(fuel)
