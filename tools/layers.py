"""Checks that includes point down the layers, and that no files include each other in a circle.

Usage, from the repository's root: python3 -m tools.layers
"""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

# From the bottom up. A file may include those of its own layer and of lower ranks, but not its rank's other layers.
RANKS = [
    ["platform"],
    ["core"],
    ["launch"],
    ["device"],
    ["dispatch"],
    ["fusion"],
    ["autograd"],
    ["ops"],
    ["nn", "optim"],
    ["dist", "io"],
    ["onnx"],
    ["call"],
]
RANK_OF = {layer: rank for rank, layers in enumerate(RANKS) for layer in layers}

# What the generator writes is part of the layer that it serves.
GENERATED = {
    "kernels": "device",
    "formulas": "dispatch",
    "bodies": "ops",
    "entries": "ops",
    "layer_settings": "nn",
    "layers": "nn",
    "descriptors": "call",
}

# These see only the public headers and their own. Each binding is apart from the others.
USERS = ["include", "bindings/*", "cli", "examples"]

# The includes that close a circle by design, each with its reason. Apart from these, there must be no circle.
INHERENT = {
    ("src/core/error", "src/core/scope"): "a failure is kept in the innermost scope, and opening a scope can fail",
    ("src/core/shelf", "src/core/scope"): "a scope owns handles, whose records come from the state of its thread",
    ("src/core/memory", "src/core/cache"): "an allocation that fails frees the idle storage and tries again",
    ("src/core/storage", "src/core/cache"): "a storage goes to the cache when it is freed, and is listed there",
    ("src/autograd/graph", "src/autograd/view"): "a view has a node, and an edge to a stale view leads to its base",
    ("src/autograd/graph", "src/autograd/recompute"): "a node's values may be remade, which makes nodes",
    ("src/autograd/recompute", "src/autograd/saved"): "a value is remade from saved inputs, which may be owed too",
}

INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)

Includes = dict[Path, list[Path]]
Uses = dict[str, set[str]]


def included_by(path: Path, root: Path, top: Path) -> Iterator[Path]:
    """The project's files that `path` includes. It lies under `top`. Any other header is the system's."""
    folders = [path.parent, top, Path("src"), Path("include")]
    for name in INCLUDE.findall((root / path).read_text()):
        candidates = (Path(os.path.normpath(folder / name)) for folder in folders)
        if found := next((candidate for candidate in candidates if (root / candidate).is_file()), None):
            yield found


def includes_under(root: Path, top: Path) -> Includes:
    paths = sorted(path.relative_to(root) for path in (root / top).rglob("*.[ch]"))
    return {path: list(included_by(path, root, top)) for path in paths}


def is_public(path: Path) -> bool:
    return path.parts[0] == "include"


def layer_of(path: Path) -> str:
    """Empty for a file that is in none."""
    if path.parts[0] != "src":
        return ""
    layer = GENERATED.get(Path(path.parts[2]).stem, "") if path.parts[1] == "generated" else path.parts[1]
    return layer if layer in RANK_OF else ""


def upward_includes(library: Includes) -> Iterator[str]:
    for path, headers in library.items():
        own = layer_of(path)
        if not own:
            yield f"{path}: is in no layer; give it one in tools/layers.py"
            continue
        for header in headers:
            other = layer_of(header)
            is_below = bool(other) and RANK_OF[other] < RANK_OF[own]
            if not (is_public(header) or other == own or is_below):
                yield f"{path}: includes {header}, which is not below {own}"


def private_includes(user: Includes, top: Path) -> Iterator[str]:
    for path, headers in user.items():
        for header in headers:
            if not is_public(header) and not header.is_relative_to(top):
                yield f"{path}: includes {header}, which is neither public nor its own"


def reachable(start: str, uses: Uses) -> set[str]:
    """It has `start` only if a path leads back to that."""
    found: set[str] = set()
    waiting = [start]
    while waiting:
        new = uses.get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found


def uses_of(includes: Includes) -> Uses:
    """X.c and X.h count as one, named X."""
    uses: Uses = {}
    for path, headers in includes.items():
        name = str(path.with_suffix(""))
        used = {str(header.with_suffix("")) for header in headers}
        uses.setdefault(name, set()).update(used - {name})
    return uses


def circles(uses: Uses) -> list[list[str]]:
    """The largest sets of files that all lead to each other."""
    reach = {name: reachable(name, uses) for name in uses}
    found = []
    for name in sorted(uses):
        members = sorted(other for other in reach[name] if name in reach.get(other, ()))
        if members and members not in found:
            found.append(members)
    return found


def problems(root: Path, inherent: Iterable[tuple[str, str]]) -> list[str]:
    includes = includes_under(root, Path("src"))
    found = list(upward_includes(includes))
    for top in sorted(folder.relative_to(root) for pattern in USERS for folder in root.glob(pattern)):
        user = includes_under(root, top)
        found += private_includes(user, top)
        includes |= user

    uses = uses_of(includes)
    for name, other in inherent:
        if other in uses.get(name, ()):
            uses[name].remove(other)
        else:
            found.append(f"{name}: does not include {other}; take that out of INHERENT in tools/layers.py")
    return found + [f"a circle of includes: {', '.join(members)}" for members in circles(uses)]


def main() -> None:
    if found := problems(Path(__file__).resolve().parents[1], INHERENT):
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
