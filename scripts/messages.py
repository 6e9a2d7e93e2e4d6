#!/usr/bin/env python3
"""Keeps the catalogues in po/ko in step with the sources; see po/README.md.

    scripts/messages.py update [PART...]   add new messages, and drop those that are gone
    scripts/messages.py check [PART...]    list what is unmarked, untranslated or mistranslated
"""
import ast
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDERS = ["base", "system", "solver", "runner", "fuzz", "cases", "problem", "judge", "bench",
           "report", "cli"]
PARTS = FOLDERS + ["stories"]
STORIES = re.compile(r"^(solver/(\w+/(explain|pictures)|story)|.*/stories)\.c$")
# These become other programs, which have no catalogue.
ELSEWHERE = re.compile(r"^(runner/support|problem/builtin/package)/")
KEYWORDS = ["_", "N_", "C_:1c,2", "P_:1,2", "tl_error_set:3", "TL_FAIL:3", "say", "say_note",
            "tl_scan_line:2", "tl_scan_fail:3", "tl_scan_remark:2", "system_error_set:3",
            "fault_of_problem:2", "refuse:2"]
HEADER = '''msgid ""
msgstr ""
"Project-Id-Version: tiltlab\\n"
"Language: ko\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=1; plural=0;\\n"
'''
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
TOKEN = re.compile(rf"//[^\n]*|/\*.*?\*/|'(?:[^'\\]|\\.)+'|;|_Static_assert|"
                   rf"\.example|\.trivial_source|\.attempts(?= = {{{{\")|"
                   rf"{LITERAL}(?:[\s\\]*{LITERAL})*", re.DOTALL)
DIRECTIVE = re.compile(r"%(?:(\d+)\$)?[-+ #0]*\d*(\*(?:(\d+)\$)?)?(?:\.\d*(\*(?:(\d+)\$)?)?)?"
                       r"((?:hh?|ll?|[zjt])?[diuxXcsfgep%])")
MACRO = re.compile(r"[ \n]*[A-Z]")
# A single word is most often no message, but here it is.
SHOWS_LABEL = re.compile(r"(progress_start\(|progress_stage\(|table_add_row\(&?\w+, )$")
TWO_WORDS = re.compile(r"(?<![-\w/.<=])[A-Za-z][-A-Za-z]*[,:;]? (%\S+ |[a-z])[-a-z]*[a-z]\b"
                       r"(?![-_=/(]|\.\w)")


@dataclass(frozen=True)
class Message:
    context: str
    original: str
    plural: str


def sources(root: Path, part: str) -> list[str]:
    names = (str(path.relative_to(root)) for folder in FOLDERS
             for path in (root / folder).rglob("*.[ch]"))
    return sorted(name for name in names if not ELSEWHERE.match(name)
                  and part == ("stories" if STORIES.match(name) else name.split("/")[0]))


def extract(root: Path, part: str) -> str:
    command = ["xgettext", "--from-code=UTF-8", "--omit-header", "--add-location=file",
               "--add-comments=Translators:", "--output=-", "--keyword"]
    command += [f"--keyword={keyword}" for keyword in KEYWORDS] + sources(root, part)
    return HEADER + "\n" + subprocess.check_output(command, cwd=root, encoding="utf-8")


def joined(literals: str) -> str:
    return "".join(ast.literal_eval(literal) for literal in re.findall(LITERAL, literals))


def translations(catalogue: str) -> dict[Message, str]:
    found = {}
    for entry in catalogue.split("\n\n"):
        fields = {name: joined(literals) for name, literals in
                  re.findall(rf"^(msg\w+)(?:\[0\])? ((?:{LITERAL}\n?)+)", entry, re.MULTILINE)}
        if fields.get("msgid"):
            key = Message(fields.get("msgctxt", ""), fields["msgid"],
                          fields.get("msgid_plural", ""))
            found[key] = "" if re.search("^#,.*fuzzy", entry, re.MULTILINE) else fields["msgstr"]
    return found


def arguments(text: str) -> set[tuple[int, str]]:
    """The place and the type of each argument that printf would take."""
    taken: list[tuple[int, str]] = []
    for place, width, width_place, precision, precision_place, kind in DIRECTIVE.findall(text):
        for used, number, wanted in [(width, width_place, "d"), (precision, precision_place, "d"),
                                     (kind != "%", place, kind)]:
            if used:
                taken.append((int(number or len(taken) + 1), wanted))
    return set(taken)


def unmarked(root: Path, part: str, marked: set[str]) -> Iterator[str]:
    for name in sources(root, part):
        text, exempt = (root / name).read_text(encoding="utf-8"), ""
        for token in TOKEN.finditer(text):
            word = token.group()
            if word.startswith("// Not translated below:"):
                break
            if word.startswith(("// Not translated:", "_Static_assert", ".")):
                exempt = "," if word.startswith(".") else ";"
            elif word == ";" or (exempt == "," and word.startswith('"')):
                exempt = ""
            elif word.startswith('"') and not exempt:
                sentence, line = joined(word), text.count("\n", 0, token.start()) + 1
                if sentence in marked and MACRO.match(text, token.end()):
                    yield f"{name}:{line}: a macro goes on with the message {sentence[:70]!r}"
                is_label = SHOWS_LABEL.search(text, max(token.start() - 40, 0), token.start())
                if (re.search("[a-z]", sentence) if is_label
                        else sentence not in marked and TWO_WORDS.search(sentence)):
                    yield f"{name}:{line}: not marked for translation: {sentence[:70]!r}"


def catalogue_of(root: Path, part: str) -> Path:
    return root / "po/ko" / f"{part}.po"


def stored(root: Path, part: str) -> dict[Message, str]:
    path = catalogue_of(root, part)
    return translations(path.read_text(encoding="utf-8")) if path.exists() else {}


def faults(root: Path, part: str) -> Iterator[str]:
    wanted, known = translations(extract(root, part)), stored(root, part)
    yield from unmarked(root, part, {text for each in wanted
                                     for text in (each.original, each.plural)})
    others = {other: stored(root, other) for other in PARTS if other != part}
    for message in list(wanted) + [each for each in known if each not in wanted]:
        place, korean = f"po/ko/{part}.po: {message.original[:70]!r}", known.get(message, "")
        if message not in wanted:
            yield f"{place} is in no source"
        elif not korean and re.search("[A-Za-z]", DIRECTIVE.sub("", message.original)):
            yield f"{place} has no translation"
        elif korean and arguments(korean) != arguments(message.plural or message.original):
            yield f"{place} has other format arguments than its translation"
        for other, theirs in others.items():
            if korean and theirs.get(message) not in (None, "", korean):
                yield f"{place} has another translation in {other}.po"


def update(root: Path, part: str) -> None:
    path = catalogue_of(root, part)
    if not path.exists():
        path.write_text(HEADER, encoding="utf-8")
    with tempfile.NamedTemporaryFile("w", suffix=".pot", encoding="utf-8") as template:
        template.write(extract(root, part))
        template.flush()
        others = [f"--compendium={other}" for other in path.parent.glob("*.po") if other != path]
        merged = subprocess.check_output(["msgmerge", "--quiet", "--no-fuzzy-matching",
                                          "--force-po", *others, str(path), template.name])
    partial = path.with_suffix(".partial")
    subprocess.run(["msgattrib", "--no-obsolete", "--force-po", "--width=120",
                    f"--output-file={partial}"], input=merged, check=True)
    partial.replace(path)


def main(action: str = "", *parts: str) -> int:
    root = Path(__file__).absolute().parent.parent
    if action not in ("update", "check") or not set(parts) <= set(PARTS):
        print(f"{__doc__}\nThe parts are: {' '.join(PARTS)}", file=sys.stderr)
        return 2
    complaints = []
    for part in parts or PARTS:
        if action == "update":
            update(root, part)
        else:
            complaints += list(faults(root, part))
    print("".join(f"{complaint}\n" for complaint in complaints), end="")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
