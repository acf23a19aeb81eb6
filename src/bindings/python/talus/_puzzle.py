"""The sand puzzle."""

import os

import numpy as np
from numpy.typing import NDArray

from talus import _core
from talus._checks import Path, seed_of, whole
from talus._picture import Picture

_MOST_CONFIG = 1 << 20


class Puzzle:
    """The classic puzzle, with the rules and scores of `talus puzzle`.

    Pieces from a tray of three crumble to sand. Sand of one colour that joins both walls is cleared.
    """

    def __init__(self, seed: int = 1, *, config: Path | None = None) -> None:
        """`config` is a file of settings, as `talus puzzle --print-config` prints them."""
        settings = ""
        if config is not None:
            with open(config, encoding="utf-8-sig") as file:
                settings = file.read(_MOST_CONFIG + 1)
            if len(settings) > _MOST_CONFIG:
                raise _core.FileError(f"{os.fsdecode(config)}: it is too large for a file of settings")
        self.__setstate__(((seed_of(seed), settings, ascii(os.fsdecode(config or ""))[1:-1]), []))

    def drop(self, slot: int, column: int) -> int:
        """Drops a piece from the ceiling with its left side at a column, and lets the sand settle and clear.

        Returns the points won. Unless `allowed[slot, column]`, it raises `ValueError`.
        """
        points = self._native.drop(whole("slot", slot), whole("column", column))
        if points < 0:
            raise ValueError(
                "the game is over" if self.over else f"slot {slot} has no piece that fits at column {column}"
            )
        return points

    @property
    def board(self) -> NDArray[np.uint8]:
        """Each grain's colour, from 1 to `colors`, as [y, x]. 0 is empty."""
        return self._native.board()

    @property
    def tray(self) -> NDArray[np.uint8]:
        """Each piece's colour in its four squares, as [slot, y, x], of the shape (3, 4, 4)."""
        return self._native.tray()

    @property
    def allowed(self) -> NDArray[np.bool_]:
        """Which drops can be played, as [slot, column]."""
        return self._native.allowed().view(np.bool_)

    @property
    def colors(self) -> int:
        """How many colours are dealt."""
        return self._native.colors()

    @property
    def score(self) -> int:
        """A point for each grain cleared, and more in a cascade."""
        return self._native.result()[0]

    @property
    def cleared(self) -> int:
        """In grains."""
        return self._native.result()[1]

    @property
    def pieces(self) -> int:
        """How many have been dropped."""
        return self._native.result()[2]

    @property
    def over(self) -> bool:
        """Whether sand has come to rest on the danger line, or no piece has room."""
        return self._native.result()[3] != "unfinished"

    def replay(self) -> str:
        """The text of a replay file, which `talus puzzle FILE` shows or verifies."""
        return self._native.replay()

    def picture(self, scale: int = 1) -> Picture:
        """The board and the tray, with `scale` pixels along a grain."""
        scale = whole("scale", scale, 1, 64)
        return self._native.draw().repeat(scale, 0).repeat(scale, 1).view(Picture)

    def _repr_png_(self) -> bytes:
        return self.picture(2).png()

    def __repr__(self) -> str:
        return f"<talus.Puzzle seed {self._start[0]}, {self.pieces} pieces, score {self.score}>"

    # A game follows from its start and its drops.
    def __getstate__(self) -> tuple[tuple[int, str, str], list[list[int]]]:
        return self._start, self._native.drops()

    def __setstate__(self, state: tuple[tuple[int, str, str], list[list[int]]]) -> None:
        self._start, drops = state
        self._native = _core.Puzzle(*self._start)
        for slot, column in drops:
            self.drop(slot, column)
