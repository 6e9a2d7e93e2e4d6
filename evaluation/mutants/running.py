"""Runs a program in C or Python on cases, as cheaply as can be, until one goes wrong."""
import io
import os
import resource
import signal
import subprocess
import sys
import time
import warnings
from pathlib import Path
from types import CodeType
from typing import NamedTuple, Sequence

MEMORY_BYTES = 1 << 30
STACK_BYTES = 256 << 20
OUTPUT_BYTES = 1 << 20

Runnable = CodeType | Path


class Case(NamedTuple):
    input: Path
    answer: list[bytes]
    seconds: float  # After this much CPU time a mutant has hung.


class Passes(NamedTuple):
    seconds: list[float]  # Of each case up to the first that failed.
    hung: bool


def build(source: str, ending: str, work: Path) -> Runnable | None:
    if ending == ".py":
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                code: CodeType = compile(source, "program", "exec")
                return code
        except SyntaxError:
            return None
    alarm = work / "alarm.o"
    if not alarm.exists():
        subprocess.run(["gcc", "-c", Path(__file__).with_name("alarm.c"), "-o", alarm], check=True)
    command = ["gcc", "-O0", "-w", "-pipe", str(alarm), "-x", "c", "-", "-lm",
               "-o", str(work / "program")]
    built = subprocess.run(command, input=source.encode(), stderr=subprocess.DEVNULL, check=False)
    return None if built.returncode else work / "program"


def run_python(code: CodeType, case: Case) -> bytes | None:
    printed = io.BytesIO()
    descriptor = os.open(case.input, os.O_RDONLY)
    if descriptor != 0:  # The last run may have closed it.
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = open(0, closefd=False)
    sys.stdout = io.TextIOWrapper(printed, write_through=True)
    signal.setitimer(signal.ITIMER_PROF, case.seconds)
    names = {"__name__": "__main__"}
    try:
        exec(code, names)
    except SystemExit as ending:
        if ending.code:
            return None
    except Exception:
        return None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        names.clear()
    return printed.getvalue()


def run_native(path: Path, case: Case) -> bytes | None:
    reading, writing = os.pipe()
    limit = {"MICROSECONDS": str(int(case.seconds * 1e6))}
    child = os.posix_spawn(path, (path,), limit, file_actions=[
        (os.POSIX_SPAWN_OPEN, 0, case.input, os.O_RDONLY, 0), (os.POSIX_SPAWN_DUP2, writing, 1),
        (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)], setsigdef=[signal.SIGPIPE])
    os.close(writing)
    with open(reading, "rb") as stream:
        printed = stream.read(OUTPUT_BYTES)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status == -signal.SIGPROF:
        signal.raise_signal(signal.SIGPROF)  # As when a program in Python hangs.
    return None if status else printed


def passes(program: Runnable, problem: str, case: Case) -> bool:
    printed = run_native(program, case) if isinstance(program, Path) else run_python(program, case)
    if printed is None or printed.split() == case.answer:
        return printed is not None
    # Only a route has several right forms.
    if problem != "15644" or printed.split()[:1] != case.answer[:1]:
        return False
    verdict = subprocess.run(["tiltlab", "verify", problem, str(case.input), "-"], input=printed,
                             capture_output=True, check=False)
    assert verdict.returncode in (0, 1), verdict.stderr
    return verdict.returncode == 0


def in_child(program: Runnable, problem: str, cases: Sequence[Case], report: int) -> None:
    """Writes the CPU time of each case that passes, up to the first that does not."""
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, STACK_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    for case in cases:
        start = cpu_seconds()
        if not passes(program, problem, case):
            break
        os.write(report, f"{cpu_seconds() - start}\n".encode())


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def run_cases(program: Runnable, problem: str, cases: Sequence[Case]) -> Passes:
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        status = 1
        try:
            in_child(program, problem, cases, writing)
            status = 0
        except Exception as trouble:
            print(repr(trouble), file=sys.stderr)
        finally:
            os._exit(status)
    os.close(writing)
    with open(reading) as stream:
        times = [float(line) for line in stream]
    # A signal is the doing of a program in Python, and an exit status that of this file.
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status > 0:
        raise RuntimeError("the measurement itself has failed")
    return Passes(times, status == -signal.SIGPROF)
