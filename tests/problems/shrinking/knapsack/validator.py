import sys

(count, room), *items = [list(map(int, line.split(" "))) for line in sys.stdin]
assert 1 <= count <= 30 and 1 <= room <= 300 and len(items) == count
assert all(1 <= weight <= 100 and 1 <= worth <= 100 for weight, worth in items)
