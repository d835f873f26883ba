#!/usr/bin/env python3
"""Runs clang-tidy on every source file, or on the units that hold a file below the given paths.

A unit that passed is skipped until a file that it includes, its compiler options, the
checks or clang-tidy itself changes. Needs a finished Ninja build in build/.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "rackwright-lint"
DATABASE = BUILD / "lint"
TIDY = "clang-tidy-19"
# libstdc++ 12's stable_sort calls a function that it deprecates itself, and Clang reports that.
# The build, with warnings as errors, still refuses deprecated calls in this project's code.
OPTIONS = ["--quiet", "--extra-arg=-Wno-deprecated-declarations", "-p", str(DATABASE)]


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@cache
def digest(path: str) -> str:
    return hashlib.sha256((BUILD / path).read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def inputs_by_object() -> dict[str, list[str]]:
    """Every file that the compiler read for each object file, as Ninja recorded it."""
    inputs: dict[str, list[str]] = {}
    for record in output_of("ninja", "-C", str(BUILD), "-t", "deps").split("\n\n"):
        lines = [line.strip() for line in record.strip().splitlines()]
        if lines and lines[0].endswith("(VALID)"):
            inputs[lines[0].split(": #deps")[0]] = lines[1:]
    return inputs


def write_database(entries: list[dict[str, str]]) -> None:
    """The compiler's commands without what only GCC reads: precompiled headers, and one warning."""
    only_gcc = re.compile(r" -Winvalid-pch -include .*?cmake_pch\.hxx\"?| -Wno-subobject-linkage")
    plain = [{**entry, "command": only_gcc.sub("", entry["command"])} for entry in entries]
    DATABASE.mkdir(exist_ok=True)
    (DATABASE / "compile_commands.json").write_text(json.dumps(plain))


def passes(entry: dict[str, str], inputs: dict[str, list[str]], setup: str) -> bool:
    read = inputs.get(entry["command"].split(" -o ")[1].split()[0], [])
    key = [setup, entry["command"].replace(str(ROOT), ""), *sorted(set(map(digest, read)))]
    stamp = CACHE / hashlib.sha256("\n".join(key).encode()).hexdigest()
    if stamp.exists():
        return True
    run = subprocess.run([TIDY, *OPTIONS, entry["file"]], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
    elif read:
        stamp.touch()
    return run.returncode == 0


def sources_of(entry: dict[str, str]) -> list[Path]:
    """The file itself, or those of the folder that CMake has joined into one unit."""
    file = Path(entry["file"])
    joined = re.findall(r'#include "(.+)"', file.read_text()) if file.parent.name == "Unity" else []
    return [Path(name).resolve() for name in joined or [file]]


def main() -> int:
    folders = [(ROOT / name).resolve() for name in sys.argv[1:] or ("app", "core", "views", "tests")]
    entries = [
        entry
        for entry in json.loads((BUILD / "compile_commands.json").read_text())
        if any(source.is_relative_to(folder) for source in sources_of(entry) for folder in folders)
    ]
    write_database(entries)
    CACHE.mkdir(parents=True, exist_ok=True)
    setup = output_of(TIDY, "--version") + (ROOT / ".clang-tidy").read_text()
    inputs = inputs_by_object()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: passes(entry, inputs, setup), entries))
    print(f"clang-tidy: {results.count(False)} of {len(results)} units have findings")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
