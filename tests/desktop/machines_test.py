"""Works a machine and the palette's card in the real window. Usage: machines_test.py TALUS [TEST]..."""

import json
import sys
import tempfile
import unittest
from pathlib import Path

from driver import Player, Screen

TALUS = str(Path(sys.argv.pop(1)).resolve())
PARTS = [("Battery", 10, 30), ("Switch", 30, 50), ("Lamp", 50, 70)]


class MachinesTest(unittest.TestCase):
    def test_a_click_lights_a_lamp_and_a_card_leads_from_one_material_to_another(self) -> None:
        home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        shapes = [{"material": name, "rectangle": [[left, 80], [right, 100]]} for name, left, right in PARTS]
        (home / "torch.json").write_text(json.dumps({"shapes": shapes}))
        screen = Screen(1100, 700)
        self.addCleanup(screen.close)
        player = Player(TALUS, screen, home, "torch.json", "--width", "100", "--height", "100", "--cpu")
        self.addCleanup(player.kill)

        def expect_lamp(state: str) -> None:
            player.move(player.cell(60, 90))
            player.find("readout", lambda text: text.startswith(f"Lamp · {state}"))

        expect_lamp("dead")
        cells = player.value("cells")
        player.move(player.cell(40, 81))
        player.expect("cursor", "hand")
        player.move(player.cell(40, 81), "click", 1)
        expect_lamp("live")
        player.expect("cells", cells)
        player.press("ctrl+z")
        expect_lamp("dead")

        player.click("Go to Life")
        player.move(player.find("Fish", lambda _: player.value("Go to Life") == "on").point())
        player.expect("tooltip", "Fish")
        player.click("Fish")
        player.click("About the material")
        player.expect("card", "Fish")
        player.click("Pick Water")
        player.expect("card", "Water")
        player.expect("Water", "on")
        player.fill_in("Search", "bulb")
        player.press("Return")
        player.expect("card", "Lamp")
        player.click("Close the card")
        player.expect_no("card")


if __name__ == "__main__":
    unittest.main()
