"""The zip as a user has it, in a folder whose name is in no one code page, and Wine to run it. ./dev sets Wine up."""

import os
import shlex
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(TESTS / "desktop"))

from driver import Player, Screen  # noqa: E402

ZIP, NATIVE = Path(sys.argv.pop(1)).resolve(), Path(sys.argv.pop(1)).resolve()
PREFIX = Path(os.environ["WINEPREFIX"])
NO_DISPLAY = {name: value for name, value in os.environ.items() if not name.startswith(("DISPLAY", "WAYLAND", "XDG_"))}


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def wine(*words, cwd=None, **variables):
    command = ["wine", *map(str, words)]
    return subprocess.run(command, cwd=cwd, env=NO_DISPLAY | variables, capture_output=True, timeout=300, check=False)


def restart_wine(persistent=False):
    """Its desktop belongs to the first display that it meets. A persistent server spares each program its start."""
    subprocess.run(["wineserver", "--kill"], check=False)
    subprocess.run(["wineserver", "--wait"], check=True)
    if persistent:
        subprocess.run(["wineserver", "--persistent"], check=True)
        # Wine's services would otherwise start with the first program, and keep its pipes open.
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["wine", "cmd", "/c", "exit"], env=NO_DISPLAY, check=True, **quiet)


class Unpacked(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(cls.scratch / "Песок 砂 & é")
        (cls.folder,) = (cls.scratch / "Песок 砂 & é").iterdir()
        cls.program = cls.folder / "talus.exe"
        # For the driver and for tests/desktop, which start one file and give it the paths and the drivers of Linux.
        cls.launcher = cls.scratch / "talus"
        cls.launcher.write_text(
            "#!/bin/sh\nunset SDL_VIDEODRIVER\n"
            'export XDG_CONFIG_HOME="${XDG_CONFIG_HOME:+Z:$XDG_CONFIG_HOME}"\n'
            'export XDG_STATE_HOME="${XDG_STATE_HOME:+Z:$XDG_STATE_HOME}"\n'
            f'exec wine {shlex.quote(str(cls.program))} "$@"\n'
        )
        cls.launcher.chmod(0o755)
        cls.addClassCleanup(restart_wine)

    def setUp(self):
        self.home = Path(tempfile.mkdtemp(prefix="家 ", dir=self.scratch))
        restart_wine(persistent=True)

    def output_of(self, result):
        self.assertEqual(result.returncode, 0, result.stderr.decode(errors="replace"))
        return result.stdout.decode()

    def talus(self, *words):
        return self.output_of(wine(self.program, *words, cwd=self.home))

    def native(self, *words):
        environment = NO_DISPLAY | {"XDG_CONFIG_HOME": str(self.home)}
        command = [NATIVE, *words]
        return self.output_of(subprocess.run(command, cwd=self.home, env=environment, capture_output=True, check=False))

    def open_window(self, *words, size=(1200, 700), **variables):
        restart_wine()
        screen = Screen(*size)
        self.addCleanup(screen.close)
        self.addCleanup(restart_wine)
        player = Player(str(self.launcher), screen, self.home, *words, **variables)
        self.addCleanup(player.kill)
        return player
