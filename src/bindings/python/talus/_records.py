"""What a world tells of its cells, bodies and events.

Places are in cells, speeds in cells a second to the right and down, and angles in degrees clockwise. The formats
are those of the C API's structs, which never change.
"""

import struct
from typing import Any, Literal, NamedTuple

import numpy as np

from talus._materials import Material, Materials


class Cell(NamedTuple):
    """One cell."""

    material: Material | None
    """None under a wall, or in a scene's block."""
    life: int
    temperature: float
    """In degrees Celsius. Air's is always 20: see `World.air()`."""
    vx: float
    """Of a liquid with inertia, or what it carries."""
    vy: float


class Air(NamedTuple):
    """The air of a block of 4 × 4 cells."""

    vx: float
    vy: float
    pressure: float
    """In atmospheres above the open sky's."""
    temperature: float
    spent: float
    """The share that flames have used."""


class Hit(NamedTuple):
    """Where a ray met a cell."""

    material: Material
    x: int
    y: int
    fraction: float
    """Of the way along the ray."""
    normal: tuple[float, float]


class Body(NamedTuple):
    """A rigid body, as it was when asked for. Its place is that of its centre of mass."""

    id: int
    cell_count: int
    x: float
    y: float
    vx: float
    vy: float
    angle: float
    spin: float
    mass: float
    """A cell of Water has 1."""
    radius: float
    asleep: bool


class Joint(NamedTuple):
    """A hinge or a rope. A body of None is the world."""

    kind: Literal["hinge", "rope"]
    bodies: tuple[int | None, int | None]
    ends: tuple[tuple[float, float], tuple[float, float]]
    length: float
    motor_speed: float
    motor_torque: float


class Impact(NamedTuple):
    """A body struck something, or plunged into a liquid or a powder."""

    tick: int
    x: float
    y: float
    speed: float
    mass: float
    body: int
    other: int | None
    """The body that it struck."""
    material: Material | None
    struck: Material | None
    """None for the world's edge, or a wall."""
    broken: int
    """How many cells it turned to debris."""


class Event(NamedTuple):
    """Something that happened among the particles, or a blast. What its kind does not set is 0 or None.

    collision: the tick's hardest between two particles, with `speed`, and the `count` of all in that tick
    chime: a particle struck a wall, with `speed`, `wall` and `note`
    impact: the tick's hardest of a particle on cells, with `speed` and `material`
    blast: cells went off, with `radius`, and the `count` of grains thrown
    ring: particles bred too fast, and a ring that thins them out has started
    """

    kind: str
    tick: int
    x: float
    y: float
    speed: float
    radius: float
    count: int  # type: ignore[assignment]
    material: Material | None
    wall: int | None
    note: int | None


class Note(NamedTuple):
    """A part of a machine played its note."""

    tick: int
    x: float
    y: float
    material: Material | None
    note: int
    """A degree of the world's scale, from 0 to 10."""


PARTICLE = np.dtype(
    [
        *((name, np.float32) for name in ("x", "y", "vx", "vy", "radius")),
        ("id", np.uint32),
        ("color", np.uint8, 4),
        ("material", np.int32),
    ]
)

_EVENT_KINDS = ("collision", "chime", "impact", "blast", "ring")


def material_or_none(materials: Materials, index: int) -> Material | None:
    return materials[index] if index < len(materials) else None


def bodies_of(data: bytes) -> list[Body]:
    rows: Any = struct.iter_unpack("=2i8fi20x", data)
    return [Body._make([*fields, bool(asleep)]) for *fields, asleep in rows]


def joints_of(data: bytes) -> list[Joint]:
    return [
        Joint("rope" if kind else "hinge", (first or None, second or None), ((x0, y0), (x1, y1)), length, speed, torque)
        for kind, first, second, x0, y0, x1, y1, length, speed, torque in struct.iter_unpack("=3i7f24x", data)
    ]


def impacts_of(data: bytes, materials: Materials) -> list[Impact]:
    return [
        Impact._make([*fields, other or None, *(material_or_none(materials, it) for it in (own, struck)), broken])
        for *fields, other, own, struck, broken in struct.iter_unpack("=Q4f5i20x", data)
    ]


def events_of(data: bytes, materials: Materials) -> list[Event]:
    events = []
    for tick, number, x, y, speed, radius, count, index, wall, note in struct.iter_unpack("=Qi4f2iIi20x", data):
        kind = _EVENT_KINDS[number]
        material = material_or_none(materials, index) if kind == "impact" else None
        chime = (wall, note) if kind == "chime" else (None, None)
        events.append(Event(kind, tick, x, y, speed, radius, count, material, *chime))
    return events


def notes_of(data: bytes, materials: Materials) -> list[Note]:
    return [
        Note(tick, x, y, material_or_none(materials, index), note)
        for tick, x, y, index, note in struct.iter_unpack("=Q2fi4xi36x", data)
    ]
