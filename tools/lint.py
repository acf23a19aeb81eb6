"""The checks behind `./dev lint`, which first configures build/lint for them."""

import argparse
import hashlib
import json
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "lint"
WINDOWS_BUILD = ROOT / "build" / "lint-windows"
CODE_FOLDERS = ("src", "tests", "benchmarks", "examples")
# Before version 22, clang-tidy also searches the libraries' headers, which takes it three times as long.
OLDEST_VERSION = {"clang-format": 16, "clang-tidy": 22}
BATCH_SIZE = 64

PLATFORM_CODE = re.compile(
    r"#include <(sys/.*|linux/.*|csignal|(dirent|dlfcn|fcntl|malloc|poll|pthread|pwd|sched|signal|spawn|termios|unistd"
    r"|windows)\.h)>|\b(__linux__|__unix__|__APPLE__|__GLIBC__|_WIN32)\b"
)

# One target shows all of the kernels' code, but x86's baseline has no vectors that Highway can use.
ONE_VECTOR_TARGET = ["-DHWY_COMPILE_ONLY_STATIC"] + ["-march=haswell", "-maes"] * (platform.machine() == "x86_64")

Job = TypeVar("Job")


@dataclass(frozen=True)
class Target:
    """Sources that are compiled with the same flags."""

    name: str
    compiler: str
    flags: tuple[str, ...]  # only those that decide what the code means: definitions, include paths, the standard


def succeeds(*command: str | Path) -> bool:
    """Runs a command, and shows its output only if it fails."""
    result = subprocess.run(command, cwd=ROOT, text=True, errors="replace", capture_output=True, check=False)
    if result.returncode != 0:
        print(f"{result.stdout}{result.stderr}{Path(command[0]).name} failed\n", end="", flush=True)
    return result.returncode == 0


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, text=True, stdout=subprocess.PIPE, check=True).stdout


def all_succeed(*commands: Sequence[str | Path]) -> bool:
    return all_pass(lambda command: succeeds(*command), commands)


def all_pass(check: Callable[[Job], bool], jobs: Iterable[Job]) -> bool:
    """Runs every job, also after one has failed."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with ThreadPoolExecutor(int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or cores or 1)) as pool:
        return all(list(pool.map(check, jobs)))


def clang_tool(name: str) -> str:
    """The oldest version that will do, since layout and findings drift from one version to the next."""
    oldest = OLDEST_VERSION[name]
    for candidate in [*(f"{name}-{version}" for version in range(oldest, oldest + 16)), name]:
        if shutil.which(candidate):
            version = re.search(r"version (\d+)", output_of(candidate, "--version"))
            if version and int(version[1]) >= oldest:
                return candidate
    sys.exit(f"lint: {name} {oldest} or later is needed")


def code_files(*endings: str) -> list[Path]:
    return sorted(path for folder in CODE_FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in endings)


def sources_by_target() -> dict[Target, list[Path]]:
    """A source that no target builds is an error."""
    unbuilt = set(code_files(".cpp"))
    targets: dict[Target, list[Path]] = defaultdict(list)
    native, windows = (json.loads((folder / "compile_commands.json").read_text()) for folder in (BUILD, WINDOWS_BUILD))
    for entry in [*native, *windows]:
        source = Path(entry["file"]).resolve()
        if source in unbuilt:
            unbuilt.remove(source)
            words = shlex.split(entry["command"])
            name = Path(words[words.index("-o") + 1].partition(".dir/")[0]).name
            joined = (word + after if word == "-isystem" else word for word, after in pairwise(words))
            flags = tuple(word for word in joined if word.startswith(("-D", "-I", "-isystem", "-std=")))
            targets[Target(name, words[0], flags)].append(source)
    if unbuilt:
        sys.exit("lint: no target of the lint preset builds " + ", ".join(map(str, sorted(unbuilt))))
    return targets


def write_unit(name: str, files: Sequence[Path]) -> Path:
    """A translation unit of several files, so that the headers they share are parsed once."""
    unit = BUILD / "units" / f"{name}.cpp"
    unit.parent.mkdir(exist_ok=True)
    unit.write_text("".join(f'#include "{file}"  // NOLINT(bugprone-suspicious-include)\n' for file in files))
    return unit


def batched_units() -> list[tuple[Path, Target]]:
    """The largest come first, so that no core is left working alone at the end."""
    batches = []
    for target, files in sources_by_target().items():
        # As in talus_layer, a source that Highway includes again for each vector target stands alone.
        alone = [file for file in files if "hwy/foreach_target.h" in file.read_text()]
        rest = [file for file in files if file not in alone]
        batches += [([file], target) for file in alone]
        batches += [(rest[first : first + BATCH_SIZE], target) for first in range(0, len(rest), BATCH_SIZE)]
    batches.sort(key=lambda batch: -sum(file.stat().st_size for file in batch[0]))
    return [(write_unit("-".join(files[0].relative_to(ROOT).parts), files), target) for files, target in batches]


def formatted_files() -> list[Path]:
    """The public headers are C, so they are laid out but not held to the rules for C++."""
    return [*code_files(".c", ".cpp", ".hpp", ".h"), *sorted((ROOT / "include").rglob("*.h*"))]


def check_format() -> bool:
    return succeeds(clang_tool("clang-format"), "--dry-run", "--Werror", *formatted_files())


def check_shell() -> bool:
    scripts = [ROOT / "dev", ROOT / ".ci" / "run", *(ROOT / "tools").rglob("*.sh"), *code_files(".sh")]
    return succeeds("shellcheck", "--external-sources", *scripts)


def check_platform() -> bool:
    """So that a port to another system has one folder to change."""
    found = [
        f"{file.relative_to(ROOT)}:{number}: {line.strip()}: this belongs in src/platform"
        for file in code_files(".cpp", ".hpp", ".h")
        if file.is_relative_to(ROOT / "src") and not file.is_relative_to(ROOT / "src" / "platform")
        for number, line in enumerate(file.read_text().splitlines(), 1)
        if PLATFORM_CODE.search(line)
    ]
    print(*found, sep="\n", end="\n" * bool(found))
    return not found


def check_python() -> bool:
    """Tests need no annotations, so mypy reads the rest."""
    files = [*sorted((ROOT / "tools").rglob("*.py")), *code_files(".py", ".pyi")]
    sources = [file for file in files if not file.is_relative_to(ROOT / "tests")]
    ruff: list[str | Path] = ["ruff", "check", "--no-cache", *files]
    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-version=3.11", f"--cache-dir={BUILD / 'mypy'}"]
    return all_succeed(ruff, [*mypy, *sources])


def check_web() -> bool:
    tools = ROOT / "web" / "node_modules" / ".bin"
    eslint = (tools / "eslint", "--max-warnings=0", "--config=web/eslint.config.mjs", "web")
    return all_succeed(eslint, *((tools / "tsc", "-p", project) for project in ("web", "web/offline")))


def check_tidy() -> bool:
    """A unit that has passed is skipped until the tool, its rules, the flags or a file that it reads changes."""
    tool = clang_tool("clang-tidy")
    rules = output_of(tool, "--version") + (ROOT / ".clang-tidy").read_text()
    ours = re.sub(r"[][.^$*+?(){}|\\]", r"\\\g<0>", str(ROOT)) + f"/({'|'.join(CODE_FOLDERS)})/"

    def passes(job: tuple[Path, Target]) -> bool:
        unit, target = job
        flags = (*target.flags, *ONE_VECTOR_TARGET)
        system = ["--target=x86_64-w64-mingw32"] * ("mingw" in target.compiler)
        command = (tool, "--quiet", f"--header-filter=^{ours}", str(unit), "--", *system, *flags)
        listing = subprocess.run([target.compiler, "-M", *flags, unit], text=True, capture_output=True, check=False)
        if listing.returncode != 0:
            return succeeds(*command)
        digest = hashlib.sha256(repr((rules, command)).encode())
        for name in re.findall(r"(?:\\ |\S)+", listing.stdout.replace("\\\n", ""))[1:]:
            digest.update(Path(re.sub(r"\\([ #])", r"\1", name)).read_bytes())
        stamp = unit.with_suffix(".passed")
        if stamp.exists() and stamp.read_bytes() == digest.digest():
            return True
        passed = succeeds(*command)
        if passed:
            stamp.write_bytes(digest.digest())
        return passed

    return all_pass(passes, batched_units())


CHECKS = {
    "format": check_format,
    "shell": check_shell,
    "platform": check_platform,
    "python": check_python,
    "web": check_web,
    "tidy": check_tidy,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev lint")
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"{', '.join(CHECKS)}; all if none is given")
    parser.add_argument("--reformat", action="store_true", help="only lay out every C++ file, as ./dev format does")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.checks if name not in CHECKS]:
        parser.error(f"there is no check named '{unknown[0]}'; the checks are {', '.join(CHECKS)}")
    if arguments.reformat:
        return 0 if succeeds(clang_tool("clang-format"), "-i", *formatted_files()) else 1

    status = 0
    for name in arguments.checks or CHECKS:
        start = time.monotonic()
        passed = CHECKS[name]()
        print(f"lint {name}: {'passed' if passed else 'FAILED'} in {time.monotonic() - start:.0f} s", flush=True)
        status |= not passed
    return status


if __name__ == "__main__":
    sys.exit(main())
