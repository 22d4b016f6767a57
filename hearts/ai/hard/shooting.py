"""Shoots the moon, from a hand with almost no tricks to lose.

The hand is judged afresh at every turn, so a try ends as soon as it stops looking sound.
"""

from hearts.ai.hard.knowledge import Knowledge
from hearts.engine.cards import HEARTS, JACK, SUITS, BySuit, Card, Cards, by_suit, without
from hearts.engine.certainty import has_every_point, moon_result
from hearts.engine.shape import PASS_SIZE
from hearts.engine.tricks import trick_points
from hearts.engine.view import SeatView

# A trick can be lost for free only early, while everyone still follows suit.
EARLY_HAND = 9
EARLY_LOSERS = 2


def moon_pass(view: SeatView, spare: Cards) -> Cards | None:
    """The three weakest of the `spare` cards, if the rest is a hand to shoot with."""
    hand = view.hand
    if 2 * sum(card.rank >= JACK for card in hand) < len(hand) or _would_lose(view):
        return None
    losers = _losers(view.held, view.out)

    def strength(card: Card) -> tuple[bool, int, int]:
        # A penalty card is the worst kind of loser, and the best kind of winner.
        wins = card not in losers
        return wins, card.points if wins else -card.points, card.rank

    passed = sorted(spare, key=strength)[:PASS_SIZE]
    kept = without(hand, *passed)
    left = _losers(by_suit(kept), by_suit(without(view.shape.deck, *kept)))
    # The three cards that come in are likely to bring a loser of their own.
    return tuple(passed) if _is_sound(left, EARLY_LOSERS - 1) else None


def play(know: Knowledge) -> Card | None:
    """The next card of a moon, or None if there is no moon to try for."""
    if not has_every_point(know.view, know.view.seat):
        return None
    losers = _losers(know.mine, know.out)
    is_early = len(know.view.hand) >= EARLY_HAND and bool(know.mine[HEARTS])
    if not _is_sound(losers, EARLY_LOSERS if is_early else 0) or _would_lose(know.view):
        return None
    return _follow(know, losers) if know.trick else _lead(know, losers)


def _would_lose(view: SeatView) -> bool:
    return moon_result(view, view.seat) < 0


def _lead(know: Knowledge, losers: Cards) -> Card:
    """Losers go first, while they cost nothing; penalty cards last, to hide the plan."""
    if to_lose := [card for card in know.choices if card in losers]:
        return max(to_lose, key=lambda card: len(know.out[card.suit]))

    def promise(card: Card) -> tuple[bool, bool, bool, int]:
        return know.view.is_top(card), bool(know.out[card.suit]), not card.points, card.rank

    return max(know.choices, key=promise)


def _follow(know: Knowledge, losers: Cards) -> Card | None:
    """Wins every trick with points in it, and sheds losers on the others."""
    winners = [card for card in know.choices if know.view.takes_over(card)]
    if trick_points(know.trick):
        return max(winners, default=None)
    if to_lose := [card for card in know.choices if card in losers]:
        return min(to_lose)
    if winners:
        return max(winners) if know.view.yet_to_play else min(winners)
    harmless = (card for card in know.choices if not card.points)
    return min(harmless, key=lambda card: card.rank, default=None)


def _is_sound(losers: Cards, allowed: int) -> bool:
    return len(losers) <= allowed and not any(card.points for card in losers)


def _losers(mine: BySuit, out: BySuit) -> Cards:
    return tuple(card for suit in SUITS for card in _suit_losers(mine[suit], out[suit]))


def _suit_losers(mine: Cards, out: Cards) -> Cards:
    """The low cards that stand to lose when a suit is led until the other hands run out of it."""
    longest_other = (len(out) + 1) // 2 if len(out) > 2 else len(out)
    lost = 0
    for card in mine[::-1][:longest_other]:
        # Each trick lost has used up one of the higher cards.
        if sum(other > card for other in out) > lost:
            lost += 1
    return mine[:lost]
