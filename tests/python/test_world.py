import copy
import gc
import json
import pickle
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest

import talus
from talus import Disc, Line, Polygon, Rect, World


def busy(seed=1, **options):
    world = World(96, 64, seed, **options)
    world.paint("Sand", Disc(30, 12, 10))
    world.paint("Water", Disc(60, 12, 10))
    world.paint("Wood", Rect(40, 30, 8, 8))
    world.loosen(Rect(40, 30, 8, 8), spin=90)
    world.launch(80, 40, (50, -20))
    world.step(20)
    return world


@pytest.mark.parametrize("scenario", talus.scenarios())
def test_a_scenario_has_the_commands_hash(command, scenario):
    world = World(160, 90, seed=7, scenario=scenario)
    world.step(30)
    report = command("run", "-s", scenario, "--width", 160, "--height", 90, "--seed", 7, "--ticks", 30)
    assert (f"{world.hash:016x}", world.tick) == (report["hash"], 30)


def test_the_command_and_python_go_on_from_each_others_files(command):
    world = busy()
    world.save(Path("ü ours.talus"))
    report = command("run", "ü ours.talus", "--ticks", 50, "--out", "theirs.talus")
    world.step(50)
    assert f"{world.hash:016x}" == report["hash"]
    assert World.load(Path("theirs.talus")).hash == world.hash
    assert world.census() == report["cells"]


def test_a_png_holds_the_world_and_a_canvas_its_cells(command):
    world = busy()
    world.save("a.PNG")
    world.save(b"a.json")
    assert command("run", "a.PNG", "--ticks", 0)["hash"] == f"{world.hash:016x}"
    assert np.array_equal(World.load("a.json").cells, world.cells)


def test_threads_and_slices_never_change_the_result():
    one, many = (World(640, 360, scenario="volcano", threads=threads) for threads in (1, None))
    one.step(24)
    for _ in range(24):
        many.step()
    assert one.hash == many.hash


def test_the_seed_decides():
    assert busy(1).hash == busy(1).hash
    assert not np.array_equal(busy(1).cells, busy(2).cells)
    assert busy(2**64 - 1).seed == 2**64 - 1


def test_sand_falls_and_comes_to_rest():
    world = World(40, 30)
    world.paint("sand", Rect(15, 0, 10, 4))
    assert not world.at_rest
    world.step(1000)
    assert world.at_rest
    assert world.count() == world.count("Sand", Rect(0, 22, 40, 8)) == 40


def test_cells_outlive_all_that_happens_to_their_world():
    world = World(70, 20)
    world.paint("Sand", Rect(3, 1, 2, 1))
    cells = world.cells
    expected = np.zeros((20, 70), np.uint8)
    expected[1, 3:5] = world.materials["Sand"]
    world.step(10)
    assert not np.array_equal(world.cells, expected)
    world.resize(Rect(0, 0, 300, 200))
    assert world.cells.shape == (200, 300)
    world.restore(World(5, 6).snapshot())
    assert world.cells.shape == (6, 5)
    del world
    gc.collect()
    assert cells.dtype == np.uint8
    assert np.array_equal(cells, expected)
    with pytest.raises(ValueError, match="read-only"):
        cells[0, 0] = 1


def test_cells_can_be_set_from_any_array():
    world = World(4, 3)
    ids = np.arange(12).reshape(4, 3).T
    world.cells = ids
    assert np.array_equal(world.cells, ids)
    world.set_cells([[talus.EDGE, 0, 0]], x=2, y=1)
    assert world.cells[1].tolist() == [1, 4, 7, 0]


@pytest.mark.parametrize(
    ("shape", "count"),
    [
        (None, 400),
        (Rect(-2, 18, 5, 9), 6),
        (Disc(5, 5), 1),
        (Line(2, 3, 9, 3), 8),
        (Line(5, 5, 5, 5, 2, square=True), 25),
        (Polygon([(0, 0), (4, 0), (4, 3), (0, 3)]), 12),
        (Rect(np.int64(1), 1, 2**31 - 1, 1), 19),
    ],
)
def test_shapes(shape, count):
    world = World(20, 20)
    world.paint("Stone", shape)
    assert world.count("Stone") == world.count(None, shape) == count


def test_painting_over_some_and_in_part():
    world = World(100, 100)
    world.paint("Stone", Rect(0, 0, 100, 50))
    world.paint("Sand", over="Air", coverage=0.3)
    assert world.count("Stone") == 5000
    assert 1300 < world.count("Sand") < 1700
    world.fill("Wood", 0, 0)
    assert world.count(["Stone", "Wood"]) == world.count("Wood") == 5000
    assert world.cast_ray((10.5, 99), (10.5, 0), "Wood") == (
        world.materials["Wood"],
        10,
        49,
        pytest.approx(49 / 99),
        (0, 1),
    )
    world.clear()
    assert world.cast_ray((0, 0), (99, 99)) is None


def test_materials():
    materials = talus.Materials()
    water = materials["WATER"]
    assert (water.name, water.phase, water.density, water.mass) == ("Water", "liquid", 30, 1)
    assert materials[int(water)] is water
    assert [int(one) for one in materials] == list(range(len(materials)))
    assert "Sand" in materials
    assert "Sandd" not in materials
    assert materials["Lava"] in materials.with_tag("hot")
    assert pickle.loads(pickle.dumps(water)).name == "Water"
    with pytest.raises(KeyError, match="Sand"):
        materials["Sandd"]


def test_custom_materials_act_and_travel_with_their_world():
    entry = {"name": "Heavy Water", "like": "Water", "movement": {"density": 200}}
    materials = talus.Materials().extended([entry])
    Path("mine.json").write_text(json.dumps({"materials": [entry]}))
    assert materials == talus.Materials().extended(Path("mine.json")) == pickle.loads(pickle.dumps(materials))
    assert materials != talus.Materials()

    world = World(8, 40, materials=materials)
    world.paint("Water", Rect(0, 30, 8, 10))
    world.paint("Heavy Water", Rect(0, 25, 8, 5))
    world.step(1500)
    assert world.count("Heavy Water", Rect(0, 34, 8, 6)) > 30
    assert World.from_bytes(world.to_bytes()).count("Heavy Water") == 40

    snapshot = world.snapshot()
    world.materials = talus.Materials()
    assert world.census() == {"Air": 240, "Water": 80}
    world.restore(snapshot)
    assert world.count("Heavy Water") == 40


def test_a_core_file_takes_the_place_of_the_shipped_set(root):
    assert talus.Materials.load(root / "data" / "materials.json") == talus.Materials()


def test_heat_melts_ice():
    world = World(20, 20)
    world.paint("Ice", Rect(5, 15, 10, 5))
    before = world.cell(7, 17).temperature
    world.warm(10.0)
    assert world.temperatures[17, 7] == world.cell(7, 17).temperature == before + 10
    world.warm(600)
    world.step(5)
    assert world.count("Water") > 0


def test_air_and_liquids_can_be_pushed():
    world = World(64, 64)
    world.blow((100, 0), Disc(32, 20, 10))
    world.pump(2, Rect(0, 0, 8, 8))
    assert world.air(32, 20).vx == pytest.approx(100, abs=1)
    assert world.air(2, 2).pressure == pytest.approx(2, abs=0.01)
    world.paint("Water", Rect(0, 60, 64, 4))
    world.stir((-120, 30))
    assert world.cell(9, 62)[3:] == pytest.approx((-120, 30), abs=1)
    world.wind = 40
    assert world.wind == 40


def test_sand_leaves_by_an_open_edge():
    world = World(10, 10)
    world.edges = ("loop", "wall", "loop", "open")
    assert world.edges == ("loop", "wall", "loop", "open")
    world.paint("Sand")
    world.step(200)
    assert world.count() == 0


def test_a_body_falls_and_its_impact_is_told():
    world = World(64, 128)
    world.paint("Stone", Rect(0, 120, 64, 8))
    world.paint("Wood", Rect(20, 4, 10, 6))
    body = world.loosen(material="Wood", velocity=(3, 0), spin=5)
    assert body._replace(id=0, mass=0, radius=0) == pytest.approx((0, 60, 25, 7, 3, 0, 0, 5, 0, 0, False), abs=0.01)
    assert world.bodies == [body] == [world.body_at(22, 5)]
    world.step(240)
    impact = world.impacts[0]
    assert (impact.body, impact.other, impact.material.name, impact.struck.name) == (body.id, None, "Wood", "Stone")
    assert (impact.y, impact.speed) == pytest.approx((120, 363), rel=0.15)
    assert world.body(body).y > 110
    world.set_motion(body, (0, -50))
    assert world.body(body.id).vy == -50
    world.pin()
    assert world.body(body) is None


def test_joints_hold():
    world = World(100, 100)
    world.paint("Wood", Rect(10, 10, 20, 4))
    world.paint("Wood", Rect(60, 30, 6, 6))
    world.loosen()
    world.add_hinge((20, 12), motor_speed=30, motor_torque=2)
    world.add_rope((62, 32), (62, 5), 40)
    hinge, rope = world.joints
    assert (hinge.kind, hinge.ends[0], hinge.bodies[1]) == ("hinge", (20, 12), None)
    assert (hinge.motor_speed, hinge.motor_torque, rope.kind, rope.length) == pytest.approx((30, 2, "rope", 40))
    world.step(240)
    assert max(body.y for body in world.bodies) < 50
    assert world.remove_joints(20, 12, 2) == 1


def test_particles_and_their_events():
    world = World(200, 200)
    world.set_options(spawn_mode="off", gravity=0)
    assert world.option("gravity") == 0
    wall = world.add_wall([(150, 10), (150, 190)])
    identity = world.launch(100, 100, (200, 0), radius=2)
    (one,) = world.particles
    assert (one["id"], one["x"], one["vx"], one["radius"], one["color"][3]) == (identity, 100, 200, 2, 255)
    world.step(80)
    (chime,) = world.events
    assert (chime.kind, chime.wall, chime.speed, chime.x) == (
        "chime",
        wall,
        pytest.approx(200),
        pytest.approx(150, abs=3),
    )
    world.step(0)
    assert world.events == []
    for item in (wall, world.add_well(20, 20), world.add_emitter(50, 50)):
        world.remove_item(item)
    world.burst(50, 50, 5)
    world.populate(4)
    assert len(world.particles) == 10
    world.start_preset(talus.presets()[0])
    assert len(world.particles) != 10


def test_a_blast_throws_grains():
    world = World(100, 100)
    world.paint("Sand", Rect(0, 80, 100, 20))
    world.blast(50, 85, 10)
    world.step()
    assert set(world.grains["material"]) == {world.materials["Sand"]}
    assert world.count("Sand") == world.census()["Sand"] == 2000 > np.count_nonzero(world.cells)


def test_a_switch_plays_a_note():
    world = World(30, 10)
    chime = next(one for one in world.materials if one.name in ("Chime", "Bell"))
    for x, part in enumerate(["Battery", "Switch", chime]):
        world.paint(part, Rect(4 * x, 4, 4, 4))
    world.step(10)
    assert not world.is_live(9, 5)
    world.flip(5, 5)
    world.step(10)
    assert world.is_live(9, 5)
    (note,) = world.notes
    assert (note.material, note.x, note.y) == (chime, 10, 6)
    assert 10 <= note.tick < 20
    assert 0 <= note.note <= 10


def restored(world):
    other = World(3, 3)
    other.restore(pickle.loads(pickle.dumps(world.snapshot())))
    return other


@pytest.mark.parametrize(
    "twin", [World.copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it)), restored]
)
def test_a_copy_has_the_same_future_and_a_life_of_its_own(twin):
    world = busy()
    other = twin(world)
    before = world.hash
    other.step(60)
    assert world.hash == before != other.hash
    world.step(60)
    assert world.hash == other.hash


def pixels_in(png):
    assert png[:8] == b"\x89PNG\r\n\x1a\n"
    width, height = struct.unpack(">II", png[16:24])
    rows = zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4 :])
    return width, height, rows


def test_pictures():
    world = World(64, 32)
    world.paint("Stone", Rect(0, 16, 32, 16))
    world.tint((200, 10, 10), Rect(0, 16, 16, 16))
    picture = world.picture(2, flat=True, glow=0)
    assert (picture.shape, picture.dtype) == ((64, 128, 3), np.uint8)
    assert picture[40:, :30].mean(axis=(0, 1)) == pytest.approx((200, 10, 10), abs=25)
    assert np.array_equal(world.picture(2, area=Rect(8, 16, 16, 4), flat=True, glow=0), picture[32:40, 16:48])
    assert type(picture.sum()) is np.uint64
    assert len({world.picture(view=view).tobytes() for view in (None, "heat")}) == 2

    assert pixels_in(world._repr_png_())[:2] == (640, 320)
    assert pixels_in(picture[40:41, :1]._repr_png_())[2][1:] == picture[40, 0].tobytes()
    assert picture[0]._repr_png_() is None
    picture.save(Path("a.png"))
    assert Path("a.png").read_bytes() == picture.png()


@pytest.mark.parametrize(
    ("mistake", "kind", "words"),
    [
        (lambda w: World(0, 5), ValueError, "width must be from 1"),
        (lambda w: World(5, 2**40), ValueError, "height must be"),
        (lambda w: World(5.0, 5), TypeError, "width must be a whole number, not 5.0"),
        (lambda w: World(5, 5, -1), ValueError, "seed must be from 0"),
        (lambda w: World(5, 5, threads=0), ValueError, "threads must be from 1"),
        (lambda w: World(50, 50, scenario="volcan"), ValueError, "volcano"),
        (lambda w: World(5, 5, materials="mine.json"), TypeError, "talus.Materials"),
        (lambda w: w.step(-1), ValueError, "ticks must be from 0"),
        (lambda w: w.paint("Snad"), ValueError, 'no material "Snad".*Sand'),
        (lambda w: w.paint("Sand\0x"), ValueError, "null"),
        (lambda w: w.paint(254), ValueError, "id must be from 0"),
        (lambda w: w.paint(Disc(1, 1), "Sand"), TypeError, "a shape must be"),
        (lambda w: w.paint("Sand", Disc(1, 1, -1)), ValueError, "radius"),
        (lambda w: w.paint("Sand", Rect(5, 5, -2, 2)), ValueError, "negative"),
        (lambda w: w.paint("Sand", coverage=50), ValueError, "from 0 to 1"),
        (lambda w: w.set_cells([[1, 257]]), ValueError, "257"),
        (lambda w: w.set_cells([[1, 254]]), ValueError, "254"),
        (lambda w: w.set_cells([[1.5]]), TypeError, "whole numbers"),
        (lambda w: setattr(w, "cells", np.zeros((3, 3), int)), ValueError, r"shape \(8, 10\)"),
        (lambda w: setattr(w, "edges", "closed"), ValueError, "'wall', 'open', 'loop'"),
        (lambda w: w.cell(10, 0), IndexError, "outside"),
        (lambda w: w.stir((float("nan"), 0)), ValueError, "finite"),
        (lambda w: w.stir(5), TypeError, "pair"),
        (lambda w: w.add_hinge((1, 1)), ValueError, "body"),
        (lambda w: w.set_options(gravty=1), ValueError, "gravity"),
        (lambda w: w.restore(w), TypeError, "snapshot"),
        (lambda w: w.picture(0), ValueError, "scale"),
        (lambda w: w.picture(view="cold"), ValueError, "'heat'"),
        (lambda w: w.save("a.txt"), ValueError, ".talus"),
        (lambda w: w.save("none/a.talus"), FileNotFoundError, "none"),
        (lambda w: (Path("d.talus").mkdir(), w.save("d.talus")), OSError, "d.talus"),
        (lambda w: World.load("none.talus"), FileNotFoundError, "none.talus"),
        (lambda w: World.from_bytes(w.to_bytes()[:-9]), talus.FileError, r"\(bytes\): "),
        (lambda w: World.from_bytes(b""), talus.FileError, "empty"),
        (lambda w: w.materials.extended([{"name": "X", "like": "Watr"}]), talus.FileError, "Watr"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(mistake, kind, words):
    world = World(10, 8)
    before = world.hash
    with pytest.raises(kind, match=words):
        mistake(world)
    assert world.hash == before


def test_what_is_amiss_in_a_file_is_a_warning():
    with pytest.warns(talus.TalusWarning, match="colour") as caught:
        talus.Materials().extended([{"name": "X", "like": "Sand", "colour": 1}])
    assert caught[0].filename == __file__
