"""Carries positions between the engine and the simulator."""

from functools import cache

import numpy as np

from hearts.ai.expert.deduction import deduce
from hearts.ai.expert.encoding import card_id, mask, pack_play
from hearts.ai.expert.packed import NOBODY, study
from hearts.engine.cards import DECK, QUEEN_OF_SPADES, Cards
from hearts.engine.round import Round
from hearts.engine.shape import BY_SIZE, FOUR_SEATS, PASS_SIZE, Direction
from hearts.engine.tricks import Play, winning_play
from hearts.engine.view import SeatView
from training.arrays import Array
from training.simulator import Deals, Standing, new_deals

DIRECTIONS = tuple(Direction)
_PLAYS = {
    seat * 64 + id_: Play(seat, card)
    for seat in range(max(BY_SIZE))
    for id_, card in enumerate(DECK)
}


def cards_in(mask: int) -> Cards:
    """The cards in a bit mask, sorted."""
    cards = []
    while mask:
        cards.append(DECK[(mask & -mask).bit_length() - 1])
        mask &= mask - 1
    return tuple(cards)


def view_of(deals: Deals, row: int, standing: Standing) -> SeatView:
    """The view of the seat whose turn it is. Within a pass, as it was before the first pick."""
    seat, direction = int(deals.turn[row]), int(deals.direction[row])
    hand, passed = int(deals.hands[row, seat]), int(deals.passed[row, seat])
    rules, totals, number = standing
    if deals.picks[row]:
        return SeatView(
            seat, cards_in(hand | passed), DIRECTIONS[direction], (), (), (), totals, rules, number
        )
    received = int(deals.passed[row, rules.shape.giver(seat, DIRECTIONS[direction])])
    plays = tuple(map(_PLAYS.__getitem__, deals.plays[row, : deals.played[row]].tolist()))
    return SeatView(
        seat, cards_in(hand), DIRECTIONS[direction], cards_in(passed), cards_in(received), plays,
        totals, rules, number,
    )  # fmt: skip


def standing_of(position: Round) -> Standing:
    """The round's place in its game."""
    return Standing(position.rules, position.totals_before, position.number)


def redealt(position: Round, count: int, random: np.random.Generator) -> Deals:
    """The position `count` times, with all that the seat to move cannot see dealt afresh.

    Its `options` are left unset, for the caller to choose a card. Only seat 0 may be passing.
    """
    view, direction = position.view(position.turn), position.direction
    deals = new_deals(
        np.array([[*map(mask, position.dealt)]]),
        np.array([DIRECTIONS.index(direction)]),
        [standing_of(position)],
    ).copies(np.zeros(count, np.int64))
    deals.hands[:] = hidden_hands(view, count, random)
    if position.is_passing:
        return deals
    for seat in FOUR_SEATS.seats if position.passes else ():
        receiver = FOUR_SEATS.receiver(seat, direction)
        if view.seat in (seat, receiver):
            deals.passed[:, seat] = mask(position.passes[seat])
            continue
        got = deals.hands[:, receiver] | mask(card for by, card in view.plays if by == receiver)
        draws = random.random((count, 52)) * (got[:, None] >> np.arange(52) & 1)
        deals.passed[:, seat] = (1 << draws.argsort(axis=1)[:, -PASS_SIZE:]).sum(axis=1)
    points, tricks, jack = view.takings
    queens = (t for t in view.tricks if any(c == QUEEN_OF_SPADES for _, c in t))
    deals.picks[:], deals.played[:], deals.turn[:] = 0, len(view.plays), view.seat
    deals.plays[:, : len(view.plays)] = [seat * 64 + card_id(card) for seat, card in view.plays]
    deals.points[:], deals.tricks[:] = points, tricks
    deals.jack[:] = NOBODY if jack is None else jack
    deals.queen[:] = next((winning_play(trick).seat for trick in queens), NOBODY)
    return deals


def hidden_hands(view: SeatView, count: int, random: np.random.Generator) -> Array:
    """Four hands as masks, `count` times. Every deal that fits what the seat saw is as likely."""
    packed = pack_play(view)
    may_hold = deduce(packed, study(packed)).may_hold[1:]
    cards = [card_id(card) for card in view.unseen]
    others = [(view.seat + step) % 4 for step in (1, 2, 3)]
    sizes = [13 - sum(play.seat == seat for play in view.plays) for seat in others]

    @cache
    def ways(index: int) -> Array:
        """How the cards from `index` on can be dealt, by how many the first two seats get."""
        if index == len(cards):
            return np.pad([[1.0]], (0, 13))
        total: Array = branches(index).sum(axis=0)
        return total

    def branches(index: int) -> Array:
        after = np.pad(ways(index + 1), ((1, 0), (1, 0)))
        may = np.array([each >> cards[index] & 1 for each in may_hold])
        found: Array = may[:, None, None] * [after[:-1, 1:], after[1:, :-1], after[1:, 1:]]
        return found

    hands, room = np.zeros((count, 4), np.int64), np.tile(sizes, (count, 1))
    hands[:, view.seat], rows = mask(view.hand), np.arange(count)
    for index, card in enumerate(cards):
        running = branches(index)[:, room[:, 0], room[:, 1]].cumsum(axis=0)
        holder = (running <= random.random(count) * running[-1]).sum(axis=0)
        hands[rows, np.take(others, holder)] |= 1 << card
        room[rows, holder] -= 1
    return hands
