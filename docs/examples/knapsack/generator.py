"""One random case. tiltlab seeds `random`, and steers it while shrinking."""
import random

count = random.randint(15, 30)
print(count, random.randint(20, 100))
for _ in range(count):
    print(random.randint(1, 30), random.randint(1, 50))
