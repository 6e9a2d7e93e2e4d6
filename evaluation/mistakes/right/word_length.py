"""word: the length of the line."""
s = input()
n = len(s)
print(n)
