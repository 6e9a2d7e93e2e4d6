"""Prints a few cables, far shorter than the bounds allow."""
import random
import sys

random.seed(int(sys.argv[1]))
count, longest = random.randint(1, 8), random.choice([10, 100, 10000])
print(count, random.randint(1, 30))
print(*(random.randint(1, longest) for _ in range(count)))
