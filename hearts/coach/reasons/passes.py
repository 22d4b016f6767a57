"""A pass explained as a whole: what goes, and what it leaves."""

from collections.abc import Iterator

from hearts.engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, SUITS, TEN, Cards, by_suit, without
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.text.message import Message, Text, _, ngettext, sentences
from hearts.text.names import ONE_OF_SUIT, SUIT_NAMES, after_the, signs

LOW_RANK = 6
# With this many lower spades, the queen or a spade above her can usually be held back.
ENOUGH_GUARDS = 4


def explained(hand: Cards, passed: Cards, is_shooting: bool) -> Text:
    """What this pass does for the hand."""
    kept = without(hand, *passed)
    if is_shooting:
        high = sum(card.rank >= TEN for card in kept)
        return ngettext(
            "Go for the moon: this pass keeps {count} card of ten or higher to win tricks with.",
            "Go for the moon: this pass keeps {count} cards of ten or higher to win tricks with.",
            high,
        )
    return sentences([next(_goes(passed, kept)), next(_left(passed, kept))])


def _goes(passed: Cards, kept: Cards) -> Iterator[Message]:
    if QUEEN in passed:
        yield _("Pass the queen before she costs you 13 points.")
    if QUEEN not in kept and (tops := [card for card in passed if card.beats(QUEEN)]):
        yield _("Pass the {card}, which could take the queen.").format(card=after_the(max(tops)))
    match [card for card in passed if card.suit is HEARTS and card.rank >= TEN]:
        case [only]:
            one = _("Pass the {card}: a high heart wins tricks full of points.")
            yield one.format(card=after_the(only))
        case [_, *_]:
            yield _("Pass high hearts, which win tricks full of points.")
    if all(card.rank >= TEN for card in passed):
        yield _("Pass high cards, which win tricks that you do not want.")
    yield _("Pass {cards}.").format(cards=signs(passed))


def _left(passed: Cards, kept: Cards) -> Iterator[Message]:
    guards, gone, held = sum(map(QUEEN.beats, kept)), by_suit(passed), by_suit(kept)
    if QUEEN in kept and guards:
        yield ngettext(
            "You keep the queen, with {count} lower spade to play instead of her.",
            "You keep the queen, with {count} lower spades to play instead of her.",
            guards,
        )
    for suit in (CLUBS, DIAMONDS, HEARTS):
        if gone[suit] and not held[suit]:
            yield _(
                "This pass leaves you no {suit}, so you can discard bad cards when they are led."
            ).format(suit=SUIT_NAMES[suit])
    if max(passed) >= QUEEN > max(kept) and guards < ENOUGH_GUARDS:
        if not guards:
            yield _(
                "With no low spade, you would have to play a high one as soon as spades are led."
            )
        yield ngettext(
            "With only {count} low spade, you could soon be forced to play a high one.",
            "With only {count} low spades, you could soon be forced to play a high one.",
            guards,
        )
    for suit in (CLUBS, DIAMONDS):
        if gone[suit] and (left := len(held[suit])) <= 2:
            yield ngettext(
                "This pass leaves you {count} {one}, so you can soon discard when {suit} are led.",
                "This pass leaves you {count} {suit}, so you can soon discard when {suit} are led.",
                left,
            ).format(one=ONE_OF_SUIT[suit], suit=SUIT_NAMES[suit])
    if low := sum(card.rank <= LOW_RANK for card in kept):
        yield ngettext(
            "You keep {count} low card to lose a trick with.",
            "You keep {count} low cards to lose tricks with.",
            low,
        )
    yield _("Your other cards are high too, so expect to win some tricks.")


def differences(hand: Cards, best: Cards, chosen: Cards) -> Iterator[Message]:
    """The ways in which the chosen pass falls short of the best."""
    wrongly_kept, wrongly_passed = without(best, *chosen), without(chosen, *best)
    kept = without(hand, *chosen)
    guards, held, better = sum(map(QUEEN.beats, kept)), by_suit(kept), by_suit(without(hand, *best))
    if QUEEN in wrongly_kept and guards < ENOUGH_GUARDS and (guards or max(kept) == QUEEN):
        if not guards:
            yield _(
                "Your pass keeps the queen with no lower spade, so you must play her as soon as "
                "spades are led."
            )
        yield ngettext(
            "Your pass keeps the queen with only {count} lower spade, so you may be forced to "
            "play her.",
            "Your pass keeps the queen with only {count} lower spades, so you may be forced to "
            "play her.",
            guards,
        )
    if QUEEN not in kept and (tops := [card for card in wrongly_kept if card.beats(QUEEN)]):
        catcher = _("Your pass keeps the {card}, which could take the queen.")
        yield catcher.format(card=after_the(tops[-1]))
    if QUEEN in wrongly_passed and guards >= ENOUGH_GUARDS - 1:
        yield _(
            "With {guards} lower spades to play instead of her, the queen is safer in your hand "
            "than in someone else’s."
        ).format(guards=guards)
    low = [card for card in wrongly_passed if QUEEN.beats(card)]
    if low and not any(map(QUEEN.beats, best)):
        yield _(
            "Your pass gives up the {card}, but low spades protect you from having to play the "
            "queen, king or ace."
        ).format(card=after_the(low[0]))
    if voids := [suit for suit in SUITS if held[suit] and not better[suit]]:
        yield _(
            "The better pass leaves you no {suit}, so you can discard bad cards when they are led."
        ).format(suit=SUIT_NAMES[voids[0]])
    high = max(wrongly_kept, key=lambda card: card.rank)
    lowest = min(wrongly_passed, key=lambda card: card.rank)
    if high.rank >= lowest.rank + 2:
        yield _(
            "Your pass gives up the {low} and keeps the higher {high}, which is likelier to win "
            "a trick."
        ).format(low=after_the(lowest), high=after_the(high))
    for suit, _rank in wrongly_kept:
        if suit is not SPADES and len(better[suit]) < min(len(held[suit]), 3):
            yield _(
                "The better pass leaves you fewer {suit}, so you can discard on them sooner."
            ).format(suit=SUIT_NAMES[suit])
