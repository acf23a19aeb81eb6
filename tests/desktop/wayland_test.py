"""Plays Talus under Weston, which fills an X server that xdotool works. Usage: wayland_test.py TALUS [TEST]..."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from driver import PATIENCE, Player, Screen, wait_until

TALUS = Path(sys.argv.pop(1)).resolve()
WIDTH, HEIGHT = 1000, 640  # of the screen, in points
MARGIN = 8  # pixels of the X server beside it
PANEL = 32  # its height
CONFIG = "[core]\nidle-time=0\n[shell]\nstartup-animation=none\n[input-method]\npath=\n"


class Weston:
    def __init__(self, home: Path, scale: int) -> None:
        self.scale = scale
        self.screen = Screen(WIDTH * scale + MARGIN, HEIGHT * scale)
        self.log = home / "weston.log"
        self.variables = {"XDG_RUNTIME_DIR": str(home), "WAYLAND_DISPLAY": "wayland", "SDL_VIDEODRIVER": "wayland"}
        (home / "weston.ini").write_text(CONFIG)
        options = ["--backend=x11-backend.so", "--use-pixman", "--socket=wayland", f"--config={home}/weston.ini"]
        options += [f"--width={WIDTH}", f"--height={HEIGHT}", f"--scale={scale}", f"--log={self.log}"]
        environment = {"PATH": os.environ["PATH"], "DISPLAY": self.screen.display, "XDG_RUNTIME_DIR": str(home)}
        self.process = subprocess.Popen(["weston", *options], env=environment, stderr=subprocess.DEVNULL)
        wait_until((home / "wayland").exists, self.log.read_text)

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()
        self.screen.close()

    def greys(self, left: int, top: int, width: int, height: int) -> bytes:
        grab = ["-f", "x11grab", "-draw_mouse", "0", "-video_size", f"{width}x{height}"]
        grab += ["-i", f"{self.screen.display}+{left},{top}", "-frames:v", "1", "-f", "rawvideo", "-pix_fmt", "gray"]
        return subprocess.run(["ffmpeg", "-v", "error", *grab, "-"], check=True, stdout=subprocess.PIPE).stdout


class WaylandPlayer(Player):
    """Started under another name, and with its side of the protocol written to a file."""

    def __init__(self, weston: Weston, home: Path, *arguments: str) -> None:
        self.weston = weston
        self.trace = home / "trace"
        (home / "renamed").symlink_to(TALUS)
        words = ["-c", 'exec ./renamed "$@" 2>trace', "sh", *arguments]
        super().__init__("sh", weston.screen, home, *words, WAYLAND_DEBUG="client", **weston.variables)

    def said(self, pattern: str) -> list:
        return re.findall(pattern, self.trace.read_text())

    def attach(self) -> None:
        """Only the compositor knows where the window is. It tells the window where the pointer is."""
        middle = (WIDTH // 2, HEIGHT // 2)
        entering = r"wl_pointer.\d+\.enter\(.*, (\d+)\.\d+, (\d+)\.\d+\)"
        known = len(self.said(entering))

        def come_in() -> list:
            """Weston learns the pointer's place only as that enters its screen, and may miss the first time."""
            self.xdotool("mousemove", WIDTH * self.weston.scale + MARGIN // 2, 0)
            self.xdotool("mousemove", *(along * self.weston.scale for along in middle))
            time.sleep(0.2)
            return self.said(entering)[known:]

        inside = wait_until(come_in, "the pointer")[-1]
        self.origin = [(along - int(within)) * self.weston.scale for along, within in zip(middle, inside, strict=True)]

    def move(self, point: tuple[int, int], *then: object) -> None:
        self.xdotool("mousemove", self.origin[0] + point[0], self.origin[1] + point[1], *then)

    def lower(self, pixels: int) -> None:
        self.move((400, 300), "keydown", "super", "mousedown", 1)
        self.move((400, 300 + pixels), "mouseup", 1, "keyup", "super")
        self.origin[1] += pixels

    def size(self) -> tuple[int, ...]:
        return tuple(map(int, self.value("window").split()))


class WaylandTest(unittest.TestCase):
    def start(self, *arguments: str, scale: int = 1) -> WaylandPlayer:
        """Paused, in an empty world."""
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        weston = Weston(self.home, scale)
        self.addCleanup(weston.close)
        (self.home / "empty.json").write_text('{"shapes": []}')
        player = WaylandPlayer(weston, self.home, "empty.json", "--width", "160", "--height", "90", *arguments)
        self.addCleanup(player.kill)
        player.click("Pause")
        player.expect("Frame rate", "Paused")
        return player

    def paint(self, player: WaylandPlayer) -> None:
        player.click("Snow")
        player.expect("Snow", "on")
        player.press("u")
        player.drag(player.cell(70, 40), player.cell(89, 49))
        player.expect("cells", "200")
        x, y = player.cell(75, 45)
        wait_until(lambda: min(player.weston.greys(player.origin[0] + x, player.origin[1] + y, 4, 4)) > 150, "snow")

    def test_it_is_known_to_the_desktop_and_paints_and_saves(self) -> None:
        player = self.start()
        player.expect("drawing", "opengl")
        self.assertEqual(player.said(r'set_app_id\("(.*)"\)'), ["talus"])
        self.assertEqual(player.said(r'set_title\("(.*)"\)')[-1], "empty.json - Talus")
        title_bar = -int(player.said(r"set_window_geometry\(-?\d+, (-?\d+)")[-1])
        self.assertGreater(title_bar, 15)
        self.assertLessEqual(title_bar + player.size()[1], HEIGHT - PANEL)

        self.paint(player)
        painted = player.value("hash")
        player.press("ctrl+s")
        player.fill_in("File name", str(self.home / "My Snow.talus"))
        player.press("Return")
        wait_until((self.home / "My Snow.talus").exists, "the file")
        command = [TALUS, "run", self.home / "My Snow.talus", "--ticks", "0", "--json"]
        report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        self.assertEqual((report["cells"]["Snow"], int(report["hash"], 16)), (200, int(painted)))

        player.lower(title_bar)  # Weston may have put the title bar under its panel
        player.move((player.size()[0] - 16, -title_bar // 2), "click", 1)  # the title bar's cross
        self.assertEqual(player.process.wait(PATIENCE), 0)

    def test_it_is_resized_and_fills_the_screen(self) -> None:
        for drawing in ([], ["--cpu"]):
            with self.subTest(drawing):
                player = self.start(*drawing)
                width, height = player.size()
                player.press("F11")
                player.expect("window", f"{WIDTH} {HEIGHT}")
                player.press("F11")
                player.expect("window", f"{width} {height}")
                player.attach()
                player.move((width + 3, height // 2), "mousedown", 1)
                wait_until(lambda player=player: player.said(r"xdg_toplevel.\d+\.resize\("), "the edge to be held")
                player.move((width - 97, height // 2))
                player.expect("window", f"{width - 100} {height}")
                player.xdotool("mouseup", 1)
                self.paint(player)
                self.doCleanups()

    def test_it_is_sharp_at_scale_two(self) -> None:
        for drawing in ([], ["--cpu"]):
            with self.subTest(drawing):
                player = self.start(*drawing, scale=2)
                self.assertGreater(player.size()[0], WIDTH)
                self.paint(player)
                # Pixels that were doubled would be alike in pairs, and ones that were blended would have no steep edge.
                name = player.find("Sand")
                corner = (player.origin[0] + name.left, player.origin[1] + name.top)
                greys = player.weston.greys(*corner, name.right - name.left, name.bottom - name.top)
                self.assertGreater(max(abs(a - b) for a, b in zip(greys[::2], greys[1::2], strict=False)), 130)
                self.doCleanups()

    def test_a_link_goes_round_the_clipboard(self) -> None:
        player = self.start("--cpu")
        self.paint(player)
        player.click("File")
        player.click("Share a link")
        player.click("Copy")
        wait_until(lambda: player.said(r"set_selection\(wl_data_source"), "the clipboard")
        player.click("Clear")
        player.expect("cells", "0")
        player.press("ctrl+shift+l")
        player.expect("cells", "200")

    def test_the_gpu_is_refused_where_it_would_freeze_the_window(self) -> None:
        player = self.start("--cpu")
        player.press("F4")
        wait_until(lambda: any("no GPU beside --cpu" in item.value for item in player.outline().values()), "a notice")
        self.paint(player)
        player.expect("back end", "cpu")


if __name__ == "__main__":
    unittest.main()
