"""A hint, as a value. Unlike `hinting`, which makes one, this is quick to import."""

from typing import NamedTuple

from hearts.engine.cards import Cards
from hearts.text.message import Text


class Hint(NamedTuple):
    """The cards that the coach suggests, and why."""

    cards: Cards
    reason: Text
    lines: tuple[str, ...] = ()  # the reason's sentences, so that later hints need not repeat them
