#!/usr/bin/env python3
"""Checks the includes against the table of layers in docs/architecture.md, and the folders' sizes."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MOST_FILES = 40
PANELS = "views/panels/"


def folders_in_order() -> list[str]:
    page = (ROOT / "docs/architecture.md").read_text()
    return re.findall(r"^\| `((?:core|views|app)[\w/]*)` \|", page, re.MULTILINE)


def faults_of(source: Path, order: list[str]) -> list[str]:
    folder = source.parent.as_posix()
    if folder not in order:
        return [f"{source}: docs/architecture.md does not list the folder {folder}"]
    faults = []
    for header in re.findall(r'^#include "(.+\.h)"', (ROOT / source).read_text(), re.MULTILINE):
        other = Path(header).parent.as_posix()
        if other not in order[: order.index(folder) + 1]:
            faults.append(f"{source}: {header} is not in an earlier folder")
        elif other != folder and other.startswith(PANELS) and folder.startswith(PANELS):
            faults.append(f"{source}: {header} belongs to another panel")
    return faults


def main() -> int:
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    names = subprocess.run(listing, cwd=ROOT, check=True, capture_output=True, text=True).stdout
    files = [Path(name) for name in names.splitlines() if (ROOT / name).exists()]
    order = folders_in_order()
    sources = [
        file for file in files if file.parts[0] in ("app", "core", "views") and file.suffix in (".cpp", ".h")
    ]
    faults = [fault for source in sources for fault in faults_of(source, order)]
    faults += [
        f"{folder} has {count} files, and the most is {MOST_FILES}"
        for folder, count in Counter(file.parent for file in files).items()
        if count > MOST_FILES
    ]
    print("\n".join(faults) or f"The {len(sources)} source files keep to their layers.")
    return 1 if faults or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
