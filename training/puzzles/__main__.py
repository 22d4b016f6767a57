"""Mines puzzles until every theme has its share of each grade, or the time is up."""

import json
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from runpy import run_path
from time import monotonic

import torch

from hearts.ai import expert
from hearts.app.storage.puzzle import GRADES, Puzzle, Theme
from hearts.fields import to_json
from hearts.match.view import PLAYER
from hearts.typed_json import read
from tools.setup import ROOT
from training.puzzles.candidates import candidates, grade_of, idea_of, is_explained, rare_candidates
from training.puzzles.themes import fits_theme
from training.puzzles.trial import confirmed, still_holds

THEMES: list[Theme] = [theme for theme in Theme if theme is not Theme.OWN]
MOST_ALIKE = 5  # of a theme and grade, with one idea
MINED = ROOT / "hearts/app/features/puzzles/mined.py"
MODULE = '''"""The puzzles, as `Puzzle.to_list` gives them. `training.puzzles` writes this file."""

PUZZLES = """[
{rows}
]"""
'''


def mine(seed: int, each: int, minutes: float, path: Path, rare: Theme | None) -> list[Puzzle]:
    """Up to `each` puzzles of a theme and grade. They join those at `path` as they come."""
    found = _saved(path)
    kinds, end = Counter(puzzle[:2] for puzzle in found), monotonic() + 60 * minutes
    ideas = Counter(map(idea_of, found))
    usual = candidates(seed, lambda *kind: kinds[kind] < each)
    for puzzle in rare_candidates(seed, rare) if rare else usual:
        is_fresh = all(puzzle.hands != other.hands for other in found)
        is_wanted = is_fresh and ideas[idea_of(puzzle)] < MOST_ALIKE and kinds[puzzle[:2]] < each
        if is_wanted and (result := confirmed(puzzle)):
            found.append(puzzle)
            kinds[puzzle[:2]] += 1
            ideas[idea_of(puzzle)] += 1
            print(*puzzle[:2], f"{result.lead.mean:.2f} ± {result.lead.margin:.2f}", flush=True)
            save(found, path)
        if len(found) >= each * len(THEMES) * len(GRADES) or monotonic() > end:
            break
    return found


def rechecked(puzzle: Puzzle) -> Puzzle | None:
    """The puzzle with today's grade, if Expert still plays its answer and the trial bears it out.

    Its id depends on the position alone, so whoever has solved it keeps that.
    """
    view = puzzle.position().view(PLAYER)
    if puzzle.given:
        agrees = {*expert.choose_pass(view)} == {*puzzle.answers, *puzzle.given}
    else:
        agrees = is_explained(view, puzzle.answers) and fits_theme(view, puzzle.theme)
    if agrees and still_holds(puzzle):
        return puzzle._replace(grade=grade_of(view, puzzle.answers[0]))
    return None


def _saved(path: Path) -> list[Puzzle]:
    rows = json.loads(run_path(str(path))["PUZZLES"]) if path.exists() else []
    return [read(Puzzle, row) for row in rows]


def save(puzzles: list[Puzzle], path: Path) -> None:
    """Write them in the order that they are offered: easy ones first, with the themes in turn."""
    seen, turns = Counter[tuple[Theme, int]](), {}
    for puzzle in puzzles:
        seen[puzzle[:2]] += 1
        # A grade begins when the one before is a third done.
        turns[puzzle] = seen[puzzle[:2]] + 6 * puzzle.grade, puzzle.theme is Theme.PASS
    rows = (to_json(puzzle.to_list()) for puzzle in sorted(puzzles, key=turns.__getitem__))
    path.write_text(MODULE.format(rows=",\n".join(rows)), "utf-8")


def main() -> None:
    """Mine, and print how many there are of each kind."""
    parser = ArgumentParser(prog="python -m training.puzzles", description=__doc__)
    parser.add_argument("--each", type=int, default=24, help="of a theme and grade (default 24)")
    parser.add_argument("--minutes", type=float, default=40, help="at most (default 40)")
    parser.add_argument("--seed", type=int, default=0, help="give another when adding more")
    parser.add_argument("--rare", type=Theme, choices=(Theme.READ, Theme.LEADER), help="only this")
    parser.add_argument("--to", type=Path, default=MINED, help="the module to write")
    parser.add_argument(
        "--recheck",
        action="store_true",
        help="first retire those that Expert does not confirm",
    )
    options = parser.parse_args()
    torch.set_num_threads(1)
    if options.recheck:
        before = _saved(options.to)
        ideas, kept = Counter[tuple[object, ...]](), []
        for puzzle in filter(None, map(rechecked, before)):
            ideas[idea_of(puzzle)] += 1
            kept += [puzzle] * (ideas[idea_of(puzzle)] <= MOST_ALIKE)
        print(f"{len(kept)} of {len(before)} puzzles still hold", flush=True)
        save(kept, options.to)
        retired, ids = options.to.with_name("retired.py"), {puzzle.id for puzzle in kept}
        save([*_saved(retired), *(each for each in before if each.id not in ids)], retired)
    found = mine(options.seed, options.each, options.minutes, options.to, options.rare)
    for theme in THEMES:
        print(theme, *(sum(each[:2] == (theme, grade) for each in found) for grade in GRADES))


if __name__ == "__main__":
    main()
