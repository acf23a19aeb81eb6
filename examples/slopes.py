#!/usr/bin/python3
"""Pours a heap of each powder, reads the grid as a NumPy array, and measures the heap's slope.

Usage: slopes.py [PATH/TO/libtalus.so]
"""

import ctypes
import sys
from ctypes import POINTER, byref, c_bool, c_char, c_char_p, c_int32, c_size_t, c_uint8, c_uint64, c_void_p
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

AIR = 0
EDGE = 255  # in World.set_cells(), it leaves a cell as it is


class Error(ctypes.Structure):
    """TalusError, from talus/base.h."""

    _fields_ = (("code", c_int32), ("message", c_char * 1020))


class WorldDef(ctypes.Structure):
    """TalusWorldDef, from talus/world.h. `size` tells any later library which members this copy has."""

    _fields_ = (
        ("size", c_size_t),
        ("scenario", c_char_p),
        ("source_path", c_char_p),
        ("source_bytes", c_void_p),
        ("source_byte_count", c_size_t),
        ("materials", c_void_p),
        ("run_jobs", c_void_p),
        ("jobs_context", c_void_p),
        ("threads", c_int32),
        ("width", c_int32),
        ("height", c_int32),
        ("reserved", c_int32),
        ("seed", c_uint64),
    )


def load_library(path: str) -> ctypes.CDLL:
    """Declares the functions that are used here, without which ctypes would cut pointers to 32 bits."""
    library = ctypes.CDLL(path)
    for name, result, *arguments in (
        ("world_create", c_void_p, POINTER(WorldDef), POINTER(Error)),
        ("world_destroy", None, c_void_p),
        ("world_step", c_bool, c_void_p, c_int32, POINTER(Error)),
        ("world_cells", POINTER(c_uint8), c_void_p, POINTER(c_size_t)),
        ("world_set_cells", c_bool, c_void_p, POINTER(c_int32), c_char_p, POINTER(Error)),
        ("world_materials", c_void_p, c_void_p),
        ("materials_find", c_int32, c_void_p, c_char_p, POINTER(Error)),
    ):
        function = getattr(library, f"talus_{name}")
        function.restype, function.argtypes = result, arguments
    return library


def call(function: Any, *arguments: object) -> Any:
    """Calls a function that can fail, and raises its message if it does."""
    error = Error()
    result = function(*arguments, byref(error))
    if error.code != 0:
        raise RuntimeError(error.message.decode(errors="replace"))
    return result


class World:
    """`cells[y, x]` is the world's own memory, not a copy: it follows every step, until the `with` block ends."""

    def __init__(self, library: ctypes.CDLL, width: int, height: int) -> None:
        definition = WorldDef(size=ctypes.sizeof(WorldDef), threads=1, width=width, height=height, seed=1)
        self._library = library
        self._handle: int = call(library.talus_world_create, byref(definition))
        stride = c_size_t()
        first = library.talus_world_cells(self._handle, byref(stride))
        self.cells: NDArray[np.uint8] = np.ctypeslib.as_array(first, (height, stride.value))[:, :width]
        self.cells.flags.writeable = False  # a write would not wake the cells around it

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        del self.cells
        self._library.talus_world_destroy(self._handle)

    def material(self, name: str) -> int:
        materials = self._library.talus_world_materials(self._handle)
        return int(call(self._library.talus_materials_find, materials, name.encode()))

    def set_cells(self, x: int, y: int, ids: NDArray[np.uint8]) -> None:
        height, width = ids.shape
        area = (c_int32 * 4)(x, y, width, height)
        call(self._library.talus_world_set_cells, self._handle, area, ids.astype(np.uint8).tobytes())

    def step(self, ticks: int) -> None:
        call(self._library.talus_world_step, self._handle, ticks)


def slope_of(library: ctypes.CDLL, powder: str) -> float:
    """The angle of the heap's sides, in degrees."""
    with World(library, width=400, height=200) as world:
        y, x = np.ogrid[-45:46, -45:46]
        ball = np.where(x * x + y * y <= 45 * 45, world.material(powder), EDGE).astype(np.uint8)
        world.set_cells(155, 0, ball)
        world.step(2400)
        heights = np.count_nonzero(world.cells != AIR, axis=0)
    # A line through both flanks, without the rounded top and the foot.
    flanks = np.flatnonzero((heights > heights.max() * 0.2) & (heights < heights.max() * 0.8))
    gradient = np.polyfit(np.abs(flanks - 200), heights[flanks], 1)[0]
    return float(np.degrees(np.arctan(-gradient)))


def main() -> None:
    library = load_library(sys.argv[1] if len(sys.argv) > 1 else "libtalus.so.0")
    for powder in ("Sand", "Gravel", "Salt", "Gold Dust"):
        print(f"{powder:<10} {slope_of(library, powder):.0f} degrees")


if __name__ == "__main__":
    main()
