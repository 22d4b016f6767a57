"""From a seat's view to the network's integers."""

from collections.abc import Iterable
from functools import lru_cache

from hearts.ai.expert import packed
from hearts.ai.expert.packed import PackedView, distinct_plays
from hearts.engine.cards import Card, Cards
from hearts.engine.legality import legal_plays
from hearts.engine.rules import ALL_POINTS, Moon, Rules, moon_takings
from hearts.engine.shape import BySeat, Direction
from hearts.engine.view import SeatView

_DIRECTIONS = tuple(Direction)
# About how far the highest total rises in a round.
ROUND_RISE = 7


@lru_cache(maxsize=1)
def pack_stakes(rules: Rules, totals: BySeat, number: int) -> tuple[int, int, BySeat, BySeat]:
    """The `rules`, `rounds_left`, `totals` and `moons` of a `PackedView`. They hold all round."""
    bits = {
        packed.JACK_SCORES: rules.jack,
        packed.NO_TRICKS: rules.no_tricks,
        packed.QUEEN_BREAKS: rules.queen_breaks,
        packed.LEAD_HEARTS: rules.lead_hearts,
        packed.SPARE_QUEEN: rules.spare_queen,
        packed.FIRST_TRICK_POINTS: rules.first_trick_points,
        packed.MOON_SUBTRACTS: rules.moon is Moon.SUBTRACTS,
        packed.MOON_SAFE: rules.moon is Moon.SAFE,
        packed.PLAY_OFF: rules.play_off,
        packed.PARTNERS: rules.partners,
    }
    rounds_left = max(rules.rounds - number + 1, 1) if rules.rounds else 0
    shift = packed.END_TOTAL - rules.end_total
    if rounds_left:
        # No total can end such a game, so the highest is kept out of one round's reach.
        shift = packed.END_TOTAL - ALL_POINTS - 1 - ROUND_RISE * (rounds_left - 1) - max(totals)
    # A shooter is the likeliest to take the jack too.
    moons = (moon_takings(seat, seat, rules.shape) for seat in rules.shape.seats)
    winners = (rules.winners_after(moon, totals, number) for moon in moons)
    return (
        sum(bit for bit, is_on in bits.items() if is_on),
        rounds_left,
        tuple(total + shift for total in totals),
        tuple(sum(1 << seat for seat in seats) for seats in winners),
    )


def card_id(card: Card) -> int:
    """The card's index in the deck, from 0 for the two of clubs to 51 for the ace of spades."""
    return card.suit * 13 + card.rank - 2


def mask(cards: Iterable[Card]) -> int:
    """The cards as one integer, with a bit set at each `card_id`."""
    return sum(1 << card_id(card) for card in cards)


def pack_pass(view: SeatView, picked: Cards) -> PackedView:
    """The view packed for choosing one more card to pass, after those already `picked`."""
    hand = mask(view.hand) ^ mask(picked)
    direction = _DIRECTIONS.index(view.direction)
    stakes = pack_stakes(view.rules, tuple(view.scores), view.number)
    return PackedView(view.seat, direction, hand, mask(picked), 0, (), *stakes, hand)


def pack_play(view: SeatView) -> PackedView:
    """The view packed for choosing a play. Of cards that play alike, only one is on offer."""
    others = mask(view.unseen) | mask(play.card for play in view.trick)
    # A direction with no cards received would tell the network that it is still passing.
    direction = view.direction if view.received else Direction.NONE
    stakes = pack_stakes(view.rules, tuple(view.scores), view.number)
    return PackedView(
        view.seat,
        _DIRECTIONS.index(direction),
        mask(view.hand),
        mask(view.passed),
        mask(view.received),
        [seat * 64 + card_id(card) for seat, card in view.plays],
        *stakes,
        distinct_plays(mask(legal_plays(view)), others, stakes[0]),
    )


def stand_in(view: PackedView, card: Card) -> int:
    """The card on offer that plays just as `card` does: the next one up, or itself."""
    return next(each for each in range(card_id(card), 52) if view.options >> each & 1)
