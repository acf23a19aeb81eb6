import importlib.metadata
import inspect
import re
from pathlib import Path

import pytest

import talus


def test_numpy_is_the_only_need(script):
    needs = [need for need in importlib.metadata.requires("talus") if "extra" not in need]
    assert needs == ["numpy>=1.24"]
    code = """
        import sys
        before = {*sys.modules}
        sys.modules["gymnasium"] = None
        import talus
        talus.Batch(2, 8, 8).step()
        loaded = {name.partition(".")[0] for name, module in sys.modules.items() if module and name not in before}
        print(*sorted(name for name in loaded - sys.stdlib_module_names if not name.startswith(("_", "cython"))))
    """
    assert script(code) == "numpy talus"


def test_the_version_types_and_licences_are_there():
    assert talus.__version__ == importlib.metadata.version("talus")
    assert (Path(talus.__file__).parent / "py.typed").exists()
    licences = importlib.metadata.distribution("talus").read_text("licenses/licences.txt")
    for name in ("The Talus authors", "Wenzel Jakob", "Goetghebuer", "libhwy", "libpng", "Open Font License"):
        assert name in licences


def test_the_stub_names_what_the_native_part_has():
    stub = Path(talus.__file__).with_name("_core.pyi").read_text()
    classes = dict(re.findall(r"^class (\w+).*\n((?:(?: .*)?\n)*)", stub, re.MULTILINE))
    outside = re.findall(r"^(?:def )?([A-Za-z]\w*)[(:]", stub, re.MULTILINE)

    def public(owner):
        return {name for name in vars(owner) if not name.startswith("_")}

    assert {*classes, *outside} == public(talus._core)
    for name, body in classes.items():
        assert set(re.findall(r"def ([a-z]\w*)", body)) == public(getattr(talus._core, name))


@pytest.mark.parametrize("owner", [talus.World, talus.Batch, talus.Puzzle, talus.Materials, talus.Picture])
def test_all_that_is_public_has_a_docstring(owner):
    assert [name for name in vars(owner) if name[0] != "_" and not inspect.getdoc(getattr(owner, name))] == []


def test_the_manuals_examples_run(root):
    """In order, as in a notebook. A comment after `print(...)` is what it prints."""
    code = "".join(re.findall(r"```python\n(.*?)```", (root / "docs" / "python.md").read_text(), re.DOTALL))
    printed = []
    exec(code, {"print": lambda *values: printed.append(" ".join(map(str, values)))})
    assert printed == re.findall(r"^ *print\(.*\)  # (.*)", code, re.MULTILINE) != []
