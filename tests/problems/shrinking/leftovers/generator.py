from random import randint

print(30)
for _ in range(30):
    count = randint(2, 6)
    print(count)
    for _ in range(count):
        print(randint(1, 50), randint(1, 50))
