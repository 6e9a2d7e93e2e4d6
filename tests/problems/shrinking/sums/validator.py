import sys

count = int(input())
assert 1 <= count <= 100000
values = [int(word) for word in input().split(" ")]
assert len(values) == count and sys.stdin.read() == ""
assert 1 <= min(values)
assert max(values) <= 10**9
