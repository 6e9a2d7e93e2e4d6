"""Prints a line of up to 12 random letters."""
import random
import string
import sys

random.seed(int(sys.argv[1]))
print("".join(random.choice(string.ascii_lowercase) for _ in range(random.randint(1, 12))))
