"""Moves a selection, keeps it as a stamp and resizes the world, in the real window. Usage: building_test.py TALUS"""

import json
import sys
import tempfile
import unittest
from pathlib import Path

from driver import Player, Screen

TALUS = str(Path(sys.argv.pop(1)).resolve())


class BuildingTest(unittest.TestCase):
    def test_a_selection_is_moved_turned_and_stamped_in_a_larger_world(self) -> None:
        home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        (home / "bar.json").write_text(
            json.dumps({"shapes": [{"material": "Gold", "rectangle": [[50, 60], [70, 70]]}]})
        )
        screen = Screen(1100, 700)
        self.addCleanup(screen.close)
        player = Player(TALUS, screen, home, "bar.json", "--width", "100", "--height", "100", "--cpu")
        self.addCleanup(player.kill)

        player.press("s")
        player.drag(player.cell(50, 60), player.cell(69, 69))
        player.expect("piece", "20 × 10")
        player.drag(player.cell(60, 65), player.cell(80, 35))
        player.click("Turn right")
        player.expect("piece", "10 × 20")
        player.click("Place")
        player.move(player.cell(80, 27))
        player.find("readout", lambda text: text.startswith("Gold"))

        player.click("Save as stamp")
        player.fill_in("Name", "Ingot")
        player.press("Return")
        player.expect_no("Name")
        player.press("shift+n")
        player.fill_in("Width", "200")
        player.click("Resize")
        player.expect_no("Width")
        player.press("shift+o")
        player.click("Ingot")
        player.expect("piece", "10 × 20")
        player.move(player.cell(180, 80), "click", 1)
        player.expect("cells", "400")

        player.press("shift+o")
        player.click("Delete: Ingot")
        player.click("Delete")
        player.expect_no("Ingot")
        self.assertEqual(list((home / "state/talus/stamps").iterdir()), [])


if __name__ == "__main__":
    unittest.main()
