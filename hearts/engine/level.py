"""The levels of the computer's play."""

from enum import StrEnum

from hearts.errors import ParseError, excerpt


class Level(StrEnum):
    """How strongly the computer plays, from weakest to strongest."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"

    @staticmethod
    def parse(name: str) -> "Level":
        """The level called `name`, in any letter case."""
        try:
            return Level(name.strip().lower())
        except ValueError:
            raise ParseError(f"{excerpt(name)} is not a level: use {', '.join(Level)}") from None
