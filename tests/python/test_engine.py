"""The life of the module's one engine."""
import multiprocessing
import os
import random
import signal
import subprocess
import sys
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import shannon


def read_stat(pid):
    """The fields after the program's name, or None once it has ended."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None
    return None if fields[0] == "Z" else fields


def engines_of(parent):
    return [int(pid) for pid in os.listdir("/proc")
            if pid.isdigit() and (read_stat(pid) or "00")[1] == str(parent)]


def wait_until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never happened")


def wait_for_search(engine):
    """Until it has used a few more ticks of processor time."""
    ticks = int(read_stat(engine)[11])
    wait_until(lambda: int(read_stat(engine)[11]) > ticks + 5)


def cost(weight):
    return shannon.solve([(0, 1, weight), (0, 1, 1000)], 0, 1, "weighted")["upper"]


def search_for_ever():
    rng = random.Random(1)
    edges = [(u, v, rng.randint(1, 99)) for u in range(1, 40) for v in range(u) if v or u < 39]
    shannon.solve(edges, 0, 39, "weighted-full", 1e6)


class Life(unittest.TestCase):
    def setUp(self):
        cost(0)
        [self.engine] = engines_of(os.getpid())

    def test_threads_share_one_engine(self):
        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(cost, range(200))), list(range(200)))
        self.assertEqual(engines_of(os.getpid()), [self.engine])

    def test_a_dead_engine_is_replaced(self):
        os.kill(self.engine, signal.SIGKILL)
        self.assertEqual(cost(1), 1)

    def test_ctrl_c_ends_the_search(self):
        def interrupt():
            wait_for_search(self.engine)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

        self.addCleanup(signal.signal, signal.SIGINT,
                        signal.signal(signal.SIGINT, signal.default_int_handler))
        threading.Thread(target=interrupt).start()
        self.assertRaises(KeyboardInterrupt, search_for_ever)
        self.assertEqual(engines_of(os.getpid()), [])
        self.assertEqual(cost(2), 2)

    def test_a_fork_in_the_middle_of_a_question_and_two_deaths(self):
        with ThreadPoolExecutor(1) as threads:
            question = threads.submit(search_for_ever)
            wait_for_search(self.engine)
            try:
                with multiprocessing.get_context("fork").Pool(2) as pool:
                    self.assertEqual(pool.map_async(cost, range(50)).get(60), list(range(50)))
                    result = pool.apply(shannon.solve, ([("s", "t")], "s", "t"))
                self.assertEqual(result.edges, {1: ("s", "t")})
                self.assertEqual(engines_of(os.getpid()), [self.engine])
            finally:
                os.kill(self.engine, signal.SIGTERM)
                wait_until(lambda: engines_of(os.getpid()) not in ([], [self.engine]))
                os.kill(*engines_of(os.getpid()), signal.SIGTERM)
            self.assertRaisesRegex(shannon.EngineError, "signal 15", question.result)

    def test_a_search_ends_with_a_killed_caller(self):
        code = "import test_engine; test_engine.search_for_ever()"
        with subprocess.Popen([sys.executable, "-c", code], cwd=Path(__file__).parent) as caller:
            try:
                wait_until(lambda: engines_of(caller.pid))
                [engine] = engines_of(caller.pid)
                wait_for_search(engine)
            finally:
                caller.kill()
        self.addCleanup(lambda: read_stat(engine) and os.kill(engine, signal.SIGKILL))
        wait_until(lambda: read_stat(engine) is None)
