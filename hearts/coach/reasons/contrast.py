"""Two cards side by side: what is certain of each, and which facts tell them apart."""

from collections.abc import Callable, Container, Iterable, Mapping

from hearts.ai.expert.forecast import Forecast
from hearts.engine.cards import QUEEN_OF_SPADES, Card
from hearts.engine.certainty import possible_takers, sure_taker
from hearts.engine.tricks import trick_points
from hearts.engine.view import SeatView
from hearts.text.message import Message, Names
from hearts.text.names import ONE_OF_SUIT, SUIT_NAMES, after_the

Facts = Callable[["Contrast"], Iterable[Message]]
# One card is likelier to win than another if the shares of cards that beat them differ by this.
APART = 0.15
# With this many of a suit out for each other hand, they can usually all follow it.
PLENTY_OUT = 2


def names_best(fact: Message) -> bool:
    return "{best}" in fact.english


def names_other(fact: Message) -> bool:
    return "{other}" in fact.english


class Contrast:
    """The best card and another, at one turn."""

    def __init__(
        self, view: SeatView, best: Card, other: Card, odds: Mapping[Card, Forecast], names: Names
    ) -> None:
        self.view, self.best, self.other = view, best, other
        self.forecasts, self.names = odds, names
        self.held, self.out = view.held, view.out  # by suit: the seat's own cards, and the others'
        self.queen_is_out, self.points = QUEEN_OF_SPADES in view.unseen, trick_points(view.trick)
        # A seat that leads does neither.
        self.is_following = bool(view.trick) and view.trick[0].card.suit is best.suit
        self.is_discarding = bool(view.trick) and not self.is_following
        self.cause = odds[other].main_cause(odds[best])  # what `other` loses the most points to

    def explain(self, facts: Facts, stale: Container[str] = ()) -> list[Message]:
        """The first fact about each card, of those that tell them apart. Stale ones come last."""
        swapped = Contrast(self.view, self.other, self.best, self.forecasts, self.names)
        both_ways = {fact.english for fact in facts(swapped)}
        found = (self.say(fact) for fact in facts(self) if fact.english not in both_ways)
        said: list[Message] = []
        for fact in sorted(found, key=lambda fact: str(fact) in stale):
            is_about = (names for names in (names_best, names_other) if names(fact))
            if not any(names(each) for names in is_about for each in said):
                said.append(fact)
        return sorted(said, key=lambda fact: not names_best(fact))

    def against(self, card: Card) -> "Contrast":
        return Contrast(self.view, self.best, card, self.forecasts, self.names)

    def say(self, sentence: Message) -> Message:
        """The sentence with the two cards and their suits filled in."""
        return sentence.format(
            best=after_the(self.best),
            other=after_the(self.other),
            suit=SUIT_NAMES[self.best.suit],
            other_suit=SUIT_NAMES[self.other.suit],
            one_of_suit=ONE_OF_SUIT[self.best.suit],
            one_of_other_suit=ONE_OF_SUIT[self.other.suit],
        )

    def gain(self, chance_of: str) -> float:
        """How much higher one of the forecasts is with the best card than with the other."""
        best, other = (getattr(self.forecasts[card], chance_of) for card in (self.best, self.other))
        return float(best - other)

    def higher(self, card: Card) -> int:
        """How many cards that are out beat this one."""
        return sum(other > card for other in self.out[card.suit])

    def share_higher(self, card: Card) -> float:
        """The same, as a share of its suit's cards that are out."""
        return self.higher(card) / max(len(self.out[card.suit]), 1)

    def is_stronger(self, card: Card, than: Card) -> bool:
        """Whether a card is clearly the likelier to win when its suit is led."""
        gap = self.share_higher(than) - self.share_higher(card)
        return bool(self.out[card.suit]) and gap >= APART

    def guards(self, card: Card) -> int:
        """How many lower cards of its suit the seat holds."""
        return sum(map(card.beats, self.view.hand))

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
        is_pairs = self.view.rules.partners and possible_takers(self.view, card) & {*self.view.side}
        return self.loses(card) and not is_pairs

    def takes_points(self, card: Card) -> bool:
        """Whether the card will probably win a trick that has points."""
        is_likely = self.wins(card) or (not self.loses(card) and self.share_higher(card) <= 1 / 4)
        is_short = len(self.out[card.suit]) < len(self.view.yet_to_play)
        return is_likely and bool(self.points + card.points or self.throwers(card, not is_short))

    def later_holders(self, card: Card) -> list[int]:
        """The seats that play after this one and may hold a card. None, unless it is out."""
        holders = self.view.holders(card) if card in self.view.unseen else ()
        return [seat for seat in self.view.yet_to_play if seat in holders]

    def throwers(self, card: Card, is_known: bool = False) -> list[int]:
        """The later rivals who may discard points on a card; or who are known to lack its suit."""
        view = self.view
        points = (each for each in view.unseen if each.points and each.suit is not card.suit)
        seats = {seat for each in points for seat in self.later_holders(each)} - {*view.side}
        seats = {seat for seat in seats if card.suit in view.voids[seat] or not is_known}
        return sorted(seats) if view.points_may_be_thrown else []

    def can_follow(self, card: Card) -> bool:
        """Whether the later seats can probably all follow a card's suit."""
        has_void = any(card.suit in self.view.voids[seat] for seat in self.view.yet_to_play)
        enough = max(PLENTY_OUT * len(self.view.yet_to_play), len(self.view.others))
        return len(self.out[card.suit]) >= enough and not has_void
