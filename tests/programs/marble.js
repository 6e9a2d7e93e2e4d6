// A right solution of 13460: the set of all positions after each number of tilts.
const rows = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n").slice(1);
const board = rows.join("");
const steps = [-1, 1, -rows[0].length, rows[0].length];

function tilt([red, blue], step) {
  for (let i = 0; i < 10; i++) {
    const free = (cell, other) =>
      board[cell] !== "O" && board[cell + step] !== "#" && (cell + step !== other || board[other] === "O");
    if (free(red, blue)) red += step;
    if (free(blue, red)) blue += step;
  }
  return [red, blue];
}

function solve() {
  let level = [[board.indexOf("R"), board.indexOf("B")]];
  for (let tilts = 1; tilts <= 10; tilts++) {
    const next = level.flatMap((now) => steps.map((step) => tilt(now, step))).filter(([, blue]) => board[blue] !== "O");
    if (next.some(([red]) => board[red] === "O")) return tilts;
    level = [...new Map(next.map((position) => [String(position), position])).values()];
  }
  return -1;
}

console.log(solve());
