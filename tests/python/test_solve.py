"""shannon.solve() against minimax and `shannon-cli solve`, and its errors."""
import functools
import json
import math
import os
import random
import subprocess
import unittest
import warnings
from decimal import Decimal
from unittest import mock

import shannon

try:
    import networkx as nx
except ImportError:
    nx = None

PATH = [("s", "a", 1), ("a", "t", 2)]


def is_joined(edges, terminals):
    reached = {terminals[0]}
    for _ in edges:
        reached.update(*(edge[:2] for edge in edges if reached & set(edge[:2])))
    return reached >= set(terminals)


def distance(edges, s, t):
    found = {s: 0}
    for u, v, weight in edges * len(edges):
        for a, b in (u, v), (v, u):
            found[b] = min(found.get(b, math.inf), found.get(a, math.inf) + weight)
    return found[t]


def minimax(edges, terminals, side):
    """For each first move, the cheapest route once Short has connected; infinite if never."""
    @functools.lru_cache(maxsize=None)
    def value(claimed, free, side):
        if is_joined([edges[e] for e in claimed], terminals):
            return distance([edges[e] for e in claimed], *terminals[:2])
        if not is_joined([edges[e] for e in claimed | free], terminals):
            return math.inf
        return (min if side == "short" else max)(after(claimed, free, side, e) for e in free)

    def after(claimed, free, side, e):
        if side == "short":
            return value(claimed | {e}, free - {e}, "cut")
        return value(claimed, free - {e}, "short")

    every = frozenset(range(len(edges)))
    return {e + 1: after(frozenset(), every, side, e) for e in every}


def random_games(count):
    rng = random.Random(1)
    names = [0, "0", (1, 2), frozenset("x"), "two words\n# quit"]
    while count > 0:
        edges = [(rng.choice(names), rng.choice(names), rng.randint(0, 9)) for _ in range(8)]
        terminals = rng.sample(names, 3)
        if is_joined(edges, terminals):
            count -= 1
            yield edges, terminals, rng.choice(["short", "cut"])


class Results(unittest.TestCase):
    def test_winning_moves_are_those_of_minimax(self):
        for number, (edges, terminals, side) in enumerate(random_games(60)):
            s, t, *more = terminals = terminals[:2 + number % 2]
            result = shannon.solve(edges, s, t, terminals=more, to_move=side)
            wins = [e for e, cost in minimax(edges, terminals, side).items()
                    if (cost < math.inf) == (side == "short")]
            self.assertEqual(result["winning_moves"], sorted(wins))
            self.assertEqual(result.edges, dict(enumerate(edges, 1)))
            if result["winner"] == "cut":
                self.assertLessEqual(set(result["proof"]["pair"]), set(terminals))

    def test_costs_are_those_of_minimax(self):
        for edges, (s, t, _), side in random_games(60):
            result = shannon.solve(edges, s, t, "weighted", math.inf, to_move=side)
            costs = {move["edge"]: math.inf if move["upper"] is None else move["upper"]
                     for move in result["moves"]}
            self.assertEqual(costs, minimax(edges, [s, t], side))

    def test_it_answers_as_the_command_does_even_if_the_game_is_over(self):
        for edges in ([("s", "t", 2.5), ("s", "t", 3)], PATH, [("s", "a", 1), ("t", "b", 1)]):
            for rules in ("classic", "weighted", "weighted-full"):
                text = f"ssg 1\nrules {rules}\n" + "".join("edge %s %s %s\n" % e for e in edges)
                output = subprocess.check_output(
                    [os.environ["SHANNON_CLI"], "solve", "-", "--moves", "--json"],
                    input=text, text=True)
                self.assertEqual(shannon.solve(edges, "s", "t", rules), json.loads(output))

    def test_a_game_keeps_its_taken_edges(self):
        game = shannon.Game(1, 2, 2, "weighted", [(1, 2, 1), (1, 2, 5), (1, 2, 3)], {1: "cut"})
        self.assertEqual(shannon.analyze(game, "short")["upper"], 3)
        self.assertEqual(shannon.analyze(game, "cut")["upper"], 5)
        game.owners[4] = "cut"
        self.assertRaisesRegex(ValueError, "setup cut 4.*range", shannon.analyze, game, "cut")

    def test_a_graph_larger_than_the_pipes(self):
        path = [(v, v + 1) for v in range(20000)]
        result = shannon.solve(path + path[1:], 0, 20000)
        self.assertEqual(result["winning_moves"], [1])
        self.assertEqual(len(result["moves"]), 39999)

    @unittest.skipUnless(nx, "needs networkx")
    def test_networkx(self):
        graph = nx.MultiGraph()
        graph.add_edge((0, 0), "t", "dear", weight=7)
        graph.add_edge((0, 0), "t", "cheap", weight=Decimal("0.25"))
        result = shannon.solve(graph, (0, 0), "t", "weighted")
        self.assertEqual(result["upper"], 0.25)
        self.assertEqual(result.edges[result["best_move"]], ((0, 0), "t", "cheap"))

        result = shannon.solve(nx.cycle_graph(5), 3, 4)
        self.assertEqual([result.edges[e] for e in result["winning_moves"]], [(3, 4)])
        self.assertEqual(shannon.solve(nx.empty_graph(2), 0, 1)["winner"], "cut")
        self.assertRaisesRegex(ValueError, "directed", shannon.solve, nx.DiGraph([(0, 1)]), 0, 1)
        self.assertRaisesRegex(ValueError, r"\(0, 1\) has no weight",
                               shannon.solve, nx.path_graph(2), 0, 1, "weighted")
        rows = graph.edges(data=True)
        self.assertEqual(shannon.solve(rows, (0, 0), "t", "weighted")["upper"], 0.25)
        self.assertRaisesRegex(TypeError, r"solve\(\) takes", shannon.analyze, graph, "short")
        self.assertRaisesRegex(TypeError, "MultiEdgeView", shannon.solve, graph.edges, (0, 0), "t")


class Errors(unittest.TestCase):
    def test_bad_arguments_are_named(self):
        for cause, change in [
            ("terminal 'x' is not a node", {"t": "x"}),
            ("'s' is given twice", {"t": "s"}),
            ("'t' is given twice", {"terminals": ["t"]}),
            ("exactly two terminals", {"terminals": ["a"], "rules": "weighted"}),
            ("unknown rules 'Weighted'", {"rules": "Weighted"}),
            ("unknown side 'max'", {"to_move": "max"}),
            ("seconds must be", {"seconds": 0}),
            ("seconds must be", {"seconds": math.nan}),
            ("an edge is .* not 'st'", {"graph": ["st"]}),
            ("too much weight", {"graph": [("s", "t", 1e12)] * 2, "rules": "weighted"}),
        ]:
            with self.assertRaisesRegex(ValueError, cause):
                shannon.solve(**{"graph": PATH, "s": "s", "t": "t", **change})
        self.assertEqual(shannon.solve(PATH, "s", "t")["winner"], "cut")

    def test_bad_weights_matter_only_under_weighted_rules(self):
        for cause, weight in [("no weight", None), ("negative", -1), ("finite", math.nan),
                              ("finite", math.inf), ("finite", "3"), ("limit", 10 ** 13),
                              ("become 0", 1e-9)]:
            edges = PATH + [("s", "t", weight)]
            with self.assertRaisesRegex(ValueError, f"edge .'s', 't'.*{cause}"):
                shannon.solve(edges, "s", "t", "weighted-full")
            self.assertEqual(shannon.solve(edges, "s", "t")["winner"], "short")

    def test_rounding_is_told_unless_it_is_the_noise_of_floats(self):
        with self.assertWarnsRegex(UserWarning, "millionths"):
            self.assertEqual(shannon.solve([(0, 1, 1 / 3)], 0, 1, "weighted")["upper"], 0.333333)
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            self.assertEqual(shannon.solve([(0, 1, 0.1 + 0.2)], 0, 1, "weighted")["upper"], 0.3)

    def test_no_solver(self):
        for cause, variables in [("no-such-cli.*SHANNON_CLI", {"SHANNON_CLI": "./no-such-cli"}),
                                 ("'false' ended with status 1", {"SHANNON_CLI": "false"}),
                                 ("confined", {"SHANNON_CLI": "", "SHANNON_CONFINED": "1"})]:
            with mock.patch.dict(os.environ, variables):
                self.assertRaisesRegex(shannon.EngineError, cause, shannon.solve, PATH, "s", "t")
