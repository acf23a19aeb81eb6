"""Gymnasium environments. This needs the package `gymnasium`, and registers these ids:

talus/Puzzle-v0  the sand puzzle
talus/Chute-v0   build a chute that leads water into a cup; `gymnasium.make_vec()` runs it on one `Batch`
"""

import gymnasium

from talus.envs._chute import ChuteEnv, ChuteVectorEnv
from talus.envs._puzzle import PuzzleEnv

__all__ = ["ChuteEnv", "ChuteVectorEnv", "PuzzleEnv"]

# An easy enough game never ends.
gymnasium.register("talus/Puzzle-v0", "talus.envs:PuzzleEnv", max_episode_steps=10_000)
gymnasium.register("talus/Chute-v0", "talus.envs:ChuteEnv", vector_entry_point="talus.envs:ChuteVectorEnv")
