"""The length of the line."""
print(len(input()))
