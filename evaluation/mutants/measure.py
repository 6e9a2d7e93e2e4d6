"""Tries a sample of one right program's mutants on three kinds of test set.

usage: measure.py PROBLEM PROGRAM SAMPLE SETS

SETS holds the folders suite-S, gen-S and, for a built-in problem, uniform-S for each seed S, and
the folder further. One line of JSON is printed for each mutant that compiles.
"""
import json
import random
import sys
import tempfile
from pathlib import Path

from mutate import mutants_of
from running import Case, Runnable, build, run_cases

KINDS = ("suite", "gen", "uniform")
HANG_FACTOR, LEAST_HANG_SECONDS, LONGEST_SECONDS = 10, 0.2, 30
# Of the cases that only decide equivalence, those that take the right program longer are left out.
SLOWEST_FURTHER_SECONDS = 0.02
CASES_THAT_THE_SUBTLE_PASS = 10


def load(folder: Path, right: Runnable, problem: str) -> list[Case]:
    inputs = sorted(folder.glob("*.in"), key=lambda path: (path.stat().st_size, path))
    cases = [Case(path, path.with_suffix(".ans").read_bytes().split(), LONGEST_SECONDS)
             for path in inputs]
    times = run_cases(right, problem, cases).seconds
    if len(times) < len(cases):
        sys.exit(f"the right program fails {cases[len(times)].input}")
    return [case._replace(seconds=HANG_FACTOR * seconds + LEAST_HANG_SECONDS)
            for case, seconds in zip(cases, times)]


def killer(mutant: Runnable, problem: str, cases: list[Case]) -> str | None:
    times, hung = run_cases(mutant, problem, cases)
    if len(times) == len(cases):
        return None
    path = cases[len(times)].input
    return f"{path.parent.name}/{path.name}{' (hung)' if hung else ''}"


def is_quick(case: Case) -> bool:
    return case.seconds <= HANG_FACTOR * SLOWEST_FURTHER_SECONDS + LEAST_HANG_SECONDS


def further_cases(sets: dict[str, list[Case]], seed: str) -> list[Case]:
    return [case for name, cases in sets.items()
            if name.startswith(("further", "suite")) and name != f"suite-{seed}"
            for case in cases if is_quick(case)]


def measure(problem: str, path: Path, sample: int, folder: Path, work: Path) -> None:
    source = path.read_text()
    right = build(source, path.suffix, work)
    assert right is not None
    sets = {entry.name: load(entry, right, problem) for entry in sorted(folder.iterdir())}
    seeds = [name.removeprefix("suite-") for name in sets if name.startswith("suite-")]
    first_few = sorted(filter(is_quick, sets["further"]))[:CASES_THAT_THE_SUBTLE_PASS]
    mutants = list(mutants_of(source, path.suffix))
    random.Random(path.name).shuffle(mutants)
    for number, (text, change) in enumerate(mutants[:sample]):
        mutant = build(text, path.suffix, work)
        if mutant is None:
            continue
        seed = seeds[number % len(seeds)]
        killers = {kind: killer(mutant, problem, sets[f"{kind}-{seed}"])
                   for kind in KINDS if f"{kind}-{seed}" in sets}
        further = further_cases(sets, seed)
        witness = next(filter(None, killers.values()), None) or killer(mutant, problem, further)
        subtle = bool(witness) and not killer(mutant, problem, first_few)
        print(json.dumps({"problem": problem, "program": path.name, "change": change, "seed": seed,
                          "witness": witness, "subtle": subtle, "further": len(further),
                          **killers}), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), Path(sys.argv[4]), Path(scratch))
