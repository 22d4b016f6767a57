"""Other ways to play Hearts by rule of thumb, to test the levels on.

Tune no level against `STYLES`: they show whether an edge over Normal carries over.
"""

from collections.abc import Callable
from typing import NamedTuple

from hearts.ai import Player
from hearts.engine.cards import HEARTS, JACK, QUEEN_OF_SPADES, SPADES, TEN, Card, Cards
from hearts.engine.chance import Chance
from hearts.engine.legality import legal_plays
from hearts.engine.shape import PASS_SIZE
from hearts.engine.tricks import trick_points, winning_play
from hearts.engine.view import SeatView


class Style:
    """The sense that the styles share: unload the queen, duck points, throw what is dangerous."""

    def choose_pass(self, view: SeatView) -> Cards:
        """The three cards that the style dislikes most."""
        return tuple(sorted(view.hand, key=lambda card: self.dislike(view, card))[-PASS_SIZE:])

    def choose_play(self, view: SeatView) -> Card:
        """The queen if another seat would take her; otherwise the style's lead, follow or throw."""
        legal = legal_plays(view)
        without_queen = tuple(card for card in legal if card != QUEEN_OF_SPADES) or legal
        if not view.trick:
            return self.lead(view, without_queen)
        if QUEEN_OF_SPADES in _under(view, legal):
            return QUEEN_OF_SPADES
        if legal[0].suit is not view.trick[0].card.suit:
            return max(legal, key=lambda card: self.dislike(view, card))
        return self.follow(view, without_queen)

    def dislike(self, view: SeatView, card: Card) -> float:
        """How much the style wants to pass or throw a card."""
        if _is_top_spade(view, card):
            return 100 + card.points
        return card.rank + 2 * card.points - 10 * (card.suit is SPADES)

    def lead(self, view: SeatView, cards: Cards) -> Card:
        """The card with the fewest below it, of those that can lose."""

        def danger(card: Card) -> tuple[bool, bool, int]:
            out = [other for other in view.unseen if other.suit is card.suit]
            below = sum(other < card for other in out)
            return _is_top_spade(view, card), below == len(out), below

        return min(cards, key=danger)

    def follow(self, view: SeatView, cards: Cards) -> Card:
        """The highest card if the trick is safe to win; otherwise a duck, where there is one."""
        is_last = len(view.trick) == 3
        if len(view.plays) < 4 or (is_last and not trick_points(view.trick)):
            return max(cards)
        return max(_under(view, cards), default=max(cards) if is_last else min(cards))


class Ducker(Style):
    """Empties its short suits, and ducks."""

    def dislike(self, view: SeatView, card: Card) -> float:
        """Adds to the dislike of clubs and diamonds in a suit of three cards or fewer."""
        is_short = card.suit not in (HEARTS, SPADES) and _length(view.hand, card) <= 3
        return super().dislike(view, card) + is_short * (12 - 2 * _length(view.hand, card))

    def lead(self, view: SeatView, cards: Cards) -> Card:
        """A card from a short club or diamond suit, while everyone can probably follow."""
        short = [card for card in cards if _is_fresh(view, card) and _length(view.hand, card) <= 2]
        return min(short) if short else super().lead(view, cards)


class Flusher(Style):
    """Leads spades until the queen falls, and keeps her when she is well guarded."""

    def dislike(self, view: SeatView, card: Card) -> float:
        """Keeps every spade when it holds five or more."""
        if card.suit is SPADES and _length(view.hand, card) >= 5:
            return 0
        return super().dislike(view, card)

    def lead(self, view: SeatView, cards: Cards) -> Card:
        """Its highest spade, if the queen is in another hand and all its spades are below her."""
        spades = [card for card in cards if card.suit is SPADES]
        if QUEEN_OF_SPADES in view.unseen and spades and max(spades) < QUEEN_OF_SPADES:
            return max(spades)
        return super().lead(view, cards)


class Spender(Style):
    """Plays its high clubs and diamonds early, while everyone can follow."""

    def lead(self, view: SeatView, cards: Cards) -> Card:
        """Its highest club or diamond from the ten up, while everyone can probably follow."""
        high = [card for card in cards if _is_fresh(view, card) and card.rank >= TEN]
        return max(high, key=lambda card: card.rank) if high else super().lead(view, cards)

    def follow(self, view: SeatView, cards: Cards) -> Card:
        """Its highest card, on a club or diamond trick that is likely to stay free of points."""
        if _is_fresh(view, cards[0]) and not trick_points(view.trick):
            return max(cards)
        return super().follow(view, cards)


class Shooter(Style):
    """Goes for the moon with any five high cards, until another seat takes a point."""

    def choose_pass(self, view: SeatView) -> Cards:
        """Its three lowest cards when shooting; otherwise the usual pass."""
        if not _is_shooting(view):
            return super().choose_pass(view)
        return tuple(sorted(view.hand, key=lambda card: card.rank)[:PASS_SIZE])

    def choose_play(self, view: SeatView) -> Card:
        """When shooting, its highest card, or its cheapest if it cannot win the trick."""
        if not _is_shooting(view):
            return super().choose_play(view)
        legal = legal_plays(view)
        if view.trick and _under(view, legal) == legal:
            return min(legal, key=lambda card: (card.points, card.rank))
        return max(legal, key=lambda card: card.rank)


def _is_shooting(view: SeatView) -> bool:
    held = (*view.hand, *(card for seat, card in view.plays if seat == view.seat))
    unspoiled = sum(view.points) == view.points[view.seat]
    return unspoiled and sum(card.rank >= JACK for card in held) >= 5


def _under(view: SeatView, cards: Cards) -> Cards:
    winning = winning_play(view.trick).card
    return tuple(card for card in cards if not card.beats(winning))


def _length(cards: Cards, card: Card) -> int:
    return sum(other.suit is card.suit for other in cards)


def _is_top_spade(view: SeatView, card: Card) -> bool:
    return card == QUEEN_OF_SPADES or (
        card.beats(QUEEN_OF_SPADES) and QUEEN_OF_SPADES in (*view.unseen, *view.hand)
    )


def _is_fresh(view: SeatView, card: Card) -> bool:
    """Whether `card` is a club or diamond that everyone can probably follow."""
    anyone_void = any(card.suit in voids for voids in view.voids)
    return card.suit not in (HEARTS, SPADES) and not anyone_void and _length(view.unseen, card) >= 7


STYLES: dict[str, Player] = {
    "ducker": Ducker(),
    "flusher": Flusher(),
    "spender": Spender(),
    "shooter": Shooter(),
}


class AtRandom:
    """Passes any three cards, and then plays as `then` does; or with none, any legal card."""

    def __init__(self, then: Player | None = None) -> None:
        self._then = then

    def choose_pass(self, view: SeatView) -> Cards:
        """Three cards at random."""
        return tuple(Chance(str(view.hand)).shuffled(view.hand)[:PASS_SIZE])

    def choose_play(self, view: SeatView) -> Card:
        """The other player's card, or any."""
        if self._then:
            return self._then.choose_play(view)
        return Chance(str((view.hand, view.plays))).choice(legal_plays(view))


class AlwaysHigh(NamedTuple):
    """Passes low and plays high, except on the turns that `plays_low` picks out."""

    plays_low: Callable[[SeatView], bool]

    def choose_pass(self, view: SeatView) -> Cards:
        """Its three lowest cards."""
        return tuple(sorted(view.hand, key=lambda card: card.rank)[:PASS_SIZE])

    def choose_play(self, view: SeatView) -> Card:
        """Its highest legal card; or its lowest, and no penalty card if it has another."""
        if view.trick and self.plays_low(view):
            return min(legal_plays(view), key=lambda card: (card.points, card.rank))
        return max(legal_plays(view), key=lambda card: card.rank)


def _is_void(view: SeatView) -> bool:
    return all(card.suit is not view.trick[0].card.suit for card in view.hand)


def _cannot_win(view: SeatView) -> bool:
    return not any(card.beats(winning_play(view.trick).card) for card in view.hand)


VARIANTS: dict[str, Player] = {
    "always high": AlwaysHigh(lambda _view: False),
    "discards low": AlwaysHigh(_is_void),
    "low when it cannot win": AlwaysHigh(_cannot_win),
}
