"""Finds the cards that lose a game for certain. It shares no code with `hearts.ai.survival`."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations, product

from hearts.engine.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Cards
from hearts.engine.legality import legal_plays
from hearts.engine.round import Round
from hearts.engine.rules import Rules
from hearts.engine.shape import FOUR_SEATS, BySeat, Direction
from hearts.engine.tricks import Play, Takings, winning_play
from hearts.engine.view import SeatView
from hearts.errors import IllegalMoveError

SEARCHED_TRICKS = 2


def losing_cards(view: SeatView) -> Cards:
    """The legal cards after which the game is over and lost, however the round goes."""
    survives = _some_line_survives if len(view.hand) <= SEARCHED_TRICKS else _some_share_survives
    return tuple(card for card in legal_plays(view) if not survives(view, card))


def _is_alive(seat: int, winners: tuple[int, ...]) -> bool:
    return not winners or seat in winners


def _some_share_survives(view: SeatView, card: Card) -> bool:
    """Tries each seat that may take this trick, then every share of what is left."""
    trick = (*view.trick, Play(view.seat, card))
    leader, winning = winning_play(trick)
    waiting = set(FOUR_SEATS.seats) - {seat for seat, _ in trick}
    higher = [other for other in view.unseen if other.beats(winning)]
    takers = {leader} | {seat for other in higher for seat in view.holders(other)} & waiting
    left = [other for other in view.hand + view.unseen if other != card]
    hearts, has_queen = sum(other.suit is HEARTS for other in left), QUEEN_OF_SPADES in left
    for taker in takers:
        points, tricks, jack = list(view.points), list(view.takings.tricks), view.takings.jack
        points[taker] += sum(play.card.points for play in trick)
        tricks[taker] += 1
        if any(play.card == JACK_OF_DIAMONDS for play in trick):
            jack = taker
        so_far = Takings(tuple(points), tuple(tricks), jack)
        if _survives(view.seat, view.rules, view.scores, view.number, so_far, (hearts, has_queen)):
            return True
    return False


@lru_cache(maxsize=64)
def _survives(
    seat: int, rules: Rules, totals: BySeat, number: int, so_far: Takings, left: tuple[int, bool]
) -> bool:
    finals = _shares(rules, so_far, *left)
    return any(_is_alive(seat, rules.winners_after(final, totals, number)) for final in finals)


def _shares(rules: Rules, so_far: Takings, hearts: int, has_queen: bool) -> Iterator[Takings]:
    """Every way to share out the hearts, the queen, the jack and the first tricks."""
    queens = FOUR_SEATS.seats if has_queen else [None]
    jacks = FOUR_SEATS.seats if rules.jack and so_far.jack is None else [so_far.jack]
    # Only whether a seat has any trick is scored.
    any_tricks = [[1] if count or not rules.no_tricks else [1, 0] for count in so_far.tricks]
    for a, b, c in product(range(hearts + 1), repeat=3):
        if a + b + c > hearts:
            continue
        share = (a, b, c, hearts - a - b - c)
        for queen, jack, tricks in product(queens, jacks, product(*any_tricks)):
            points = [
                so_far.points[s] + share[s] + QUEEN_OF_SPADES.points * (s == queen)
                for s in FOUR_SEATS.seats
            ]
            if all(tricks[s] or not (points[s] or s == jack) for s in FOUR_SEATS.seats):
                counts = list(tricks)
                counts[counts.index(1)] += FOUR_SEATS.hand_size - sum(counts)
                yield Takings(tuple(points), tuple(counts), jack)


def _some_line_survives(view: SeatView, card: Card) -> bool:
    """Tries every deal that fits the view, and every line of play, through the engine."""
    return any(
        any(_is_alive(view.seat, winners) for winners in _outcomes(position.play(card)))
        and _can_be_replayed(position)
        for position in _positions(view)
    )


def _positions(view: SeatView) -> Iterator[Round]:
    counts = [
        FOUR_SEATS.hand_size - sum(play.seat == seat for play in view.plays)
        for seat in FOUR_SEATS.seats
    ]
    places = [seat for seat in FOUR_SEATS.seats if seat != view.seat for _ in range(counts[seat])]
    for owners in sorted(set(permutations(places))):
        dealt = list(zip(owners, view.unseen, strict=True))
        if all(owner in view.holders(card) for owner, card in dealt):
            dealt += [(view.seat, card) for card in view.hand]
            hands = tuple(
                tuple(card for owner, card in dealt if owner == seat) for seat in FOUR_SEATS.seats
            )
            yield Round(
                hands, Direction.NONE, view.scores, hands, (), view.plays, view.rules, view.number
            )


def _outcomes(position: Round) -> Iterator[tuple[int, ...]]:
    if position.is_over:
        final = position.takings
        yield position.rules.winners_after(final, position.totals_before, position.number)
        return
    for card in legal_plays(position.view(position.turn)):
        yield from _outcomes(position.play(card))


def _can_be_replayed(position: Round) -> bool:
    replay = position.rewound(0)
    try:
        for _, card in position.plays:
            replay = replay.play(card)
    except IllegalMoveError:
        return False
    return True
