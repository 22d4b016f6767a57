"""Two cards side by side: what is certain of each, and how their forecasts differ."""

from collections.abc import Iterable, Mapping

from hearts.ai.expert.forecast import Cause, Forecast
from hearts.engine.cards import QUEEN_OF_SPADES, Card
from hearts.engine.certainty import possible_takers, queen_is_taken, sure_taker
from hearts.engine.view import SeatView
from hearts.text.formats import chance
from hearts.text.message import Message, Names
from hearts.text.names import ONE_OF_SUIT, SUIT_NAMES, after_the

TRICKS_TO_USE_A_VOID = 5
MOSTLY = 0.6  # of a suit's cards that are out


class Contrast:
    """The best card and another, at one turn."""

    def __init__(
        self, view: SeatView, best: Card, other: Card, odds: Mapping[Card, Forecast], names: Names
    ) -> None:
        self.view, self.best, self.other = view, best, other
        self.forecasts, self.names = odds, names
        self.held, self.out = view.held, view.out  # by suit: the seat's own cards, and the others'
        self.queen_is_out = QUEEN_OF_SPADES in view.unseen
        # A seat that leads does neither.
        self.is_following = bool(view.trick) and view.trick[0].card.suit is best.suit
        self.is_discarding = bool(view.trick) and not self.is_following
        self.both = odds[best], odds[other]
        self.cost = odds[other].cost_over(odds[best])  # what `other` loses, in points
        self.cause = odds[other].main_cause(odds[best])  # what it loses the most of them to
        # Once she is taken, only a moon can change what the queen costs.
        if self.cause is Cause.QUEEN and queen_is_taken(view):
            self.cause = Cause.OWN_MOON

    @property
    def void_can_pay(self) -> bool:
        """Whether the best card's suit will outlast this trick, with time to discard on it."""
        followers = 0 if self.is_discarding else len(self.view.yet_to_play)
        has_time = len(self.view.hand) >= len(self.held[self.best.suit]) + TRICKS_TO_USE_A_VOID
        return has_time and len(self.out[self.best.suit]) > followers

    @property
    def only_best_can_win(self) -> bool:
        """Whether the best card may take this trick, and the other cannot."""
        return self.loses(self.other) and not self.loses(self.best)

    @property
    def only_other_can_win(self) -> bool:
        """The reverse."""
        return self.loses(self.best) and not self.loses(self.other)

    @property
    def other_is_stronger(self) -> bool:
        """Whether the other card is the likelier to win a later trick."""
        is_higher = self.share_higher(self.other) < self.share_higher(self.best)
        return is_higher and bool(self.out[self.other.suit])

    def higher(self, card: Card) -> int:
        """How many cards that are out beat this one."""
        return sum(other > card for other in self.out[card.suit])

    def share_higher(self, card: Card) -> float:
        """The same, as a share of its suit's cards that are out."""
        return self.higher(card) / max(len(self.out[card.suit]), 1)

    def is_likely_beaten(self, card: Card) -> bool:
        """Whether a lead is so low that a warning of what might fall on it would mislead."""
        return not self.view.trick and self.share_higher(card) > MOSTLY

    def wins(self, card: Card) -> bool:
        """Whether the card is sure to take this trick."""
        return sure_taker(self.view, card) == self.view.seat

    def is_exit(self, card: Card) -> bool:
        """Whether the card, if led, is sure to lose: its suit has cards out, all higher."""
        return self.share_higher(card) == 1

    def loses(self, card: Card) -> bool:
        """Whether the card cannot take this trick."""
        if not self.view.trick:
            return self.is_exit(card)
        return self.view.seat not in possible_takers(self.view, card)

    def gives_away(self, card: Card) -> bool:
        """Whether the trick is sure to go to another side after the card."""
        return self.loses(card) and (
            not self.view.rules.partners
            or possible_takers(self.view, card).isdisjoint(self.view.side)
        )

    def later_holders(self, card: Card) -> list[int]:
        """The seats that play after this one and may hold a card. None, unless it is out."""
        holders = self.view.holders(card) if card in self.view.unseen else ()
        return [seat for seat in self.view.yet_to_play if seat in holders]

    def say(self, sentence: Message, **blanks: object) -> Message:
        """The sentence with the two cards and their suits filled in, and any other blanks."""
        return sentence.format(
            best=after_the(self.best),
            other=after_the(self.other),
            suit=SUIT_NAMES[self.best.suit],
            other_suit=SUIT_NAMES[self.other.suit],
            one_of_suit=ONE_OF_SUIT[self.best.suit],
            one_of_other_suit=ONE_OF_SUIT[self.other.suit],
            **blanks,
        )

    def first(self, facts: Iterable[Message]) -> Message | None:
        """The most telling of these facts, with its blanks filled."""
        return next(map(self.say, facts), None)

    def odds(self, chance_of: str, apart: Message, close: Message) -> Message:
        """One of the forecast's chances for both cards. `close` is for when they round alike."""
        better, worse = (chance(getattr(forecast, chance_of)) for forecast in self.both)
        return self.say(close if better == worse else apart, better=better, worse=worse)
