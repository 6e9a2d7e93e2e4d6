"""Chooses the cases with which `stress` opens, by what they catch for what they cost.

usage: opening.py CORPUS OUT PROBLEM...    the problems that share the folder CORPUS

The wrong programs are the catalogue's faults, evaluation/mistakes/tuning.json, and the mutants of
tests/programs. order.py measures the result on others.
"""
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

from mutate import mutants_of
from running import Case, Runnable, build, run_cases

ROOT = Path(__file__).resolve().parents[2]
RIGHT = {"13460": ["marble.py", "marble.c"], "19238": ["taxi.py"], "5427": ["fire.py"],
         "1600": ["monkey.py"], "6118": ["graph.py"]}
SEED, DRAWN, POOL, MOST_BYTES = "2024", "1200", 600, 1000
HANG_SECONDS, MOST_HANGS = 0.05, 8
# A program that fails half of the first cases falls to any opening.
FIRST_FEW = 24
# A second catch counts for less than the first, but stands for the same mistake in another program.
WORTH_OF_A_REPEAT = 0.4
BYTES_LIKE_A_START = 500  # A case of this size costs as much again as starting the program.
MOST_CASES, LEAST_SHARE = 24, 0.005

Catches = set[bytes]  # The inputs on which one wrong program fails.


def tiltlab(*words: str | Path) -> None:
    subprocess.run(["tiltlab", *words], check=True, stdout=subprocess.DEVNULL)


def make_pool(corpus: Path, problem: str, work: Path) -> list[bytes]:
    tiltlab("gen", problem, "--seed", SEED, "--count", DRAWN, "--out", work / "drawn")
    paths = [path for folder in (corpus / "hard", corpus / "records", work / "drawn")
             for path in sorted(folder.glob("*.in")) if path.stat().st_size <= MOST_BYTES]
    return list(dict.fromkeys(path.read_bytes() for path in paths))[:POOL]


def answer(pool: list[bytes], problem: str, work: Path) -> tuple[list[Case], list[Catches]]:
    """The pool as cases of this problem, and what they catch of its faults."""
    given, suite = work / f"given-{problem}", work / f"suite-{problem}"
    given.mkdir()
    for number, text in enumerate(pool):
        (given / f"{number}.in").write_bytes(text)
    tiltlab("suite", problem, "--case", given, "--count", str(len(pool)), "--seed", SEED,
            "--out", suite)
    cases: dict[bytes, Case] = {}
    faults: dict[str, Catches] = {}
    for entry in json.loads((suite / "manifest.json").read_text())["cases"]:
        path = suite / f"{entry['name']}.in"
        text = path.read_bytes()
        cases[text] = Case(path, path.with_suffix(".ans").read_bytes().split(), HANG_SECONDS)
        for fault in entry["catches"]:
            faults.setdefault(fault, set()).add(text)
    return [cases[text] for text in reversed(pool)], list(faults.values())


def wrong_sources(problem: str, work: Path) -> Iterator[tuple[str, str]]:
    for name in RIGHT.get(problem, []):
        path = ROOT / "tests/programs" / name
        for mutant in mutants_of(path.read_text(), path.suffix):
            yield mutant.source, path.suffix
    mistakes = ROOT / "evaluation/mistakes"
    rows = subprocess.check_output([mistakes / "write.py", mistakes / "tuning.json", work],
                                   text=True)
    for _, its_problem, written in (row.split("\t") for row in rows.splitlines()):
        if its_problem == problem and written.endswith((".c", ".py")):
            yield Path(written).read_text(), Path(written).suffix


def catches_of(program: Runnable, problem: str, cases: list[Case]) -> Catches:
    """Empty for a program that is too easy to catch, or hangs too often to be followed."""
    caught: Catches = set()
    done = hangs = 0
    while done < len(cases):
        times, hung = run_cases(program, problem, cases[done:])
        done += len(times) + 1
        hangs += hung
        if done <= len(cases):
            caught.add(cases[done - 1].input.read_bytes())
        if hangs > MOST_HANGS or (done <= FIRST_FEW and len(caught) >= FIRST_FEW // 2):
            return set()
    return caught


def choose(pool: list[bytes], wrong: list[Catches]) -> Iterator[bytes]:
    worth = [1.0] * len(wrong)
    left = {text: [i for i, caught in enumerate(wrong) if text in caught] for text in pool}

    def merit(text: bytes) -> float:
        return sum(worth[i] for i in left[text]) / (1 + len(text) / BYTES_LIKE_A_START)

    for _ in range(MOST_CASES):
        best = max(left, key=merit)
        if merit(best) < LEAST_SHARE * len(wrong):
            return
        for i in left.pop(best):
            worth[i] *= WORTH_OF_A_REPEAT
        yield best


def main(corpus: Path, out: Path, problems: list[str], work: Path) -> None:
    pool = make_pool(corpus, problems[0], work)
    wrong: list[Catches] = []
    for problem in problems:
        cases, faults = answer(pool, problem, work)
        wrong += [caught for caught in faults if caught not in wrong]
        for source, ending in wrong_sources(problem, work):
            program = build(source, ending, work)
            if program and (caught := catches_of(program, problem, cases)):
                wrong.append(caught)
    # A program that hangs on everything is slow to shrink for, so it meets the smallest case first.
    smallest = min((path.read_bytes() for path in sorted(corpus.glob("hard/*.in"))), key=len)
    out.mkdir(parents=True)
    for number, text in enumerate(dict.fromkeys([smallest, *choose(pool, wrong)]), 1):
        (out / f"{number:02}.in").write_bytes(text)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:], Path(scratch))
