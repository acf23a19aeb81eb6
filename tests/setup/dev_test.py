"""Runs a copy of ./dev on a pretend machine, whose PATH holds stand-ins and no real package manager or build tool."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STAND_INS = ("apt-config", "apt-get", "cmake", "ctest", "dpkg-query", "id", "sudo")
REAL_TOOLS = ("bash", "cat", "cp", "dirname", "env", "getconf", "grep", "mkdir", "readlink", "rm", "true")
REAL_TOOLS += ("basename", "cut", "head", "mv", "sed", "sort")
PACKAGES = """\
# Group  Package  What it is
run     g++          a compiler
run     libone-dev   the first library

window  libtwo-dev   the second library
test    libtest-dev  the test library
test    g++          a compiler
lint    tidy-16+     a linter
sound   new|old      a server of either family
sources zip          a library's source
"""
EVERYTHING = ("g++", "libone-dev", "libtwo-dev", "libtest-dev", "tidy-16")
TALUS_STATUS = 7


class DevTest(unittest.TestCase):
    def setUp(self) -> None:
        self.machine = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.project = self.machine / "a project"
        self.bin = self.machine / "bin"
        self.bin.mkdir()
        shutil.copytree(ROOT / "tools", self.project / "tools")
        shutil.copy(ROOT / "dev", self.project)
        (self.project / "packages.txt").write_text(PACKAGES)
        for program in [self.machine / "talus", *(self.bin / name for name in STAND_INS)]:
            shutil.copy(Path(__file__).with_name("stand_in.sh"), program)
        for name in REAL_TOOLS:
            (self.bin / name).symlink_to(shutil.which(name) or self.fail(f"{name} is missing"))
        self.set("user", "0")
        for name in ("installed", "index", "archive"):
            self.set(name, *EVERYTHING)

    def set(self, name: str, *lines: str) -> None:
        (self.machine / name).write_text("".join(f"{line}\n" for line in lines))

    def dev(self, *arguments: str, status: int = 0) -> subprocess.CompletedProcess[str]:
        self.set("calls")
        environment = {"PATH": str(self.bin), "MACHINE": str(self.machine)}
        command = [self.project / "dev", *arguments]
        result = subprocess.run(
            command, cwd=self.machine, env=environment, input="typed\n", text=True, capture_output=True, check=False
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def calls(self, word: str = "") -> list[str]:
        return [call for call in (self.machine / "calls").read_text().splitlines() if word in call]

    def test_run_hands_talus_the_arguments_folder_input_and_output(self) -> None:
        self.set("installed")
        result = self.dev("run", "a file.json", "*", "", status=TALUS_STATUS)
        self.assertEqual(result.stdout, f"{self.machine}\na file.json\n*\n\ntyped\n")

    def test_run_builds_talus_alone_and_configures_once(self) -> None:
        build = "cmake --build --preset release --target talus"
        self.dev("run", status=TALUS_STATUS)
        self.assertEqual(self.calls(), ["cmake --preset release -DTALUS_TESTS=OFF", build])
        self.dev("run", status=TALUS_STATUS)
        self.assertEqual(self.calls(), [build])

    def test_run_announces_and_installs_only_what_it_lacks(self) -> None:
        self.set("installed", "g++")
        self.set("removed", "libone-dev")
        result = self.dev("run", status=TALUS_STATUS)
        self.assertEqual(result.stderr.splitlines()[0], "Installing with apt: libone-dev libtwo-dev")
        self.assertEqual(self.calls("apt-get"), ["apt-get install libone-dev libtwo-dev"])

    def test_a_failed_build_does_not_start_an_old_binary(self) -> None:
        self.dev("run", status=TALUS_STATUS)
        self.set("failing", "cmake --build")
        self.assertEqual(self.dev("run", status=1).stdout, "")

    def test_another_user_installs_through_sudo(self) -> None:
        self.set("user", "1000")
        self.set("installed")
        self.dev("install", "window")
        self.assertEqual(self.calls(), ["sudo apt-get install libtwo-dev"])

    def test_sudo_that_refuses_or_is_absent_gives_the_command_for_root(self) -> None:
        self.set("user", "1000")
        self.set("installed")
        self.set("sudo_refuses")
        self.assertIn("sudo refused. As root, run: ./dev install run window", self.dev("run", status=1).stderr)
        (self.bin / "sudo").unlink()
        self.assertIn("no sudo. As root, run: ./dev install run window", self.dev("run", status=1).stderr)
        self.assertEqual(self.calls(), [])
        self.set("installed", *EVERYTHING)
        self.dev("run", status=TALUS_STATUS)

    def test_a_stale_index_is_updated(self) -> None:
        self.set("installed")
        self.set("index")
        self.dev("install", "window")
        self.assertEqual(self.calls(), ["apt-get install libtwo-dev", "apt-get update", "apt-get install libtwo-dev"])

    def test_a_package_that_apt_lacks_stops_the_build(self) -> None:
        for name in ("installed", "index", "archive"):
            self.set(name, "g++", "libone-dev")
        self.assertIn("could not install: libtwo-dev", self.dev("run", status=1).stderr)
        self.assertEqual(self.calls("cmake"), [])

    def test_a_later_version_will_do_and_an_earlier_will_not(self) -> None:
        self.set("installed", "tidy-14")
        self.set("index")
        self.set("archive", "tidy-14", "tidy-18", "tidy-19")
        self.dev("install", "lint")
        self.assertEqual(self.calls(), ["apt-get update", "apt-get install tidy-18"])
        self.set("installed", "tidy-19")
        self.dev("install", "lint")
        self.assertEqual(self.calls(), [])

    def test_nothing_is_removed_to_make_room(self) -> None:
        self.set("installed")
        self.set("clashing", "libtwo-dev")
        self.assertIn("could not install: libtwo-dev", self.dev("install", "window", status=1).stderr)
        self.assertEqual(self.calls("removes"), [])

    def test_of_two_families_the_one_that_fits_is_taken(self) -> None:
        self.set("index", "new", "old")
        self.dev("install", "sound")
        self.assertEqual(self.calls(), ["apt-get install new"])
        self.set("clashing", "new")
        self.dev("install", "sound")
        self.assertEqual(self.calls(), ["apt-get install old"])
        self.set("installed", "old")
        self.dev("install", "sound")
        self.assertEqual(self.calls(), [])

    def test_sources_are_fetched_once_without_root_from_a_suite_that_has_them(self) -> None:
        self.set("user", "1000")
        self.set("archive", "zip/stable")
        self.assertIn("npm", self.dev("web", "--build", status=1).stderr)  # the next step, which this machine lacks
        self.assertEqual(self.calls(), ["apt-get update", "apt-get source zip", "apt-get source zip/stable"])
        self.assertEqual([path.name for path in (self.project / "build" / "sources").iterdir()], ["zip"])
        self.dev("web", "--build", status=1)
        self.assertEqual(self.calls(), [])

    def test_without_apt_it_says_where_to_unpack_each_source(self) -> None:
        (self.bin / "apt-get").unlink()
        report = self.dev("web", "--build", status=1).stderr
        self.assertRegex(report, r"a library's source +as .*/a project/build/sources/zip\n")

    def test_lint_says_how_to_get_ruff(self) -> None:
        self.assertIn("this needs ruff. Put it on the PATH, or micromamba", self.dev("lint", "python", status=1).stderr)

    def test_without_apt_it_lists_the_libraries_until_they_are_found(self) -> None:
        (self.bin / "apt-get").unlink()
        self.set("failing", "cmake --preset")
        report = self.dev("run", status=1).stderr
        self.assertRegex(report, r"(?s)the second library +\(in Debian: libtwo-dev\).*cmake chatter")
        self.set("failing")
        self.assertIn("the second library", self.dev("run", status=TALUS_STATUS).stderr)
        self.assertNotIn("the second library", self.dev("run", status=TALUS_STATUS).stderr)

    def test_run_recovers_after_the_tests_could_not_be_configured(self) -> None:
        self.dev("run", status=TALUS_STATUS)
        self.set("failing", "cmake --preset")
        self.dev("test", status=1)
        self.set("failing")
        self.dev("run", status=TALUS_STATUS)
        self.assertEqual(self.calls("TALUS_TESTS"), ["cmake --preset release -DTALUS_TESTS=OFF"])

    def test_test_sets_up_builds_and_runs_ctest(self) -> None:
        self.set("installed")
        self.dev("test")
        install, configure, build, ctest = self.calls()
        self.assertEqual(install, "apt-get install g++ libone-dev libtwo-dev libtest-dev")
        self.assertEqual([configure, build], ["cmake --preset release", "cmake --build --preset release"])
        self.assertRegex(ctest, r"^ctest --preset release --parallel \d+$")

    def test_test_passes_on_a_preset_options_and_failure(self) -> None:
        self.set("installed")
        self.set("failing", "ctest --preset")
        self.dev("test", "headless", "-L", "engine", status=1)
        self.assertEqual(self.calls("apt-get"), ["apt-get install g++ libone-dev libtest-dev"])
        self.assertRegex(self.calls()[-1], r"^ctest --preset headless --parallel \d+ -L engine$")

    def test_a_mistyped_word_is_refused_before_anything_is_installed(self) -> None:
        self.set("installed")
        for arguments in (["tset"], ["test", "sanitiser"], ["install", "run", "windows"]):
            self.assertIn(f"named '{arguments[-1]}'", self.dev(*arguments, status=2).stderr)
            self.assertEqual(self.calls(), [])


if __name__ == "__main__":
    unittest.main()
