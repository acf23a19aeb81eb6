"""The puzzle as an environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from talus._checks import Path, choice, whole
from talus._puzzle import Puzzle

Observation = dict[str, NDArray[np.uint8]]


class PuzzleEnv(gymnasium.Env[Observation, Any]):
    """The classic puzzle, a piece a step. `reset(seed=s)` deals the game of `talus puzzle --seed s`.

    Observation: "board" and "tray", as `Puzzle` has them.
    Action: slot * width + column. `info["action_mask"]` has those that can be played. Any other is played as the
    nearest that can, so every step drops a piece.
    Reward: the points won.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, config: Path | None = None) -> None:
        choice("render_mode", render_mode, [None, *self.metadata["render_modes"]])
        self.render_mode = render_mode
        self._config = config
        self.puzzle = Puzzle(config=config)
        """The game in play."""
        parts = self._observe().items()
        self.observation_space = spaces.Dict(
            {name: spaces.Box(0, self.puzzle.colors, part.shape, np.uint8) for name, part in parts}
        )
        self.action_space = spaces.Discrete(self.puzzle.allowed.size)

    def _observe(self) -> Observation:
        return {"board": self.puzzle.board, "tray": self.puzzle.tray}

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions can be played as they are."""
        return self.puzzle.allowed.ravel()

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().view(np.int8), "score": self.puzzle.score}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.puzzle = Puzzle(int(self.np_random.integers(2**63)) if seed is None else seed, config=self._config)
        return self._observe(), self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        allowed = self.puzzle.allowed
        width = allowed.shape[1]
        slot, column = divmod(whole("action", action, 0, allowed.size - 1), width)
        slots, columns = np.nonzero(allowed)
        points = 0
        if slots.size > 0:
            nearest = np.argmin(np.abs(slots - slot) * width + np.abs(columns - column))
            points = self.puzzle.drop(slots[nearest], columns[nearest])
        return self._observe(), float(points), self.puzzle.over, False, self._info()

    def render(self) -> Any:
        return np.asarray(self.puzzle.picture(2)) if self.render_mode else None
