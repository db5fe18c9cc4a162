"""shannon.solve() against a bare pipe to the engine, on 10,000 positions. The two take turns."""
import json
import os
import random
import subprocess
import time

import shannon

N_ROUNDS, PER_ROUND = 20, 500


def make_board(rng, n):
    edges = [(v, rng.randint(1, v - 1)) for v in range(2, n + 1)]
    return edges + [tuple(rng.sample(range(1, n + 1), 2)) for _ in edges]


def ask_pipe(engine, edges, n):
    lines = [f"board classic {n} 1 {n}"]
    lines += [f"edge {u} {v} 1" for u, v in edges] + ["analyze short", ""]
    engine.stdin.write("\n".join(lines).encode())
    engine.stdin.flush()
    answers = [engine.stdout.readline() for _ in range(2 * (len(lines) - 1))]
    return json.loads(answers[-2][2:])


def compare(n):
    rng = random.Random(1)
    pipe = module = 0
    with subprocess.Popen([os.environ["SHANNON_CLI"], "engine"],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        for _ in range(N_ROUNDS):
            boards = [make_board(rng, n) for _ in range(PER_ROUND)]
            start = time.perf_counter()
            expected = [ask_pipe(engine, edges, n)["winning_moves"] for edges in boards]
            middle = time.perf_counter()
            found = [shannon.solve(edges, 1, n)["winning_moves"] for edges in boards]
            pipe, module = pipe + middle - start, module + time.perf_counter() - middle
            assert found == expected
    print(f"{N_ROUNDS * PER_ROUND} positions of {len(boards[0])} edges: pipe {pipe:.2f} s, "
          f"module {module:.2f} s, ratio {module / pipe:.2f}")


compare(6)
compare(20)
