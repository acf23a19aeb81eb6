"""Turns arguments into what the native part takes, or says in plain words why it cannot. That checks their ranges."""

import numbers
import operator
import os
import warnings
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from talus import _core

Path: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]
Pair: TypeAlias = Iterable[float]
WholePair: TypeAlias = Iterable[int]

if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_core.before_fork, after_in_parent=_core.after_fork, after_in_child=_core.after_fork)


class TalusWarning(UserWarning):
    """Something was amiss in a file, which was read all the same."""


def warn(lines: str) -> None:
    """Blames the line that called the public function which calls this."""
    for line in lines.splitlines():
        warnings.warn(line, TalusWarning, stacklevel=3)


def whole(name: str, value: object, least: int = -(2**31), most: int = 2**31 - 1) -> int:
    try:
        number = operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def real(name: str, value: object) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if not abs(float(value)) < 1e38:
        raise ValueError(f"{name} must be finite, not {value}")
    return float(value)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    if b"\0" in value.encode():
        raise ValueError(f"{name} cannot hold a null character")
    return value


def choice(name: str, value: object, choices: Sequence[object]) -> int:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    return choices.index(value)


def _two(name: str, values: Any) -> tuple[object, object]:
    try:
        x, y = values
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a pair (x, y), not {values!r}") from None
    return x, y


def pair(name: str, values: Pair) -> tuple[float, float]:
    x, y = _two(name, values)
    return real(f"{name}'s x", x), real(f"{name}'s y", y)


def whole_pair(name: str, values: WholePair) -> tuple[int, int]:
    x, y = _two(name, values)
    return whole(f"{name}'s x", x), whole(f"{name}'s y", y)


def seed_of(seed: object) -> int:
    return whole("seed", seed, 0, 2**64 - 1)


def ticks_of(ticks: object) -> int:
    return whole("ticks", ticks, 0, 2**63 - 1)


def threads_of(threads: int | None) -> int:
    return 0 if threads is None else whole("threads", threads, 1)


def wholes(name: str, values: ArrayLike, dtype: DTypeLike) -> NDArray[Any]:
    """An array of that type of integer, into which no value has been cut."""
    array = np.asarray(values)
    if array.size > 0 and array.dtype != dtype:
        if array.dtype.kind not in "iub":
            raise TypeError(f"{name} must be whole numbers, not {array.dtype}")
        limits = np.iinfo(np.dtype(dtype).name)
        for extreme in (array.min(), array.max()):
            whole(name, int(extreme), limits.min, limits.max)
    return np.asarray(array, dtype, order="C")


def path_bytes(path: Path) -> bytes:
    name = os.fsencode(path)
    if b"\0" in name:
        raise ValueError("a path cannot hold a null character")
    return name


def file_source(path: Path) -> _core.Source:
    """A file that cannot be opened raises Python's usual exception."""
    name = path_bytes(path)
    open(path, "rb").close()
    return _core.Source(name, None)
