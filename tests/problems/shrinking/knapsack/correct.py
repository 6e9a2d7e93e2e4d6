count, room = map(int, input().split())
best = [0] * (room + 1)
for _ in range(count):
    weight, worth = map(int, input().split())
    for left in range(room, weight - 1, -1):
        best[left] = max(best[left], best[left - weight] + worth)
print(best[room])
