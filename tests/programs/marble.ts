// A right solution of 13460: the set of all positions after each number of tilts.
import * as readline from "readline";

type Position = [red: number, blue: number];

function tilt(board: string, [red, blue]: Position, step: number): Position {
  const free = (cell: number, other: number) =>
    board[cell] !== "O" && board[cell + step] !== "#" && (cell + step !== other || board[other] === "O");
  for (let i = 0; i < 10; i++) {
    if (free(red, blue)) red += step;
    if (free(blue, red)) blue += step;
  }
  return [red, blue];
}

function solve(rows: string[]): number {
  const board = rows.join("");
  const steps = [-1, 1, -rows[0].length, rows[0].length];
  let level: Position[] = [[board.indexOf("R"), board.indexOf("B")]];
  for (let tilts = 1; tilts <= 10; tilts++) {
    const next = level.flatMap((now) => steps.map((step) => tilt(board, now, step))).filter(([, blue]) => board[blue] !== "O");
    if (next.some(([red]) => board[red] === "O")) return tilts;
    level = [...new Map(next.map((position) => [String(position), position])).values()];
  }
  return -1;
}

const lines: string[] = [];
readline
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line))
  .on("close", () => console.log(solve(lines.slice(1))));
