"""The numbers in rising order."""
input()
print(*sorted(map(int, input().split())))
