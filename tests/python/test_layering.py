"""tools/layers.py, on small trees."""

import runpy
from pathlib import Path

import pytest

problems = runpy.run_path(str(Path(__file__).parents[2] / "tools/layers.py"))["problems"]

# Each file, with what it includes.
SOUND = {
    "include/corten/corten.h": ["<stdint.h>"],
    "src/core/error.h": ["<corten/corten.h>"],
    "src/core/error.c": ['"core/error.h"'],
    "src/core/scope.h": ['"core/error.h"'],
    "src/ops/ops.h": ['"core/scope.h"'],
    "src/nn/module.h": ['"ops/ops.h"'],
    "src/generated/entries.c": ['"ops/ops.h"'],
    "bindings/python/call.h": ["<corten/corten.h>"],
    "bindings/python/tensor.h": ['"call.h"'],
}


def check(root, more, inherent=()):
    for name, headers in (SOUND | more).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("".join(f"#include {header}\n" for header in headers))
    return problems(root, inherent)


def test_a_sound_tree_passes(tmp_path):
    assert check(tmp_path, {}) == []


@pytest.mark.parametrize(
    ("name", "header", "complaint"),
    [
        ("src/core/list.c", '"ops/ops.h"', "includes src/ops/ops.h, which is not below core"),
        ("src/core/list.c", '"../ops/ops.h"', "includes src/ops/ops.h, which is not below core"),
        ("src/optim/step.c", '"nn/module.h"', "includes src/nn/module.h, which is not below optim"),
        ("src/generated/bodies.h", '"nn/module.h"', "includes src/nn/module.h, which is not below ops"),
        ("src/other/new.c", "<stdio.h>", "is in no layer"),
        ("cli/main.c", "<core/error.h>", "neither public nor its own"),
        ("include/corten/new.h", '"core/error.h"', "neither public nor its own"),
        ("bindings/ruby/call.c", '"../python/call.h"', "neither public nor its own"),
        ("bindings/python/call.c", '"tensor.h"', "circle of includes: bindings/python/call, bindings/python/tensor"),
        ("src/core/error.c", '"core/scope.h"', "circle of includes: src/core/error, src/core/scope"),
    ],
)
def test_each_fault_is_named(tmp_path, name, header, complaint):
    (found,) = check(tmp_path, {name: [header]})
    assert complaint in found


def test_an_inherent_include_excuses_only_itself(tmp_path):
    inherent = [("src/core/error", "src/core/scope")]
    assert check(tmp_path, {"src/core/error.c": ['"core/scope.h"']}, inherent) == []

    longer = {"src/core/error.c": ['"core/scope.h"', '"core/list.h"'], "src/core/list.h": ['"core/scope.h"']}
    assert check(tmp_path, longer, inherent) == ["a circle of includes: src/core/error, src/core/list, src/core/scope"]


def test_an_inherent_include_must_exist(tmp_path):
    (found,) = check(tmp_path, {}, [("src/core/error", "src/core/scope")])
    assert "does not include src/core/scope" in found
