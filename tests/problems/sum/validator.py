import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"\d+\n\d+( \d+)*\n", text), "not two lines of numbers"
count, *numbers = map(int, text.split())
assert 1 <= count <= 50 and len(numbers) == count and max(numbers) <= 10**9, "out of bounds"
