"""The rules of the building task, for any number of worlds at once. They need no Gymnasium."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from talus._batch import Batch
from talus._materials import AIR
from talus._shapes import Line, Rect

SIDE = 64
STROKES = 4  # the steps of an episode
TICKS = 120  # in a step
STONE_COST = 1 / 2000  # of a cell

# What an observation's cells are.
EMPTY, FIXED, BUILT, LOAD = range(4)

_HOPPER_ROWS, _HOPPER_REACH, _HOLE_REACH = 12, 9, 1  # a reach is the cells to each side of the middle
_CUP_ROWS, _CUP_REACH = 12, 10
_TOP, _BOTTOM = 16, 48  # the rows that a stroke's ends may have
_LEAST_APART, _MOST_APART = 14, 30  # the middles of the hopper and the cup


def _draw(streams: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """The next number of each stream, by SplitMix64. NumPy's generators would need a loop over the worlds."""
    streams += np.uint64(0x9E3779B97F4A7C15)
    mixed = (streams ^ streams >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return mixed ^ mixed >> np.uint64(31)


class Chutes:
    """Each world has a hopper that empties, and a cup that is not under it."""

    def __init__(self, count: int, material: str, threads: int | None) -> None:
        self.batch = Batch(count, SIDE, SIDE, threads=threads)
        materials = self.batch.materials
        self._load, self._fixed, self._stone = materials[material], materials["Glass"], materials["Stone"]
        if self._load.phase not in ("liquid", "powder"):
            raise ValueError(f"material must be a liquid or a powder, and {self._load} is a {self._load.phase}")
        self._kinds = np.full(256, LOAD, np.uint8)
        self._kinds[[AIR, self._fixed, self._stone]] = EMPTY, FIXED, BUILT
        self.streams = np.zeros(count, np.uint64)
        """Each decides all the episodes of its world."""
        self.steps = np.zeros(count, np.int64)
        self.caught = np.zeros(count)
        """The share of the load that is in the cup."""
        self._cups = np.zeros(count, np.int64)
        self._loads = np.ones(count, np.int64)

    def reset(self, which: NDArray[np.bool_]) -> None:
        streams = self.streams[which]
        seeds = _draw(streams)

        def between(least: Any, most: Any) -> NDArray[np.int64]:
            drawn: NDArray[np.int64] = least + (_draw(streams) >> np.uint64(1)).astype(np.int64) % (most - least + 1)
            return drawn

        apart = between(_LEAST_APART, _MOST_APART)
        left = between(_CUP_REACH, SIDE - 1 - _CUP_REACH - apart)
        rightwards = between(0, 1)
        hoppers, cups = left + apart * (1 - rightwards), left + apart * rightwards
        self.streams[which] = streams

        rows, columns = np.arange(SIDE, dtype=np.int8)[:, None], np.arange(SIDE, dtype=np.int8)
        from_hopper, from_cup = (
            np.abs(columns - middles.astype(np.int8)[:, None, None]) for middles in (hoppers, cups)
        )
        inside = np.minimum(_HOPPER_REACH - 1, _HOLE_REACH + _HOPPER_ROWS - 1 - rows)
        in_hopper = (rows < _HOPPER_ROWS) & (from_hopper <= inside + 2)
        in_cup = (rows >= SIDE - _CUP_ROWS) & (from_cup <= _CUP_REACH)
        load = in_hopper & (from_hopper <= inside)
        ids = np.zeros(load.shape, np.uint8)
        ids[in_hopper | (in_cup & ((from_cup == _CUP_REACH) | (rows == SIDE - 1)))] = self._fixed
        ids[load] = self._load

        self.batch.reset(which, seeds)
        self.batch.set_cells(ids, which=which)
        self._cups[which] = cups
        self._loads[which] = load.sum(axis=(1, 2))
        self.steps[which] = self.caught[which] = 0

    def step(self, actions: ArrayLike, which: NDArray[np.bool_]) -> NDArray[np.float64]:
        """Returns every world's reward."""
        strokes = np.asarray(actions, np.float64)
        if strokes.shape != (len(self.batch), 4) or not np.isfinite(strokes).all():
            raise ValueError(f"an action must be 4 finite numbers for each of {len(self.batch)} worlds")
        shares = (np.clip(strokes[which], -1, 1) + 1) / 2
        x0, y0, x1, y1 = np.rint(shares * ([SIDE - 1, _BOTTOM - _TOP] * 2) + [0, _TOP] * 2).astype(np.int32).T
        drawn = which.copy()
        drawn[which] = long = (x0 != x1) | (y0 != y1)

        stone = self.batch.count(self._stone, which=which)
        self.batch.paint(self._stone, Line(x0[long], y0[long], x1[long], y1[long], 1), which=drawn, over=AIR)
        cost = (self.batch.count(self._stone, which=which) - stone) * STONE_COST
        self.batch.step(TICKS, which=which)
        cup = Rect(self._cups[which] - _CUP_REACH, SIDE - _CUP_ROWS, 2 * _CUP_REACH + 1, _CUP_ROWS)
        caught = self.batch.count(self._load, cup, which=which) / self._loads[which]

        rewards = np.zeros(len(self.batch))
        rewards[which] = caught - self.caught[which] - cost
        self.caught[which] = caught
        self.steps[which] += 1
        return rewards

    def observe(self) -> NDArray[np.uint8]:
        return self._kinds[self.batch.observe()]

    def render(self, index: int) -> NDArray[np.uint8]:
        return np.asarray(self.batch[index].picture(4))
