"""The Shannon switching game: ask its solver about a graph, or play as a bot."""
from ._bot import Game, serve
from ._engine import EngineError
from ._solve import Solution, analyze, solve

__all__ = ["EngineError", "Game", "Solution", "analyze", "serve", "solve"]
