"""Accepts T (1..50), then T lines of 1..100 round and square brackets."""
import re
import sys

first, *tests = sys.stdin.read().splitlines()
counted = 1 <= int(first) <= 50 and len(tests) == int(first)
sys.exit(0 if counted and all(re.fullmatch(r"[][()]{1,100}", test) for test in tests) else 1)
