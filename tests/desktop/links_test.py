"""Makes and opens links in the real window. Usage: links_test.py TALUS [TEST]..."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from driver import Player, Screen

TALUS = str(Path(sys.argv.pop(1)).resolve())


class LinksTest(unittest.TestCase):
    def test_a_link_opens_from_the_command_line_and_goes_round_the_clipboard(self) -> None:
        home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        (home / "wall.json").write_text('{"shapes": [{"material": "Stone", "rectangle": [[0, 80], [100, 100]]}]}')
        words = [TALUS, "run", home / "wall.json", "--width", "100", "--height", "100", "--ticks", "0", "--link"]
        link = subprocess.run(words, check=True, capture_output=True, text=True).stdout.strip()
        screen = Screen(1100, 700)
        self.addCleanup(screen.close)
        player = Player(TALUS, screen, home, link, "--cpu")
        self.addCleanup(player.kill)
        cells = player.find("cells", lambda text: "2" in text).value

        player.click("File")
        player.click("Share a link")
        player.fill_in("Page", "sand.example")
        player.find("Length", lambda text: "characters" in text)
        player.click("Copy")
        player.expect_no("Copy")
        player.press("c")
        player.changed("cells", cells)
        player.press("ctrl+shift+l")
        player.expect("cells", cells)


if __name__ == "__main__":
    unittest.main()
