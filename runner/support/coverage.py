"""The prelude that counts a Python program's edges, through the interpreter's tracing hook.

The hook reports only lines, and `if a and b: c` is one line with two branches. So the program is
compiled with a line number of its own, a place, for every statement and every branch within one.
The trace function is in coverage.c, and coverage_format.h describes the side file.
"""

from __future__ import annotations

import ast
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable, Iterator

FIRST_PLACE = 1 << 20
PLACES_A_LINE = 64
# With this as its one argument, the program is not run, and the lines that have code are printed.
LIST_LINES = "--list-lines"
# A program that uses these may run lines that the hook never sees.
UNTRACEABLE = (b"settrace", b"_thread", b"multiprocessing", b"signal")

begin_tracing: Callable[[], Any]
compiled: CodeType
source = b""


def branches_of(node: ast.AST) -> list[Any]:
    """The parts of an expression that are not evaluated exactly once with it."""
    if isinstance(node, ast.BoolOp):
        return node.values[1:]
    if isinstance(node, ast.Compare):
        return node.comparators[1:]
    if isinstance(node, ast.IfExp):
        return [node.body, node.orelse]
    if isinstance(node, ast.Lambda):
        return [node.body]
    if isinstance(node, ast.comprehension):
        return node.ifs
    if isinstance(node, (ast.ListComp, ast.SetComp, ast.GeneratorExp)):
        return [node.elt]
    return [node.key] if isinstance(node, ast.DictComp) else []


def give_places(tree: ast.AST) -> None:
    places_taken: dict[int, int] = {}
    pending: list[tuple[Any, int | None]] = [(tree, FIRST_PLACE)]
    while pending:
        node, place = pending.pop()
        if place is None or isinstance(node, (ast.stmt, ast.ExceptHandler)):
            number = places_taken[node.lineno] = places_taken.get(node.lineno, -1) + 1
            place = FIRST_PLACE + node.lineno * PLACES_A_LINE + number % PLACES_A_LINE
        if hasattr(node, "lineno"):
            node.lineno = node.end_lineno = place
            node.col_offset = node.end_col_offset = 0
        branches = branches_of(node)
        for child in reversed(list(ast.iter_child_nodes(node))):
            pending.append((child, None if child in branches else place))


def load_tracer(library: str) -> Callable[[], Any]:
    import ctypes

    counter, python = ctypes.CDLL(library), ctypes.pythonapi
    line_of_frame = ctypes.c_void_p.in_dll(counter, "tiltlab_line_of_frame")
    line_of_frame.value = ctypes.cast(python.PyFrame_GetLineNumber, ctypes.c_void_p).value
    set_trace, trace = python.PyEval_SetTrace, counter.tiltlab_trace_python
    return lambda: set_trace(trace, None)


def trace_new_thread(*_: Any) -> None:
    begin_tracing()


def compile_program(path: str) -> CodeType:
    global begin_tracing, compiled, source
    with open(path, "rb") as file:
        source = file.read()
    tree = ast.parse(source, path)
    give_places(tree)
    compiled = compile(tree, path, "exec", dont_inherit=True)
    library = os.path.join(os.path.dirname(path), "coverage.so")
    begin_tracing = load_tracer(library)
    if b"thread" in source.lower():
        import threading

        threading.settrace(trace_new_thread)
    return compiled


def lines_with_code(code: CodeType) -> Iterator[int]:
    import dis

    for _, place in dis.findlinestarts(code):
        if place and place >= FIRST_PLACE + PLACES_A_LINE:
            yield (place - FIRST_PLACE) // PLACES_A_LINE
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield from lines_with_code(constant)


def start() -> None:
    if sys.argv[1:] == [LIST_LINES]:
        print(*sorted(set(lines_with_code(compiled))), flush=True)
        os._exit(any(word in source for word in UNTRACEABLE))
    begin_tracing()


def finish() -> None:
    sys.settrace(None)
