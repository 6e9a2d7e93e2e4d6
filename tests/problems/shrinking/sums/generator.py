from random import randint

count = randint(1, 12)
print(count)
print(*(randint(1, 19) for _ in range(count)))
