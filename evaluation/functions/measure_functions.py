"""Stress-tests right and wrong solutions to function problems, and prints a Markdown table.

    measure_functions.py TILTLAB [PART OF A PATH]...

Each line of mistakes.tsv has a right solution, a piece of it, and what replaces that in the wrong
one. The status is 1 if a right one is blamed or a wrong one is missed.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
CASES_FOR_RIGHT, CASES_FOR_WRONG = 300, 5000


def stress(tiltlab: str, problem: Path, source: Path, count: int, scratch: str) -> Any:
    options = problem / "options"
    command = [tiltlab, "stress", str(source), "--reference", str(next(problem.glob("brute.*"))),
               "--spec", str(problem / "input.spec"), "--count", str(count), "--time", "120",
               "--seed", "1", "--jobs", "1", "--json", "--out", scratch,
               *(options.read_text().split() if options.exists() else [])]
    run = subprocess.run(command, capture_output=True, text=True)
    return json.loads(run.stdout or "{}") | {"errors": run.stderr.strip()}


def measure(tiltlab: str, path: str, piece: str, replacement: str = "") -> bool:
    source = HERE / "problems" / path
    text = source.read_text(encoding="utf-8")
    assert piece in text, path
    with tempfile.TemporaryDirectory() as scratch:
        changed = Path(scratch, "wrong" + source.suffix)
        changed.write_text(text.replace(piece, replacement, 1), encoding="utf-8")
        right = stress(tiltlab, source.parent, source, CASES_FOR_RIGHT, scratch)
        wrong = stress(tiltlab, source.parent, changed, CASES_FOR_WRONG, scratch)
    case = ", ".join(wrong.get("input", "").splitlines())
    print(f"| {source.parent.name} | {source.suffix} | {right.get('verdict', right['errors'])} "
          f"| {wrong.get('verdict', wrong['errors'])} | {wrong.get('cases')} | `{case}` |",
          flush=True)
    return right.get("verdict") == "passed" and wrong.get("verdict") in (
        "wrong-answer", "runtime-error")


def main(tiltlab: str, *parts: str) -> int:
    print("| Problem | Source | Right | Wrong | Found at case | Shrunk to |")
    print("|---|---|---|---|--:|---|")
    rows = [line.split("\t") for line in (HERE / "mistakes.tsv").read_text().splitlines()]
    results = [measure(tiltlab, *row) for row in rows
               if not parts or any(part in row[0] for part in parts)]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
