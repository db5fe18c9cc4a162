#!/usr/bin/env python3
"""A bot to start from: change choose(), then run `shannon-cli match starter.py amateur`."""
import os

# The protocol keeps standard output to itself. Whatever is printed from here on goes to the log.
if __name__ == "__main__":
    protocol = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)

import heapq
import json
import subprocess
import sys
import traceback
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Game:
    s: int = 0
    t: int = 0
    n_vertices: int = 0
    rules: str = "classic"
    edges: list[tuple[int, int, float]] = field(default_factory=list)  # edge 1 comes first
    owners: dict[int, str] = field(default_factory=dict)  # "short" or "cut", by edge number
    history: list[int] = field(default_factory=list)
    terminals: list[int] = field(default_factory=list)  # s, t and any others that Short must join


def choose(game: Game, side: str) -> int:
    """For either side, take the first free edge of the cheapest route to another terminal."""
    queue: list[tuple[float, int, list[int]]] = [(0, game.s, [])]
    done: set[int] = set()
    goals = {game.t, *game.terminals}
    while queue[0][1] not in goals or queue[0][1] in done or not queue[0][2]:
        cost, at, free = heapq.heappop(queue)
        for number, (u, v, weight) in enumerate(game.edges if at not in done else [], 1):
            if at in (u, v) and game.owners.get(number) != "cut":
                longer = free if number in game.owners else free + [number]
                heapq.heappush(queue, (cost + weight, u + v - at, longer))
        done.add(at)
    return queue[0][2][0]


def analyze(game: Game, side: str, seconds: float = 0.5) -> Any:
    """Asks Shannon's solver, and returns what `shannon-cli solve --moves --json` would print."""
    lines = [f"board {game.rules} {game.n_vertices} {game.s} {game.t}"]
    lines += [f"terminal {vertex}" for vertex in game.terminals[2:]]
    lines += [f"edge {u} {v} {weight}" for u, v, weight in game.edges]
    lines += [f"setup {owner} {edge}" for edge, owner in game.owners.items()]
    lines += [f"time_per_move {seconds}", f"analyze {side}"]
    engine = [os.environ.get("SHANNON_CLI", "shannon-cli"), "engine"]
    output = subprocess.check_output(engine, input="\n".join(lines), encoding="utf-8")
    if refusals := [line for line in output.splitlines() if line.startswith("?")]:
        raise ValueError(refusals[0][2:])
    return json.loads(output.strip().splitlines()[-1][2:])


def answer(game: Game, command: str = "", *words: str) -> object:
    if command == "board":
        vars(game).update(vars(Game(int(words[2]), int(words[3]), int(words[1]), words[0])))
        game.terminals = [game.s, game.t]
    elif command == "terminal":  # delete this branch if choose() knows only s and t
        game.terminals.append(int(words[0]))
    elif command == "edge":
        game.edges.append((int(words[0]), int(words[1]), float(words[2])))
        return len(game.edges)
    elif command in ("setup", "play", "genmove"):
        edge = int(choose(game, words[0]) if command == "genmove" else words[1])
        game.owners[edge] = words[0]
        game.history += [edge] if command != "setup" else []
        return edge if command == "genmove" else ""
    elif command == "undo" and game.history:
        del game.owners[game.history.pop()]
    else:
        return {"protocol_version": 2, "name": "Starter", "version": 1, "quit": ""}.get(command)
    return ""


def reply(game: Game, words: list[str]) -> str:
    """An exception loses only the game in hand. The log gets its traceback."""
    tag = words.pop(0) if words[0].isdigit() else ""
    try:
        result = answer(game, *words)
    except Exception as error:
        traceback.print_exc()
        return f"?{tag} {error!r}".splitlines()[0]
    return f"?{tag} unknown command" if result is None else f"={tag} {result}"


if __name__ == "__main__":
    state = Game()
    for parts in filter(None, (line.split("#")[0].split() for line in sys.stdin)):
        print(reply(state, parts), end="\n\n", file=protocol, flush=True)
        if parts == ["quit"]:
            break
