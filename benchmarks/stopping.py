"""Whether Expert stops a moon when its last card can: python -m benchmarks.stopping

Simple duckers play the rounds. A case is the last card to a trick with points that is going to a
seat with every point, 18 or more, where one card could win the trick and another not. Experts play
on from there. The bare network's card is played out too, to show what the safeguard costs.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean

from benchmarks.bare import Bare
from hearts import Card, Round, SeatView, legal_plays, move, play_round
from hearts.ai import expert, normal
from hearts.ai.expert.safeguards import LATE_MOON
from hearts.cli.matches import Estimate
from hearts.engine.certainty import has_every_point
from hearts.engine.round import deal_round
from hearts.engine.tricks import trick_points, winning_play
from tools.styles import STYLES


def is_case(view: SeatView) -> bool:
    points, taker = trick_points(view.trick), winning_play(view.trick).seat
    is_late = (
        points > 0 and has_every_point(view, taker) and view.points[taker] + points >= LATE_MOON
    )
    return is_late and {*map(view.takes_over, legal_plays(view))} == {True, False}


def cases(seed: str) -> Iterator[Round]:
    for number in count(1):
        position, ducker = deal_round(seed, number), STYLES["ducker"] if number % 3 else normal
        while not position.is_over and sum(map(bool, position.points)) < 2:
            if len(position.plays) % 4 == 3 and is_case(position.view(position.turn)):
                yield position
            position = move(position, ducker)


def outcome(position: Round, card: Card) -> tuple[bool, bool, float]:
    """Whether the card declines, whether the moon is then shot, and the loss against the mean."""
    end = play_round(position.play(card), [expert] * 4)
    declines = not position.view(position.turn).takes_over(card)
    return declines, bool(end.shooters), end.scores[position.turn] - fmean(end.scores)


def main() -> None:
    parser = ArgumentParser(description="Counts the moons that Expert's last card lets through.")
    parser.add_argument("--cases", type=int, default=400)
    parser.add_argument("--seed", default="stopping")
    options = parser.parse_args()
    found = [*islice(cases(options.seed), options.cases)]
    results = {
        name: [outcome(each, player.choose_play(each.view(each.turn))) for each in found]
        for name, player in (("Expert", expert), ("Bare", Bare()))
    }
    for name, outcomes in results.items():
        declined, shot, _lost = map(sum, zip(*outcomes, strict=True))
        print(f"{name}: declines {declined} of {len(found)}, and {shot} moons are shot")
    saved = [bare[2] - guarded[2] for guarded, bare in zip(*results.values(), strict=True)]
    print("Points that the safeguards save in a case: {:+.2f} ± {:.2f}".format(*Estimate.of(saved)))


if __name__ == "__main__":
    main()
