points = set()
for _ in range(int(input())):
    points.clear()
    points.update(input() for _ in range(int(input())))
    print(len(points))
