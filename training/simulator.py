"""Many deals at once, compiled. Forced moves are skipped, and a deal stops once it is scored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from hearts.ai.expert.encoding import card_id, pack_stakes
from hearts.ai.expert.packed import (
    FIRST_TRICK_POINTS,
    HEART_CARDS,
    JACK,
    JACK_SCORES,
    NO_PASS,
    NO_TRICKS,
    NOBODY,
    POINT_CARDS,
    QUEEN,
    SPARE_QUEEN,
    SUIT_BITS,
    PackedView,
    deck_for,
    distinct_plays,
    hearts_are_open,
    pass_steps,
    points_in,
)
from hearts.ai.partner import MOON_POINTS
from hearts.engine.rules import ALL_POINTS, Rules
from hearts.engine.shape import PASS_SIZE, BySeat, Shape
from hearts.engine.tricks import Takings
from training.arrays import Array
from training.compiled import compiled, inlined


class Standing(NamedTuple):
    """A round's place in its game."""

    rules: Rules
    totals: BySeat  # before the round
    number: int


class Deals(NamedTuple):
    """Many rounds in progress at tables of one shape, with a row for each.

    Sets of cards are bit masks. What a side takes is put down to its first seat.
    """

    direction: Array  # 0 left, 1 right, 2 across, or NO_PASS
    standing: Array  # its index in a list of `Standing`, which compiled code cannot hold
    stakes: Array  # the numbers of `pack_stakes`
    sides: Array
    hands: Array  # by seat, the cards held now
    passed: Array  # by seat, the cards picked for the pass
    picks: Array  # how many cards the table has yet to pick for the pass, one at a time
    plays: Array  # 52 places, filled in order with seat * 64 + card
    played: Array  # how many of those are filled
    points: Array  # by seat, the points taken
    tricks: Array  # by seat, the tricks taken
    jack: Array  # the side that took the jack of diamonds, or NOBODY
    queen: Array  # the same for the queen of spades
    turn: Array  # the seat to choose next
    options: Array  # the cards that it chooses between; 0 once the deal is over

    @staticmethod
    def joined(parts: "Sequence[Deals]") -> "Deals":
        """Several batches as one, in order."""
        return Deals(*map(np.concatenate, zip(*parts, strict=True)))

    def copies(self, rows: Array) -> "Deals":
        """Independent copies of the deals at `rows`, which may repeat."""
        return Deals(*(column[rows] for column in self))

    def moving_sides(self) -> Array:
        """The side of each seat that is to choose."""
        sides: Array = self.turn % self.sides
        return sides


def stakes_of(standings: Sequence[Standing]) -> Array:
    """The rows of `Deals.stakes`."""
    packed = (pack_stakes(*standing) for standing in standings)
    return np.array([(bits, left, *totals, *moons) for bits, left, totals, moons in packed])


def new_deals(hands: Array, direction: Array, standings: Sequence[Standing]) -> Deals:
    """Rounds with these hands, each run on to its first real choice."""

    def zeros(*shape: int) -> Array:
        return np.zeros((len(hands), *shape), np.int64)

    shape = standings[0].rules.shape
    picks = np.where(direction == NO_PASS, 0, PASS_SIZE * shape.size)
    deals = Deals(
        direction, np.arange(len(hands)), stakes_of(standings), zeros() + shape.sides,
        hands.copy(), zeros(shape.size), picks, zeros(52), zeros(),
        zeros(shape.size), zeros(shape.size), zeros() + NOBODY, zeros() + NOBODY, zeros(), zeros(),
    )  # fmt: skip
    _settle_all(deals)
    return deals


def random_hands(random: np.random.Generator, count: int, shape: Shape) -> Array:
    """A hand for each seat, as a bit mask, for each of `count` deals."""
    decks = random.permuted(np.tile([*map(card_id, shape.deck)], (count, 1)), axis=1)
    hands: Array = (1 << decks).reshape(count, shape.size, -1).sum(axis=2)
    return hands


def round_scores(deals: Deals, standings: Sequence[Standing]) -> Array:
    """What each finished deal adds to the totals. The engine's own rules work it out."""
    scores = []
    columns = deals.standing, deals.points, deals.tricks, deals.jack
    for index, points, tricks, jack in zip(*(each.tolist() for each in columns), strict=True):
        rules, totals, number = standings[index]
        takings = Takings(tuple(points), tuple(tricks), None if jack == NOBODY else jack)
        scores.append(rules.scores(takings, totals, number))
    return np.array(scores)


@compiled
def packed_view_of(deals: Deals, row: int) -> PackedView:
    """What the seat to move may know of the deal at `row`."""
    seat, direction, size = deals.turn[row], deals.direction[row], deals.hands.shape[1]
    giver = (seat - pass_steps(direction, size)) % size
    received = 0 if deals.picks[row] else deals.passed[row, giver]
    plays: Any = deals.plays[row, : deals.played[row]]
    stakes: Any = deals.stakes[row]
    return PackedView(
        seat, direction, deals.hands[row, seat], deals.passed[row, seat], received,
        plays, stakes[0], stakes[1], stakes[2 : 2 + size], stakes[2 + size :], deals.options[row],
    )  # fmt: skip


@inlined
def legal_cards(deals: Deals, row: int) -> int:
    """The mask of the cards that the seat to move may play in the deal at `row`."""
    hand: int = deals.hands[row, deals.turn[row]]
    played, rules, size = deals.played[row], deals.stakes[row, 0], deals.hands.shape[1]
    if played == 0:
        return hand & -hand
    if played % size == 0:
        is_spared = rules & SPARE_QUEEN != 0 and hand & ~POINT_CARDS == 0
        is_open = is_spared or hearts_are_open(_held(deals, row), rules)
        allowed = hand if is_open else hand & ~HEART_CARDS
    else:
        led = deals.plays[row, played - played % size] % 64 // 13
        allowed = hand & SUIT_BITS << 13 * led
        if allowed == 0 and played < size and rules & FIRST_TRICK_POINTS == 0:
            allowed = hand & ~POINT_CARDS
    return allowed if allowed else hand


@compiled
def choose(deals: Deals, rows: Array, cards: Array) -> None:
    """Pass or play one card in each of `rows`, then run on to its next real choice."""
    for index in range(len(rows)):
        choose_one(deals, rows[index], cards[index])


@inlined
def choose_one(deals: Deals, row: int, card: int) -> None:
    """The same for one deal."""
    if deals.picks[row]:
        _pick(deals, row, card)
    else:
        _play(deals, row, card)
    _settle(deals, row)


@compiled
def offer_every_card(deals: Deals) -> None:
    """Put back on offer a queen that was kept from a partner, for the coach to judge her too."""
    for row in range(len(deals.turn)):
        deals.options[row] = _distinct_cards(deals, row)


@inlined
def _held(deals: Deals, row: int) -> int:
    held = 0
    for hand in deals.hands[row]:
        held |= hand
    return held


@inlined
def _trick(deals: Deals, row: int, count: int) -> tuple[int, int]:
    """The mask of the last `count` cards played, and the play that wins them."""
    end = deals.played[row]
    best, cards = deals.plays[row, end - count], 0
    for play in deals.plays[row, end - count : end]:
        cards |= 1 << play % 64
        if play % 64 // 13 == best % 64 // 13 and play % 64 > best % 64:
            best = play
    return cards, best


@inlined
def _pick(deals: Deals, row: int, card: int) -> None:
    seat, size = deals.turn[row], deals.hands.shape[1]
    deals.hands[row, seat] ^= 1 << card
    deals.passed[row, seat] |= 1 << card
    deals.picks[row] -= 1
    if not deals.picks[row]:
        for giver in range(size):
            receiver = (giver + pass_steps(deals.direction[row], size)) % size
            deals.hands[row, receiver] |= deals.passed[row, giver]


@inlined
def _play(deals: Deals, row: int, card: int) -> None:
    seat, size = deals.turn[row], deals.hands.shape[1]
    deals.hands[row, seat] ^= 1 << card
    deals.plays[row, deals.played[row]] = seat * 64 + card
    deals.played[row] += 1
    deals.turn[row] = (seat + 1) % size
    if deals.played[row] % size == 0:
        cards, best = _trick(deals, row, size)
        deals.turn[row], side = best // 64, best // 64 % deals.sides[row]
        deals.points[row, side] += points_in(cards)
        deals.tricks[row, side] += 1
        if cards >> JACK & 1:
            deals.jack[row] = side
        if cards >> QUEEN & 1:
            deals.queen[row] = side


@inlined
def _is_scored(deals: Deals, row: int) -> bool:
    rules, points = deals.stakes[row, 0], deals.points[row]
    if sum(points) < ALL_POINTS or (rules & JACK_SCORES != 0 and deals.jack[row] == NOBODY):
        return False
    is_open = rules & NO_TRICKS != 0 and min(deals.tricks[row]) == 0 and max(points) < ALL_POINTS
    return not is_open or _held(deals, row) == 0


@inlined
def _distinct_cards(deals: Deals, row: int) -> int:
    hand: int = deals.hands[row, deals.turn[row]]
    if deals.picks[row]:
        return hand
    trick, _ = _trick(deals, row, deals.played[row] % deals.hands.shape[1])
    others = _held(deals, row) ^ hand | trick
    return distinct_plays(legal_cards(deals, row), others, deals.stakes[row, 0])


@inlined
def _queen_is_a_gift(deals: Deals, row: int) -> bool:
    """As in `hearts.ai.partner`."""
    size, sides = deals.hands.shape[1], deals.sides[row]
    if deals.picks[row]:
        return bool(pass_steps(deals.direction[row], size) == sides)
    if sides == size or deals.played[row] % size == 0:
        return False
    trick, best = _trick(deals, row, deals.played[row] % size)
    side, points = deals.turn[row] % sides, deals.points[row]
    is_moon_on = points[side] == sum(points) and points[side] + points_in(trick) >= MOON_POINTS
    takes_over = QUEEN - QUEEN % 13 <= best % 64 < QUEEN
    return bool(best // 64 % sides == side and not (takes_over or is_moon_on))


@inlined
def _settle(deals: Deals, row: int) -> None:
    """Make any forced plays, then set `turn` and `options` for the next real choice."""
    size = deals.hands.shape[1]
    if deals.picks[row]:
        deals.turn[row] = size - 1 - (deals.picks[row] - 1) // PASS_SIZE
    elif not deals.played[row]:
        for seat in range(size):
            if deals.hands[row, seat] & deck_for(size) & -deck_for(size):
                deals.turn[row] = seat
    while not _is_scored(deals, row):
        options = _distinct_cards(deals, row)
        if options != 1 << QUEEN and _queen_is_a_gift(deals, row):
            options &= ~(1 << QUEEN)
        if options & options - 1:
            deals.options[row] = options
            return
        _play(deals, row, (options - 1).bit_count())
    deals.options[row] = 0


@compiled
def _settle_all(deals: Deals) -> None:
    for row in range(len(deals.turn)):
        _settle(deals, row)
