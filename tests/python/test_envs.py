import copy
import pickle
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import talus
from talus.envs import ChuteVectorEnv


@pytest.mark.parametrize("name", ["talus/Puzzle-v0", "talus/Chute-v0"])
def test_check_env(name):
    check_env(gymnasium.make(name, render_mode="rgb_array").unwrapped)


def test_a_puzzle_episode_is_a_run_that_the_command_verifies(command):
    env = gymnasium.make("talus/Puzzle-v0")
    env.action_space.seed(3)
    observation, info = env.reset(seed=12)
    assert (observation["tray"] > 0).sum(axis=(1, 2)).tolist() == [4, 4, 4]
    total, steps, over = 0, 0, False
    while not over:
        observation, reward, over, _, info = env.step(env.action_space.sample())
        total, steps = total + reward, steps + 1
    Path("run.toml").write_text(env.unwrapped.puzzle.replay())
    report = command("puzzle", "run.toml")
    assert (report["seed"], report["score"], report["pieces"]) == (12, total, steps)
    assert report["grains"] == np.count_nonzero(observation["board"])
    assert not info["action_mask"].any()


def test_a_puzzle_scores_refuses_and_is_copied():
    Path("easy.toml").write_text("[sand-puzzle]\nwidth = 40\nheight = 60\nblock = 6\ndanger-line = 50\ncolors = 2\n")
    puzzle = talus.Puzzle(4, config=Path("easy.toml"))
    points = sum(puzzle.drop(*np.argwhere(puzzle.allowed)[-(turn % 2)]) for turn in range(10))
    assert points == puzzle.score >= puzzle.cleared > 0
    assert np.count_nonzero(puzzle.board) == 10 * 4 * 36 - puzzle.cleared
    with pytest.raises(ValueError, match="no piece that fits"):
        puzzle.drop(0, 39)
    for twin in (copy.deepcopy(puzzle), pickle.loads(pickle.dumps(puzzle))):
        assert twin.replay() == puzzle.replay()
    Path("bad.toml").write_text("[sand-puzzle]\nwidth = -1\n")
    with pytest.raises(talus.FileError, match=r"bad\.toml.*width"):
        talus.Puzzle(config="bad.toml")


@pytest.mark.parametrize("material", ["Water", "Sand"])
def test_a_chute_earns_what_doing_nothing_does_not(material):
    env = ChuteVectorEnv(8, material=material)
    cells, _ = env.reset(seed=0)
    hopper, cup = (np.array([np.flatnonzero(row == 1).mean() for row in cells[:, y]]) / 31.5 - 1 for y in (0, -1))
    way = np.sign(cup - hopper)
    chute = np.stack([hopper - 0.15 * way, np.full(8, -1), cup - 0.3 * way, np.full(8, 1)], axis=1)
    idle = np.zeros((8, 4))
    built = sum(env.step(action)[1] for action in (chute, idle, idle, idle))
    env.reset(seed=0)
    unbuilt = sum(env.step(idle)[1] for _ in range(4))
    assert built.mean() > 0.5
    assert unbuilt.mean() < 0.1


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_the_vector_environment_equals_gymnasiums_own(mode):
    ours = gymnasium.make_vec("talus/Chute-v0", 3, render_mode="rgb_array")
    assert isinstance(ours, ChuteVectorEnv)
    first = ours.reset(seed=9)  # so the threads have run before the fork
    theirs = gymnasium.make_vec("talus/Chute-v0", 3, mode, render_mode="rgb_array")
    assert data_equivalence(first, theirs.reset(seed=9), exact=True)
    ours.action_space.seed(1)
    for turn in range(8):
        actions = ours.action_space.sample()
        assert data_equivalence(ours.step(actions), theirs.step(actions), exact=True)
        if turn == 1:
            observations = [
                env.reset(options={"reset_mask": np.array([False, True, False])})[0] for env in (ours, theirs)
            ]
            assert np.array_equal(*observations)
    assert np.array_equal(ours.render(), theirs.render())
    theirs.close()


@pytest.mark.whole
def test_the_example_learns(root):
    report = subprocess.check_output([sys.executable, root / "examples" / "python" / "train_chute.py"], text=True)
    at_random, trained = map(float, re.findall(r"-?\d\.\d\d", report.splitlines()[-1]))
    assert trained > at_random + 0.4
