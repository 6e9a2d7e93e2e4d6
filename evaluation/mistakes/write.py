#!/usr/bin/env python3
"""Writes each wrong program of a set as FOLDER/NAME/FILE, and prints its name, problem and path."""
import argparse
import json
import sys
from pathlib import Path


def edited(program: Path, edits: list[dict[str, str]]) -> str:
    """The program's text after the edits, which are made in order."""
    text = program.read_text(encoding="utf-8")
    for edit in edits:
        count = text.count(edit["from"])
        if count != 1:
            raise ValueError(f"{edit['from']!r} occurs {count} times in {program}, not once")
        text = text.replace(edit["from"], edit["to"])
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path, metavar="SET.json")
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    home = Path(__file__).resolve().parent
    place = str(arguments.set)
    try:
        for entry in json.loads(arguments.set.read_text(encoding="utf-8")):
            place = f"{arguments.set}: {entry['name']}"
            program = home / entry["program"]
            text = edited(program, entry["edits"])
            path = arguments.folder / entry["name"] / program.name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
            problem = entry["problem"]
            print(entry["name"], home / problem if isinstance(problem, str) else problem, path,
                  sep="\t")
    except KeyError as error:
        sys.exit(f"{place}: the key {error} is missing")
    except (OSError, ValueError) as error:
        sys.exit(f"{place}: {error}")


if __name__ == "__main__":
    main()
