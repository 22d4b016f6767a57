"""A seat's view as plain integers, and the facts that follow from it.

Training compiles this file and those that write the inputs with Numba, so they keep to integers,
lists and named tuples. A card is its index in the deck, and a set of cards is a bit mask.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hearts.engine.cards import DECK
from hearts.engine.rules import STANDARD
from hearts.engine.shape import BY_SIZE

END_TOTAL = STANDARD.end_total
DIAMONDS, HEARTS, SPADES = 1, 2, 3
QUEEN, JACK = 49, 22  # of spades, and of diamonds
SUIT_BITS = (1 << 13) - 1
DECK_BITS = (1 << 52) - 1
FEWEST_SEATS = min(BY_SIZE)
_REMOVED = tuple(sum(1 << DECK.index(card) for card in each.removed) for each in BY_SIZE.values())
HEART_CARDS = SUIT_BITS << 13 * HEARTS
POINT_CARDS = HEART_CARDS | 1 << QUEEN
NO_PASS = 3
NOBODY = -1
# A bit for each house rule that bears on a round.
JACK_SCORES, NO_TRICKS, QUEEN_BREAKS, LEAD_HEARTS, SPARE_QUEEN = 1, 2, 4, 8, 16
FIRST_TRICK_POINTS, MOON_SUBTRACTS, MOON_SAFE, PLAY_OFF = 32, 64, 128, 256
RULE_BITS = 9
PARTNERS = 1 << RULE_BITS  # not an input, as that table has a network of its own


class PackedView(NamedTuple):
    """A `SeatView` in integers. While passing, picked cards are in `passed`, not in `hand`."""

    seat: int
    direction: int  # 0 left, 1 right, 2 across, or NO_PASS
    hand: int  # a bit mask, as are the next two
    passed: int
    received: int
    plays: Sequence[int]  # seat * 64 + card
    rules: int  # the bits above
    rounds_left: int  # with this one, in a game of so many rounds; otherwise 0
    totals: Sequence[int]  # by seat, moved to be as far from END_TOTAL as the game is from its end
    moons: Sequence[int]  # by shooter, a bit for each seat that its moon would win the game for
    options: int  # mask of the cards on offer: those to choose between


class Facts(NamedTuple):
    """What follows from the plays so far. A field that has no value yet is NOBODY.

    Seats count from the viewer, who is 0. A seat's side is `seat % sides`, so without partners
    it is the seat itself. Lists by seat and suit are indexed by seat * 4 + suit.
    """

    size: int  # how many seats
    sides: int
    taken: int  # the points in the finished tricks
    unseen: int  # mask of the cards in the other hands
    trick: int  # mask of the cards in the trick in progress
    led: int  # the suit led to this trick
    winner: int  # the seat that is winning this trick
    winning: int  # the card that is winning it
    leader: int  # the seat that made the latest lead
    queen_taker: int  # the side that took the queen of spades
    jack_taker: int  # the side that took the jack of diamonds
    points: list[int]  # by seat, the points that its side has taken
    tricks: list[int]  # tricks won, by seat
    lacks: list[int]  # by seat, a mask of the cards that its plays show it cannot hold
    voids: list[int]  # from here on, by seat and suit: 1 if it has failed to follow the suit
    played: list[int]  # how many cards of the suit it has played
    leads: list[int]  # how many of those it led
    discards: list[int]  # how many it threw on other suits
    latest: list[int]  # the rank that it last played, from 0 for the two
    latest_under: list[int]  # the winning rank that this card ducked under, if it ducked


def filled(size: int, value: int = 0) -> list[int]:
    """A list of one value. In training it is an array, which compiled code reads far faster."""
    return [value] * size


def ranks(cards: int, suit: int) -> int:
    """One suit of a mask, as 13 bits with the two lowest."""
    return cards >> 13 * suit & SUIT_BITS


def above(cards: int, rank: int) -> int:
    """How many of one suit's `cards` are higher than `rank`, which counts from 0 for the two."""
    return (cards >> rank + 1).bit_count()


def below(cards: int, rank: int) -> int:
    """How many of one suit's `cards` are lower than `rank`, which counts from 0 for the two."""
    return (cards & (1 << rank) - 1).bit_count()


def highest(cards: int) -> int:
    """The rank of the highest of one suit's `cards`, or NOBODY if there are none."""
    return cards.bit_length() - 1


def deck_for(size: int) -> int:
    """A mask of the cards that are dealt to so many seats."""
    return DECK_BITS & ~_REMOVED[size - FEWEST_SEATS]


def sides_of(size: int, rules: int) -> int:
    return size // 2 if rules & PARTNERS else size


def pass_steps(direction: int, size: int) -> int:
    """How many seats along the pass goes."""
    return (1, size - 1, size // 2, 0)[direction]


def is_passing(view: PackedView) -> bool:
    """Whether the seat is still choosing its pass."""
    return view.direction != NO_PASS and view.received == 0


def points_in(cards: int) -> int:
    """The penalty points in a mask of cards."""
    return ranks(cards, HEARTS).bit_count() + 13 * (cards >> QUEEN & 1)


def study(view: PackedView) -> Facts:
    """Go through the plays so far, and gather what they show about each seat."""
    size, slots = len(view.totals), 4 * len(view.totals)
    sides = sides_of(size, view.rules)
    points, tricks, lacks = filled(size), filled(size), filled(size)
    voids, played, leads, discards = filled(slots), filled(slots), filled(slots), filled(slots)
    latest, latest_under = filled(slots, NOBODY), filled(slots, NOBODY)
    gone = trick = 0
    led = winner = winning = leader = queen_taker = jack_taker = NOBODY
    for index in range(len(view.plays)):
        seat, card = view.plays[index] // 64 - view.seat, view.plays[index] % 64
        if seat < 0:
            seat += size
        suit = card // 13
        slot = seat * 4 + suit
        if POINT_CARDS >> card & 1:
            lacks[seat] |= ruled_out_by_point(card, index < size, trick == 0, gone, view.rules)
        gone |= 1 << card
        trick |= 1 << card
        played[slot] += 1
        latest[slot], latest_under[slot] = card % 13, NOBODY
        if led == NOBODY:
            led, winner, winning, leader = suit, seat, card, seat
            leads[slot] += 1
        elif suit != led:
            voids[seat * 4 + led] = 1
            lacks[seat] |= SUIT_BITS << 13 * led
            discards[slot] += 1
        elif card > winning:
            winner, winning = seat, card
        else:
            latest_under[slot] = winning % 13
        if trick.bit_count() == size:
            side = winner % sides
            for each in range(side, size, sides):
                points[each] += points_in(trick)
            tricks[winner] += 1
            queen_taker = side if trick >> QUEEN & 1 else queen_taker
            jack_taker = side if trick >> JACK & 1 else jack_taker
            trick = 0
            led = winner = winning = NOBODY
    unseen = deck_for(size) & ~gone & ~view.hand
    return Facts(
        size, sides, points_in(gone ^ trick), unseen, trick, led, winner, winning, leader,
        queen_taker, jack_taker, points, tricks, lacks,
        voids, played, leads, discards, latest, latest_under,
    )  # fmt: skip


def ruled_out_by_point(card: int, in_first_trick: bool, is_led: bool, gone: int, rules: int) -> int:
    """The cards that a seat cannot hold, if the rules let it play this penalty card so early."""
    if in_first_trick:
        return 0 if rules & FIRST_TRICK_POINTS else DECK_BITS & ~POINT_CARDS
    if not is_led or card == QUEEN or hearts_are_open(DECK_BITS & ~gone, rules):
        return 0
    return DECK_BITS & ~(POINT_CARDS if rules & SPARE_QUEEN else HEART_CARDS)


def hearts_are_open(held: int, rules: int) -> bool:
    """Whether a heart may be led from any hand, given all the cards that are still held."""
    queen_broke = rules & QUEEN_BREAKS != 0 and held >> QUEEN & 1 == 0
    return ranks(held, HEARTS) != SUIT_BITS or queen_broke or rules & LEAD_HEARTS != 0


def distinct_plays(legal: int, others: int, rules: int) -> int:
    """The legal cards, keeping only the highest of each run that plays alike.

    Cards of a suit play alike if none of `others` lies between them. A card that scores
    unlike its neighbours stands alone.
    """
    alone = 1 << QUEEN | (1 << JACK if rules & JACK_SCORES else 0)
    distinct = rest = legal
    while rest:
        card = rest & -rest
        rest ^= card
        higher = (
            (legal | others | alone) & -2 * card & SUIT_BITS << (card - 1).bit_count() // 13 * 13
        )
        if card & ~alone and higher & -higher & legal & ~alone:
            distinct ^= card
    return distinct
