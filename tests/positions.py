"""Positions written out card by card."""

from hypothesis import strategies as st

from hearts import Play, Rules, SeatView, parse_cards
from hearts.engine.shape import FOUR_SEATS
from hearts.engine.tricks import Plays, next_seat

# Histories start with seat 0 on lead. In each of these, the comment says who leads next.
OPENING = "2C 3C 4C AC"  # 3
TWO_SCORERS = "2C AC 3C 4C  KC 2H 5C 6C  7C 3H QC 8C"  # 3; seats 1 and 3 have a heart each
ONE_SCORER = (  # 1, with the queen and four hearts
    "2C AC 3C 4C  KC 5C 6C 7C  QC 8C 9C TC  AD 2D 3D 4D  KD 5D 6D 7D  AS QS 2S 3S  AH 3H 4H 6H"
)


def turn(history: str, hand: str) -> SeatView:
    """The view of the seat that is next to play after `history`."""
    plays: Plays = ()
    for card in parse_cards(history):
        plays += (Play(next_seat(plays, FOUR_SEATS) if plays else 0, card),)
    cards = tuple(sorted(parse_cards(hand)))
    assert len(cards) == 13 - len(plays) // 4
    assert len({*cards, *(card for _, card in plays)}) == len(cards) + len(plays)
    return SeatView(next_seat(plays, FOUR_SEATS), cards, plays=plays)


ALL_HEARTS_TO_SEAT_1 = (
    "2C AC 3C 4C  AH 2H 3H 4H  KH 5H 6H 7H  QH 8H 9H TH  JH 5C 6C 7C  2D KD 3D 4D  9D QS 7D"
)


def _one_of(*words):
    return st.sampled_from(["", *words])


SWITCHES = "jack no-tricks queen-breaks lead-hearts spare-queen first-trick-points play-off"
RULES = st.tuples(
    *map(_one_of, SWITCHES.split()),
    _one_of("moon-subtracts", "moon-safe"),
    _one_of("pass-left", "no-hold", "no-pass"),
    st.sampled_from(["to-25", "to-40", "rounds-1", "rounds-4"]),
).map(lambda words: Rules.parse(",".join(words)))
