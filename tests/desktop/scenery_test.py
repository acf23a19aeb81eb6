"""Writes a sign and opens an edge, in the real window. Usage: scenery_test.py TALUS"""

import json
import sys
import tempfile
import unittest
from pathlib import Path

from driver import Player, Screen

TALUS = str(Path(sys.argv.pop(1)).resolve())


class SceneryTest(unittest.TestCase):
    def test_a_new_sign_takes_the_keys_and_sand_leaves_by_an_open_edge(self) -> None:
        home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        bed = {"material": "Sand", "rectangle": [[0, 90], [100, 100]]}
        (home / "bed.json").write_text(json.dumps({"shapes": [bed]}))
        screen = Screen(1100, 700)
        self.addCleanup(screen.close)
        player = Player(TALUS, screen, home, "bed.json", "--width", "100", "--height", "100", "--cpu")
        self.addCleanup(player.kill)

        player.press("shift+k")
        player.move(player.cell(60, 60), "click", 1)
        player.expect("Words", "")
        player.xdotool("type", "clear")  # as keys of the world, these would empty it
        player.expect("Words", "clear")
        player.move(player.cell(90, 20), "click", 1)
        player.expect_no("Words")
        player.expect("cells", "1,000")

        player.press("shift+q")
        player.click("Open")  # the last, which is the bottom's
        player.click("Apply")
        player.expect("cells", "0")


if __name__ == "__main__":
    unittest.main()
