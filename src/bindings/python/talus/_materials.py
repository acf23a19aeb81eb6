"""Sets of materials."""

import functools
import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, Self, SupportsIndex, TypeAlias

from talus import _core
from talus._checks import Path, file_source, text, warn, whole

AIR = 0
"""The id of an empty cell."""

EDGE = 255
"""What lies outside a world, under a wall or in a scene's block. In `set_cells()` it leaves a cell as it is."""

Phase: TypeAlias = Literal["air", "gas", "liquid", "powder", "solid"]
_PHASES: dict[int, Phase] = {1: "air", 2: "gas", 4: "liquid", 8: "powder", 16: "solid"}

AnyMaterial: TypeAlias = str | SupportsIndex
"""A name in any letter case, a `Material`, or an id."""


class Material(int):
    """A material. It is also its id in its set, so `world.cells == material` finds its cells."""

    name: str
    group: str
    description: str
    phase: Phase
    color: tuple[int, int, int]
    """The mean of its shades."""
    density: int
    """From 0 to 255. Water's is 30."""
    mass: float
    """In g/cm³."""
    strength: int
    """With 0 it never breaks or comes loose."""

    def __repr__(self) -> str:
        return f"<Material {int(self)} {self.name!r}>"

    def __str__(self) -> str:
        return self.name


class Materials:
    """A set of materials, which never changes. `Materials()` is the shipped one.

    Index it by a name in any letter case, or by an id. It iterates in the order of its ids, which may differ between
    sets and versions.
    """

    def __init__(self) -> None:
        self._native = _core.Materials.shipped()

    @classmethod
    def _of(cls, native: _core.Materials) -> Self:
        materials = cls.__new__(cls)
        materials._native = native
        return materials

    @classmethod
    def load(cls, path: Path) -> Self:
        """Reads a core file, whose materials take the place of the shipped ones."""
        native = _core.Materials.read(file_source(path), None)
        warn(native.warnings())
        return cls._of(native)

    def extended(self, overlay: Path | Mapping[str, Any] | Iterable[Mapping[str, Any]]) -> Self:
        """This set with more materials: those of an overlay file, of its content as a dict, or of a list of entries.

        Materials().extended([{"name": "Heavy Water", "like": "Water", "movement": {"density": 60}}])
        """
        if isinstance(overlay, str | bytes) or not isinstance(overlay, Iterable):
            source = file_source(overlay)
        else:
            content = dict(overlay) if isinstance(overlay, Mapping) else {"materials": list(overlay)}
            source = _core.Source(b"(overlay)", json.dumps(content, indent=1).encode())
        native = _core.Materials.read(source, self._native)
        warn(native.warnings())
        return self._of(native)

    @functools.cached_property
    def _all(self) -> list[Material]:
        materials = [Material(index) for index in range(len(self))]
        for it in materials:
            facts = self._native.describe(int(it))
            it.name, it.group, it.description, phase, it.color, it.density, it.mass, it.strength = facts
            it.phase = _PHASES[phase]
        return materials

    def with_tag(self, tag: str) -> list[Material]:
        """Those that carry a tag of the material files, such as "hot" or "wet"."""
        return [self._all[index] for index in self._native.with_tag(text("a tag", tag))]

    def _id(self, material: AnyMaterial) -> int:
        """A `Material` goes by its name, as it may be of another set."""
        if isinstance(material, str | Material):
            return self._native.find(text("a material's name", str(material)))
        if not isinstance(material, SupportsIndex):
            raise TypeError(f"a material must be a name or an id, not {material!r}")
        return whole("a material's id", material, 0, len(self) - 1)

    def _filter(self, materials: AnyMaterial | Iterable[AnyMaterial] | None) -> _core.Filter:
        """None is all but Air."""
        if materials is None:
            return _core.Filter(list(range(1, len(self))))
        if isinstance(materials, str) or not isinstance(materials, Iterable):
            return _core.Filter([self._id(materials)])
        return _core.Filter([self._id(one) for one in materials])

    def __getitem__(self, material: AnyMaterial) -> Material:
        try:
            return self._all[self._id(material)]
        except ValueError as unknown:
            raise KeyError(str(unknown)) from None

    def __contains__(self, material: AnyMaterial) -> bool:
        try:
            self._id(material)
        except (TypeError, ValueError):
            return False
        return True

    def __iter__(self) -> Iterator[Material]:
        return iter(self._all)

    def __len__(self) -> int:
        return self._native.count()

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other._native) if isinstance(other, Materials) else NotImplemented

    def __hash__(self) -> int:
        return len(self)

    def __repr__(self) -> str:
        return f"<Materials: {len(self)}>"

    # A world's file holds its materials whole.
    def __getstate__(self) -> bytes:
        return _core.World.create(1, 1, 1, None, None, self._native, 1).write(0)

    def __setstate__(self, state: bytes) -> None:
        self._native = _core.World.create(1, 1, 1, None, _core.Source(b"(pickle)", state), None, 1).materials()


def native_materials(materials: Materials | None) -> _core.Materials | None:
    if materials is not None and not isinstance(materials, Materials):
        raise TypeError(f"materials must be a talus.Materials, not {materials!r}")
    return None if materials is None else materials._native
