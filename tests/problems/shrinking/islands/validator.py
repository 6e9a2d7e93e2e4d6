import re
import sys

rows, columns = map(int, input().split(" "))
assert 1 <= rows <= 20 and 1 <= columns <= 20
assert re.fullmatch(f"([.#]{{{columns}}}\n){{{rows}}}", sys.stdin.read())
