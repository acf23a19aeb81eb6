"""Uses the zip under Wine, beside the native program. Usage: zip_test.py ZIP TALUS [Short | TEST...]"""

import array
import json
import re
import shutil
import signal
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from unpacked import NO_DISPLAY, PREFIX, TESTS, ZIP, Unpacked, on_windows, restart_wine, wine

from driver import Screen, wait_until  # isort: skip

SMALL = ("--width", "160", "--height", "90")
VOLCANO = ("run", "-s", "volcano", *SMALL, "--ticks", "100")
# Every one of these comes with Windows 10.
SYSTEM = "advapi32 dwrite gdi32 imm32 kernel32 msvcrt ole32 oleaut32 opengl32 shell32 user32 version winmm".split()


def hash_in(report):
    return json.loads(report)["hash"]


class Comparing(Unpacked):
    def assert_same_hashes(self, runs):
        def both(words):
            return [hash_in(run("run", *words, "--json")) for run in (self.talus, self.native)]

        with ThreadPoolExecutor(2) as pool:
            for words, (windows, linux) in zip(runs, pool.map(both, runs), strict=True):
                with self.subTest(" ".join(words)):
                    self.assertEqual(windows, linux)

    def shown(self, player, title):
        command = ["xdotool", "search", "--onlyvisible", "--name", title]
        return subprocess.run(command, env=player.environment, capture_output=True, check=False).stdout.decode().split()

    def answer(self, player, title, name):
        """With no name, it cancels."""
        dialog = wait_until(lambda: self.shown(player, title), title)[0]
        player.xdotool("windowfocus", "--sync", dialog, "sleep", 0.5, "key", "Home", "shift+End", "type", name)
        player.press("Return" if name else "Escape")
        wait_until(lambda: not self.shown(player, title), f"{title!r} to close")
        player.xdotool("windowfocus", "--sync", player.window, "sleep", 0.5)


class Short(Comparing):
    def test_it_needs_only_windows_and_has_its_licences(self):
        for name in ("talus.exe", "talus.dll"):
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", self.folder / name], text=True)
            self.assertLessEqual(set(re.findall(r"dll name: (.*)\.dll", headers.lower())), set(SYSTEM))
        licences = (self.folder / "licences.txt").read_text()
        for name in ("libsdl2", "imgui", "rtmidi", "libexif", "fonts-inter", "mingw-w64-common"):
            self.assertIn(f"parts of {name},", licences)
        self.assertNotIn("was not found", licences)
        self.assertTrue((self.folder / "docs" / "windows.md").exists())

    def test_the_hashes_are_linuxs(self):
        harbour = ("-s", "harbour", "--width", "480", "--height", "270", "--ticks", "150")
        paths = [("--threads", "3"), ("--backend", "reference"), ("--vector-target", "SSE4")]
        self.assert_same_hashes([*((*harbour, *path) for path in paths), ("--preset", "fireworks", "--ticks", "300")])

    def test_files_in_any_language_are_saved_replaced_and_read(self):
        (self.home / "мир 🏜.talus").write_text("old")
        said = self.talus(*VOLCANO, "--out", "мир 🏜.talus", "--out", on_windows(self.home / "絵.gif"))
        self.assertIn("Wrote мир 🏜.talus\n", said)
        self.assertEqual({path.name for path in self.home.iterdir()}, {"мир 🏜.talus", "絵.gif"})
        self.assertTrue((self.home / "絵.gif").read_bytes().startswith(b"GIF89a"))
        self.native(*VOLCANO, "--out", "linux.talus")
        self.assertEqual((self.home / "мир 🏜.talus").read_bytes(), (self.home / "linux.talus").read_bytes())
        self.assert_same_hashes([("мир 🏜.talus", "--ticks", "20")])

        refused = wine(self.program, "run", "нет.talus", "--ticks", "1", cwd=self.home)
        self.assertEqual(refused.returncode, 2)
        self.assertEqual(refused.stderr.decode(), "error: нет.talus: cannot be read: there is no such file\n")

    def test_a_c_program_finds_the_library_and_reaches_the_hash(self):
        toolchain = ["-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix"]
        stack = "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--stack,1048576"  # as little as Visual Studio gives
        configure = ["-G", "Ninja", "-S", TESTS / "package", "-B", self.home, f"-DCMAKE_PREFIX_PATH={self.folder}"]
        for words in ([*configure, *toolchain, stack], ["--build", self.home]):
            self.output_of(subprocess.run(["cmake", *words], capture_output=True, check=False))
        printed = self.output_of(wine(self.home / "outside.exe", WINEPATH=on_windows(self.folder)))
        self.assertEqual(printed.strip(), hash_in(self.native(*VOLCANO, "--json")))

    def test_the_window_paints_saves_through_the_systems_dialog_and_keeps_its_settings_in_appdata(self):
        for kept in PREFIX.glob("drive_c/users/*/AppData/*/talus"):
            shutil.rmtree(kept)
        (self.home / "пусто.json").write_text('{"shapes": []}')
        player = self.open_window("пусто.json", *SMALL, TALUS_FILE_DIALOG="", XDG_CONFIG_HOME="", XDG_STATE_HOME="")
        player.expect("drawing", "opengl")
        player.click("Pause")
        player.click("Sand")
        player.press("u")
        player.drag(player.cell(70, 5), player.cell(89, 14))
        player.expect("cells", "200")
        painted = int(player.value("hash"))

        player.press("ctrl+s")
        self.answer(player, "Save the world", "drawn")
        wait_until((self.home / "drawn.talus").exists, "the saved world")
        self.assertEqual(int(hash_in(self.native("run", "drawn.talus", "--ticks", "0", "--json")), 16), painted)
        self.assertEqual(player.quit(), 0)
        (settings,) = PREFIX.glob("drive_c/users/*/AppData/Roaming/talus/settings.json")
        self.assertIn(self.home.name, settings.read_text())
        self.assertTrue(list(PREFIX.glob("drive_c/users/*/AppData/Local/talus/**/*.talus")))


class Whole(Comparing):
    def test_every_scenario_and_preset_has_linuxs_hash(self):
        listed = json.loads(self.native("list", "--json"))
        self.assertEqual(json.loads(self.talus("list", "--json")), listed)
        size = ("--width", "480", "--height", "270", "--ticks", "240")
        runs = [("-s", scenario["name"], *size) for scenario in listed["scenarios"]]
        runs += [("--preset", preset["name"], *size) for preset in listed["presets"]]
        self.assert_same_hashes(runs)

    def test_pictures_become_the_same_worlds(self):
        pictures = [TESTS.parent / "docs" / "images" / name for name in ("air.png", "window.png")]
        self.assert_same_hashes([(str(picture), "--ticks", "5") for picture in pictures])

    def test_cmd_waits_and_has_the_status_the_output_and_patterns(self):
        for name in ("a.json", "б.json"):
            (self.home / name).write_text('{"shapes": []}')
        lines = ["@echo off", "talus check *.json > said", "echo %errorlevel%", "talus nonsense", "echo %errorlevel%"]
        (self.home / "script.bat").write_text("\r\n".join(lines) + "\r\n")
        result = wine("cmd", "/c", "script.bat", cwd=self.home, WINEPATH=on_windows(self.folder))
        self.assertEqual(result.stdout.split(), [b"0", b"2"])
        self.assertIn("Usage: talus run", self.talus("run", "/?"))
        self.assertEqual((self.home / "said").read_bytes().decode(), self.native("check", "a.json", "б.json"))

    def test_an_ffmpeg_beside_the_program_is_given_the_frames_and_the_sound(self):
        words = ("run", "--preset", "harp", *SMALL, "--ticks", "240", "--fps", "10", "--out", "клип.mp4")
        self.assertIn(b"ffmpeg", wine(self.program, *words, cwd=self.home).stderr)
        ffmpeg = shutil.copy(ZIP.parent.parent / "tests" / "windows" / "stand_in.exe", self.folder / "ffmpeg.exe")
        self.addCleanup(ffmpeg.unlink)
        self.talus(*words)
        video, sound = map(int, re.findall(r"\[(\d+) bytes]", (self.home / "клип.mp4").read_text()))
        self.assertEqual(video, 10 * 160 * 90 * 4)
        self.assertEqual(sound, 44100 * 4)
        self.assertEqual(list(PREFIX.glob("drive_c/**/.talus-*")), [])

    def test_a_sign_borrows_the_systems_font(self):
        def picture(text):
            scene = {"shapes": [], "signs": [{"text": text, "at": [50, 50]}]}
            (self.home / "sign.json").write_text(json.dumps(scene))
            self.talus("run", "sign.json", *SMALL, "--ticks", "0", "--scale", "4", "--out", "sign.gif")
            return (self.home / "sign.gif").read_bytes()

        self.assertNotEqual(picture("砂山"), picture("水火"))  # with no font, both would be two boxes

    def test_the_window_at_200_percent_is_twice_as_large(self):
        def button_at(dots):
            key = ("HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f")
            self.output_of(wine("reg", "add", *key))
            player = self.open_window(*SMALL, "--cpu", size=(2400, 1400))
            button = player.find("Pause")
            player.click("Pause")
            player.expect("Frame rate", "Paused")
            player.kill()
            restart_wine(persistent=True)
            return button.bottom - button.top

        doubled = button_at(192)
        self.assertAlmostEqual(doubled, 2 * button_at(96), delta=2)

    def test_the_open_dialog_opens_and_cancels(self):
        self.native("run", "-s", "volcano", *SMALL, "--ticks", "0", "--out", "volcano.talus")
        (self.home / "empty.json").write_text('{"shapes": []}')
        player = self.open_window("empty.json", *SMALL, "--cpu", TALUS_FILE_DIALOG="")
        player.press("ctrl+o")
        self.answer(player, "Open a file", "")
        player.click("Pause")
        cells = player.value("cells")
        player.press("ctrl+o")
        self.answer(player, "Open a file", "volcano.talus")
        player.changed("cells", cells)

    def test_a_click_leaves_no_console_and_shows_an_error_in_a_box(self):
        def windows_after_clicking(*words, last):
            restart_wine()
            clicker = SimpleNamespace(environment=NO_DISPLAY | {"DISPLAY": screen.display, "SDL_AUDIODRIVER": "dummy"})
            start = ["wine", "start", *words]  # which gives a console program a console, as Explorer does
            subprocess.run(start, cwd=self.home, env=clicker.environment, check=True)
            wait_until(lambda: self.shown(clicker, last), last)
            return lambda: len(self.shown(clicker, "."))

        screen = Screen(1200, 700)
        self.addCleanup(screen.close)
        self.addCleanup(restart_wine)
        self.assertEqual(windows_after_clicking("cmd", last=".")(), 1, "a console can be seen")
        (self.home / "bad.talus").write_text("no world")
        (self.home / "good.json").write_text('{"shapes": []}')
        for file, title in (("good.json", "good.json - Talus"), ("bad.talus", "^Talus$")):
            count = windows_after_clicking(on_windows(self.program), file, last=title)
            wait_until(lambda count=count: count() == 1, "the console to close")

    def test_ctrl_c_closes_the_window_and_its_dialog(self):
        player = self.open_window(*SMALL, "--cpu", TALUS_FILE_DIALOG="")
        player.press("ctrl+o")
        wait_until(lambda: self.shown(player, "Open a file"), "the dialog")
        player.process.send_signal(signal.SIGINT)
        self.assertEqual(player.process.wait(60), 0)

    def test_sound_reaches_the_device_through_wasapi(self):
        heard = self.home / "heard"
        device = f'pcm.!default {{ type file slave.pcm {{ type null }} format raw file "{heard}" }}'
        (self.scratch / "alsa.conf").write_text(device)
        speaker = {"SDL_AUDIODRIVER": "wasapi", "ALSA_CONFIG_PATH": str(self.scratch / "alsa.conf")}
        self.open_window("--preset", "harp", "--width", "640", "--height", "360", "--cpu", **speaker)

        def loud():
            data = heard.read_bytes() if heard.exists() else b""
            return max(array.array("f", data[: len(data) // 4 * 4]), default=0) > 0.01

        wait_until(loud, "a note")

    def test_the_windows_own_tests(self):
        for name in ("building", "hints", "machines", "materials", "scenery"):
            with self.subTest(name):
                restart_wine()
                script = [sys.executable, "-B", TESTS / "desktop" / f"{name}_test.py", self.launcher]
                self.assertEqual(subprocess.run(script, check=False).returncode, 0)


if __name__ == "__main__":
    unittest.main(verbosity=2)
