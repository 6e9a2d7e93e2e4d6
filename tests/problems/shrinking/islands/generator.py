import random

rows, columns = random.randint(8, 12), random.randint(8, 12)
print(rows, columns)
for _ in range(rows):
    print("".join(random.choice(".#") for _ in range(columns)))
