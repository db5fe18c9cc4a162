"""Puts a graph, or a bot's game, to the solver."""
from __future__ import annotations

import json
import math
import warnings
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from ._bot import Game
from ._engine import ask

RULES = ("classic", "weighted", "weighted-full")
SIDES = ("short", "cut")
MAX_WEIGHT = 1e12
MAX_SECONDS = 1e9

Edge = tuple[Any, ...]


class Solution(dict[str, Any]):
    """The keys of `shannon-cli solve --moves --json`, in which edges are numbered from 1.

    edges[number] is that edge as the graph has it: (u, v), or (u, v, key) in a multigraph, or the
    item of a list.
    """

    edges: dict[int, Edge]


def _check_word(what: str, word: str, choices: tuple[str, ...]) -> None:
    if word not in choices:
        raise ValueError(f"unknown {what} {word!r}: choose from {', '.join(map(repr, choices))}")


def _to_float(value: Any) -> float:
    """NaN for what is no number."""
    try:
        return math.nan if isinstance(value, (str, bytes)) else float(value)
    except (TypeError, ValueError):
        return math.nan
    except OverflowError:
        return math.inf


def _read_weight(edge: Edge, value: Any) -> float:
    weight = _to_float(value)
    if value is None:
        fault = "weighted rules need one"
    elif not math.isfinite(weight):
        fault = "it must be a finite number"
    elif weight < 0:
        fault = "it cannot be negative"
    elif weight > MAX_WEIGHT:
        fault = "the limit is 1e12"
    elif 0 < weight < 5e-7:
        fault = "weights are kept as whole millionths, so it would become 0; scale them all up"
    else:
        return weight
    has = "no weight" if value is None else f"the weight {value!r}"
    raise ValueError(f"the edge {edge!r} has {has}: {fault}")


def _read_graph(graph: Any) -> tuple[list[Hashable], list[Edge], list[Any]]:
    """Returns the nodes, the edges, and each edge's weight or None."""
    if hasattr(graph, "is_multigraph"):
        if graph.is_directed():
            raise ValueError("the graph is directed, and the game is played on undirected ones; "
                             "graph.to_undirected() makes one")
        keys = {"keys": True} if graph.is_multigraph() else {}
        rows = list(graph.edges(data="weight", **keys))
        return list(graph), [row[:-1] for row in rows], [row[-1] for row in rows]

    # A mapping's keys can look like edges and mean something else: nodes of a grid, or the
    # (u, v, key) of a multigraph's edges.
    if isinstance(graph, (str, bytes, Mapping)) or not isinstance(graph, Iterable):
        raise TypeError("a graph is a networkx graph, or a list of (u, v) or (u, v, weight), "
                        f"not {type(graph).__name__}")
    edges = list(graph)
    for edge in edges:
        if not isinstance(edge, (tuple, list)) or len(edge) not in (2, 3):
            raise ValueError(f"an edge is (u, v) or (u, v, weight), not {edge!r}")
    nodes = list({node: None for edge in edges for node in edge[:2]})
    data = [edge[2] if len(edge) == 3 else None for edge in edges]
    return nodes, edges, [it.get("weight") if isinstance(it, Mapping) else it for it in data]


def analyze(game: Game, side: str, seconds: float = 0.5) -> Solution:
    """Solves a bot's game with side, "short" or "cut", to move. The result is that of solve()."""
    if not hasattr(game, "owners"):
        raise TypeError(f"analyze() takes a bot's game, not {type(game).__name__}; "
                        "solve() takes a graph")
    _check_word("rules", game.rules, RULES)
    for word in {side, *game.owners.values()}:
        _check_word("side", word, SIDES)
    if not _to_float(seconds) > 0:
        raise ValueError(f"seconds must be a number above 0, not {seconds!r}")

    commands = [f"board {game.rules} {game.n_vertices:d} {game.s:d} {game.t:d}"]
    commands += [f"terminal {v:d}" for v in game.terminals if v not in (game.s, game.t)]
    if game.rules == "classic":
        commands += [f"edge {u:d} {v:d} 1" for u, v, _ in game.edges]
    else:
        commands += [f"edge {u:d} {v:d} {float(weight)}" for u, v, weight in game.edges]
    commands += [f"setup {owner} {edge:d}" for edge, owner in game.owners.items()]
    commands += [f"time_per_move {min(_to_float(seconds), MAX_SECONDS)}", f"analyze {side}"]
    solution = Solution(json.loads(ask(commands)))
    solution.edges = dict(enumerate(game.edges, 1))
    return solution


def solve(graph: Any, s: Hashable, t: Hashable, rules: str = "classic", seconds: float = 0.5, *,
          terminals: Iterable[Hashable] = (), to_move: str = "short") -> Solution:
    """Solves the game in which Short must join s, t and any further terminals.

    graph is an undirected networkx graph or multigraph, or a list of (u, v) or (u, v, weight).
    rules is "classic", "weighted" or "weighted-full". Only the last two read the weights, which
    networkx has in the attribute "weight", and they search for at most seconds.

    Returns the keys of `shannon-cli solve --moves --json`; result.edges[number] is the edge that a
    number means. Raises ValueError or TypeError for bad input, and EngineError without a solver.
    """
    _check_word("rules", rules, RULES)
    nodes, edges, weights = _read_graph(graph)
    numbers = {node: number for number, node in enumerate(nodes, 1)}
    ends: dict[int, None] = {}
    for node in (s, t, *terminals):
        if node not in numbers:
            raise ValueError(f"the terminal {node!r} is not a node of the graph")
        if numbers[node] in ends:
            raise ValueError(f"the terminals must differ, but {node!r} is given twice")
        ends[numbers[node]] = None

    if rules != "classic":
        if len(ends) > 2:
            raise ValueError("weighted rules need exactly two terminals")
        weights = list(map(_read_weight, edges, weights))
        if not all(math.isclose(weight, round(weight, 6), rel_tol=1e-14) for weight in weights):
            warnings.warn("weights are rounded to whole millionths", stacklevel=2)

    numbered = [(numbers[edge[0]], numbers[edge[1]], w) for edge, w in zip(edges, weights)]
    game = Game(numbers[s], numbers[t], len(nodes), rules, numbered, terminals=list(ends))
    solution = analyze(game, to_move, seconds)
    solution.edges = dict(enumerate(edges, 1))
    proof = solution["proof"]
    if proof is not None and "pair" in proof:
        proof["pair"] = [nodes[int(name) - 1] for name in proof["pair"]]
    return solution
