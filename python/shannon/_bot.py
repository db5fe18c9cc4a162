"""The bot's side of the engine protocol."""
from __future__ import annotations

import functools
import os
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TextIO


@dataclass
class Game:
    """A position as a bot sees it. Vertices and edges are numbered from 1."""

    s: int = 0
    t: int = 0
    n_vertices: int = 0
    rules: str = "classic"
    edges: list[tuple[int, int, float]] = field(default_factory=list)  # edge 1 comes first
    owners: dict[int, str] = field(default_factory=dict)  # "short" or "cut", by edge number
    history: list[int] = field(default_factory=list)
    terminals: list[int] = field(default_factory=list)  # s, t and any others that Short must join


@functools.lru_cache(maxsize=None)
def take_streams() -> tuple[TextIO, TextIO]:
    """Keeps standard input and output for the protocol. From here on, whatever the bot, a C library
    or a child process prints goes to the log, and whatever they read is empty."""
    commands = open(os.dup(0), encoding="utf-8", errors="replace")
    answers = open(os.dup(1), "w", encoding="utf-8", errors="replace")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    return commands, answers


class _Bot:
    """Each method that COMMANDS names takes the words of its command, and returns the answer."""

    COMMANDS = ("protocol_version name version known_command list_commands quit "
                "board terminal edge setup play genmove undo").split()

    def __init__(self, choose: Callable[[Game, str], int], many_terminals: bool) -> None:
        self.choose = choose
        self.commands = [name for name in self.COMMANDS if many_terminals or name != "terminal"]
        self.game = Game()
        self.has_quit = False

    def protocol_version(self) -> int:
        return 2

    def name(self) -> str:
        return " ".join(os.path.basename(sys.argv[0]).split())

    def version(self) -> int:
        return 1

    def known_command(self, name: str) -> str:
        return "true" if name in self.commands else "false"

    def list_commands(self) -> str:
        return "\n".join(self.commands)

    def quit(self) -> None:
        self.has_quit = True

    def board(self, rules: str, n_vertices: str, s: str, t: str) -> None:
        self.game = Game(int(s), int(t), int(n_vertices), rules, terminals=[int(s), int(t)])

    def terminal(self, vertex: str) -> None:
        self.game.terminals.append(int(vertex))

    def edge(self, u: str, v: str, weight: str) -> int:
        self.game.edges.append((int(u), int(v), float(weight)))
        return len(self.game.edges)

    def setup(self, side: str, edge: str) -> None:
        self.game.owners[int(edge)] = side

    def play(self, side: str, edge: str) -> None:
        self.setup(side, edge)
        self.game.history.append(int(edge))

    def genmove(self, side: str) -> int:
        choice = self.choose(self.game, side)
        try:
            edge = int(choice)
        except (TypeError, ValueError):
            raise TypeError(f"choose() must return an edge's number, not {choice!r}") from None
        self.play(side, str(edge))
        return edge

    def undo(self) -> None:
        if not self.game.history:
            raise ValueError("cannot undo")
        del self.game.owners[self.game.history.pop()]

    def reply(self, words: list[str]) -> str:
        tag = words.pop(0) if words[0].isdigit() else ""
        if not words or words[0] not in self.commands:
            return f"?{tag} unknown command"
        try:
            result = getattr(self, words[0])(*words[1:])
        except Exception as error:
            traceback.print_exc()
            return f"?{tag} {error!r}".splitlines()[0]
        return f"={tag} {'' if result is None else result}"


def serve(choose: Callable[[Game, str], int], *, many_terminals: bool = True) -> None:
    """Plays as a bot on standard input and output, until it is told to quit.

    choose(game, side) returns the number of a free edge for side, "short" or "cut". What it prints
    goes to the log. So does the traceback of an exception, which loses only the game in hand.
    With many_terminals=False the bot declines games that have more terminals than s and t.
    """
    commands, answers = take_streams()
    bot = _Bot(choose, many_terminals)
    for words in filter(None, (line.split("#")[0].split() for line in commands)):
        print(bot.reply(words), end="\n\n", file=answers, flush=True)
        if bot.has_quit:
            break
