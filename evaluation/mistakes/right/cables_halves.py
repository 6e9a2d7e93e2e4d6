"""cables: a binary search that keeps the answer in `low`."""
n, k = map(int, input().split())
cables = list(map(int, input().split()))
low, high = 0, max(cables)
while low < high:
    mid = (low + high + 1) // 2
    if sum(cable // mid for cable in cables) >= k:
        low = mid
    else:
        high = mid - 1
print(low)
