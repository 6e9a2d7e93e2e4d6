"""Accepts `R C` (R 1..30, C 1..60), then R rows of C digits, each 0 or 1."""
import re
import sys

first, *grid = sys.stdin.read().splitlines()
rows, columns = map(int, first.split())
sized = 1 <= rows <= 30 and 1 <= columns <= 60 and len(grid) == rows
sys.exit(0 if sized and all(re.fullmatch(f"[01]{{{columns}}}", row) for row in grid) else 1)
