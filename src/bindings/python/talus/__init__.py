"""Falling sand, liquids, heat, air, bodies and particles, exactly the same on every machine.

    world = talus.World(320, 180)
    world.paint("Sand", talus.Disc(160, 40, 30))
    world.step(240)
    world.cells  # a NumPy array of material ids

`World` is one world, `Batch` is many at once, and `Puzzle` is the sand puzzle. Where Gymnasium is installed, importing
this package also registers the environments of `talus.envs`.
"""

import contextlib
import importlib
import itertools

from talus import _core
from talus._batch import Batch
from talus._checks import TalusWarning
from talus._core import FileError
from talus._materials import AIR, EDGE, Material, Materials
from talus._picture import Picture
from talus._puzzle import Puzzle
from talus._records import Air, Body, Cell, Event, Hit, Impact, Joint, Note
from talus._shapes import Disc, Line, Polygon, Rect, Shape
from talus._world import Snapshot, World

__all__ = [
    "AIR",
    "EDGE",
    "RULE_VERSION",
    "TICKS_PER_SECOND",
    "Air",
    "Batch",
    "Body",
    "Cell",
    "Disc",
    "Event",
    "FileError",
    "Hit",
    "Impact",
    "Joint",
    "Line",
    "Material",
    "Materials",
    "Note",
    "Picture",
    "Polygon",
    "Puzzle",
    "Rect",
    "Shape",
    "Snapshot",
    "TalusWarning",
    "World",
    "presets",
    "scenarios",
]

__version__: str = f"{_core.VERSION // 1_000_000}.{_core.VERSION // 1000 % 1000}.{_core.VERSION % 1000}"

RULE_VERSION: int = _core.RULE_VERSION
"""Under the same rule version, the same world and commands have the same future, bit for bit."""

TICKS_PER_SECOND: int = _core.TICKS_PER_SECOND


def scenarios() -> list[str]:
    """The names of the built-in scenarios, for `World(..., scenario=name)`."""
    return list(map(str, itertools.takewhile(bool, map(_core.scenario_name, itertools.count()))))


def presets() -> list[str]:
    """The names of the built-in particle presets, for `World.start_preset()`."""
    return list(map(str, itertools.takewhile(bool, map(_core.preset_name, itertools.count()))))


# So that pickles, which outlive versions, do not name the private modules.
for _kind in (Batch, Material, Materials, Picture, Puzzle, Snapshot, TalusWarning, World):
    _kind.__module__ = __name__

with contextlib.suppress(ImportError):  # Gymnasium is optional
    importlib.import_module("talus.envs")
