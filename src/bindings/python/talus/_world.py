"""One world."""

import os
from collections.abc import Iterable
from typing import Any, Literal, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from talus import _core, _records
from talus._checks import (
    Pair,
    Path,
    WholePair,
    choice,
    file_source,
    pair,
    path_bytes,
    real,
    seed_of,
    text,
    threads_of,
    ticks_of,
    warn,
    whole,
    whole_pair,
    wholes,
)
from talus._materials import AIR, AnyMaterial, Materials, native_materials
from talus._picture import Picture, fitting_scale
from talus._records import Air, Body, Cell, Event, Hit, Impact, Joint, Note
from talus._shapes import Rect, Shape, native_shape

SomeMaterials: TypeAlias = AnyMaterial | Iterable[AnyMaterial]
Edge: TypeAlias = Literal["wall", "open", "loop"]

_EDGES: tuple[Edge, ...] = ("wall", "open", "loop")
_FORMATS = (".talus", ".json", ".png")
_VIEWS = {None: 0, "heat": 1, "flow": 8, "pressure": 16}
_FLAT, _LEGEND = 2, 32


def percent_of(coverage: float) -> int:
    if not 0 <= real("coverage", coverage) <= 1:
        raise ValueError(f"coverage must be from 0 to 1, not {coverage}")
    return round(coverage * 100)


class Snapshot:
    """A world's whole state, packed in memory by `World.snapshot()`. It never changes, and may outlive its world."""

    def __init__(self, world: "World") -> None:
        self._native = world._native.snapshot()

    def __reduce__(self) -> tuple[Any, ...]:
        world = World(1, 1)
        world.restore(self)
        return Snapshot, (world,)


class World:
    """A grid of materials with its heat, air, bodies and particles.

    Its next state is a pure function of this one and the commands, on every machine. (0, 0) is the top left cell, and y
    grows downwards. Arguments are given as x, y, and arrays are indexed as [y, x]. A shape of None is the whole world.
    Speeds are in cells a second, and 240 ticks make a second.

    Every method lets go of the GIL. Threads that share a world take turns.
    """

    __slots__ = ("__weakref__", "_cells", "_materials", "_native", "_threads")

    def __init__(
        self,
        width: int,
        height: int,
        seed: int = 1,
        *,
        scenario: str | None = None,
        materials: Materials | None = None,
        threads: int | None = None,
    ) -> None:
        """An empty world, or one of `talus.scenarios()`.

        `seed` decides every roll of the dice. `materials` are the shipped ones unless given. `threads` is the most
        that may step it, all cores by default; it never changes the result.
        """
        self._create(
            width, height, seed, None if scenario is None else text("scenario", scenario), None, materials, threads
        )
        warn(self._native.warnings())

    def _create(
        self,
        width: int,
        height: int,
        seed: int,
        scenario: str | None,
        source: _core.Source | None,
        materials: Materials | None,
        threads: int | None,
    ) -> None:
        size = whole("width", width), whole("height", height)
        native = _core.World.create(
            *size, seed_of(seed), scenario, source, native_materials(materials), threads_of(threads)
        )
        self._adopt(native, threads, materials if source is None else None)

    def _adopt(self, native: _core.World, threads: int | None, materials: Materials | None = None) -> Self:
        self._native = native
        self._threads = threads
        self._materials = materials or Materials._of(native.materials())
        self._cells: tuple[int, NDArray[np.uint8]] | None = None
        return self

    # ---- Files and copies ----

    @classmethod
    def load(
        cls,
        path: Path,
        width: int = 1280,
        height: int = 720,
        seed: int = 1,
        *,
        materials: Materials | None = None,
        threads: int | None = None,
    ) -> Self:
        """Opens a .talus world, a scene or a Scree canvas.

        A world brings its own size, seed and materials, and a canvas its size. A faulty file raises `FileError`.
        """
        world = cls.__new__(cls)
        world._create(width, height, seed, None, file_source(path), materials, threads)
        warn(world._native.warnings())
        return world

    @classmethod
    def from_bytes(cls, data: bytes, *, threads: int | None = None) -> Self:
        """As `load()`, from a file's content."""
        world = cls.__new__(cls)
        world.__setstate__((bytes(memoryview(data)), threads))
        warn(world._native.warnings())
        return world

    def save(self, path: Path) -> None:
        """Writes a file, whole or not at all, by its ending.

        A .talus file has everything, and goes on exactly. A .png is a picture that the Talus program opens as this
        world. A .json is Scree's canvas, with only each cell's material and life.
        """
        ending = os.path.splitext(os.fsdecode(path))[1].lower()
        try:
            self._native.save(choice("the file's ending", ending, _FORMATS), path_bytes(path))
        except RuntimeError as failure:
            os.stat(os.path.dirname(os.path.abspath(path)))  # a missing folder has an exception of its own
            raise OSError(str(failure)) from None

    def to_bytes(self) -> bytes:
        """The content of a .talus file."""
        return self._native.write(0)

    def copy(self, seed: int | None = None) -> Self:
        """Another world in the same state. With another seed it has another future."""
        native = self._native.copy(None if seed is None else seed_of(seed), threads_of(self._threads))
        return type(self).__new__(type(self))._adopt(native, self._threads, self._materials)

    def snapshot(self) -> Snapshot:
        """The present state, for `restore()`. Only what has changed since the last snapshot is packed."""
        return Snapshot(self)

    def restore(self, snapshot: Snapshot) -> None:
        """Takes a snapshot's state, which may be of any world and size."""
        if not isinstance(snapshot, Snapshot):
            raise TypeError(f"expected a snapshot from World.snapshot(), not {snapshot!r}")
        self._native.restore(snapshot._native)
        self._follow_materials()

    def _follow_materials(self) -> None:
        native = self._native.materials()
        if not native.equals(self._materials._native):
            self._materials = Materials._of(native)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[bytes, int | None]:
        return self.to_bytes(), self._threads

    def __setstate__(self, state: tuple[bytes, int | None]) -> None:
        self._create(1280, 720, 1, None, _core.Source(b"(bytes)", state[0]), None, state[1])

    def __repr__(self) -> str:
        return f"<talus.World {self.width} × {self.height}, seed {self.seed}, tick {self.tick}>"

    # ---- Time ----

    def step(self, ticks: int = 1) -> None:
        """Goes on by so many ticks. Ctrl+C stops it between two of them, and `tick` then tells how far it came."""
        self._native.step(ticks_of(ticks))

    @property
    def tick(self) -> int:
        """How many ticks have passed."""
        return self._native.tick()

    @property
    def at_rest(self) -> bool:
        """Whether no tick can change anything until a command does."""
        return self._native.at_rest()

    @property
    def hash(self) -> int:
        """64 bits that cover the whole state. `talus run --json` prints them as f"{world.hash:016x}"."""
        return self._native.hash()

    @property
    def events(self) -> list[Event]:
        """The blasts, and what particles struck, in the last `step()`: the first 65,536."""
        return _records.events_of(self._native.events(), self._materials)

    @property
    def impacts(self) -> list[Impact]:
        """What bodies struck in the last `step()`: the hardest 8 of each tick, up to 65,536."""
        return _records.impacts_of(self._native.impacts(), self._materials)

    @property
    def notes(self) -> list[Note]:
        """What machines played in the last `step()`."""
        return _records.notes_of(self._native.notes(), self._materials)

    # ---- The world as a whole ----

    @property
    def width(self) -> int:
        """In cells."""
        return self._native.width()

    @property
    def height(self) -> int:
        """In cells."""
        return self._native.height()

    @property
    def seed(self) -> int:
        """It decides every roll of the dice."""
        return self._native.seed()

    @property
    def materials(self) -> Materials:
        """Its set of materials. With another, cells keep their material by name, and those that cannot become Air."""
        return self._materials

    @materials.setter
    def materials(self, materials: Materials) -> None:
        self._native.set_materials(native_materials(materials) or _core.Materials.shipped())
        self._follow_materials()

    @property
    def edges(self) -> tuple[Edge, Edge, Edge, Edge]:
        """The left, top, right and bottom: each a "wall", "open", or a "loop" to the opposite one."""
        left, top, right, bottom = (_EDGES[edge] for edge in self._native.edges())
        return left, top, right, bottom

    @edges.setter
    def edges(self, edges: Edge | tuple[Edge, Edge, Edge, Edge]) -> None:
        """One word is for all four."""
        four = [edges] * 4 if isinstance(edges, str) else list(edges)
        if len(four) != 4:
            raise ValueError(f"edges must be the left, top, right and bottom, not {edges!r}")
        self._native.set_edges(*(choice("an edge", edge, _EDGES) for edge in four))

    def resize(self, frame: Rect) -> None:
        """The world becomes this frame, which is given in its present cells and may reach beyond it."""
        self._native.resize(*_sides_of(frame))

    def clear(self) -> None:
        """Removes every cell, body, particle and fixture. The tick goes on counting."""
        self._native.clear()

    # ---- Cells ----

    @property
    def cells(self) -> NDArray[np.uint8]:
        """Each cell's material id, as [y, x].

        It is a read-only copy, so it stays as it is whatever becomes of the world. To change cells, assign to this
        property, or use `set_cells()` or `paint()`.
        """
        revision, known = self._native.revision(), self._cells
        if known is None or known[0] != revision:
            cells = self._native.cells()
            cells.flags.writeable = False
            self._cells = known = revision, cells
        return known[1].view()

    @cells.setter
    def cells(self, ids: ArrayLike) -> None:
        if np.shape(ids) != (self.height, self.width):
            raise ValueError(f"cells must have the shape {(self.height, self.width)}, not {np.shape(ids)}")
        self.set_cells(ids)

    def set_cells(self, ids: ArrayLike, x: int = 0, y: int = 0) -> None:
        """Paints an array of ids, with its top left at a cell. `talus.EDGE` leaves a cell as it is."""
        array = wholes("material ids", ids, np.uint8)
        if array.ndim != 2:
            raise ValueError(f"material ids must have the shape (height, width), not {array.shape}")
        self._native.set_cells(array, whole("x", x), whole("y", y))

    def paint(
        self,
        material: AnyMaterial,
        shape: Shape | None = None,
        *,
        over: SomeMaterials | None = None,
        coverage: float = 1,
    ) -> None:
        """Fills a shape with a material; "Air" erases.

        With `over` it replaces only those materials. `coverage` is the share of the cells, in whole percents, chosen
        by the world's dice for this tick.
        """
        only = None if over is None else self._materials._filter(over)
        self._native.paint(native_shape(shape), self._materials._id(material), only, percent_of(coverage))

    def fill(self, material: AnyMaterial, x: int, y: int) -> None:
        """Paints a cell, and every cell of its material that is joined to it side by side."""
        self._native.fill(whole("x", x), whole("y", y), self._materials._id(material))

    def tint(self, color: tuple[int, int, int] | None, shape: Shape | None = None) -> None:
        """Gives cells a colour of their own, which travels with them. None takes it off."""
        rgb = None if color is None else [whole("a colour's part", part, 0, 255) for part in color]
        if rgb is not None and len(rgb) != 3:
            raise ValueError(f"a colour must be (red, green, blue), not {color!r}")
        self._native.tint(native_shape(shape), rgb)

    def cell(self, x: int, y: int) -> Cell:
        """All about one cell. Outside the world it raises `IndexError`."""
        index, *rest = self._native.cell(*self._within(x, y))
        return Cell._make([_records.material_or_none(self._materials, index), *rest])

    def _within(self, x: int, y: int) -> tuple[int, int]:
        x, y = whole("x", x), whole("y", y)
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError(f"cell ({x}, {y}) is outside a world of {self.width} × {self.height}")
        return x, y

    def count(self, materials: SomeMaterials | None = None, shape: Shape | None = None) -> int:
        """How many cells are of these materials, or of any but Air. With no shape, grains in flight count too."""
        return self._native.count(None if shape is None else native_shape(shape), self._materials._filter(materials))

    def census(self) -> dict[str, int]:
        """How many cells each material has, with its grains in flight, the commonest first."""
        counts = zip(self._materials, self._native.census(), strict=False)
        return {material.name: count for material, count in sorted(counts, key=lambda it: -it[1]) if count}

    def cast_ray(self, start: Pair, end: Pair, materials: SomeMaterials | None = None) -> Hit | None:
        """The first cell on a line that is of these materials, or of any but Air."""
        hit = self._native.cast_ray(pair("start", start), pair("end", end), self._materials._filter(materials))
        if hit is None:
            return None
        index, x, y, fraction, across, down = hit
        return Hit(self._materials[index], x, y, fraction, (across, down))

    def flip(self, x: int, y: int) -> None:
        """Closes or opens the switch at a cell, or presses a touch sensor."""
        self._native.flip(whole("x", x), whole("y", y))

    def is_live(self, x: int, y: int) -> bool:
        """Whether current reached a cell in the last tick."""
        return self._native.is_live(*self._within(x, y))

    # ---- Heat, liquids and air ----

    @property
    def temperatures(self) -> NDArray[np.float32]:
        """Each cell's, in degrees Celsius, as [y, x]: a read-only copy. Air's is always 20: see `air()`."""
        degrees = self._native.temperatures()
        degrees.flags.writeable = False
        return degrees

    def warm(self, degrees: float, shape: Shape | None = None) -> None:
        """Heats every cell but Air by so many degrees, or with a negative number cools it."""
        self._native.warm(native_shape(shape), whole("degrees", round(real("degrees", degrees))))

    def stir(self, velocity: Pair, shape: Shape | None = None) -> None:
        """Gives the liquids in a shape this velocity, of at most 960."""
        self._native.stir(native_shape(shape), *pair("velocity", velocity))

    def blast(self, x: float, y: float, radius: int) -> None:
        """Throws the powders and liquids within a radius of at most 255, and pushes particles away."""
        self._native.blast(real("x", x), real("y", y), whole("radius", radius))

    def blow(self, velocity: Pair, shape: Shape | None = None) -> None:
        """Gives the air in a shape this velocity, of at most 480, once."""
        self._native.blow(native_shape(shape), *pair("velocity", velocity))

    def pump(self, atmospheres: float, shape: Shape | None = None) -> None:
        """Adds to the pressure of the air in a shape, or with a negative number takes from it."""
        self._native.pump(native_shape(shape), real("atmospheres", atmospheres))

    def air(self, x: int, y: int) -> Air:
        """The wind, pressure and temperature at a cell."""
        return Air._make(self._native.air(*self._within(x, y)))

    @property
    def wind(self) -> float:
        """The wind through the whole world, to the right: at most 480 either way."""
        return self._native.wind()

    @wind.setter
    def wind(self, speed: float) -> None:
        self._native.set_wind(real("wind", speed))

    # ---- Bodies ----

    @property
    def bodies(self) -> list[Body]:
        """The rigid bodies, as they are now. Their cells lie among all the others."""
        return _records.bodies_of(self._native.bodies())

    def body(self, body: Body | int) -> Body | None:
        """A body as it is now, or None if it has broken up."""
        wanted = _id_of(body)
        return next((one for one in self.bodies if one.id == wanted), None)

    def body_at(self, x: int, y: int) -> Body | None:
        """The body that has a cell."""
        return self.body(self._native.body_at(whole("x", x), whole("y", y)))

    def loosen(
        self, shape: Shape | None = None, *, material: AnyMaterial = AIR, velocity: Pair = (0, 0), spin: float = 0
    ) -> Body | None:
        """Frees the solids in a shape, or only one material. Each piece of 12 cells or more becomes a body.

        Returns the largest. `spin` is in degrees a second, clockwise.
        """
        motion = pair("velocity", velocity), real("spin", spin)
        return self.body(self._native.loosen(native_shape(shape), self._materials._id(material), *motion))

    def pin(self, shape: Shape | None = None) -> None:
        """The bodies that a shape touches stay where they are, as though painted there."""
        self._native.pin(native_shape(shape))

    def set_motion(self, body: Body | int, velocity: Pair, spin: float = 0) -> None:
        """Sets a body's velocity and spin. If it has broken up, nothing happens."""
        self._native.set_body_motion(_id_of(body), pair("velocity", velocity), real("spin", spin))

    @property
    def joints(self) -> list[Joint]:
        """The hinges and ropes, oldest first."""
        return _records.joints_of(self._native.joints())

    def add_hinge(
        self,
        pivot: Pair,
        first: WholePair | None = None,
        second: WholePair | None = None,
        *,
        motor_speed: float = 0,
        motor_torque: float = 0,
    ) -> None:
        """Hinges the body at the cell `first`, or else at the pivot, to the world or to the body at `second`.

        A motor with a torque of 1 could hold the weight of both at the first one's rim.
        """
        x, y = pair("pivot", pivot)
        self._native.add_hinge(
            (x, y),
            whole_pair("first", (int(x), int(y)) if first is None else first),
            None if second is None else whole_pair("second", second),
            real("motor_speed", motor_speed),
            real("motor_torque", motor_torque),
        )

    def add_rope(self, first: WholePair, second: WholePair, length: float = 0) -> None:
        """Ties two cells, at least one of them a body's. The rope is never shorter than the distance between them."""
        self._native.add_rope(whole_pair("first", first), whole_pair("second", second), real("length", length))

    def remove_joints(self, x: float, y: float, radius: float) -> int:
        """Removes the hinges and ropes within a radius, and returns how many."""
        return self._native.remove_joints(real("x", x), real("y", y), real("radius", radius))

    # ---- Particles ----

    @property
    def particles(self) -> NDArray[np.void]:
        """A read-only structured array of x, y, vx, vy, radius, id and color, in an order that changes."""
        return np.frombuffer(self._native.particles(), _records.PARTICLE)

    @property
    def grains(self) -> NDArray[np.void]:
        """The cells that a blast or a splash has thrown, until they land: as `particles`, and with a material."""
        return np.frombuffer(self._native.grains(), _records.PARTICLE)

    def launch(self, x: float, y: float, velocity: Pair = (0, 0), radius: float | None = None) -> int:
        """Adds a particle, and returns its id.

        By default each collision makes another: `set_options(spawn_mode="off")` stops that.
        """
        size = 0 if radius is None else real("radius", radius)
        return self._native.launch((real("x", x), real("y", y)), pair("velocity", velocity), size)

    def burst(self, x: float, y: float, count: int) -> None:
        """Adds particles that fly out from a place."""
        self._native.burst(real("x", x), real("y", y), whole("count", count))

    def populate(self, count: int) -> None:
        """Scatters particles over the open parts of the world."""
        self._native.populate(whole("count", count))

    def add_wall(self, points: Iterable[Pair]) -> int:
        """Adds a line of no thickness, which holds particles and grains. Returns an id for `remove_item()`."""
        return self._native.add_wall([pair("a point", point) for point in points])

    def add_well(self, x: float, y: float, *, repels: bool = False) -> int:
        """Adds a place that pulls particles. Returns an id for `remove_item()`."""
        return self._native.add_well((real("x", x), real("y", y)), bool(repels))

    def add_emitter(self, x: float, y: float, *, angle: float = 0, rate: float = 2, cap: int = 12) -> int:
        """Adds a gun that fires `rate` particles a second, clockwise from up, while fewer than `cap` of them live.

        Returns an id for `remove_item()`.
        """
        shots = real("angle", angle), real("rate", rate), whole("cap", cap)
        return self._native.add_emitter((real("x", x), real("y", y)), *shots)

    def remove_item(self, item: int) -> None:
        """Removes a wall, a well or an emitter."""
        self._native.remove_item(whole("item", item, 0, 2**32 - 1))

    def set_options(self, **options: float | str) -> None:
        """Sets the particles' options of the `talus` command, in order, as in `set_options(spawn_mode="off")`."""
        for key, value in options.items():
            name = text("an option's name", key).replace("_", "-")
            if isinstance(value, str):
                self._native.set_choice(name, text(key, value))
            else:
                self._native.set_option(name, real(key, value))

    def option(self, name: str) -> float:
        """An option's value. That of one which takes a word is the word's index."""
        return self._native.option(text("an option's name", name).replace("_", "-"))

    def start_preset(self, name: str) -> None:
        """Replaces the options, particles, walls, wells and emitters with those of one of `talus.presets()`."""
        self._native.start_preset(text("a preset's name", name))

    # ---- Pictures ----

    def picture(
        self,
        scale: float = 1,
        *,
        area: Rect | None = None,
        view: Literal["heat", "flow", "pressure"] | None = None,
        flat: bool = False,
        glow: float = 1,
    ) -> Picture:
        """The world or an area of it, with `scale` pixels along a cell, as the Talus program draws it.

        `view` colours it by temperature, by the wind and moving liquid, or by pressure. `flat` leaves out the sky and
        the light. `glow` is from 0, which is faster, to 3.
        """
        scale = real("scale", scale)
        choice("view", view, list(_VIEWS))
        origin, size = (0, 0), (0, 0)
        if area is not None:
            x, y, *sides = _sides_of(area)
            width, height = (whole("a picture's side", max(1, round(side * scale))) for side in sides)
            origin, size = (x, y), (width, height)
        flags = _VIEWS[view] | (_LEGEND if view else 0) | (_FLAT if flat else 0)
        return self._native.draw(origin, size, scale, real("glow", glow), flags).view(Picture)

    def _repr_png_(self) -> bytes:
        return self.picture(fitting_scale(self.width, self.height)).png()


def _sides_of(area: Rect) -> tuple[int, int, int, int]:
    if not isinstance(area, Rect):
        raise TypeError(f"expected a talus.Rect, not {area!r}")
    return whole("x", area.x), whole("y", area.y), whole("width", area.width, 1), whole("height", area.height, 1)


def _id_of(body: Body | int) -> int:
    return body.id if isinstance(body, Body) else whole("a body's id", body)
