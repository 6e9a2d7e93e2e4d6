"""Prints up to 60 random numbers, after their count."""
import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, 60)
print(count)
print(*(random.randint(1, 1000) for _ in range(count)))
