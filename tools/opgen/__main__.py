"""Usage, from the repository's root: python3 -m tools.opgen [--check]"""

import argparse
import subprocess
import sys
from pathlib import Path

from . import (
    c_descriptors,
    c_entries,
    c_formulas,
    c_header,
    c_kernels,
    c_layers,
    cpp_headers,
    python_stubs,
    reference,
    ruby_signatures,
)
from .table import overloads_by_name, read_table

ROOT = Path(__file__).resolve().parents[2]
NOTICE = "Generated from the op table by `make generate`. Do not edit."
C_SUFFIXES = (".c", ".h", ".hpp")
COMMENTS = {**dict.fromkeys(C_SUFFIXES, "/* {} */"), ".pyi": "# {}", ".rbs": "# {}", ".md": "<!-- {} -->"}


def generate() -> dict[str, str]:
    families = read_table(ROOT / "src")
    named = overloads_by_name(families)
    package = "bindings/python/corten"
    return {
        "include/corten/ops.h": c_header.write(families),
        "include/corten/cpp/generated/options.hpp": cpp_headers.write_options(families),
        "include/corten/cpp/generated/methods.hpp": cpp_headers.write_methods(families),
        "include/corten/cpp/generated/functions.hpp": cpp_headers.write_functions(families),
        "include/corten/cpp/generated/classes.hpp": cpp_headers.write_classes(families),
        "src/generated/bodies.h": c_entries.write_bodies(families),
        "src/generated/entries.c": c_entries.write_entries(families),
        "src/generated/formulas.h": c_formulas.write_header(families),
        "src/generated/formulas.c": c_formulas.write_source(families),
        "src/generated/layer_settings.h": c_layers.write_header(families),
        "src/generated/layers.c": c_layers.write_source(families),
        "src/generated/kernels/compiled.c": c_kernels.write(families),
        "src/generated/descriptors.c": c_descriptors.write(families),
        f"{package}/_functions.pyi": python_stubs.write_functions(named, ""),
        f"{package}/_methods.pyi": python_stubs.write_methods(named),
        f"{package}/nn/utils/_ops.pyi": python_stubs.write_functions(named, "nn.utils"),
        f"{package}/nn/_functional_ops.pyi": python_stubs.write_functions(named, "nn.functional"),
        f"{package}/nn/_init_ops.pyi": python_stubs.write_functions(named, "nn.init"),
        f"{package}/autograd/_ops.pyi": python_stubs.write_functions(named, "autograd"),
        f"{package}/distributed/_ops.pyi": python_stubs.write_functions(named, "distributed"),
        **{
            f"{package}/{name}.pyi": python_stubs.write_functions(named, name)
            for name in ("fft", "linalg", "sparse", "special")
        },
        f"{package}/optim/_ops.pyi": python_stubs.write_functions(named, "optim"),
        "bindings/ruby/sig/ops.rbs": ruby_signatures.write(named),
        "docs/reference.md": reference.write(families),
    }


def finish(path: Path, text: str) -> str:
    text = f"{COMMENTS[path.suffix].format(NOTICE)}\n{text}"
    if path.suffix not in C_SUFFIXES:
        return text
    command = ["clang-format", f"--assume-filename={path}"]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a file is out of date")
    only_check = parser.parse_args().check
    stale = []
    for name, text in generate().items():
        path = ROOT / name
        finished = finish(path, text)
        if path.exists() and path.read_text() == finished:
            continue
        stale.append(name)
        if not only_check:
            path.write_text(finished)
    if only_check and stale:
        sys.exit(f"out of date; run `make generate`: {', '.join(stale)}")


if __name__ == "__main__":
    main()
