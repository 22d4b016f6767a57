"""Many deals at once, compiled. Forced moves are skipped, and a deal stops once it is scored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from hearts.ai.expert.encoding import pack_stakes
from hearts.ai.expert.packed import (
    FIRST_TRICK_POINTS,
    HEART_CARDS,
    JACK,
    JACK_SCORES,
    NO_PASS,
    NO_TRICKS,
    NOBODY,
    PASS_STEPS,
    POINT_CARDS,
    QUEEN,
    SPARE_QUEEN,
    SUIT_BITS,
    PackedView,
    distinct_plays,
    hearts_are_open,
    points_in,
)
from hearts.engine.rules import ALL_POINTS, Rules
from hearts.engine.shape import BySeat
from hearts.engine.tricks import Takings
from training.arrays import Array
from training.compiled import compiled

PICKS = 12  # the pass is picked a card at a time: three for each of four seats


class Standing(NamedTuple):
    """A round's place in its game."""

    rules: Rules
    totals: BySeat  # before the round
    number: int


class Deals(NamedTuple):
    """Many rounds in progress, with one row for each. Sets of cards are bit masks."""

    direction: Array  # 0 left, 1 right, 2 across, or NO_PASS
    standing: Array  # its index in a list of `Standing`, which compiled code cannot hold
    stakes: Array  # the ten numbers of `pack_stakes`
    hands: Array  # by seat, the cards held now
    passed: Array  # by seat, the cards picked for the pass
    picks: Array  # how many cards the table has picked to pass; PICKS once play begins
    plays: Array  # 52 places, filled in order with seat * 64 + card
    played: Array  # how many of those are filled
    points: Array  # by seat, the points taken
    tricks: Array  # by seat, the tricks taken
    jack: Array  # the seat that took the jack of diamonds, or NOBODY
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


def stakes_of(standings: Sequence[Standing]) -> Array:
    """The rows of `Deals.stakes`."""
    packed = (pack_stakes(*standing) for standing in standings)
    return np.array([(bits, left, *totals, *moons) for bits, left, totals, moons in packed])


def new_deals(hands: Array, direction: Array, standings: Sequence[Standing]) -> Deals:
    """Rounds with these hands, each run on to its first real choice."""

    def zeros(*shape: int) -> Array:
        return np.zeros((len(hands), *shape), np.int64)

    stakes = stakes_of(standings)
    picks = np.where(direction == NO_PASS, PICKS, 0)
    deals = Deals(
        direction, np.arange(len(hands)), stakes, hands.copy(), zeros(4), picks, zeros(52),
        zeros(), zeros(4), zeros(4), zeros() + NOBODY, zeros() + NOBODY,
        zeros(), zeros(),
    )  # fmt: skip
    _settle_all(deals)
    return deals


def random_hands(random: np.random.Generator, count: int) -> Array:
    """Four hands of 13, as bit masks, for each of `count` deals."""
    decks = random.permuted(np.tile(np.arange(52), (count, 1)), axis=1)
    hands: Array = (1 << decks).reshape(count, 4, 13).sum(axis=2)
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
    seat, direction = deals.turn[row], deals.direction[row]
    giver = (seat - PASS_STEPS[direction]) % 4
    received = deals.passed[row, giver] if deals.picks[row] == PICKS else 0
    plays: Any = deals.plays[row, : deals.played[row]]
    stakes: Any = deals.stakes[row]
    return PackedView(
        seat, direction, deals.hands[row, seat], deals.passed[row, seat], received,
        plays, stakes[0], stakes[1], stakes[2:6], stakes[6:], deals.options[row],
    )  # fmt: skip


@compiled
def legal_cards(deals: Deals, row: int) -> int:
    """The mask of the cards that the seat to move may play in the deal at `row`."""
    hand: int = deals.hands[row, deals.turn[row]]
    played, rules = deals.played[row], deals.stakes[row, 0]
    if played == 0:
        return 1
    if played % 4 == 0:
        hands = deals.hands[row]
        is_open = hearts_are_open(hands[0] | hands[1] | hands[2] | hands[3], rules)
        is_spared = rules & SPARE_QUEEN != 0 and hand & ~POINT_CARDS == 0
        allowed = hand if is_open or is_spared else hand & ~HEART_CARDS
    else:
        led = deals.plays[row, played - played % 4] % 64 // 13
        allowed = hand & SUIT_BITS << 13 * led
        if allowed == 0 and played < 4 and rules & FIRST_TRICK_POINTS == 0:
            allowed = hand & ~POINT_CARDS
    return allowed if allowed else hand


@compiled
def choose(deals: Deals, rows: Array, cards: Array) -> None:
    """Pass or play one card in each of `rows`, then run on to its next real choice."""
    for index in range(len(rows)):
        choose_one(deals, rows[index], cards[index])


@compiled
def choose_one(deals: Deals, row: int, card: int) -> None:
    """The same for one deal."""
    if deals.picks[row] < PICKS:
        _pick(deals, row, card)
    else:
        _play(deals, row, card)
    _settle(deals, row)


@compiled
def _pick(deals: Deals, row: int, card: int) -> None:
    seat = deals.turn[row]
    deals.hands[row, seat] ^= 1 << card
    deals.passed[row, seat] |= 1 << card
    deals.picks[row] += 1
    if deals.picks[row] == PICKS:
        for giver in range(4):
            receiver = (giver + PASS_STEPS[deals.direction[row]]) % 4
            deals.hands[row, receiver] |= deals.passed[row, giver]


@compiled
def _play(deals: Deals, row: int, card: int) -> None:
    seat = deals.turn[row]
    deals.hands[row, seat] ^= 1 << card
    deals.plays[row, deals.played[row]] = seat * 64 + card
    deals.played[row] += 1
    deals.turn[row] = (seat + 1) % 4
    end = deals.played[row]
    if end % 4 == 0:
        best, cards = deals.plays[row, end - 4], 0
        for index in range(end - 4, end):
            play = deals.plays[row, index]
            cards |= 1 << play % 64
            if play % 64 // 13 == best % 64 // 13 and play % 64 > best % 64:
                best = play
        deals.turn[row] = best // 64
        deals.points[row, best // 64] += points_in(cards)
        deals.tricks[row, best // 64] += 1
        if cards >> JACK & 1:
            deals.jack[row] = best // 64
        if cards >> QUEEN & 1:
            deals.queen[row] = best // 64


@compiled
def _is_scored(deals: Deals, row: int) -> bool:
    rules, points = deals.stakes[row, 0], deals.points[row]
    if points.sum() < ALL_POINTS or (rules & JACK_SCORES != 0 and deals.jack[row] == NOBODY):
        return False
    is_open = rules & NO_TRICKS != 0 and deals.tricks[row].min() == 0 and points.max() < ALL_POINTS
    return not is_open or deals.played[row] == 52


@compiled
def _settle(deals: Deals, row: int) -> None:
    """Make any forced plays, then set `turn` and `options` for the next real choice."""
    if deals.picks[row] < PICKS:
        deals.turn[row] = deals.picks[row] // 3
        deals.options[row] = deals.hands[row, deals.turn[row]]
        return
    for seat in range(4):
        if deals.hands[row, seat] & 1:
            deals.turn[row] = seat
    while not _is_scored(deals, row):
        played, others = deals.played[row], 0
        for step in range(1, 4):
            others |= deals.hands[row, (deals.turn[row] + step) % 4]
        for index in range(played - played % 4, played):
            others |= 1 << deals.plays[row, index] % 64
        options = distinct_plays(legal_cards(deals, row), others, deals.stakes[row, 0])
        if options & options - 1:
            deals.options[row] = options
            return
        _play(deals, row, (options - 1).bit_count())
    deals.options[row] = 0


@compiled
def _settle_all(deals: Deals) -> None:
    for row in range(len(deals.turn)):
        _settle(deals, row)
