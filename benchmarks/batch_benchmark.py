#!/usr/bin/env python3
"""Measures how many steps a second a batch of small worlds makes, with the shipped Sand and Water.

Usage: batch_benchmark.py [--worlds N] [--side CELLS] [--threads N] [--ticks N]

A step is one tick of one world. The time includes painting, and an observation after every `--ticks`.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

import talus

EPISODE = 480  # ticks
POUR_PERIOD = 16  # ticks


def mixture(batch: talus.Batch, rng: np.random.Generator, tick: int) -> None:
    """Each cell starts as Sand or Water, with a chance of a quarter each."""
    if tick == 0:
        ids = np.array([talus.AIR, talus.AIR, batch.materials["Sand"], batch.materials["Water"]], np.uint8)
        batch.set_cells(rng.choice(ids, (len(batch), batch.height, batch.width)))


def blocks(batch: talus.Batch, rng: np.random.Generator, tick: int) -> None:
    """A block of each, 3/8 of the width and half of the height, falls from the top."""
    if tick == 0:
        for name, left in (("Sand", batch.width // 16), ("Water", batch.width * 9 // 16)):
            batch.paint(name, talus.Rect(left, 0, batch.width * 3 // 8, batch.height // 2))


def pouring(batch: talus.Batch, rng: np.random.Generator, tick: int) -> None:
    """A disc of radius 4, of each by turns, appears at random in the top 3/8."""
    if tick % POUR_PERIOD == 0:
        x, y = (rng.integers(limit, size=len(batch)) for limit in (batch.width, batch.height * 3 // 8))
        batch.paint("Sand" if tick // POUR_PERIOD % 2 else "Water", talus.Disc(x, y, 4))


Workload = Callable[[talus.Batch, np.random.Generator, int], None]
WORKLOADS: list[Workload] = [mixture, blocks, pouring]


@dataclass(frozen=True)
class Result:
    steps: int
    seconds: float
    cpu_seconds: float
    changed: float  # cells of a world that differ from one observation to the next
    ever_still: int  # observations of a world that were just like the one before


def measure(workload: Workload, worlds: int, side: int, threads: int, ticks: int) -> Result:
    batch = talus.Batch(worlds, side, side, threads=threads)
    rng = np.random.default_rng(1)
    before = batch.observe()
    seconds = cpu_seconds = 0.0
    changes = []
    for tick in range(0, EPISODE, ticks):
        start, cpu_start = time.perf_counter(), time.process_time()
        workload(batch, rng, tick)
        cells = batch.step(ticks)
        seconds += time.perf_counter() - start
        cpu_seconds += time.process_time() - cpu_start
        changes.append(np.count_nonzero(cells != before, axis=(1, 2)))
        before = cells
    still = int(np.count_nonzero(np.equal(changes, 0)))
    return Result(int(batch.ticks.sum()), seconds, cpu_seconds, float(np.mean(changes[1:])), still)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--worlds", type=int, default=1024)
    parser.add_argument("--side", type=int, default=64)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--ticks", type=int, default=8, choices=[1, 2, 4, 8, 16], help="between observations")
    options = parser.parse_args()
    print("workload   steps a second   a CPU second   cells changed   still observations")
    for workload in WORKLOADS:
        it = measure(workload, **vars(options))
        rates = f"{it.steps / it.seconds:14,.0f} {it.steps / it.cpu_seconds:14,.0f}"
        print(f"{workload.__name__:<10} {rates} {it.changed:15.0f} {it.ever_still:20}")


if __name__ == "__main__":
    main()
