"""Pictures, as arrays that show themselves."""

from typing import Any

import numpy as np

from talus import _core
from talus._checks import Path

NOTEBOOK_WIDTH = 640


class Picture(np.ndarray[Any, np.dtype[np.uint8]]):
    """An array of shape (height, width, 3), with red, green and blue from 0 to 255. A notebook shows it as an image."""

    def png(self) -> bytes:
        """The content of a PNG file."""
        if not self._is_image():
            raise ValueError(f"an image has bytes in the shape (height, width, 3), not {self.dtype} in {self.shape}")
        return _core.encode_png(np.ascontiguousarray(self))

    def save(self, path: Path) -> None:
        """Writes a PNG file."""
        content = self.png()
        with open(path, "wb") as file:
            file.write(content)

    def _is_image(self) -> bool:
        return self.dtype == np.uint8 and self.ndim == 3 and self.shape[2] == 3 and self.size > 0

    def _repr_png_(self) -> bytes | None:
        return self.png() if self._is_image() else None

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False, /) -> Any:
        """What is worked out from a picture is a plain array or number."""
        plain = array.view(np.ndarray)
        return plain[()] if plain.ndim == 0 else plain


def fitting_scale(width: int, height: int, most: int = NOTEBOOK_WIDTH) -> float:
    """As many whole pixels to a cell as fit in a square, or for a very large world a fraction."""
    longer = max(width, height)
    return max(most // longer, min(1, 2 * most / longer))
