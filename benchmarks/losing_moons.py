"""Counts the moons that a level shoots when one loses the game: python -m benchmarks.losing_moons

Seat 0 trails by more than a moon while another seat is close to the end. For each moon that it
shoots, every other legal card at each of its turns is played out, to see if one would have missed.
"""

from argparse import ArgumentParser

from hearts import Level, Player, Round, legal_plays, opponent, play_round
from hearts.cli.progress import ProgressBar
from hearts.engine.chance import Chance
from hearts.engine.round import deal_hands
from hearts.engine.rules import ALL_POINTS, STANDARD
from hearts.engine.shape import FOUR_SEATS, BySeat
from hearts.engine.tricks import trick_points, winning_play

SEAT = 0


def hopeless_totals(chance: Chance) -> BySeat:
    """Random totals at which a moon by seat 0 would end the game with another seat winning."""
    leader = chance.below(45)
    others = chance.shuffled(
        [
            leader,
            STANDARD.end_total - ALL_POINTS + chance.below(ALL_POINTS),
            leader + chance.below(50),
        ]
    )
    return leader + ALL_POINTS + 1 + chance.below(28), *others


def had_a_way_out(played: Round, table: list[Player]) -> tuple[bool, bool]:
    """Whether another card would have missed the moon; and whether the seat could be sure."""
    in_hindsight = for_sure = False
    for index, (seat, _) in enumerate(played.plays):
        position = played.rewound(index)
        view = position.view(seat)
        for card in legal_plays(view) if seat == SEAT else ():
            after = position.play(card)
            in_hindsight |= SEAT not in play_round(after, table).shooters
            trick = after.plays[index - index % 4 :]
            is_late = view.points[SEAT] > 0 and winning_play(trick).seat != SEAT
            for_sure |= is_late and trick_points(trick) > 0
    return in_hindsight, for_sure


def main() -> None:
    """Play each deal at level scores and at hopeless ones, and print the moons shot in each."""
    parser = ArgumentParser(description="Counts moons that lose the game.")
    parser.add_argument("level", type=Level.parse)
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--seed", default="moons")
    options = parser.parse_args()
    table = [opponent(options.level), *[opponent(Level.NORMAL)] * 3]
    usual, ways_out, progress = 0, [], ProgressBar(options.deals, "deals")
    for number in range(1, options.deals + 1):
        hands, direction = deal_hands(options.seed, number, FOUR_SEATS), STANDARD.direction(number)
        usual += SEAT in play_round(Round.start(hands, direction), table).shooters
        played = play_round(
            Round.start(hands, direction, hopeless_totals(Chance(str(number)))), table
        )
        if SEAT in played.shooters:
            ways_out.append(had_a_way_out(played, table))
        progress.advance()
    print(
        f"In {options.deals:,} deals: {usual} moons at level scores, {len(ways_out)} when one loses"
    )
    print(f"  of which another card would have missed in hindsight: {sum(a for a, _ in ways_out)}")
    print(f"  and for sure, from what it could see: {sum(b for _, b in ways_out)}")


if __name__ == "__main__":
    main()
