"""Finds the cards that lose the game for certain. Hard and Expert play one only if all do.

A card loses for certain if no way for the rest of the round to go leaves the game running or won.
In the last two tricks, every deal and every play that fits the view is tried. Before that, the
points still out are let fall anywhere, so a card is never blamed without proof.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

from hearts.engine import certainty
from hearts.engine.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, QUEEN_POINTS, Card, Cards
from hearts.engine.legality import legal_plays, refusal
from hearts.engine.rules import ALL_POINTS, Rules, add_scores, moon_takings
from hearts.engine.shape import BySeat
from hearts.engine.tricks import Play, Plays, Takings, next_seat, winning_play
from hearts.engine.view import SeatView

# Everything is tried once the last tricks have at most this many cards: two tricks of four.
SEARCHED_CARDS = 8


def surviving_plays(view: SeatView) -> Cards:
    """The legal cards that do not lose the game for certain; or if all do, all."""
    legal = legal_plays(view)
    if len(legal) == 1:
        return legal
    return tuple(card for card in legal if survives(view, card)) or legal


def survives(view: SeatView, card: Card) -> bool:
    """Whether, after this card, the game may yet go on or be won."""
    if not certainty.may_end_game(view):
        return True
    play = Play(view.seat, card)
    trick = (*view.trick, play)
    queen_is_out = card != QUEEN_OF_SPADES and QUEEN_OF_SPADES in view.hand + view.unseen
    outlooks = (taken_by(at, trick, view.takings) for at in certainty.possible_takers(view, card))
    stakes = view.seat, tuple(view.scores), view.rules, view.number
    if not any(_may_survive(*stakes, each, queen_is_out) for each in outlooks):
        return False
    return len(view.hand) * view.shape.size > SEARCHED_CARDS or any(
        _any_survives(view, _endings(view.rules, view.plays, play, hands, view.takings))
        and _explains_the_play(view, hands)
        for hands in _deals(view)
    )


def _any_survives(view: SeatView, endings: Iterator[Takings]) -> bool:
    totals = (certainty.final_totals(view, each) for each in endings)
    return any(certainty.game_result(view, each) >= 0 for each in totals)


def taken_by(seat: int, trick: Plays, before: Takings) -> Takings:
    """The takings once `seat` has won these cards too."""
    has_jack = any(card == JACK_OF_DIAMONDS for _, card in trick)
    points = _plus(before.points, seat, sum(card.points for _, card in trick))
    return Takings(points, _plus(before.tricks, seat, 1), seat if has_jack else before.jack)


def _plus(values: BySeat, seat: int, amount: int) -> BySeat:
    return (*values[:seat], values[seat] + amount, *values[seat + 1 :])


# Letting the points fall anywhere.


@lru_cache(maxsize=16)
def _may_survive(
    seat: int, totals: BySeat, rules: Rules, number: int, so_far: Takings, queen_is_out: bool
) -> bool:
    view = SeatView(seat, (), scores=totals, rules=rules, number=number)
    return _any_survives(view, _best_cases(view, so_far, queen_is_out))


def _best_cases(view: SeatView, so_far: Takings, queen_is_out: bool) -> Iterator[Takings]:
    """Endings of which one keeps the seat alive, if any ending does."""
    shape, taken, sides = view.shape, sum(so_far.points), range(view.shape.sides)
    # A pair's points are all put down to its first seat.
    pooled = shape.pooled(so_far.points)
    so_far = so_far._replace(points=pooled[: len(sides)] + shape.zeros[len(sides) :])
    shooters = [seat for seat in sides if pooled[seat] == taken]
    hearts = ALL_POINTS - taken - (QUEEN_POINTS if queen_is_out else 0)
    # A seat with no trick yet may end with none, or not. Only the sum and the zeros are scored.
    options = [[1] if n or not view.rules.no_tricks else [0, 1] for n in so_far.tricks]
    trick_counts = [_plus(n, n.index(1), shape.hand_size - sum(n)) for n in product(*options)]
    for jack in certainty.jack_takers(view, so_far):
        yield from (moon_takings(seat, jack, shape) for seat in shooters)
        for tricks, queen in product(trick_counts, sides if queen_is_out else [None]):
            if any(seat is not None and not tricks[seat] for seat in (jack, queen)):
                continue
            points = so_far.points if queen is None else _plus(so_far.points, queen, QUEEN_POINTS)
            yield from _heart_spreads(view, Takings(points, tricks, jack), hearts)


def _heart_spreads(view: SeatView, rest: Takings, hearts: int) -> Iterator[Takings]:
    """The hearts shared to keep all totals low, to leave this seat lowest, or to force a tie."""
    totals = add_scores(view.scores, view.rules.without_moon(rest))
    takers = [seat for seat in range(view.shape.sides) if rest.tricks[seat]]
    others = [seat for seat in takers if seat not in view.side]
    spreads = [_levelling(totals, seats, hearts) for seats in (takers, others or takers)]
    pairs = combinations(range(view.shape.sides), 2) if view.rules.play_off else ()
    for pair in pairs:
        low, high = sorted(pair, key=totals.__getitem__)
        gap, outsiders = totals[high] - totals[low], [seat for seat in takers if seat not in pair]
        if gap <= hearts and (low in takers or not gap):
            spreads.append(_plus(_levelling(totals, outsiders or takers, hearts - gap), low, gap))
    for spread in spreads:
        points = add_scores(rest.points, spread)
        yield rest._replace(points=points)
        # That would be a moon, which one heart elsewhere avoids.
        if ALL_POINTS in points and spread[shooter := points.index(ALL_POINTS)]:
            missed = _plus(points, shooter, -1)
            yield from (rest._replace(points=_plus(missed, seat, 1)) for seat in takers)


def _levelling(totals: BySeat, seats: list[int], hearts: int) -> BySeat:
    """By seat, how many hearts it gets if each goes to whichever of `seats` is then lowest."""
    given = [0] * len(totals)
    for _ in range(hearts):
        given[min(seats, key=lambda seat: totals[seat] + given[seat])] += 1
    return tuple(given)


# Trying everything.


def _deals(view: SeatView) -> Iterator[list[Cards]]:
    """Every way that the cards can lie, going by the voids and the pass."""
    sizes = {seat: view.cards_left(seat) for seat in view.others}
    for owners in product(*map(view.holders, view.unseen)):
        if all(owners.count(seat) == size for seat, size in sizes.items()):
            hands = [view.hand if seat == view.seat else () for seat in view.shape.seats]
            for owner, card in zip(owners, view.unseen, strict=True):
                hands[owner] += (card,)
            yield hands


def _explains_the_play(view: SeatView, hands: list[Cards]) -> bool:
    """Whether every play so far was legal. An early heart can show that a seat had nothing else."""
    held = list(hands)
    for index, (seat, card) in reversed(list(enumerate(view.plays))):
        held[seat] += (card,)
        if refusal(SeatView(seat, held[seat], plays=view.plays[:index], rules=view.rules), card):
            return False
    return True


def _endings(
    rules: Rules, before: Plays, play: Play, hands: list[Cards], so_far: Takings
) -> Iterator[Takings]:
    """How the round ends, in every legal line that goes on with `play`."""
    plays, size = (*before, play), len(hands)
    hands = [tuple(card for card in hand if card != play.card) for hand in hands]
    if len(plays) % size == 0:
        so_far = taken_by(winning_play(plays[-size:]).seat, plays[-size:], so_far)
    if not any(hands):
        yield so_far
        return
    seat = next_seat(plays, rules.shape)
    hand = hands[seat]
    for card in legal_plays(SeatView(seat, hand, plays=plays, rules=rules)) if hand[1:] else hand:
        yield from _endings(rules, plays, Play(seat, card), hands, so_far)
