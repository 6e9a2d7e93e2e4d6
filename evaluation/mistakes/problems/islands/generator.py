"""Prints a small grid of any density."""
import random
import sys

random.seed(int(sys.argv[1]))
rows, columns, density = random.randint(1, 8), random.randint(1, 12), random.random()
print(rows, columns)
for _ in range(rows):
    print("".join("1" if random.random() < density else "0" for _ in range(columns)))
