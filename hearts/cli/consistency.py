"""Checks that a view from outside could arise in a real round."""

from hearts.engine.certainty import can_fit
from hearts.engine.legality import refusal
from hearts.engine.shape import PASS_SIZE, Direction
from hearts.engine.tricks import next_seat
from hearts.engine.view import SeatView
from hearts.errors import ParseError


def check_pass(view: SeatView) -> None:
    """Raise ParseError unless the round has a pass and the hand is whole."""
    _check_table(view)
    if view.direction is Direction.NONE:
        raise ParseError("there is no pass when direction is none")
    if len(view.hand) != view.shape.hand_size:
        raise ParseError(f"a pass is made from {view.shape.hand_size} cards, not {len(view.hand)}")


def check_play(view: SeatView) -> None:
    """Raise ParseError unless the hand, pass and plays fit a real round at this seat's turn."""
    _check_table(view)
    _check_counts(view)
    _check_history(view)
    _check_exchange(view)
    room = {seat: view.cards_left(seat) for seat in view.others}
    if not can_fit([{*view.holders(card)} for card in view.unseen], room):
        raise ParseError("the unseen cards cannot fit the suits that seats are out of")


def _check_table(view: SeatView) -> None:
    if view.direction not in view.shape.passes:
        raise ParseError(f"no pass goes {view.direction} at a table of {view.shape.size}")
    for card in (*view.hand, *view.passed, *(play.card for play in view.plays)):
        if card in view.shape.removed:
            raise ParseError(f"{card} is not in the deck at a table of {view.shape.size}")


def _check_counts(view: SeatView) -> None:
    if len(view.plays) >= len(view.shape.deck):
        raise ParseError("plays has a whole round or more: nothing is left to play")
    seen = [*view.hand, *(play.card for play in view.plays)]
    for card in seen:
        if seen.count(card) > 1:
            raise ParseError(f"{card} appears twice in hand and plays")
    expected = view.shape.hand_size - len(view.plays) // view.shape.size
    if len(view.hand) != expected:
        raise ParseError(f"hand must have {expected} cards by now, not {len(view.hand)}")
    if view.plays and (turn := next_seat(view.plays, view.shape)) != view.seat:
        raise ParseError(f"it is seat {turn}'s turn, not seat {view.seat}'s")
    if all(refusal(view, card) for card in view.hand):
        raise ParseError(f"the round must open with {view.shape.opening_card}, which is not held")


def _check_history(view: SeatView) -> None:
    """Each play was in turn, and legal among the cards that its seat is known to have held."""
    for index, (seat, card) in enumerate(view.plays):
        before = view.plays[:index]
        if before and seat != next_seat(before, view.shape):
            raise ParseError(f"seat {seat} played {card} out of turn")
        held = [later for by, later in view.plays[index:] if by == seat]
        if seat == view.seat:
            held += view.hand
        if reason := refusal(SeatView(seat, tuple(held), plays=before, rules=view.rules), card):
            raise ParseError(f"seat {seat} cannot have played {card}: {reason.value}")


def _check_exchange(view: SeatView) -> None:
    sizes = (0,) if view.direction is Direction.NONE else (0, PASS_SIZE)
    if len(view.passed) not in sizes or len(view.received) not in sizes:
        raise ParseError(f"passed and received must have {sizes[-1]} cards each")
    holders = dict.fromkeys(view.hand, view.seat) | {card: seat for seat, card in view.plays}
    receiver = view.receiver
    for card in view.passed:
        if holders.get(card, receiver) != receiver:
            raise ParseError(
                f"{card} was passed to seat {receiver}, but seat {holders[card]} has it"
            )
    for card in view.received:
        if holders.get(card) != view.seat:
            raise ParseError(f"{card} was received, but is neither held nor played by this seat")
