"""What could hang or crash runs in a process of its own."""

import textwrap

import pytest

ENDLESS = """
import os, signal, threading, time, talus
world = talus.World(256, 256)
world.edges = "loop"
world.paint("Sand", coverage=0.3)
batch = talus.Batch.from_world(world, 4)
"""


def endless(code):
    return ENDLESS + textwrap.dedent(code)


@pytest.mark.parametrize(("name", "tick"), [("world", "world.tick"), ("batch", "batch.ticks.max()")])
def test_another_thread_runs_during_a_step_and_ctrl_c_stops_it(script, name, tick):
    code = f"""
        def interrupt():
            while {tick} == 0:
                pass
            signal.raise_signal(signal.SIGINT)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=interrupt).start()
        try:
            {name}.step(10**12)
        except KeyboardInterrupt:
            stopped = batch[0] if {name} is batch else world
            again = talus.World(256, 256)
            again.edges = "loop"
            again.paint("Sand", coverage=0.3)
            again.step(stopped.tick)
            print(again.hash == stopped.hash)
    """
    assert script(endless(code)) == "True"


def test_threads_that_share_a_world_take_turns(script):
    code = """
        from concurrent.futures import ThreadPoolExecutor
        snapshots = [talus.World(side, side).snapshot() for side in (8, 200)]
        shared = talus.World(64, 64)

        def meddle(number):
            for turn in range(20):
                shared.restore(snapshots[(number + turn) % 2])
                shared.paint("Water", talus.Disc(4, 4, 20))
                shared.step(3)
                assert shared.cells.shape in ((8, 8), (200, 200))
                shared.picture(0.1), shared.hash, shared.copy(), shared.events
                world.step(1)
                batch.step(1)

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(meddle, range(4)))
        print(world.tick, *batch.ticks)
    """
    assert script(endless(code)) == "80 80 80 80 80"


def test_a_child_of_a_fork_steps_what_it_inherits_even_from_a_busy_thread(script):
    code = """
        import multiprocessing, warnings
        warnings.simplefilter("ignore", DeprecationWarning)  # later Pythons warn of any fork among threads
        batch.step(5)
        threading.Thread(target=world.step, args=[10**12], daemon=True).start()
        while world.tick == 0:
            pass

        def child(_):
            twin = world.copy()
            world.step(5), twin.step(5), batch.step(5)
            return world.hash == twin.hash, batch.hashes.tolist()

        with multiprocessing.get_context("fork").Pool(1) as pool:
            same, hashes = pool.apply(child, [0])
        batch.step(5)
        print(same, hashes == batch.hashes.tolist())
    """
    assert script(endless(code)) == "True True"


def test_a_program_may_end_while_daemon_threads_step(script):
    code = """
        def poll():
            while True:
                small.step()

        small = talus.World(8, 8)
        for work in (lambda: world.step(10**12), lambda: batch.step(10**12), poll):
            threading.Thread(target=work, daemon=True).start()
        while not (world.tick and small.tick):
            pass
        print("ended")
    """
    assert script(endless(code)) == "ended"
