"""The levels of the computer's play."""

from hearts.fields import Word


class Level(Word):
    """How strongly the computer plays, from weakest to strongest."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"
