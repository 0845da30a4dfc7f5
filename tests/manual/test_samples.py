"""Runs every sample in the manual, and follows every link. CORTEN_BUILD names the build folder."""

import os
import re
import subprocess
import sys
import textwrap
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("CORTEN_BUILD", "build/release")
PAGES = [ROOT / "README.md", ROOT / "SECURITY.md", *sorted(ROOT.glob("docs/*.md")), ROOT / "examples/README.md"]

# A fenced block, and the `text` block after it if there is one.
BLOCK = re.compile(r"^( *)```([^\n]*)\n(.*?)^\1```\n(?:\s*^\1```text\n(.*?)^\1```\n)?", re.M | re.S)
# A shell block with one of these builds, installs or downloads, so it is only parsed.
INSTALLS = re.compile(r"^(make|cmake|pip|gem|hf) ", re.M)

# The frame of the tutorial's first program, where it says that samples with no `main` go.
PROGRAM = """#include <corten/corten.h>
#include <stdio.h>

int main(void) {
    ct_scope *all = ct_scope_begin();
%s
    if (ct_scope_end(all) == CT_OK) return 0;
    fprintf(stderr, "%%s\\n", ct_last_error());
    return 1;
}
"""

# The same for C++, where docs/cpp.md says that they go.
CPP_PROGRAM = """#include <corten/corten.hpp>
#include <iostream>

using namespace corten;

int main() {
%s
}
"""
WARNINGS = ["-Wall", "-Wextra", "-pedantic", "-Werror"]

ENVIRONMENT = os.environ | {
    "CORTEN_DEVICE": "cpu",
    "CORTEN_CACHE_DIR": "",
    "CPATH": str(ROOT / "include"),
    "LIBRARY_PATH": str(BUILD),
    "LD_LIBRARY_PATH": str(BUILD),
    "PKG_CONFIG_PATH": str(BUILD),
    "PYTHONPATH": str(BUILD / "python"),
    "PATH": f"{BUILD / 'cli'}:{os.environ['PATH']}",
}


class Sample(NamedTuple):
    page: Path
    line: int
    language: str
    code: str
    output: str | None


def samples_of(page):
    text = page.read_text()
    for block in BLOCK.finditer(text):
        _, language, code, output = block.groups()
        line = text.count("\n", 0, block.start()) + 1
        yield Sample(page, line, language, textwrap.dedent(code), output and textwrap.dedent(output))


def name_of(page):
    return str(page.relative_to(ROOT))


def prose_of(page):
    return BLOCK.sub("", page.read_text())


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def run_c(sample, folder):
    (folder / "program.c").write_text(sample.code if "int main(" in sample.code else PROGRAM % sample.code)
    run(folder, "cc", "-std=c11", *WARNINGS, "program.c", "-lcorten", "-o", "program")
    return run(folder, "./program")


def run_cpp(sample, folder):
    (folder / "program.cpp").write_text(sample.code if "int main(" in sample.code else CPP_PROGRAM % sample.code)
    run(folder, "c++", "-std=c++17", *WARNINGS, "program.cpp", "-lcorten", "-o", "program")
    return run(folder, "./program")


def run_python(sample, folder):
    return run(folder, sys.executable, "-c", sample.code)


def run_ruby(sample, folder):
    return run(folder, "ruby", f"-I{ROOT}/bindings/ruby/lib", f"-I{BUILD}/ruby", "-e", sample.code)


def run_shell(sample, folder):
    """Runs it beside the source of the C or C++ sample above it, and the files that this has written."""
    if INSTALLS.search(sample.code):
        return run(folder, "sh", "-n", "-c", sample.code)
    compiled = [other for other in samples_of(sample.page) if other.language in ("c", "cpp")]
    above = [other for other in compiled if other.line < sample.line]
    if above:
        RUNNERS[above[-1].language](above[-1], folder)
    return run(folder, "sh", "-e", "-c", sample.code)


RUNNERS = {"c": run_c, "cpp": run_cpp, "python": run_python, "ruby": run_ruby, "sh": run_shell}
SAMPLES = [sample for page in PAGES for sample in samples_of(page)]
QUOTES = [sample for sample in SAMPLES if sample.page.name == "architecture.md" and sample.language in ("c", "toml")]


def each(samples):
    return pytest.mark.parametrize("sample", samples, ids=lambda it: f"{name_of(it.page)}:{it.line}:{it.language}")


@each([sample for sample in SAMPLES if sample not in QUOTES])
def test_sample_runs(sample, tmp_path):
    assert sample.language in RUNNERS, "a block is a sample in a known language, or the output of the one before it"
    output = RUNNERS[sample.language](sample, tmp_path)
    assert sample.output is None or output == sample.output


@each(QUOTES)
def test_quote_is_in_the_source(sample):
    assert any(sample.code in file.read_text() for file in ROOT.glob(f"src/**/*.{sample.language}"))


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_no_block_is_missed(page):
    assert not re.search("```|~~~", prose_of(page))


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_make_targets_exist(page):
    rules = " ".join(re.findall(r"^([\w% -]+):(?!=)", (ROOT / "Makefile").read_text(), re.M)).split()
    shell = "".join(sample.code for sample in samples_of(page) if sample.language == "sh")
    for target in re.findall(r"^make ([a-z][\w-]*)", shell, re.M) + re.findall(r"`make ([a-z][\w-]*)", prose_of(page)):
        assert any(fnmatch(target, rule.replace("%", "*")) for rule in rules), target


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_resolve(page):
    for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", re.sub(r"`[^`]*`", "", prose_of(page))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", prose_of(target), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings], link
