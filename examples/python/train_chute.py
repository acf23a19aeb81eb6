#!/usr/bin/env python3
"""Teaches an agent to build a chute from a hopper to a cup, by the cross-entropy method, with no learning library."""

import argparse
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from talus.envs import ChuteVectorEnv

Floats: TypeAlias = NDArray[np.float64]
Policy: TypeAlias = Callable[[NDArray[np.uint8], int], Any]  # from the cells and the step's number to the strokes

CANDIDATES, TRIALS, ELITE = 32, 3, 6
FIXED = 1  # in an observation, the hopper or the cup


def features(cells: NDArray[np.uint8]) -> Floats:
    """For each world: where the hopper is and where the cup is, from -1 to 1, which way the cup lies, and a 1."""
    columns = np.linspace(-1, 1, cells.shape[2])
    hopper, cup = (((cells[:, row] == FIXED) @ columns) / (cells[:, row] == FIXED).sum(axis=1) for row in (0, -1))
    return np.stack([hopper, cup, np.sign(cup - hopper), np.ones(len(cells))], axis=1)


def linear(weights: Floats) -> Policy:
    """Draws one stroke, at the start, by a matrix of weights for each world."""

    def act(cells: NDArray[np.uint8], step: int) -> Floats:
        seen = features(cells)
        strokes: Floats = np.einsum("wij,wj->wi", weights, seen)
        return strokes * (step == 0)

    return act


def play(env: ChuteVectorEnv, policy: Policy, seeds: list[int]) -> Floats:
    """Each world's return from one episode."""
    cells, _ = env.reset(seed=seeds)
    returns = np.zeros(env.num_envs)
    ended, step = np.zeros(1, bool), 0
    while not ended.all():
        cells, rewards, ended, _, _ = env.step(policy(cells, step))
        returns += rewards
        step += 1
    return returns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--picture", help="a PNG file in which to show some of its chutes")
    options = parser.parse_args()
    rng = np.random.default_rng(0)
    env = ChuteVectorEnv(CANDIDATES * TRIALS)
    mean, spread = np.zeros((4, 4)), np.full((4, 4), 0.5)
    for number in range(options.rounds):
        # Every candidate plays the same few worlds, and the next ones are drawn around the best.
        candidates = rng.normal(mean, spread, (CANDIDATES, 4, 4))
        seeds = [number * TRIALS + trial for trial in range(TRIALS)] * CANDIDATES
        scores = play(env, linear(candidates.repeat(TRIALS, axis=0)), seeds).reshape(CANDIDATES, TRIALS).mean(axis=1)
        best = candidates[np.argsort(scores)[-ELITE:]]
        mean, spread = best.mean(axis=0), 0.6 * spread + 0.4 * best.std(axis=0)
        print(f"round {number + 1:2}: mean return {scores.mean():5.2f}, best {scores.max():5.2f}")

    unseen = [1_000_000 + index for index in range(env.num_envs)]
    at_random = play(env, lambda cells, step: rng.uniform(-1, 1, (len(cells), 4)), unseen).mean()
    trained = play(env, linear(np.broadcast_to(mean, (env.num_envs, 4, 4))), unseen).mean()
    print(f"on {len(unseen)} new worlds: random play {at_random:.2f}, the trained agent {trained:.2f}")
    if options.picture:
        env.batch.picture(2, which=slice(12), columns=6).save(options.picture)


if __name__ == "__main__":
    main()
