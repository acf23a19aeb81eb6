import copy
import pickle

import numpy as np
import pytest

import talus
from talus import Batch, Disc, Line, Rect, World


def hashes_of(worlds):
    return [world.hash for world in worlds]


@pytest.mark.parametrize("threads", [1, None])
@pytest.mark.parametrize(("scenario", "width", "height"), [(None, 64, 64), (None, 100, 37), ("volcano", 96, 64)])
def test_each_world_is_what_a_lone_one_would_be(scenario, width, height, threads):
    rng = np.random.default_rng(1)
    count = 7
    batch = Batch(count, width, height, seed=5, scenario=scenario, threads=threads)
    lone = [World(width, height, 5 + index, scenario=scenario) for index in range(count)]
    ids = [batch.materials[name] for name in ("Sand", "Water", "Water", "Oil", "Fire", "Honey", "Stone", "Air")]
    for turn in range(12):
        material, radius, degrees = rng.choice(ids, count), rng.integers(9, size=count), rng.integers(99, size=count)
        x, y, push = rng.integers(width, size=count), rng.integers(height, size=count), rng.normal(0, 99, (count, 2))
        push = push.astype(np.float32)
        some = rng.permutation(count)[:3]
        batch.paint(material, Disc(x, y, radius))
        batch.warm(degrees[some], Rect(x[some], 0, 9, height), which=some)
        batch.stir(push, Line(x, y, 0, 0, 3))
        batch.blow(push[some], which=some)
        batch.step(3, which=some)
        for i, world in enumerate(lone):
            world.paint(material[i], Disc(x[i], y[i], radius[i]))
            if i in some:
                world.warm(degrees[i], Rect(x[i], 0, 9, height))
            world.stir(push[i], Line(x[i], y[i], 0, 0, 3))
            if i in some:
                world.blow(push[i])
                world.step(3)
        if turn == 6:
            batch.reset(some, seed=[2**63 + 1, 8, 9])
            for i, seed in zip(some, [2**63 + 1, 8, 9], strict=True):
                lone[i] = World(width, height, seed, scenario=scenario)
        cells = batch.step(6)
        for world in lone:
            world.step(6)
        assert batch.hashes.tolist() == hashes_of(lone)
        assert np.array_equal(cells, [world.cells for world in lone])
    assert np.array_equal(batch.temperatures, [world.temperatures for world in lone])
    assert batch.ticks.tolist() == [world.tick for world in lone]
    assert batch.at_rest.tolist() == [world.at_rest for world in lone]
    assert batch.count("Water", Rect(0, y, 50, 50)).tolist() == [
        world.count("Water", Rect(0, top, 50, 50)) for world, top in zip(lone, y, strict=True)
    ]


def test_a_batch_from_a_world_resets_to_it():
    world = World(32, 32)
    world.paint("Sand", Disc(16, 6, 5))
    world.step(3)
    batch = Batch.from_world(world, 3, seed=10)
    starts = hashes_of(world.copy(seed) for seed in (10, 11, 12))
    world.clear()
    assert len({cells.tobytes() for cells in batch.step(40)}) == 3
    batch.reset([True, False, True])
    assert (batch.hashes == starts).tolist() == [True, False, True]
    batch.reset(slice(1, None), seed=100)
    assert batch.seeds.tolist() == [10, 101, 102]


def test_cells_are_set_and_read_as_one_array():
    batch = Batch(3, 5, 4)
    ids = np.random.default_rng(1).integers(9, size=(3, 4, 5))
    batch.set_cells(ids)
    out = np.empty((3, 4, 5), np.uint8)
    assert batch.step(0, out=out) is out
    assert np.array_equal(out, ids)
    batch.set_cells([[1, talus.EDGE]], x=3, which=[0, -1])
    batch.paint(["Stone", "Wood", "Sand"], Disc(0, 3))
    ids[[0, 2], 0, 3] = 1
    ids[:, 3, 0] = [batch.materials[name] for name in ("Stone", "Wood", "Sand")]
    assert np.array_equal(batch.cells, ids)
    assert batch.step(which=[]).shape == (0, 4, 5)


def test_worlds_come_out_and_go_in_as_copies():
    batch = Batch(2, 32, 32)
    world = batch[-1]
    world.paint("Water", Disc(9, 9, 5))
    assert batch.count().tolist() == [0, 0]
    batch[0] = pickle.loads(pickle.dumps(world))
    for twin in (pickle.loads(pickle.dumps(batch)), copy.deepcopy(batch), copy.copy(batch), batch):
        twin.step(30)
        assert twin.ticks.tolist() == [30, 30]
    world.step(30)
    assert hashes_of(twin) == hashes_of(batch) == [world.hash, batch.hashes[1]]


def test_thousands_of_worlds():
    batch = Batch(2000, 16, 16)
    columns = np.arange(2000) % 16
    batch.paint("Gravel", Disc(columns, 15))
    assert np.array_equal(batch.step(2)[:, 15].argmax(axis=1), columns)
    assert batch.picture(which=slice(6), columns=4).shape == (36, 72, 3)
    assert batch._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("mistake", "kind", "words"),
    [
        (lambda b: Batch(0, 8, 8), ValueError, "count must be from 1"),
        (lambda b: Batch(2**31 - 1, 1024, 1024), MemoryError, "not enough memory"),
        (lambda b: Batch(2, 8, 8, seed=[1, 2, 3]), ValueError, "one for each of the 2 worlds"),
        (lambda b: b.paint(np.array([1, 1, 254])), ValueError, "world 2: a material's id"),
        (lambda b: b.paint("Sand", Disc(1, 1, [1, -1, 1])), ValueError, "world 1: a radius"),
        (lambda b: b.paint("Sand", Disc([1, 2], 1)), ValueError, "x must be one value, or one for each of the 3"),
        (lambda b: b.paint("Sand", Disc(np.ones(3), 1)), TypeError, "x must be whole numbers"),
        (lambda b: b.paint("Sand", Disc(np.full(3, 2**32), 1)), ValueError, "x must be from"),
        (lambda b: b.set_cells(np.array([1, 1, 254]).reshape(3, 1, 1)), ValueError, "254"),
        (lambda b: b.set_cells(np.ones((2, 8, 8), int)), ValueError, r"\(3, height, width\)"),
        (lambda b: b.blow([[9, 9], [9, 9], [np.inf, 0]]), ValueError, "world 2: a velocity"),
        (lambda b: b.step(which=[1, 1]), ValueError, "world 1 is chosen twice"),
        (lambda b: b.step(which=[3]), IndexError, "3"),
        (lambda b: b.step(which=[True, False]), IndexError, "boolean"),
        (lambda b: b.step(out=np.empty((3, 8, 16), np.uint8)[:, :, ::2]), ValueError, "contiguous"),
        (lambda b: b[3], IndexError, "no world 3"),
        (lambda b: b.__setitem__(0, World(8, 9)), ValueError, "size"),
        (
            lambda b: b.__setitem__(0, World(8, 8, materials=b.materials.extended([{"name": "X", "like": "Sand"}]))),
            ValueError,
            "other materials",
        ),
    ],
)
def test_a_mistake_is_named_and_changes_no_world(mistake, kind, words):
    batch = Batch(3, 8, 8)
    before = batch.hashes
    with pytest.raises(kind, match=words):
        mistake(batch)
    assert np.array_equal(batch.hashes, before)
