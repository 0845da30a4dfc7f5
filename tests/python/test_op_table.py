"""The rules that tools/opgen holds the op table's files to, on small trees."""

import importlib
from pathlib import Path

import pytest

ROW = '[[op]]\nsignature = "pool{n}d(input: Tensor) -> Tensor"\ndoc = ""\neach = [1, 2]\n'
MACRO = """#define DEFINE_POOL(axes) \\
    const ct_tensor *op_pool##axes##d(const ct_tensor *input) { return input; }
"""
SOUND = {
    "families.toml": '[[family]]\ntitle = "Pooling"\nfiles = ["pool"]\n',
    "pool.toml": ROW,
    "pool.c": MACRO + "DEFINE_POOL(1)\nDEFINE_POOL(2)\n",
}


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])

    def read_with(changes):
        for name, text in (SOUND | changes).items():
            (tmp_path / name).write_text(text)
        return importlib.import_module("tools.opgen.table").read_table(tmp_path)

    return read_with


def test_a_family_has_the_rows_of_its_files_in_order(read):
    (family,) = read(
        {
            "families.toml": '[[family]]\ntitle = "Pooling"\nfiles = ["same", "pool"]\n',
            "same.toml": '[[op]]\nsignature = "same(input: Tensor) -> Tensor"\ndoc = ""\n',
            "same.c": "const ct_tensor *op_same(const ct_tensor *input) { return input; }\n",
        }
    )
    assert [op.name for op in family.ops] == ["same", "pool1d", "pool2d"]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"pool.c": MACRO + "DEFINE_POOL(1)\n"}, "op_pool2d, must be in pool.c"),
        ({"pool.c": "void f(void) {\n    return op_pool1d(x);\n}\n"}, "op_pool1d, must be in pool.c"),
        ({"stray.toml": ""}, "is in no family"),
        ({"families.toml": SOUND["families.toml"] * 2}, "listed twice"),
        ({"pool.toml": 'title = "Pooling"\n' + ROW}, "unknown keys"),
    ],
)
def test_each_fault_is_named(read, changes, complaint):
    with pytest.raises(SystemExit, match=complaint):
        read(changes)
