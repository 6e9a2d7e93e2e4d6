"""The greatest whole length at which N cables give at least K pieces, or 0 if there is none."""
_, wanted = map(int, input().split())
cables = list(map(int, input().split()))
length = 0
for bit in reversed(range(31)):
    if sum(cable // (length + 2**bit) for cable in cables) >= wanted:
        length += 2**bit
print(length)
