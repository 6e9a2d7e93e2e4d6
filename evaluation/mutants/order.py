"""Finds where wrong programs first fail, in the order of `stress` and in two others.

usage: order.py PROBLEM PROGRAM SAMPLE FOLDER...

Each FOLDER has the numbered cases that `stress` tried with one seed, and is named in the file
FOLDER.control in the order that serves as the control. The wrong programs are a sample of the right
PROGRAM's mutants, and its edits in evaluation/mistakes/held-out.json. Each gets a line of JSON.
"""
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

from measure import HANG_FACTOR, LEAST_HANG_SECONDS, LONGEST_SECONDS
from mutate import mutants_of
from running import Case, Runnable, build, run_cases

MISTAKES = Path(__file__).resolve().parents[1] / "mistakes"
COUNTS = (10, 30, 100)

Orders = dict[str, list[Path]]


def orders_of(folder: Path, shuffler: random.Random) -> Orders:
    tried = sorted(folder.glob("*.in"))[:COUNTS[-1]]
    control = [folder / name for name in folder.with_suffix(".control").read_text().split()]
    return {"stress": tried, "control": control[:COUNTS[-1]],
            "shuffled": shuffler.sample(tried, len(tried))}


def case_at(path: Path, seconds: float) -> Case:
    return Case(path, path.with_suffix(".ans").read_bytes().split(), seconds)


def costs_of(right: Runnable, problem: str, folder: Path) -> dict[Path, float]:
    orders = orders_of(folder, random.Random())
    paths = sorted({*orders["stress"], *orders["control"]})
    # The first run in a process pays for its imports.
    times = run_cases(right, problem, [case_at(path, LONGEST_SECONDS)
                                       for path in paths[:1] + paths]).seconds[1:]
    if len(times) < len(paths):
        sys.exit(f"the right program fails {paths[len(times)]}")
    return dict(zip(paths, times))


def wrong_sources(path: Path, sample: int, work: Path) -> Iterator[tuple[str, str]]:
    mutants = list(mutants_of(path.read_text(), path.suffix))
    random.Random(path.name).shuffle(mutants)
    for mutant in mutants[:sample]:
        yield "mutant", mutant.source
    rows = subprocess.check_output([MISTAKES / "write.py", MISTAKES / "held-out.json", work],
                                   text=True)
    for written in (Path(row.split("\t")[2]) for row in rows.splitlines()):
        if written.name == path.name:
            yield "mistake", written.read_text()


def first_failure(wrong: Runnable, problem: str, order: list[Path], costs: dict[Path, float],
                  passes: dict[Path, bool]) -> int | None:
    """Counts from 1. `passes` remembers the runs for other orders."""
    end = next((i for i, path in enumerate(order) if passes.get(path) is False), len(order))
    unknown = [path for path in order[:end] if path not in passes]
    passed = len(run_cases(wrong, problem, [
        case_at(path, HANG_FACTOR * costs[path] + LEAST_HANG_SECONDS) for path in unknown]).seconds)
    passes.update((path, i < passed) for i, path in enumerate(unknown[:passed + 1]))
    return next((i for i, path in enumerate(order, 1) if not passes[path]), None)


def measure(problem: str, path: Path, sample: int, folders: list[Path], work: Path) -> None:
    right = build(path.read_text(), path.suffix, work)
    assert right is not None
    costs = {case: cost for folder in folders
             for case, cost in costs_of(right, problem, folder).items()}
    for number, (kind, source) in enumerate(wrong_sources(path, sample, work)):
        wrong = build(source, path.suffix, work)
        if wrong is None:
            continue
        passes: dict[Path, bool] = {}
        results = {}
        for name, order in orders_of(folders[number % len(folders)], random.Random(source)).items():
            first = first_failure(wrong, problem, order, costs, passes)
            results[name] = {
                "first": first, "until": sum(costs[case] for case in order[:first]),
                "costs": [sum(costs[case] for case in order[:count]) for count in COUNTS]}
        print(json.dumps({"problem": problem, "program": path.name, "kind": kind,
                          "orders": results}), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]),
                [Path(folder) for folder in sys.argv[4:]], Path(scratch))
