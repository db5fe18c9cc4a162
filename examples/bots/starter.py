#!/usr/bin/env python3
"""A bot to start from: change choose(), then run `shannon-cli match starter.py amateur`.

choose() returns the number of a free edge for side, "short" or "cut". Prints go to the log.

    game.edges      (u, v, weight) for each edge, edge 1 first; vertices are 1 to game.n_vertices
    game.owners     "short" or "cut", by the number of each edge that is taken
    game.terminals  game.s, game.t and any others that Short must join
    game.history    the edges played so far
    game.rules      "classic", "weighted" or "weighted-full"

In a contest there is no solver to analyze() with, and a bot can write only to /tmp.
"""
import heapq

from shannon import Game, analyze, serve  # noqa: F401 (analyze(game, side) asks the solver)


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


if __name__ == "__main__":
    serve(choose)
