"""Many worlds at once."""

import math
import operator
from collections.abc import Iterator
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from talus import _core
from talus._checks import seed_of, threads_of, ticks_of, whole, wholes
from talus._materials import AnyMaterial, Materials
from talus._picture import Picture, fitting_scale
from talus._shapes import Shape, for_each, native_shapes
from talus._world import SomeMaterials, World, percent_of

Which: TypeAlias = ArrayLike | slice | None
"""Some of a batch's worlds: a mask of booleans, indices, a slice, or None for all."""

_MOST_SHOWN = 24


class Batch:
    """Worlds of one size and one set of materials, which step on all cores with no Python in the loop.

    Each is bit for bit what a lone `World` with its seed and commands would be. Wherever a command takes a number,
    a shape's included, it also takes an array with one for each world:

        batch = talus.Batch(1000, 64, 64)
        batch.paint("Sand", talus.Disc(rng.integers(64, size=1000), 8, 4))
        cells = batch.step(4)  # of shape (1000, 64, 64)

    `which` limits a method to some worlds. Its arrays, and what it returns, then have a row for each of those.
    """

    def __init__(
        self,
        count: int,
        width: int,
        height: int,
        seed: int | ArrayLike = 1,
        *,
        scenario: str | None = None,
        materials: Materials | None = None,
        threads: int | None = None,
    ) -> None:
        """World i starts as `World(width, height, seed + i, ...)` does, or with the i-th of an array of seeds."""
        model = World(width, height, scenario=scenario, materials=materials, threads=1)
        self._start(model, scenario, count, seed, threads)

    @classmethod
    def from_world(cls, world: World, count: int, seed: int | ArrayLike = 1, *, threads: int | None = None) -> Self:
        """World i starts as `world.copy(seed + i)` does now, and a reset takes it back there."""
        batch = cls.__new__(cls)
        batch._start(_checked(world).copy(), None, count, seed, threads)
        return batch

    def _start(
        self, model: World, scenario: str | None, count: int, seed: int | ArrayLike, threads: int | None
    ) -> None:
        self._model = model
        self._scenario = scenario
        self._threads = threads
        self._plane = model.height, model.width
        self._native = _core.Batch(model._native, scenario, whole("count", count, 1), threads_of(threads))
        self._all = np.arange(count, dtype=np.int64)
        self.reset(seed=seed)

    def _indices(self, which: Which) -> NDArray[np.int64]:
        if which is None:
            return self._all
        chosen: Any = which if isinstance(which, slice) else np.atleast_1d(which)
        if not isinstance(chosen, slice) and chosen.size == 0:
            return self._all[:0]
        indices: NDArray[np.int64] = np.ascontiguousarray(self._all[chosen])
        if indices.ndim != 1:
            raise ValueError(f"which must have one dimension, not {indices.ndim}")
        return indices

    # ---- Time ----

    def step(self, ticks: int = 1, *, which: Which = None, out: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        """Goes on by so many ticks, and returns the cells as `observe()` does.

        Ctrl+C leaves each world whole, but some further on than others: `ticks` tells.
        """
        indices = self._indices(which)
        cells = self._planes(len(indices), out)
        self._native.step(indices, ticks_of(ticks), cells)
        return cells

    def reset(self, which: Which = None, seed: int | ArrayLike | None = None) -> None:
        """Starts worlds afresh. World i takes `seed + i`, its own of an array of seeds, or with None the one it had."""
        indices = self._indices(which)
        if seed is None:
            seeds = self._native.seeds(indices)
        elif np.ndim(seed) == 0:
            seeds = np.add(indices.astype(np.uint64), np.uint64(seed_of(seed)))
        else:
            # NumPy would make floats of a list in which some seeds pass 2**63.
            given: Any = seed
            if not isinstance(given, np.ndarray):
                given = np.array([*map(seed_of, given)], np.uint64)
            seeds = _rows("seed", wholes("seed", given, np.uint64), indices)
        self._native.reset(indices, seeds)

    # ---- Commands ----

    def paint(
        self,
        material: AnyMaterial | ArrayLike,
        shape: Shape | None = None,
        *,
        which: Which = None,
        over: SomeMaterials | None = None,
        coverage: float = 1,
    ) -> None:
        """As `World.paint()`. `material` may be an array of ids, or a list of names."""
        indices = self._indices(which)
        materials: Any = material
        if np.ndim(materials) == 0:
            ids = np.array(self.materials._id(materials), np.int32)
        elif isinstance(materials, np.ndarray) and materials.dtype.kind != "U":
            ids = wholes("material", materials, np.int32)
        else:
            ids = np.array([self.materials._id(one) for one in materials], np.int32)
        only = None if over is None else self.materials._filter(over)
        shapes = native_shapes(shape, len(indices))
        self._native.paint(indices, shapes, _rows("material", ids, indices), only, percent_of(coverage))

    def set_cells(self, ids: ArrayLike, x: int = 0, y: int = 0, *, which: Which = None) -> None:
        """As `World.set_cells()`, with ids of the shape (worlds, height, width), or (height, width) for all alike."""
        indices = self._indices(which)
        array = wholes("material ids", ids, np.uint8)
        if array.ndim < 2 or array.shape[:-2] not in ((), (len(indices),)):
            raise ValueError(f"material ids must have the shape ({len(indices)}, height, width), not {array.shape}")
        self._native.set_cells(indices, array[None] if array.ndim == 2 else array, whole("x", x), whole("y", y))

    def warm(self, degrees: ArrayLike, shape: Shape | None = None, *, which: Which = None) -> None:
        """As `World.warm()`."""
        indices = self._indices(which)
        steps = np.asarray(degrees)
        if steps.dtype.kind == "f" and np.all(np.abs(steps) < 2**62):
            steps = np.rint(steps).astype(np.int64)
        rows = _rows("degrees", wholes("degrees", steps, np.int32), indices)
        self._native.warm(indices, native_shapes(shape, len(indices)), rows)

    def stir(self, velocity: ArrayLike, shape: Shape | None = None, *, which: Which = None) -> None:
        """As `World.stir()`, with one velocity or an array of the shape (worlds, 2)."""
        self._push(velocity, shape, which, air=False)

    def blow(self, velocity: ArrayLike, shape: Shape | None = None, *, which: Which = None) -> None:
        """As `World.blow()`, with one velocity or an array of the shape (worlds, 2)."""
        self._push(velocity, shape, which, air=True)

    def _push(self, velocity: ArrayLike, shape: Shape | None, which: Which, *, air: bool) -> None:
        indices = self._indices(which)
        given, wanted = np.asarray(velocity, np.float32), (len(indices), 2)
        if given.shape not in ((2,), wanted):
            raise ValueError(f"velocity must have the shape (2,) or {wanted}, not {given.shape}")
        self._native.push(indices, native_shapes(shape, len(indices)), np.broadcast_to(given, wanted).copy(), air)

    # ---- Questions ----

    def observe(self, which: Which = None, *, out: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        """Each cell's material id, as [world, y, x]: in a new array, or in `out`."""
        return self.step(0, which=which, out=out)

    def _planes(self, count: int, out: NDArray[np.uint8] | None) -> NDArray[np.uint8]:
        shape = count, *self._plane
        if out is None:
            return np.empty(shape, np.uint8)
        if not (isinstance(out, np.ndarray) and out.shape == shape and out.dtype == np.uint8 and out.flags.carray):
            raise ValueError(f"out must be a contiguous, writable array of uint8 with the shape {shape}")
        return out

    @property
    def cells(self) -> NDArray[np.uint8]:
        """As `observe()`, but read-only."""
        cells = self.observe()
        cells.flags.writeable = False
        return cells

    @property
    def temperatures(self) -> NDArray[np.float32]:
        """In degrees Celsius, as [world, y, x]."""
        degrees = np.empty((len(self), *self._plane), np.float32)
        self._native.temperatures(self._all, degrees)
        return degrees

    def count(
        self, materials: SomeMaterials | None = None, shape: Shape | None = None, *, which: Which = None
    ) -> NDArray[np.int64]:
        """As `World.count()`, for each world."""
        indices = self._indices(which)
        shapes = None if shape is None else native_shapes(shape, len(indices))
        return self._native.count(indices, shapes, self.materials._filter(materials))

    @property
    def hashes(self) -> NDArray[np.uint64]:
        """Each world's `hash`."""
        return self._native.hashes(self._all)

    @property
    def ticks(self) -> NDArray[np.int64]:
        """Each world's `tick`."""
        return self._native.ticks(self._all).astype(np.int64)

    @property
    def seeds(self) -> NDArray[np.uint64]:
        """Each world's `seed`."""
        return self._native.seeds(self._all)

    @property
    def at_rest(self) -> NDArray[np.bool_]:
        """Whether each world is at rest. One that is costs next to nothing to step."""
        return self._native.at_rest(self._all).astype(np.bool_)

    @property
    def width(self) -> int:
        """Of every world, in cells."""
        return self._plane[1]

    @property
    def height(self) -> int:
        """Of every world, in cells."""
        return self._plane[0]

    @property
    def materials(self) -> Materials:
        """Those of every world."""
        return self._model.materials

    # ---- Single worlds ----

    def __len__(self) -> int:
        return len(self._all)

    def _index(self, index: int) -> int:
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"there is no world {index} in a batch of {len(self)}")
        return operator.index(index) % len(self)

    def __getitem__(self, index: int) -> World:
        """A copy of one world. To change that in the batch, assign the copy back."""
        native = self._native.copy_out(self._index(index), threads_of(self._threads))
        return World.__new__(World)._adopt(native, self._threads, self.materials)

    def __setitem__(self, index: int, world: World) -> None:
        """Puts in a copy of a world, which must have the batch's size and materials."""
        self._native.copy_in(self._index(index), _checked(world)._native)

    def __iter__(self) -> Iterator[World]:
        return map(self.__getitem__, range(len(self)))

    def __getstate__(self) -> tuple[World, str | None, int | None, list[bytes]]:
        return self._model, self._scenario, self._threads, [world.to_bytes() for world in self]

    def __setstate__(self, state: tuple[World, str | None, int | None, list[bytes]]) -> None:
        model, scenario, threads, files = state
        self._start(model, scenario, len(files), 1, threads)
        for index, file in enumerate(files):
            self[index] = World.from_bytes(file)

    def __repr__(self) -> str:
        return f"<talus.Batch of {len(self)} worlds of {self.width} × {self.height}>"

    def picture(self, scale: float = 1, *, which: Which = None, columns: int | None = None) -> Picture:
        """Worlds side by side, in rows."""
        tiles = [self[index].picture(scale) for index in self._indices(which)]
        if not tiles:
            raise ValueError("which chooses no world")
        across = math.ceil(math.sqrt(len(tiles))) if columns is None else whole("columns", columns, 1)
        height, width = (side + 2 for side in tiles[0].shape[:2])
        sheet = np.zeros((math.ceil(len(tiles) / across) * height, across * width, 3), np.uint8)
        for place, tile in enumerate(tiles):
            top, left = place // across * height, place % across * width
            sheet[top + 1 : top + height - 1, left + 1 : left + width - 1] = tile
        return sheet.view(Picture)

    def _repr_png_(self) -> bytes:
        scale = fitting_scale(self.width, self.height, 128)
        return self.picture(scale, which=slice(_MOST_SHOWN), columns=min(len(self), 6)).png()


def _rows(name: str, values: NDArray[Any], indices: NDArray[np.int64]) -> NDArray[Any]:
    return for_each(name, values, len(indices)).copy()


def _checked(world: World) -> World:
    if not isinstance(world, World):
        raise TypeError(f"expected a talus.World, not {world!r}")
    return world
