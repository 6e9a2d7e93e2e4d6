import sys

tests = int(input())
assert 1 <= tests <= 50
for _ in range(tests):
    count = int(input())
    assert 1 <= count <= 10
    for _ in range(count):
        x, y = map(int, input().split(" "))
        assert 1 <= x <= 50 and 1 <= y <= 50
assert sys.stdin.read() == ""
