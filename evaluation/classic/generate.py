"""Prints one random marble board for the seed in the first argument, as in the usual shell loop."""

import random
import sys


def main() -> None:
    random.seed(int(sys.argv[1]))
    rows, columns = random.randint(4, 10), random.randint(4, 10)
    board = [["#"] * columns for _ in range(rows)]
    inside = [(row, column) for row in range(1, rows - 1) for column in range(1, columns - 1)]
    for row, column in inside:
        board[row][column] = "#" if random.random() < 0.25 else "."
    for piece, (row, column) in zip("RBO", random.sample(inside, 3)):
        board[row][column] = piece
    print(rows, columns)
    print("\n".join("".join(row) for row in board))


main()
