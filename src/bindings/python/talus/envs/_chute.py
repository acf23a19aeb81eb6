"""The building task as an environment, alone and many at once."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from talus._batch import Batch
from talus._checks import choice, seed_of
from talus._world import World
from talus.envs._chutes import LOAD, SIDE, STROKES, Chutes

Cells = NDArray[np.uint8]
Flags = NDArray[np.bool_]

_METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 2}
_THE_ONE = np.ones(1, np.bool_)


def _spaces() -> tuple[spaces.Box, spaces.Box]:
    return spaces.Box(0, LOAD, (SIDE, SIDE), np.uint8), spaces.Box(-1, 1, (4,), np.float32)


class ChuteEnv(gymnasium.Env[Cells, Any]):
    """A hopper empties, and a cup stands to one side. Build a chute from the one to the other, in four strokes.

    Observation: 64 × 64 cells, as [y, x]: 0 is empty, 1 the hopper or the cup, 2 what you have built, and 3 the load.
    Action: x0, y0, x1, y1 of a stroke of stone, each from -1 to 1, within the rows between the hopper and the cup. One
    whose ends are the same cell builds nothing. Half a second then passes.
    Reward: the share of the load that has come into the cup, less 1/2000 for each cell of stone.

    `material` is the load: any liquid or powder.
    """

    metadata = _METADATA

    def __init__(self, render_mode: str | None = None, material: str = "Water") -> None:
        choice("render_mode", render_mode, [None, *self.metadata["render_modes"]])
        self.render_mode = render_mode
        self.observation_space, self.action_space = _spaces()
        self._chutes = Chutes(1, material, threads=1)
        self._seeded = False

    @property
    def world(self) -> World:
        """A copy of the world in play."""
        return self._chutes.batch[0]

    def _info(self) -> dict[str, Any]:
        return {"caught": float(self._chutes.caught[0])}

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Cells, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None or not self._seeded:
            self._chutes.streams[0] = self.np_random.integers(2**63) if seed is None else seed_of(seed)
        self._seeded = True
        self._chutes.reset(_THE_ONE)
        return self._chutes.observe()[0], self._info()

    def step(self, action: Any) -> tuple[Cells, float, bool, bool, dict[str, Any]]:
        reward = float(self._chutes.step([action], _THE_ONE)[0])
        return self._chutes.observe()[0], reward, bool(self._chutes.steps[0] >= STROKES), False, self._info()

    def render(self) -> Any:
        return self._chutes.render(0) if self.render_mode else None


class ChuteVectorEnv(VectorEnv[Cells, Any, Any]):
    """`ChuteEnv` for many worlds on one `Batch`. It gives just what a `SyncVectorEnv` of them would."""

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self, num_envs: int, render_mode: str | None = None, material: str = "Water", threads: int | None = None
    ) -> None:
        choice("render_mode", render_mode, [None, *self.metadata["render_modes"]])
        self.render_mode = render_mode
        self.num_envs = num_envs
        self._chutes = Chutes(num_envs, material, threads)
        self._chutes.streams[:] = self.np_random.integers(2**63, size=num_envs)
        self._started = False
        self.single_observation_space, self.single_action_space = _spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    @property
    def batch(self) -> Batch:
        """The worlds in play."""
        return self._chutes.batch

    def _info(self, which: Flags) -> dict[str, Any]:
        return {"caught": self._chutes.caught.copy(), "_caught": which.copy()}

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Cells, dict[str, Any]]:
        """World i takes `seed + i`, or its own of a list. `options["reset_mask"]` resets only some."""
        which = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if which.shape != (self.num_envs,) or which.dtype != np.bool_:
            raise ValueError(f"reset_mask must have a boolean for each of the {self.num_envs} worlds")
        if isinstance(seed, Sequence | np.ndarray):
            if len(seed) != self.num_envs:
                raise ValueError(f"a list of seeds must have one for each of the {self.num_envs} worlds")
            for index in np.flatnonzero(which).tolist():
                if (own := seed[index]) is not None:
                    self._chutes.streams[index] = seed_of(own)
        elif seed is not None:
            super().reset(seed=seed_of(seed))
            self._chutes.streams[which] = np.flatnonzero(which).astype(np.uint64) + np.uint64(seed)
        self._chutes.reset(which)
        self._started = True
        return self._chutes.observe(), self._info(which)

    def step(self, actions: Any) -> tuple[Cells, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        if not self._started:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        ended = self._chutes.steps >= STROKES
        rewards = self._chutes.step(actions, ~ended)
        self._chutes.reset(ended)
        truncated = np.zeros(self.num_envs, np.bool_)
        return self._chutes.observe(), rewards, self._chutes.steps >= STROKES, truncated, self._info(~truncated)

    def render(self) -> Any:
        return tuple(map(self._chutes.render, range(self.num_envs))) if self.render_mode else None
