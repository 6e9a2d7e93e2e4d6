count, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(count)]
total = 0
for weight, worth in sorted(items, key=lambda item: -item[1] / item[0]):
    if weight <= room:
        room -= weight
        total += worth
print(total)
