"""What a seat can work out from the cards played and passed."""

from collections.abc import Iterable
from math import prod

from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards
from hearts.engine.tricks import Play, trick_points, winning_play
from hearts.engine.view import SeatView


class Knowledge:
    """What the seat to play can count and estimate. A card is *out* while in another hand."""

    def __init__(self, view: SeatView, choices: Cards) -> None:
        self.view = view
        self.trick = view.trick
        self.choices = choices  # the legal cards that are still being considered
        self.mine = view.held
        self.out = view.out
        self.can_follow = bool(self.trick and self.mine[self.trick[0].card.suit])
        self.has_queen = QUEEN_OF_SPADES in view.hand
        self.queen_is_out = QUEEN_OF_SPADES in view.unseen

    def narrow(self, cards: Cards) -> None:
        """Consider only `cards` from now on, unless there are none."""
        self.choices = cards or self.choices

    def chance_holds(self, seat: int, card: Card) -> float:
        """The chance that `seat` has a card that is out, if each possible holder is as likely."""
        holders = self.view.holders(card)
        return 1 / len(holders) if seat in holders else 0

    def chance_lacks(self, seat: int, cards: Iterable[Card]) -> float:
        """The chance that `seat` has none of `cards`, treating each as independent."""
        chance = 1.0
        for card in cards:
            holders = self.view.holders(card)
            if seat in holders:
                chance *= 1 - 1 / len(holders)
        return chance

    def lower(self, card: Card) -> Cards:
        """The cards out in the same suit that `card` beats."""
        return tuple(other for other in self.out[card.suit] if other < card)

    def height(self, card: Card) -> float:
        """The share of the cards out in its suit that `card` beats."""
        out = self.out[card.suit]
        return len(self.lower(card)) / len(out) if out else 1

    def chance_wins(self, card: Card) -> float:
        """The chance that this side takes the trick after `card`, if others duck when they can."""
        view = self.view
        seat, winning = winning_play((*self.trick, Play(view.seat, card)))
        lower, suit = self.lower(winning), self.out[winning.suit]
        ducks = {
            each: 1 - self.chance_lacks(each, lower) + self.chance_lacks(each, suit)
            for each in view.yet_to_play
        }
        if seat in view.side:
            return prod(chance for each, chance in ducks.items() if each not in view.side)
        return sum(1 - chance for each, chance in ducks.items() if each in view.side)

    def risk(self, card: Card) -> float:
        """The points that this side can expect from the trick after playing `card`."""
        if not (chance := self.chance_wins(card)):
            return 0
        winning = winning_play((*self.trick, Play(self.view.seat, card))).card
        rivals = (seat for seat in self.view.yet_to_play if seat not in self.view.side)
        to_come = sum(self._points_from(seat, winning) for seat in rivals)
        return chance * (trick_points(self.trick) + card.points + to_come)

    def _points_from(self, seat: int, card: Card) -> float:
        """The points that `seat` can be expected to drop on `card`."""
        if not self.view.points_may_be_thrown:
            return 0
        void = self.chance_lacks(seat, self.out[card.suit])
        heart = 1 if card.suit is HEARTS else void
        if not self.queen_is_out:
            return heart
        queen = self.chance_holds(seat, QUEEN_OF_SPADES) * QUEEN_OF_SPADES.points
        return heart + queen * (1 if card.beats(QUEEN_OF_SPADES) else void)
