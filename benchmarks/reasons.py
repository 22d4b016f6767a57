"""Checks the coach's reasons against the real deals: python -m benchmarks.reasons

Every level plays fresh games, half of them under house rules. At each turn the coach is asked for
a hint, and about the card that was then played if that costs a point or more.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from itertools import count

from benchmarks.claims import NAMES, fault_in
from hearts import Game, Level, Round, Rules, legal_plays, opponent, play_game
from hearts.cli.progress import ProgressBar
from hearts.coach.advice import Advice, advise_play
from hearts.coach.review import MISTAKE
from hearts.engine.chance import Chance

RULES = ("", "", "", "jack", "rounds-4,no-tricks,lead-hearts", "jack,first-trick-points,moon-safe")
BARE = (
    "Chance that",
    "On average",
    "It is close",
    "You take",
    "You win",
    "You shoot",
    "Someone else",
)


def advised(seed: str) -> Iterator[tuple[Round, Advice]]:
    """Without end: a position, and the coach's advice on it."""
    for number in count():
        chance = Chance(f"{seed}:{number}")
        rules = Rules.parse(chance.choice(RULES))
        table = [opponent(chance.choice([Level.EASY, Level.NORMAL, Level.HARD])) for _ in range(4)]
        game = play_game(Game.start(f"{seed}:{number}", rules=rules), table)
        for played in (chance.choice(game.rounds[:-1] or game.rounds), game.round):
            for index, (seat, card) in enumerate(played.plays):
                position = played.rewound(index)
                view = position.view(seat)
                if len(legal_plays(view)) > 1:
                    yield position, (hint := advise_play(view, NAMES))
                    is_costly = hint.forecasts[card].cost_over(hint.forecasts[hint.card]) >= MISTAKE
                    if is_costly and card != hint.other:
                        yield position, advise_play(view, NAMES, card)


def main() -> None:
    """Print how many reasons are of each kind, and every one that is at fault."""
    parser = ArgumentParser(description="Checks the coach's reasons against the real deals.")
    parser.add_argument("--reasons", type=int, default=10_000, help="to check (default 10,000)")
    parser.add_argument("--seed", default="reasons")
    options = parser.parse_args()
    kinds, progress = Counter[str](), ProgressBar(options.reasons, "reasons")
    for position, advice in advised(options.seed):
        text = str(advice.reason)
        if advice.other is None:
            kinds["say that the cards are close" if "will do" in text else "have no reason"] += 1
            continue
        is_bare = text.startswith(BARE)
        kinds["give odds, with no fact" if is_bare else "give a fact or a plan"] += 1
        if fault := fault_in(text, position, advice.card, advice.other, advice.forecasts):
            kinds["are at fault"] += 1
            print(f"{fault}: {text}")
        progress.advance()
        if kinds["give odds, with no fact"] + kinds["give a fact or a plan"] == options.reasons:
            break
    print(f"Of {kinds.total() - kinds['are at fault']:,} hints and costly choices:")
    for kind in (
        "give a fact or a plan",
        "give odds, with no fact",
        "say that the cards are close",
        "have no reason",
        "are at fault",
    ):
        print(f"  {kinds[kind]:,} {kind}")


if __name__ == "__main__":
    main()
