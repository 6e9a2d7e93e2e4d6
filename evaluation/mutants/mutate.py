"""Mutants of a program in C or Python. It shares no code with the mutants that `suite` makes."""
import re
from typing import Iterator, NamedTuple

SWAPS = {
    "<": ["<=", ">"], "<=": ["<", "=="], ">": [">=", "<"], ">=": [">", "=="], "==": ["!=", ">="],
    "!=": ["==", "<"], "+": ["-"], "-": ["+"], "*": ["+"], "/": ["*"], "//": ["*"], "%": ["*"],
    "+=": ["-=", "="], "-=": ["+=", "="], "&&": ["||"], "||": ["&&"], "and": ["or"], "or": ["and"],
    "!": [""], "not": [""], "min": ["max"], "max": ["min"], "True": ["False"], "False": ["True"],
    "break": ["continue"], "continue": ["break"], "popleft": ["pop"], "long long": ["int"],
}
STRINGS = r"""\"\"\"[\s\S]*?\"\"\"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
CODE = r"long long|\w+|->|\+\+|--|<<|>>|\*\*|//|&&|\|\||[-+*/%<>=!]=?"
TOKENS = {
    ".c": re.compile(rf"//.*|/\*[\s\S]*?\*/|#include.*|{STRINGS}|(?P<code>{CODE})"),
    ".py": re.compile(rf"#.*|{STRINGS}|(?P<code>{CODE})"),
}
LEAST_SIZE = 20


class Mutant(NamedTuple):
    source: str
    change: str


def replacements(token: str) -> list[str]:
    if not token.isdigit():
        return SWAPS.get(token, [])
    number = int(token)
    # A large number is mostly the size of an array, or stands for infinity.
    smaller = [number // 2, number // 10] if number >= LEAST_SIZE else []
    return [str(other) for other in [number + 1, number - 1, *smaller] if other >= 0]


def mutants_of(source: str, ending: str) -> Iterator[Mutant]:
    for match in TOKENS[ending].finditer(source):
        before, after = source[:match.start()], source[match.end():]
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        for other in replacements(match["code"] or ""):
            change = f"`{match[0]}` to `{other}`" if other else f"`{match[0]}` dropped"
            yield Mutant(before + other + after, f"{line}:{column} {change}")
