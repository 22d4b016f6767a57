"""What each seat shows. It is all worked out from what the player has seen."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from hearts.app.table.state import Beat, TableState
from hearts.engine.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Cards, Suit
from hearts.engine.tricks import full_tricks, takings, winning_play


class Mood(StrEnum):
    """A portrait's expression."""

    CALM = auto()
    THINKING = auto()
    STUNG = auto()
    PLEASED = auto()


class Seat(NamedTuple):
    """The figures and the face beside a name."""

    cards: int
    points: int  # this round
    total: int
    has_turn: bool
    mood: Mood
    taken: Cards  # the cards that score: hearts first, and the queen last
    voids: tuple[Suit, ...]  # the suits that it has failed to follow


def mover(table: TableState) -> int | None:
    """The seat that the table waits for."""
    is_waiting = table.beat in (Beat.WAITING, Beat.THINKING)
    return next(iter(table.match.awaited), None) if is_waiting else None


def seats(table: TableState) -> Iterator[Seat]:
    """In order, from the player's."""
    match, view, settled = table.match, table.view, table.settled_plays
    is_scored = table.beat in (Beat.CELEBRATING, Beat.SCORING)
    points = match.scores if is_scored else view.rules.without_moon(takings(settled, view.shape))
    totals = match.totals if is_scored else view.scores
    piles: list[list[Card]] = [[] for _ in view.shape.seats]
    for trick in full_tricks(settled, view.shape):
        scoring = (c for _, c in trick if c.points or (view.rules.jack and c == JACK_OF_DIAMONDS))
        piles[winning_play(trick).seat] += scoring
    moods = _moods(table)
    for seat in view.shape.seats:
        has_turn = seat == mover(table) or seat in table.awaited_people
        yield Seat(
            view.shape.hand_size - sum(play.seat == seat for play in view.plays),
            points[seat],
            totals[seat],
            has_turn,
            moods.get(seat, Mood.THINKING if has_turn else Mood.CALM),
            tuple(sorted(piles[seat], key=lambda card: (card.points != 1, card))),
            tuple(sorted(view.voids[seat])),
        )


def _moods(table: TableState) -> dict[int, Mood]:
    """A trick's mood lasts until the next one is full."""
    view, winners = table.view, table.match.winners
    if table.beat in (Beat.CELEBRATING, Beat.SCORING) and winners:
        return dict.fromkeys(winners, Mood.PLEASED)
    if view.shooters:
        return dict.fromkeys(view.shape.seats, Mood.STUNG) | dict.fromkeys(
            view.shooters, Mood.PLEASED
        )
    moods: dict[int, Mood] = {}
    for trick in view.tricks[-1:]:
        taker = winning_play(trick).seat
        if view.rules.jack and any(card == JACK_OF_DIAMONDS for _, card in trick):
            moods[taker] = Mood.PLEASED
        for giver in (seat for seat, card in trick if card == QUEEN_OF_SPADES):
            moods |= {giver: Mood.PLEASED} | dict.fromkeys(view.shape.side_of(taker), Mood.STUNG)
    return moods
