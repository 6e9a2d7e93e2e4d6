"""Runs a Python program for many cases, with the interpreter started once.

    fork_server.py SOURCE            only check the syntax
    fork_server.py SOURCE LIBRARY    serve, through the warden in LIBRARY

The program is compiled, then every case runs in a forked copy of this process.
"""

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

# Modules that can be imported ahead: they hold no state that a fork would share.
HARMLESS_MODULES = frozenset(
    "array bisect collections copy dataclasses enum functools heapq io itertools math "
    "operator pprint queue re string threading time typing".split()
)


def compile_program(path: str) -> CodeType:
    with open(path, "rb") as source:
        code: CodeType = compile(source.read(), path, "exec", dont_inherit=True)
    return code


def exit_status(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def run_as_main(code: CodeType, module: ModuleType) -> int:
    """Does what the interpreter does for a script, short of its slow tear-down."""
    status = 0
    try:
        exec(code, module.__dict__)
    except SystemExit as request:
        status = exit_status(request)
    except BaseException:
        sys.excepthook(*sys.exc_info())
        status = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not stream.closed:
            stream.flush()
    return status


def serve(path: str, library: str) -> None:
    import ctypes

    code = compile_program(path)
    for name in HARMLESS_MODULES.intersection(code.co_names):
        __import__(name)
    module = ModuleType("__main__")
    module.__file__ = path
    sys.modules["fork_server"] = sys.modules["__main__"]  # Keeps these globals alive.
    sys.modules["__main__"] = module
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or the collector would touch, and so copy, every page in every child.
    ctypes.CDLL(library).tiltlab_warden_serve()
    os._exit(run_as_main(code, module))


def check_syntax(path: str) -> None:
    try:
        compile_program(path)
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    # The name on PATH may be a slow wrapper; this is the interpreter behind it.
    sys.stdout.buffer.write(os.fsencode(sys.executable))


if __name__ == "__main__":
    if len(sys.argv) == 2:
        check_syntax(sys.argv[1])
    else:
        serve(sys.argv[1], sys.argv[2])
