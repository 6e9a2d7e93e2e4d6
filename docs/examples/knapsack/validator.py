"""Ends with status 0 only for a legal input."""
import sys

lines = [[int(word) for word in line.split(" ")] for line in sys.stdin.read().splitlines()]
(count, capacity), *items = lines
assert 1 <= count <= 100 and 1 <= capacity <= 1000 and len(items) == count
for weight, value in items:
    assert 1 <= weight <= 1000 and 1 <= value <= 1000
