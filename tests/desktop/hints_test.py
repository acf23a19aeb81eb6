"""A new player's first minute in the real window. Usage: hints_test.py TALUS [TEST]..."""

import sys
import tempfile
import unittest
from pathlib import Path

from driver import Player, Screen

TALUS = str(Path(sys.argv.pop(1)).resolve())


class HintsTest(unittest.TestCase):
    def test_they_lead_through_the_harbour_until_they_are_hidden(self) -> None:
        home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        screen = Screen(1100, 700)
        self.addCleanup(screen.close)
        player = Player(TALUS, screen, home, "--width", "320", "--height", "180", "--cpu")
        self.addCleanup(player.kill)
        player.press("space")
        player.expect("Scenarios", "Harbour")
        player.find("Hint", lambda text: "pour" in text)
        player.drag(player.cell(160, 60), player.cell(170, 60))
        player.find("Hint", lambda text: "another material" in text)
        player.press("2")
        player.find("Take Fire")

        player.click("Hide the hints")
        player.expect_no("Hint")
        player.click("Picture")
        player.click("Hints")
        player.find("Hint", lambda text: "pour" in text)


if __name__ == "__main__":
    unittest.main()
