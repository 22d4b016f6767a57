"""Checks whole rounds of the coach's figures and stories: python -m benchmarks.coach

Four kinds of player take the seat in turn, half of the time under house rules. Each chance
that a hint gives is then played out on the true deal, with Expert in every seat.
"""

import re
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import NamedTuple

from benchmarks.always_high import VARIANTS
from benchmarks.claims import NAMES
from benchmarks.costs import outcome
from benchmarks.styles import AtRandom
from hearts import Card, Level, Player, Round, Rules, SeatView, legal_plays, opponent, play_round
from hearts.cli.progress import ProgressBar
from hearts.coach import verdicts
from hearts.coach.advice import advise_play
from hearts.coach.assessment import assess, assess_pass
from hearts.coach.hinting import hint_for
from hearts.coach.judging import judge_round
from hearts.coach.review import MISTAKE, PASS, Review, points_lost, position_at
from hearts.coach.story import story
from hearts.engine.cards import QUEEN_OF_SPADES, Cards
from hearts.engine.certainty import widest_gap
from hearts.engine.chance import Chance
from hearts.engine.round import deal_round
from hearts.text.formats import Number
from hearts.text.message import Message

RULES = (
    "",
    "",
    "",
    "jack",
    "no-tricks,lead-hearts,moon-subtracts",
    "jack,first-trick-points,moon-safe",
)
# For each sentence that gives a chance: how it begins, and what the chance is of.
CHANCES = {
    "Chance that the queen": "queen",
    "Chance that someone else": "their_moon",
    "Chance that you shoot": "own_moon",
    "Chance that you win the jack": "jack",
    "Chance that you take no": "no_tricks",
    "Go for the moon": "own_moon",
    "{name} has every point": "their_moon",
    "{name} plays after you": "holder",
    "{name} and {second} play": "holder",
}


class FollowsHints:
    """Plays whatever the coach suggests."""

    def choose_pass(self, view: SeatView) -> Cards:
        """The hinted cards."""
        return assess_pass(view).best

    def choose_play(self, view: SeatView) -> Card:
        """The hinted card."""
        return assess(view).best


PLAYERS: dict[str, Player] = {
    "random": AtRandom(),
    "always high": VARIANTS["always high"],
    "Normal": opponent(Level.NORMAL),
    "hints": FollowsHints(),
}


class Checked(NamedTuple):
    """What one round showed."""

    faults: list[tuple[str, str]]  # the kind, and what was said
    chances: list[tuple[str, float, bool, bool]]  # a sentence; said; said as certain; come true


def reviewed(seed: str, number: int) -> Review:
    """A fresh round, judged. A third of them start from totals near the game's end."""
    chance, (name, player) = Chance(f"{seed}:{number}"), [*PLAYERS.items()][number % len(PLAYERS)]
    level, is_late = chance.choice([*Level][:3]), chance.choice([True, False, False])
    totals = tuple(chance.choice(range(40, 100)) * is_late for _ in range(4))
    start = deal_round(
        f"{seed}:{number}", number // 4 % 4 + 1, totals, Rules.parse(chance.choice(RULES))
    )
    played = play_round(start, [player, *[opponent(level)] * 3])
    review = Review(start.number, played, level, choices=judge_round(played, 0))
    return review._replace(hinted=frozenset(review.steps if name == "hints" else ()))


def faults_in(review: Review) -> Iterator[tuple[str, str]]:
    """Each by its kind, with what was said."""
    played, lost, lines = review.round, round(points_lost(review.choices)), story(review, NAMES)
    told, gap = " ".join(str(line.text) for line in lines), widest_gap(played.view(0))
    grades = [str(verdicts.grade(each, each.step in review.hinted)) for each in review.choices]
    has_mistake = any(re.search("mistake|lost the game|losing the game", grade) for grade in grades)
    checks = {
        "the choices cost no more than the gap": 0 <= lost <= gap,
        "no card costs more than the gap": all(each.cost <= gap for each in review.choices),
        "the story and the grades agree": not (has_mistake and "no real mistake" in told),
        "a cost has a mistake behind it": has_mistake or not lost,
        "a hint is no find and no mistake": not (
            review.hinted and (has_mistake or "clever" in told)
        ),
        "it has two or three lines": len(lines) in (2, 3),
    }
    yield from (("impossible", f"{name}: {told}") for name, holds in checks.items() if not holds)
    trick = (
        next(at for at, play in enumerate(played.plays) if play.card == QUEEN_OF_SPADES) // 4 + 1
    )
    has_moon = bool(played.shooters)
    if not re.search(rf"queen,? in trick {trick}\b", told) or has_moon != ("shot the moon" in told):
        yield "left out", told
    for choice in review.choices:
        hint = str(hint_for(position_at(played, choice.step).view(0), NAMES).reason)
        if "will do" in hint and max(choice.costs.values()) >= MISTAKE:
            yield "will do", hint


def chances_in(position: Round) -> Iterator[tuple[str, float, bool, bool]]:
    """Those in the coach's reason against each legal card."""
    view = position.view(0)
    advices = {(each := advise_play(view, NAMES, card)).reason: each for card in legal_plays(view)}
    for reason, advice in advices.items():
        blanks = dict(reason.blanks)
        start = next((each for each in CHANCES if reason.english.startswith(each)), None)
        for blank, card in (
            ("chance", advice.card),
            ("better", advice.card),
            ("worse", advice.other),
        ):
            if (
                start
                and card
                and isinstance(said := blanks.get(blank), Number)
                and _gives(reason, blank)
            ):
                if CHANCES[start] == "holder":
                    seats = {NAMES.index(str(blanks[each])) for each in ("name", "second")}
                    found = any(QUEEN_OF_SPADES in position.hands[seat] for seat in seats)
                else:
                    found = bool(getattr(outcome(position, card), CHANCES[start]))
                share = said.value
                yield start, share, share in (0, 1), found


def _gives(reason: Message, blank: str) -> bool:
    return f"{{{blank}}}" in reason.english


def check(seed: str, number: int) -> Checked:
    """One round's faults and chances."""
    review = reviewed(seed, number)
    turns = (
        position_at(review.round, each.step)
        for each in review.choices
        if each.is_open and each.step != PASS
    )
    return Checked([*faults_in(review)], [each for turn in turns for each in chances_in(turn)])


def main() -> None:
    """Print every fault, their counts, and each sentence's chances as said and as found."""
    parser = ArgumentParser(description="Checks the coach's figures and stories.")
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--seed", default="coach")
    options = parser.parse_args()
    faults, chances = Counter[str](), defaultdict(list)
    progress = ProgressBar(options.rounds, "rounds")
    with ProcessPoolExecutor() as pool:
        for checked in pool.map(partial(check, options.seed), range(options.rounds), chunksize=10):
            for kind, said in checked.faults:
                faults[kind] += 1
                print(f"{kind}: {said}")
            for start, share, is_certain, found in checked.chances:
                faults["false certainty"] += is_certain and found != share
                chances[start, share >= 0.5].append((share, found))
            progress.advance()
    for kind in ("impossible", "left out", "will do", "false certainty"):
        print(f"{kind}: {faults[kind]} in {options.rounds:,} rounds")
    print("| Sentence | Band | Times | Said | Found |")
    for (start, is_high), pairs in sorted(chances.items()):
        means = (f"{fmean(column):.0%}" for column in zip(*pairs, strict=True))
        print(
            f"| {start}… | {'50% up' if is_high else 'under 50%'} | {len(pairs):,} |",
            " | ".join(means),
            "|",
        )


if __name__ == "__main__":
    main()
