"""The areas that commands act on. (0, 0) is the top left cell, and y grows downwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from talus import _core
from talus._checks import WholePair, whole, whole_pair, wholes

Whole: TypeAlias = int | np.integer[Any] | NDArray[np.integer[Any]] | Sequence[int]
"""One number or, for a `Batch`, one for each world."""

_RECTANGLE, _STROKE, _SQUARE_STROKE, _POLYGON = range(4)


@dataclass(frozen=True)
class Rect:
    """A rectangle, from its top left cell."""

    x: Whole
    y: Whole
    width: Whole
    height: Whole


@dataclass(frozen=True)
class Disc:
    """A disc around a cell. With a radius of 0 it is that cell."""

    x: Whole
    y: Whole
    radius: Whole = 0


@dataclass(frozen=True)
class Line:
    """All that a round or square brush touches between two cells. With a radius of 0 it is one cell wide."""

    x0: Whole
    y0: Whole
    x1: Whole
    y1: Whole
    radius: Whole = 0
    square: bool = False


@dataclass(frozen=True)
class Polygon:
    """A polygon, filled by the even-odd rule. Corner (x, y) is the top left of that cell."""

    corners: Sequence[WholePair]


Shape: TypeAlias = Rect | Disc | Line | Polygon

WHOLE_WORLD = Rect(0, 0, 2**15, 2**15)


def _numbers(shape: object, number: Any) -> list[Any]:
    """Its kind, its radius, and the cells that it goes from and to, each through number(name, value)."""
    if isinstance(shape, Rect):
        x, y = number("x", shape.x), number("y", shape.y)
        width, height = number("width", shape.width), number("height", shape.height)
        if np.any((width < 0) | (height < 0)):
            raise ValueError("a rectangle's width and height cannot be negative")
        return [_RECTANGLE, 0, x, y, np.minimum(x + width, 2**31 - 1), np.minimum(y + height, 2**31 - 1)]
    if isinstance(shape, Disc):
        x, y = number("x", shape.x), number("y", shape.y)
        return [_STROKE, number("radius", shape.radius), x, y, x, y]
    if isinstance(shape, Line):
        fields = (number(name, getattr(shape, name)) for name in ("radius", "x0", "y0", "x1", "y1"))
        return [_SQUARE_STROKE if shape.square else _STROKE, *fields]
    raise TypeError(f"a shape must be a talus.Rect, Disc, Line or, for one world, Polygon, not {shape!r}")


def native_shape(shape: Shape | None) -> _core.Shape:
    """None is the whole world."""
    if isinstance(shape, Polygon):
        return _core.Shape([_POLYGON, 0, 0, 0, 0, 0], [whole_pair("a corner", corner) for corner in shape.corners])
    return _core.Shape([*map(int, _numbers(WHOLE_WORLD if shape is None else shape, whole))], [])


def for_each(name: str, values: NDArray[Any], count: int) -> NDArray[Any]:
    """One value for each of so many worlds, from that or from one for all."""
    if values.shape not in ((), (count,)):
        raise ValueError(
            f"{name} must be one value, or one for each of the {count} worlds, not of shape {values.shape}"
        )
    return np.broadcast_to(values, count)


def native_shapes(shape: Shape | None, count: int) -> NDArray[np.int32]:
    """A row for each of so many worlds."""

    def number(name: str, values: Whole) -> NDArray[np.int64]:
        return for_each(name, wholes(name, values, np.int32), count).astype(np.int64)

    rows = np.empty((count, 6), np.int32)
    for column, values in enumerate(_numbers(WHOLE_WORLD if shape is None else shape, number)):
        rows[:, column] = values
    return rows
