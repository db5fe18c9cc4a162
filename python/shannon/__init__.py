"""The Shannon switching game: ask its solver about a graph, or play as a bot."""
from ._bot import Game, serve

__all__ = ["Game", "serve"]
