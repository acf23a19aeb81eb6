"""Works a real Talus window with xdotool, and reads it through its outline: see docs/playing.md."""

import os
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

PATIENCE = 60  # seconds; only a failure waits this long
Result = TypeVar("Result")


def wait_until(condition: Callable[[], Result | None], what: Callable[[], str] | str) -> Result:
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.01)
    return result


class Screen:
    """An X server of its own, with no window manager."""

    def __init__(self, width: int, height: int) -> None:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{width}x{height}x24"]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self.server.stdout
        number = self.server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        self.display = f":{number}"

    def close(self) -> None:
        self.server.terminate()
        self.server.communicate()


@dataclass(frozen=True)
class Item:
    left: int
    top: int
    right: int
    bottom: int
    value: str

    def point(self, across: float = 0.5) -> tuple[int, int]:
        return round(self.left + (self.right - 1 - self.left) * across), (self.top + self.bottom) // 2


class Player:
    """One run of Talus. All that it keeps, and the folder that its dialogs start in, is under `home`."""

    def __init__(self, talus: str, screen: Screen, home: Path, *arguments: str, **variables: str) -> None:
        self.outline_file = home / "outline"
        self.outline_file.unlink(missing_ok=True)
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "TALUS_"))}
        self.environment = inherited | {
            "DISPLAY": screen.display,
            "HOME": str(home),
            "XDG_CONFIG_HOME": str(home / "config"),
            "XDG_STATE_HOME": str(home / "state"),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "TALUS_FILE_DIALOG": "builtin",
            "TALUS_OUTLINE": str(self.outline_file),
            **variables,
        }
        self.process = subprocess.Popen([talus, *arguments], cwd=home, env=self.environment)
        try:
            self.expect("settled", "yes")
            self.attach()
        except BaseException:
            self.kill()
            raise

    def attach(self) -> None:
        self.window = self.xdotool("search", "--onlyvisible", "--name", "Talus").split()[0]
        self.xdotool("windowfocus", self.window)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def quit(self) -> int:
        self.press("ctrl+q")
        return self.process.wait(PATIENCE)

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, check=True, stdout=subprocess.PIPE, text=True).stdout

    def outline(self) -> dict[str, Item]:
        """Of two items with one name, the one on top."""
        assert self.process.poll() is None, f"Talus ended with status {self.process.returncode}"
        lines = self.outline_file.read_text().split("\n")[:-1] if self.outline_file.exists() else []
        rows = [line.split("\t") for line in lines]
        return {row[4]: Item(int(row[0]), int(row[1]), int(row[2]), int(row[3]), row[5]) for row in rows}

    def find(self, name: str, accept: Callable[[str], bool] = lambda _: True) -> Item:
        def look() -> Item | None:
            items = self.outline()
            ready = name in items and items["settled"].value == "yes" and accept(items[name].value)
            return items[name] if ready else None

        return wait_until(look, lambda: f"{name!r} in { {key: item.value for key, item in self.outline().items()} }")

    def value(self, name: str) -> str:
        return self.find(name).value

    def expect(self, name: str, value: str) -> None:
        self.find(name, lambda found: found == value)

    def changed(self, name: str, old: str) -> str:
        return self.find(name, lambda found: found != old).value

    def expect_no(self, name: str) -> None:
        wait_until(lambda: name not in self.outline(), f"{name!r} to go")

    def move(self, point: tuple[int, int], *then: object) -> None:
        self.xdotool("mousemove", "--window", self.window, "--", *point, *then)

    def click(self, name: str, across: float = 0.5, button: int = 1) -> None:
        self.move(self.find(name, lambda value: value != "disabled").point(across), "click", button)

    def press(self, *keys: str) -> None:
        self.xdotool("key", "--delay", 0, *keys)

    def type(self, text: str) -> None:
        self.xdotool("type", "--delay", 0, "--", text)

    def fill_in(self, name: str, text: str) -> None:
        self.click(name)
        self.press("ctrl+a")
        self.type(text)
        self.expect(name, text)

    def cell(self, x: int, y: int) -> tuple[int, int]:
        left, top, scale = map(float, self.value("view").split())
        return int(left + (x + 0.5) * scale), int(top + (y + 0.5) * scale)

    def drag(self, start: tuple[int, int], end: tuple[int, int], button: int = 1) -> None:
        self.move(start, "mousedown", button)
        self.move(end, "mouseup", button)

    def resize(self, width: int, height: int) -> None:
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        self.expect("window", f"{width} {height}")
