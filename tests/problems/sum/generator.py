import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(4, 12)
print(count)
print(*(random.randint(0, 19) for _ in range(count)))
