"""Prints a few balanced strings, about half of them with one character changed or removed."""
import random
import sys

random.seed(int(sys.argv[1]))
tests = random.randint(1, 6)
print(tests)
for _ in range(tests):
    text = ""
    for _ in range(random.randint(1, 8)):
        at = random.randint(0, len(text))
        text = text[:at] + random.choice(["()", "[]"]) + text[at:]
    if random.random() < 0.5:
        at = random.randrange(len(text))
        text = text[:at] + random.choice(["", "(", ")", "[", "]"]) + text[at + 1:]
    print(text)
