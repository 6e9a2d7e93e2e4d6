import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(15, 25)
print(count, random.randint(60, 200))
for _ in range(count):
    print(random.randint(5, 50), random.randint(5, 50))
