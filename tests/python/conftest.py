import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def command(tmp_path):
    """Runs the talus program with --json, with none of the user's settings."""
    program = os.environ.get("TALUS", ROOT / "build" / "release" / "talus")

    def run(*arguments):
        words = [program, *map(str, arguments), "--json"]
        return json.loads(subprocess.check_output(words, env={"HOME": str(tmp_path)}))

    return run


@pytest.fixture
def script():
    """Runs Python code in a process of its own, which must end well and in silence, and returns what it printed."""

    def run(code):
        result = subprocess.run(
            [sys.executable, "-c", textwrap.dedent(code)], capture_output=True, text=True, timeout=120, check=False
        )
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout.strip()

    return run
