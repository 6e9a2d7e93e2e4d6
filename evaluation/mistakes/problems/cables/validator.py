"""Accepts `N K` (N 1..1000, K 1..10^9), then a line of N lengths (1..2*10^9)."""
import sys

first, second = sys.stdin.read().splitlines()
count, wanted = map(int, first.split())
cables = list(map(int, second.split()))
sized = 1 <= count <= 1000 and 1 <= wanted <= 10**9 and len(cables) == count
sys.exit(0 if sized and all(1 <= cable <= 2 * 10**9 for cable in cables) else 1)
