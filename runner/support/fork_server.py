"""Runs a Python program as the interpreter would, for many cases or with a prelude.

    fork_server.py SOURCE                             only check the syntax
    fork_server.py once SOURCE PRELUDE ARGUMENT...    run it, between the prelude's two functions
    fork_server.py serve SOURCE PRELUDE LIBRARY       serve, through the supervisor in LIBRARY

A server compiles the program, and then every case runs in a forked copy of this process. PRELUDE
may be empty; if it has a function compile_program, that compiles the program. Only modules that are
built into the interpreter, or that it has loaded anyway, are imported here, so that a program finds
no others loaded. With the variable TILTLAB_CALL, functions/call.py runs the source.
"""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any, Callable, NoReturn

# Modules that can be imported ahead: they hold no state that a fork would share, but for the seed
# of `random`, which every child renews.
HARMLESS_MODULES = frozenset(
    "array bisect collections copy dataclasses datetime decimal enum fractions functools heapq io "
    "itertools math operator pprint queue random re statistics string threading time typing".split()
)
CALLER = os.path.join(os.path.dirname(__file__), "functions", "call.py")
IS_CPYTHON = sys.implementation.name == "cpython"
FIRST_STREAMS = (sys.stdout, sys.stderr)
exit_at_once = os._exit


def read_source(path: str) -> bytes:
    with open(path, "rb") as source:
        return source.read()


def compile_file(path: str) -> CodeType:
    code: CodeType = compile(read_source(path), path, "exec", dont_inherit=True)
    return code


def import_ahead(path: str) -> None:
    """Imports what the program's own unconditional statements would."""
    only_the_tree = 0x400  # ast.PyCF_ONLY_AST
    tree: Any = compile(read_source(path), path, "exec", only_the_tree, dont_inherit=True)
    names = []
    for statement in tree.body:
        if type(statement).__name__ == "Import":
            names += [alias.name for alias in statement.names]
        elif type(statement).__name__ == "ImportFrom":
            names.append(statement.module)
    for name in names:
        if name in HARMLESS_MODULES:
            __import__(name)


def load_prelude(path: str) -> ModuleType | None:
    if not path:
        return None
    prelude = sys.modules["tiltlab_prelude"] = type(sys)("tiltlab_prelude")
    prelude.__file__ = path
    exec(compile_file(path), prelude.__dict__)

    def finish_and_exit(status: int) -> NoReturn:
        prelude.finish()
        exit_at_once(status)

    os._exit = finish_and_exit
    return prelude


def become_main(path: str) -> None:
    """Puts an empty module, as the interpreter makes for a script, in the place of this one."""
    own: Any = sys.modules["__main__"]
    module = type(sys)("__main__")
    module.__dict__["__loader__"] = type(own.__loader__)("__main__", path)
    for name, value in (("__annotations__", {}), ("__builtins__", own.__builtins__),
                        ("__file__", path), ("__cached__", None)):
        if name in own.__dict__:
            module.__dict__[name] = value
    sys.modules["tiltlab_fork_server"] = own  # Keeps these globals alive.
    sys.modules["__main__"] = module


DEPTH_PROBE = """
def descend(depth):
    try:
        return descend(depth + 1)
    except RecursionError:
        return depth
reached = descend(2)
"""


def hide_own_frames() -> None:
    """Gives the program the recursion depth that it would have with nothing beneath it.

    Must be called from as deep as `execute` is.
    """
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    probe: dict[str, Any] = {}
    exec(DEPTH_PROBE, probe)
    own_frames: int = get_limit() - probe["reached"]

    def getrecursionlimit() -> int:
        return get_limit() - own_frames

    def setrecursionlimit(limit: int, /) -> None:
        largest = 2**31 - 1
        is_valid = isinstance(limit, int) and 0 < limit <= largest
        set_limit(min(limit + own_frames, largest) if is_valid else limit)

    setrecursionlimit(get_limit())
    sys.getrecursionlimit = getrecursionlimit
    sys.setrecursionlimit = setrecursionlimit


def flush_streams() -> bool:
    try:
        sys.stderr.flush()
        sys.stdout.flush()
    except Exception:
        return False
    return True


def exit_status(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def load_caller(code: CodeType, path: str) -> Callable[[], None] | None:
    """What runs the source, if that is a function or goes with a grader."""
    setting = os.environ.pop("TILTLAB_CALL", None)
    if not setting:
        return None
    namespace: dict[str, Any] = {}
    exec(compile_file(CALLER), namespace)
    caller: Callable[[], None] = namespace["prepare"](setting, code, path)
    return caller


def execute(code: CodeType, caller: Callable[[], None] | None) -> int:
    try:
        if caller:
            caller()
        else:
            exec(code, sys.modules["__main__"].__dict__)
    except SystemExit as request:
        return exit_status(request)
    except BaseException as error:
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        while frames and frames.tb_frame.f_code.co_filename == CALLER:
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0


def acts_when_destroyed(thing: Any) -> bool:
    if type(thing).__module__ == "_io":
        try:
            return not isinstance(thing, (io.StringIO, io.BytesIO)) and bool(thing.writable())
        except ValueError:  # It is closed or detached.
            return False
    if type(thing).__name__ == "generator":
        return thing.gi_frame is not None and thing.gi_code.co_name != "<genexpr>"
    return True


def tear_down_may_show() -> bool:
    """Whether anything is left that could print, or fail, while the interpreter shuts down."""
    if not IS_CPYTHON or (sys.stdout, sys.stderr) != FIRST_STREAMS or "ctypes" in sys.modules:
        return True
    made = gc.get_objects()  # Without those of the server, which are frozen.
    kinds = {kind for kind in set(map(type, made)) if hasattr(kind, "__del__")}
    return bool(kinds) and any(acts_when_destroyed(thing) for thing in made if type(thing) in kinds)


def shut_down(status: int, prelude: ModuleType | None, may_hurry: bool) -> NoReturn:
    """Takes the interpreter's steps, and skips its slow tear-down where nobody could tell."""
    flush_streams()
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    atexit._clear()
    if prelude:
        prelude.finish()
    if may_hurry and not tear_down_may_show() and flush_streams():
        exit_at_once(status)
    if IS_CPYTHON:
        gc.unfreeze()
    raise SystemExit(status)


def load_supervisor(library: str) -> Callable[[None], Any]:
    import ctypes

    serve = ctypes.CDLL(library).tiltlab_supervisor_serve
    serve.restype = ctypes.POINTER(ctypes.c_char_p)
    return serve


def hide_ctypes(loaded_before: set[str]) -> None:
    for name in set(sys.modules) - loaded_before:
        if "ctypes" in name and IS_CPYTHON:  # PyPy would import them again for the call.
            sys.modules["tiltlab_" + name] = sys.modules.pop(name)


def await_order(serve: Callable[[None], Any]) -> list[str]:
    """Returns only in a child, with the arguments of its run."""
    if IS_CPYTHON:
        gc.collect()
        gc.freeze()  # Or the collector would touch, and so copy, every page in every child.
    words = serve(None)
    arguments: list[str] = []
    while words[len(arguments)] is not None:
        arguments.append(os.fsdecode(words[len(arguments)]))
    if "random" in sys.modules:
        sys.modules["random"].seed()
    return arguments


def run(mode: str, path: str, prelude_path: str, *arguments: str) -> NoReturn:
    serving = mode == "serve"
    if serving and sys.flags.ignore_environment:
        sys.exit("The hash seed cannot be set, so one server cannot stand for fresh processes.")
    loaded_before = set(sys.modules)
    prelude = load_prelude(prelude_path)
    code = getattr(prelude, "compile_program", compile_file)(path)
    may_hurry = serving and b"__del__" not in read_source(path)
    become_main(path)
    if IS_CPYTHON:
        hide_own_frames()
    caller = load_caller(code, path)
    if serving:
        serve = load_supervisor(arguments[0])
        hide_ctypes(loaded_before)
        import_ahead(path)
        arguments = tuple(await_order(serve))
    # Only now, or a file of the program's could be imported into the server.
    sys.path[0] = os.path.dirname(path)
    sys.argv = [path, *arguments]
    if prelude:
        prelude.start()
    shut_down(execute(code, caller), prelude, may_hurry)


def drop_shadows(path: str) -> None:
    """Removes the copied modules and packages that would hide installed ones, unlike on a judge."""
    for name in os.listdir():
        if name != path and (name.endswith(".py") or os.path.isdir(name)):
            from importlib.machinery import PathFinder

            stem = name[: -len(".py")] if name.endswith(".py") else name
            if stem in sys.builtin_module_names or PathFinder.find_spec(stem, sys.path[1:]):
                os.rename(name, name + ".hidden")


def check_syntax(path: str) -> None:
    drop_shadows(path)
    try:
        compile_file(path)
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    # The name on PATH may be a slow wrapper; this is the interpreter behind it.
    sys.stdout.buffer.write(os.fsencode(sys.executable))


if __name__ == "__main__":
    if len(sys.argv) == 2:
        check_syntax(sys.argv[1])
    else:
        run(*sys.argv[1:])
