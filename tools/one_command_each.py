"""Leaves one command for each file in a compile_commands.json, since clang-tidy would go through them all.

A kernel is compiled up to fifteen times, for each instruction set and lane. Files take turns at those, so that each
set's headers are still seen.

Usage: python3 -m tools.one_command_each PATH
"""

import json
import sys
from pathlib import Path


def main() -> None:
    path = Path(sys.argv[1])
    by_file: dict[str, list[dict[str, str]]] = {}
    for command in json.loads(path.read_text()):
        by_file.setdefault(command["file"], []).append(command)
    chosen = [commands[turn % len(commands)] for turn, commands in enumerate(by_file.values())]
    path.write_text(json.dumps(chosen, indent=1))


if __name__ == "__main__":
    main()
