"""Counts a level's plain mistakes, in positions that other players reached.

`python3 -m benchmarks.mistakes LEVEL --deals N`. Each mistake is a function of a view that gives
the mistaken cards. It gives none unless the seat could play both a wrong card and a right one.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from benchmarks.bare import Bare
from hearts.ai import Player
from hearts.engine.cards import QUEEN_OF_SPADES, SPADES, Card, Cards
from hearts.engine.certainty import has_every_point, wins_the_rest
from hearts.engine.chance import Chance
from hearts.engine.legality import legal_plays
from hearts.engine.level import Level
from hearts.engine.round import deal_round
from hearts.engine.rules import ALL_POINTS
from hearts.engine.shape import FOUR_SEATS, BySeat
from hearts.engine.tricks import Play, takings, winning_play
from hearts.engine.view import SeatView
from hearts.players import move, opponent
from tools.styles import STYLES

# The queen and five hearts, with no point taken elsewhere, is plainly a moon in the making.
MOON_THREAT = 18


def takes_queen(view: SeatView) -> Cards:
    """Overtakes in a trick that holds the queen, when it could duck."""
    if all(card != QUEEN_OF_SPADES for _, card in view.trick) or lets_moon_through(view):
        return ()
    winning = winning_play(view.trick).card
    return _chance(view, lambda card: card.beats(winning))


def keeps_queen(view: SeatView) -> Cards:
    """Follows to a spade trick that the ace or king holds, but not with the queen."""
    if not view.trick or view.trick[0].card.suit is not SPADES or lets_moon_through(view):
        return ()
    if not winning_play(view.trick).card.beats(QUEEN_OF_SPADES):
        return ()
    return _chance(view, lambda card: card != QUEEN_OF_SPADES)


def leads_dead_suit(view: SeatView) -> Cards:
    """Leads a suit that nobody else has, while another seat holds the queen."""
    if view.trick or QUEEN_OF_SPADES not in view.unseen:
        return ()
    live = {card.suit for card in view.unseen}
    return _chance(view, lambda card: card.suit not in live)


def lets_moon_through(view: SeatView) -> Cards:
    """Ends a trick so that a threatening seat still has every point, when it could stop that."""
    shooter = max(FOUR_SEATS.seats, key=lambda seat: view.points[seat])
    taken = view.points[shooter]
    if len(view.trick) != 3 or shooter == view.seat or not 0 < taken == sum(view.points):
        return ()
    after = {card: _points_after(view, card) for card in legal_plays(view)}
    through = [card for card, points in after.items() if points[shooter] == sum(points)]
    if all(after[card][shooter] < MOON_THREAT for card in through):
        return ()
    # Taking the queen is a fair price only for a moon that would end with this trick.
    ends_now = all(after[card][shooter] == ALL_POINTS for card in through)
    stops = (points for card, points in after.items() if card not in through)
    if not ends_now and all(points[view.seat] >= QUEEN_OF_SPADES.points for points in stops):
        return ()
    return _chance(view, lambda card: card in through)


MISTAKES: dict[str, Callable[[SeatView], Cards]] = {
    "takes a queen that it could duck": takes_queen,
    "keeps the queen under an ace or king": keeps_queen,
    "leads a suit that nobody else has": leads_dead_suit,
    "lets a moon through": lets_moon_through,
}


def moon_is_certain(view: SeatView) -> bool:
    """Whether this seat has every point so far, and can win this trick and all the rest."""
    return has_every_point(view, view.seat) and wins_the_rest(view)


def _chance(view: SeatView, is_wrong: Callable[[Card], bool]) -> Cards:
    """The wrong cards, if there is also a right one and the seat is not sure of a moon."""
    legal = legal_plays(view)
    wrong = tuple(filter(is_wrong, legal))
    return wrong if 0 < len(wrong) < len(legal) and not moon_is_certain(view) else ()


def _points_after(view: SeatView, card: Card) -> BySeat:
    return takings((*view.plays, Play(view.seat, card)), view.shape).points


def positions(deals: int, seed: str) -> Iterator[SeatView]:
    """What the seat to play sees at each turn, at tables drawn from Easy, Normal and the styles."""
    players = (opponent(Level.EASY), opponent(Level.NORMAL), *STYLES.values())
    for number in range(1, deals + 1):
        chance = Chance(f"table:{number}:{seed}")
        table = [chance.choice(players) for _ in FOUR_SEATS.seats]
        position = deal_round(seed, number)
        while not position.is_over:
            if not position.is_passing:
                yield position.view(position.turn)
            position = move(position, table[position.turn])


def count(player: Player, views: Iterable[SeatView]) -> dict[str, tuple[int, int]]:
    """For each mistake, how often `player` made it and how often it could have."""
    misses, chances = Counter[str](), Counter[str]()
    for view in views:
        for name, mistake in MISTAKES.items():
            if wrong := mistake(view):
                chances[name] += 1
                misses[name] += player.choose_play(view) in wrong
    return {name: (misses[name], chances[name]) for name in MISTAKES}


def main() -> None:
    """Print how often the chosen level makes each mistake."""
    parser = argparse.ArgumentParser(description="Counts a level's plain mistakes.")
    parser.add_argument("level", choices=[*(level.value for level in Level), "bare"])
    parser.add_argument("--deals", type=int, default=1000, help="deals to play (default 1000)")
    parser.add_argument("--seed", default="mistakes", help="text that fixes the deals")
    options = parser.parse_args()
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    print(f"{options.level}: {options.deals:,} deals, seed {options.seed}")
    player = Bare() if options.level == "bare" else opponent(options.level)
    counts = count(player, positions(options.deals, options.seed))
    for name, (misses, chances) in counts.items():
        rate = f" ({misses / chances:.1%})" if chances else ""
        print(f"  {name}: {misses:,} of {chances:,}{rate}")


if __name__ == "__main__":
    main()
