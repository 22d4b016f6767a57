"""Which puzzles there are, and which comes next."""

import json
from functools import cache

from hearts.app.features.puzzles.mined import PUZZLES
from hearts.app.features.puzzles.retired import PUZZLES as RETIRED
from hearts.app.storage.progress import Learning, Rating
from hearts.app.storage.puzzle import Puzzle, Theme
from hearts.text.message import pgettext
from hearts.typed_json import read

# A missed puzzle comes back after this many seconds.
WAIT = 3 * 24 * 60 * 60
# An Elo rating. A puzzle's goes by its grade, and a first try moves the player's by up to STEP.
FIRST_RATING, LOWEST_RATING, STEP, SCALE = 900, 400, 40, 400
# The first tries move it further, so that a strong player soon meets puzzles of their level.
EARLY_STEPS = (400, 320, 240, 160, 80)
GRADE_RATINGS = {1: 900, 2: 1200, 3: 1500}

THEMES = {
    Theme.QUEEN: pgettext("a theme", "The queen"),
    Theme.LEAD: pgettext("a theme", "Letting someone else lead"),
    Theme.PASS: pgettext("a theme", "The pass"),
    Theme.SHOOT: pgettext("a theme", "Shooting the moon"),
    Theme.STOP: pgettext("a theme", "Stopping a moon"),
    Theme.END: pgettext("a theme", "The last round"),
    Theme.COUNT: pgettext("a theme", "Counting a suit"),
    Theme.READ: pgettext("a theme", "Reading the pass"),
    Theme.LEADER: pgettext("a theme", "Hunting the leader"),
    Theme.OWN: pgettext("a theme", "Your own mistakes"),
}
GRADE_NAMES = {
    1: pgettext("a puzzle", "Easy"),
    2: pgettext("a puzzle", "Medium"),
    3: pgettext("a puzzle", "Hard"),
}


@cache
def mined() -> dict[str, Puzzle]:
    """The game's own puzzles by id, in the order that they are offered."""
    return _by_id(PUZZLES)


@cache
def retired() -> dict[str, Puzzle]:
    """Those of earlier releases that are offered no more. One that is solved still counts."""
    return _by_id(RETIRED)


def _by_id(rows: str) -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in (read(Puzzle, row) for row in json.loads(rows))}


def every_puzzle(progress: Learning) -> dict[str, Puzzle]:
    """By id: the player's own, the latest first, and then the game's."""
    return {puzzle.id: puzzle for puzzle in reversed(progress.own_puzzles)} | mined()


def rating_of(progress: Learning) -> int:
    """A player from before there were ratings gets theirs from the tries that were kept."""
    tries, rating = progress.rating
    if not tries:
        rating, known = FIRST_RATING, retired() | mined()
        for name, attempt in progress.tried.items():
            rating = _moved(rating, known[name], attempt.is_solved) if name in known else rating
    return rating


def rating_after(progress: Learning, puzzle: Puzzle, is_solved: bool) -> Rating:
    """For `Learning.rating`. Only a first try at one of the game's own puzzles moves it."""
    if puzzle.id in progress.tried or puzzle.theme is Theme.OWN:
        return progress.rating
    step = EARLY_STEPS[len(progress.tried)] if _is_new(progress) else STEP
    return Rating(progress.rating.tries + 1, _moved(rating_of(progress), puzzle, is_solved, step))


def _is_new(progress: Learning) -> bool:
    return len(progress.tried) < len(EARLY_STEPS)


def _moved(rating: int, puzzle: Puzzle, is_solved: bool, step: int = STEP) -> int:
    expected = 1 / (1 + 10 ** ((GRADE_RATINGS[puzzle.grade] - rating) / SCALE))
    change = max(round(step * abs(is_solved - expected)), 1)
    return rating + change if is_solved else max(rating - change, LOWEST_RATING)


def next_puzzle(progress: Learning, now: int, kind: str = "") -> Puzzle | None:
    """A missed one that is due; or the new one nearest the rating; or the one tried longest ago."""

    def turn(name: str) -> tuple[int, int]:
        if name not in progress.tried:
            if puzzles[name].theme is Theme.OWN:
                return 1, SCALE if _is_new(progress) else -1  # they do not help to find the level
            return 1, abs(GRADE_RATINGS[puzzles[name].grade] - rating)
        _name, time, is_solved = progress.tried[name]
        return 2 if is_solved or now < time + WAIT else 0, time

    puzzles, rating = every_puzzle(progress), rating_of(progress)
    names = [name for name, each in puzzles.items() if kind in ("", each.theme)]
    return puzzles[min(names, key=turn)] if names else None
