"""What the tests of files and of devices share."""

from collections.abc import Iterable

import mido

# A ball shuttles between walls that play C4, and key 36 on channel 10. Each wall is struck about every 0.15 s, and a
# note lasts 0.2 s, so some note is always sounding.
SHUTTLE = """
[shuttle]
gravity = 0
spawn-mode = "off"
wall-chimes = true
ping-volume = 0
min-particles = 2
particle-size = 0.5
initial-speed = 800
width = 200
height = 100
walls = [
  { x1 = 0.3, y1 = 0, x2 = 0.3, y2 = 1, note = 0 },
  { x1 = 0.6, y1 = 0, x2 = 0.6, y2 = 1, note = 4, midi-note = 36, midi-channel = 10 },
]
emitters = [{ x = 0.45, y = 0.3, angle = 90, rate = 20, cap = 1 }]
"""


def sounding(messages: Iterable[mido.Message]) -> set[tuple[int, int]]:
    """The channels and keys that are left on. Fails if a note starts or ends twice."""
    held: set[tuple[int, int]] = set()
    for message in messages:
        if message.type in ("note_on", "note_off"):
            note = (message.channel, message.note)
            assert (note in held) == (message.type == "note_off"), f"{message} came twice"
            held ^= {note}
    return held
