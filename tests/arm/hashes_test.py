"""Every shipped scenario and preset reaches the native program's hash on Arm.

usage: hashes_test.py NATIVE_PROGRAM EMULATOR... ARM_PROGRAM
"""

import json
import os
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor

NATIVE, ARM = sys.argv[1:2], sys.argv[2:]


def report_of(program, *words):
    return json.loads(subprocess.run([*program, *words, "--json"], stdout=subprocess.PIPE, check=True).stdout)


def hashes_of(start):
    words = ("run", *start, "--width", "320", "--height", "180", "--ticks", "240", "--threads", "2")
    return [report_of(program, *words)["hash"] for program in (NATIVE, ARM)]


class Hashes(unittest.TestCase):
    def test_every_scenario_and_preset_has_the_native_hash(self):
        listed = report_of(ARM, "list")
        self.assertEqual(listed, report_of(NATIVE, "list"))
        starts = [(f"--{kind}", item["name"]) for kind in ("scenario", "preset") for item in listed[f"{kind}s"]]
        self.assertGreater(len(starts), 50)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for start, (native, arm) in zip(starts, pool.map(hashes_of, starts), strict=True):
                with self.subTest(start):
                    self.assertEqual(arm, native)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
