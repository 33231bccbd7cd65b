"""A seeded monkey: random keys and clicks, until the game crashes, hangs or warns."""

from .run import Monkey

__all__ = ["Monkey"]
