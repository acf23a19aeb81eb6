"""Plays Talus in its real window. Usage: window_test.py TALUS [TEST]..."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from driver import Player, Screen, wait_until

TALUS = str(Path(sys.argv.pop(1)).resolve())
SMALL = ("--width", "160", "--height", "90")


class WindowTest(unittest.TestCase):
    screen: Screen

    @classmethod
    def setUpClass(cls) -> None:
        cls.screen = Screen(1200, 700)
        cls.addClassCleanup(cls.screen.close)

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()

    def start(self, *arguments: str, opengl: bool = False) -> Player:
        path = f"{self.home}{os.pathsep}{os.environ['PATH']}"
        player = Player(TALUS, self.screen, self.home, *arguments, *([] if opengl else ["--cpu"]), PATH=path)
        self.addCleanup(player.kill)
        return player

    def start_empty(self, *arguments: str, opengl: bool = False) -> Player:
        """Paused, in a world with nothing but the block, from (80, 27) to (96, 36)."""
        (self.home / "empty.json").write_text('{"shapes": [], "block": [[50, 30], [60, 40]]}')
        player = self.start("empty.json", *SMALL, *arguments, opengl=opengl)
        player.click("Pause")
        player.expect("Frame rate", "Paused")
        return player

    def rectangle(self, player: Player, material: str, start: tuple[int, int], end: tuple[int, int]) -> None:
        player.click(material)
        player.expect(material, "on")
        player.press("u")
        player.drag(player.cell(*start), player.cell(*end))

    def choose_file(self, player: Player, name: str) -> Path:
        player.fill_in("File name", str(self.home / name))
        player.press("Return")
        player.expect_no("File name")
        return self.home / name

    def census(self, path: Path) -> dict[str, int]:
        wait_until(path.exists, str(path))
        report = subprocess.run([TALUS, "run", path, "--ticks", "0", "--json"], check=True, stdout=subprocess.PIPE)
        return {name: count for name, count in json.loads(report.stdout)["cells"].items() if name != "Air" and count}

    @unittest.skipUnless(os.environ.get("TALUS_HAS_GPU", "ON") == "ON", "this build has no GPU back end")
    def test_the_gpu_takes_over_and_the_cpu_replays_what_it_did(self) -> None:
        player = self.start_empty(opengl=True)
        player.press("F4")
        player.expect("back end", "gpu")
        self.rectangle(player, "Sand", (70, 5), (89, 14))
        player.expect("cells", "200")
        last = int(player.value("History")) + 3
        player.press("period", "period", "period")
        player.expect("History", str(last))
        stepped = player.value("hash")
        player.press("F4")
        player.expect("back end", "cpu")
        player.click("Back a frame")
        player.changed("hash", stepped)
        player.click("Forward a frame")
        player.expect("hash", stepped)

    def test_paint_undo_scrub_and_fork_with_opengl(self) -> None:
        player = self.start_empty(opengl=True)
        player.expect("drawing", "opengl")
        empty = player.value("hash")
        self.rectangle(player, "Sand", (70, 5), (89, 14))
        player.expect("cells", "200")
        painted = player.value("hash")
        player.press("ctrl+z")
        player.expect("hash", empty)
        player.click("Redo")
        player.expect("hash", painted)

        third_frame = str(int(player.value("History")) + 3)
        player.press("period", "period", "period")
        player.expect("History", third_frame)
        third = player.value("hash")
        player.press("space")
        player.expect("Frame rate", "At rest")
        last = int(player.value("last frame"))
        player.click("History", across=0.5)
        self.assertAlmostEqual(int(player.changed("History", str(last))), last / 2, delta=2)
        player.press("Home", *["Right"] * int(third_frame))
        player.expect("hash", third)
        player.expect("last frame", str(last))

        player.drag(player.cell(0, 80), player.cell(9, 89))
        player.expect("cells", "300")
        player.expect("last frame", third_frame)
        self.assertEqual(player.quit(), 0)

    def test_edit_a_material_save_be_killed_and_recover(self) -> None:
        player = self.start_empty()
        player.expect("drawing", "cpu")
        player.click("New material")
        player.fill_in("Name", "100%s ##goo")  # neither a format nor a label
        player.click("Reactions")
        player.click("Add a reaction")
        player.click("Target")
        player.find("Salt Water")
        player.type("wat")
        player.press("Return")
        player.expect("Target", "Water")
        player.click("Done")
        player.expect_no("dialog")
        self.rectangle(player, "100%s ##goo", (10, 80), (39, 89))
        player.expect("cells", "300")
        player.press("ctrl+s")
        self.assertEqual(self.census(self.choose_file(player, "mine.talus")), {"100%s ##goo": 300})

        def autosaved() -> bool:
            return any(self.census(path) for path in (self.home / "state").rglob("[!.]*.talus"))

        wait_until(autosaved, "an autosave while the window sleeps")
        player.kill()

        player = self.start("empty.json", *SMALL)
        player.click("Restore")
        player.expect("cells", "300")
        player.move(player.cell(20, 89))
        player.expect("Cell", "100%s ##goo")

    def test_a_world_that_lost_cells_as_it_opened_is_not_saved_over_its_file(self) -> None:
        (self.home / "goo.json").write_text('{"materials": [{"name": "Goo"}]}')
        (self.home / "other.json").write_text('{"materials": [{"name": "Jam"}]}')
        (self.home / "pool.json").write_text('{"shapes": [{"material": "Goo", "rectangle": [[0, 0], [50, 50]]}]}')
        making = [TALUS, "run", "pool.json", *SMALL, "--materials", "goo.json", "--ticks", "0", "--out", "pool.talus"]
        subprocess.run(making, cwd=self.home, check=True, stdout=subprocess.DEVNULL)
        player = self.start("pool.talus", "--materials", "other.json")
        player.press("ctrl+s")
        player.find("File name")
        self.assertEqual(self.census(self.home / "pool.talus"), {"Goo": 80 * 45})

    def test_keys_and_the_pointer_go_where_they_should(self) -> None:
        player = self.start_empty()
        self.rectangle(player, "Gravel", (0, 0), (9, 9))
        player.expect("cells", "100")

        player.click("Search")
        player.type("c r1h")  # clear, play, reset, Sand, help
        player.expect("Search", "c r1h")
        player.press("Escape")
        player.press("slash", "w", "a", "t", "Return")  # faster than the frames
        player.expect("Water", "on")
        player.press("h", "c", "space")
        player.expect("dialog", "Keys and controls")
        player.drag(player.cell(50, 50), player.cell(60, 60))
        player.press("h")
        player.expect_no("dialog")
        player.drag(player.find("cells").point(), player.cell(60, 60))  # from a panel on to the world
        player.expect("Cell", "Air")
        player.expect("Frame rate", "Paused")
        player.expect("cells", "100")

        player.resize(1024, 600)
        player.drag(player.cell(150, 80), (1190, 690))  # ends outside the window
        player.expect("cells", "200")
        player.move(player.cell(5, 5))
        player.expect("Cell", "Gravel")
        player.expect("cells", "200")

        player.move(player.cell(88, 30))
        player.expect("cursor", "hand")
        player.drag(player.cell(88, 30), player.cell(40, 60))
        player.move(player.cell(88, 30))
        player.expect("cursor", "cross")
        player.move(player.cell(40, 60))
        player.expect("Cell", "Block")

        player.xdotool("click", 4)
        player.changed("Brush", "10")
        player.click("Go to Liquids")
        player.click("Lava", button=3)
        player.click("1")
        player.press("2", "1")
        player.expect("Lava", "on")

    def test_a_sleeping_window_draws_nothing_but_follows_its_material_file(self) -> None:
        overlay = self.home / "extra.json"
        overlay.write_text('{"materials": [{"name": "Alpha"}]}')
        player = self.start_empty("--materials", "extra.json")
        player.expect("Overlay", "extra.json")
        count = int(player.value("materials"))
        player.expect("asleep", "yes")
        frames = int(player.value("frames"))
        overlay.write_text('{"materials": [{"name": "Alpha"}, {"name": "Beta"}]}')
        player.expect("materials", str(count + 1))
        player.expect("asleep", "yes")
        self.assertLess(int(player.value("frames")), frames + 60)

        overlay.write_text('{"materials": [')
        player.click("Dismiss")
        player.expect_no("Dismiss")
        player.expect("cells", "0")
        player.click("Remove overlay")
        player.expect("materials", str(count - 1))

    def test_heat_and_a_material_that_melts(self) -> None:
        player = self.start_empty()
        player.click("New material")
        player.click("Heat")
        player.click("When heated")
        player.click("Changes at, slider", across=0.64)
        player.find("Changes at", lambda degrees: 200 < int(degrees) < 300)
        player.fill_in("Changes at", "60")
        player.click("Done")
        player.expect_no("dialog")
        player.press("u")
        player.drag(player.cell(10, 80), player.cell(19, 89))
        player.expect("temperature", "20 °C")

        player.press("k", "x")
        player.xdotool("click", 1)
        player.expect("Heat legend", "\N{MINUS SIGN}5 °C")
        player.press("ctrl+z", "w", "space")
        player.move(player.cell(15, 85), "mousedown", 1)
        player.expect("cells", "0")
        player.xdotool("mouseup", 1)

    def test_stirring_and_the_flow_view(self) -> None:
        player = self.start_empty(opengl=True)
        self.rectangle(player, "Water", (10, 50), (149, 89))
        player.click("Picture")
        player.click("Flow view")
        player.press("Escape")
        player.expect_no("menu")
        player.find("Flow legend")
        player.click("Stir")
        player.drag(player.cell(30, 70), player.cell(120, 70))
        player.move(player.cell(110, 70))
        player.find("speed", lambda speed: speed != "" and int(speed) > 20)
        player.press("ctrl+z")
        player.expect("speed", "")
        player.press("x")
        player.expect_no("Flow legend")

    def test_a_loose_plank_is_hinged_tied_freed_and_carried(self) -> None:
        player = self.start_empty(opengl=True)
        player.click("Paint loose")
        player.press("9", "u")
        player.drag(player.cell(20, 50), player.cell(59, 59))
        player.expect("bodies", "1")
        player.move(player.cell(30, 55))
        player.find("readout", lambda text: text.startswith("Wood body"))
        loose = player.value("hash")

        player.click("Body tools")
        player.click("Motor")
        player.click("Torque", across=1)
        player.expect("Torque", "100\N{MULTIPLICATION SIGN}")
        player.move(player.cell(40, 55), "click", 1)
        player.expect("joints", "1")
        player.press("y")
        player.drag(player.cell(58, 52), player.cell(140, 52))
        player.expect("joints", "2")
        player.move(player.cell(110, 52), "click", 3)
        player.expect("joints", "1")
        player.press("ctrl+z", "ctrl+z", "ctrl+z")
        player.expect("hash", loose)

        player.press("d")
        player.move(player.cell(40, 55))
        player.expect("cursor", "hand")
        player.press("space")
        player.expect("Frame rate", "At rest")
        player.move(player.cell(40, 85), "mousedown", 1)
        player.move(player.cell(125, 55))
        player.expect("Cell", "Wood")
        player.xdotool("click", 3, "mouseup", 1)
        player.expect("bodies", "0")

    def test_a_fan_a_spawner_and_the_wind_are_a_step_each(self) -> None:
        player = self.start_empty(opengl=True)
        empty = player.value("hash")
        player.click("Body tools")
        player.click("Air tools")
        player.drag(player.find("World wind").point(0.6), player.find("World wind").point(1))
        player.expect("World wind", "480 right")
        player.click("Fan")
        player.drag(player.cell(30, 70), player.cell(159, 70))
        player.expect("Sideways", "480 right")
        player.click("Vertical", across=0)
        player.expect("Vertical", "480 up")
        player.click("Pressure view")
        player.find("Pressure legend")
        player.press("shift+s")
        player.drag(player.cell(100, 60), player.cell(120, 64))
        player.expect("spawners", "1")
        player.click("Remove")
        player.expect("spawners", "0")
        player.press(*["ctrl+z"] * 3)
        player.expect("fans", "1")
        player.press("ctrl+z", "ctrl+z")
        player.expect("hash", empty)

    def test_full_screen_an_mp4_and_a_cancelled_clip(self) -> None:
        player = self.start("-s", "waterfall", *SMALL)
        player.resize(1030, 610)
        player.press("F11")
        player.expect("window", "1200 700")
        player.press("F11")
        player.expect("window", "1030 610")

        player.find("last frame", lambda frame: int(frame) > 240)
        player.press("space", "ctrl+e")
        player.click("MP4")
        player.click("Small")
        player.click("Export")
        video = self.choose_file(player, "clip.mp4")
        wait_until(video.exists, "the video")
        self.assertEqual(video.read_bytes()[4:8], b"ftyp")

        # An encoder that reads slowly keeps the next clip unfinished.
        script = '#!/bin/sh\nwhile [ "$(head -c 200000 | wc -c)" -gt 0 ]; do sleep 0.1; done\n'
        (self.home / "ffmpeg").write_text(script)
        (self.home / "ffmpeg").chmod(0o755)
        before = set(self.home.iterdir())
        player.press("ctrl+e")
        player.click("Medium")
        player.click("Export")
        self.choose_file(player, "dropped.mp4")
        player.press("ctrl+q")
        player.click("Stay")
        player.expect_no("dialog")
        player.click("Cancel export")
        player.expect_no("Export progress")
        self.assertEqual(player.quit(), 0)
        self.assertEqual({path.name for path in set(self.home.iterdir()) - before} - {"config", "state"}, set())

    def test_the_dialogs_and_what_is_remembered(self) -> None:
        player = self.start_empty()
        player.click("Scenarios")
        pictures = wait_until(lambda: [name for name in player.outline() if name.startswith("picture: ")], "a picture")
        title = pictures[0].removeprefix("picture: ")
        player.click(title)
        player.expect("Scenarios", title)
        player.press("space")
        player.find("last frame", lambda frame: int(frame) > 24)

        player.press("ctrl+e")
        player.click("Small")
        player.click("Export")
        clip = self.choose_file(player, "clip.gif")
        wait_until(clip.exists, "the clip")
        self.assertEqual(clip.read_bytes()[:10], b"GIF89a" + (320).to_bytes(2, "little") + (180).to_bytes(2, "little"))
        player.find("Pause")  # it runs again

        player.press("ctrl+e")
        for choice in ("PNG", "9:16", "Export"):
            player.click(choice)
        (upright,) = wait_until(lambda: list(self.home.rglob("*.png")), "the picture")
        self.assertEqual(upright.read_bytes()[16:24], (180).to_bytes(4) + (320).to_bytes(4))
        player.expect_no("dialog")
        player.press("F12")
        wait_until(lambda: len(list(self.home.rglob("*.png"))) == 2, "the screenshot")

        player.press("ctrl+n")
        player.fill_in("Width", "99999")
        player.expect("Create", "disabled")
        player.fill_in("Width", "50")
        player.click("Create")
        player.expect("Scenarios", "Untitled")
        player.press("3", "f")
        player.move(player.cell(5, 5), "click", 1)
        player.expect("cells", "4,500")

        player.click("Theme")
        player.click("Chalk")
        player.expect("theme", "Chalk")
        self.assertEqual(player.quit(), 0)

        player = self.start(*SMALL)
        player.expect("theme", "Chalk")
        player.click("File")
        player.click("My works")
        player.find("picture: Untitled")
        player.click("Rename: Untitled")
        player.fill_in("Name", "Beach")
        player.press("Return")
        player.click("Delete: Beach")
        player.click("Put back: Beach")
        player.find("Delete: Beach")
        player.click("Beach")
        player.expect("cells", "4,500")
        player.expect("Scenarios", "Beach")


if __name__ == "__main__":
    unittest.main()
