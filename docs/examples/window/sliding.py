"""The largest sum of K numbers in a row. It passes the samples, and is wrong."""
n, k = map(int, input().split())
a = list(map(int, input().split()))
total = sum(a[:k])
best = -10**18
for i in range(k, n):
    best = max(best, total)
    total += a[i] - a[i - k]
    best = max(best, total)
print(best)
