"""limit.py BENCH.json SEED WORKLOAD...: the table of scripts/measure-limit.

It runs ./count and ./rates, which are built from the sources beside this file.
"""
import json
import re
import statistics
import subprocess
import sys

MOVE = re.compile(r"vmov(dq|ap|up|d$|q$)|kmov|vpbroadcast[dq]|vbroadcast|vextracti")
SHUFFLE = re.compile(r"vpshuf|vperm|vpunpck|vshuf|vpcompress|vextract|valign|vpack")


def output(*words: str) -> str:
    return subprocess.check_output(words, text=True)


def takes_a_vector_port(name: str, operands: str) -> bool:
    """A plain load, store or copy between registers takes none."""
    is_plain_move = (MOVE.match(name) and "{%k" not in operands
                     and ("(" in operands or name.startswith("vmovdq")))
    return bool(re.search(r"%([xyz]mm|k\d)", operands)) and not is_plain_move


def counts_of(code: dict[int, tuple[str, str]], *arguments: str) -> list[float]:
    """For each board: all instructions, the vector ones, and the shuffles among those."""
    counts = [0.0, 0.0, 0.0]
    for address, runs in map(str.split, output("./count", *arguments).splitlines()):
        name, operands = code[int(address, 16)]
        is_vector = takes_a_vector_port(name, operands)
        for kind, applies in enumerate([True, is_vector, is_vector and SHUFFLE.match(name)]):
            counts[kind] += float(runs) if applies else 0
    return counts


def main(result: str, seed: str, *workloads: str) -> None:
    listing = output("objdump", "-d", "--no-show-raw-insn", "count")
    code = {int(line[1], 16): (line[2], line[3])
            for line in re.finditer(r"^ *(\w+):\t(\S+) *(.*)", listing, re.MULTILINE)}
    rates = {name: float(value) for name, value in map(str.split, output("./rates").splitlines())}
    with open(result, encoding="utf-8") as file:
        runs = [run for run in json.load(file)["benchmarks"] if run["run_type"] == "iteration"]
    print(f"The clock is {rates['gigahertz']} GHz. A cycle issues {rates['issue']:.0f} "
          f"instructions, {rates['vector256']:.0f} vector operations and "
          f"{rates['shuffle256']:.0f} shuffles.\n")
    print("| Workload | Solver | Instructions | Vector | Shuffles | Limit, cycles "
          "| Measured, cycles | Of the limit |\n|---|---|" + "--:|" * 6)
    for workload in workloads:
        for solver, bits in ("simd", 256), ("simd512", 512):
            speeds = [run["items_per_second"] for run in runs
                      if run["name"] == f"13460/{solver}/{workload}"]
            if not speeds:
                continue
            counts = counts_of(code, solver, workload, seed)
            limit = max(count / round(rates[kind]) for count, kind in
                        zip(counts, ["issue", f"vector{bits}", f"shuffle{bits}"]))
            cycles = 1e9 * rates["gigahertz"] / statistics.median(speeds)
            print(f"| {workload} | `{solver}` |",
                  *(f"{figure:.0f} |" for figure in [*counts, limit, cycles]),
                  f"{limit / cycles:.0%} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
