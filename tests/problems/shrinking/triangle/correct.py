vertices, count = map(int, input().split())
near = [set() for _ in range(vertices + 1)]
found = False
for _ in range(count):
    first, second = map(int, input().split())
    found = found or bool(near[first] & near[second])
    near[first].add(second)
    near[second].add(first)
print("YES" if found else "NO")
