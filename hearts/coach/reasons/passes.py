"""A pass explained card by card, with the obvious card that stays."""

from collections.abc import Iterator

from hearts.ai import normal
from hearts.engine.cards import CLUBS, HEARTS, TEN, Card, Cards, by_suit, without
from hearts.engine.cards import JACK_OF_DIAMONDS as JACK
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.engine.view import SeatView
from hearts.text.message import Message, Text, _, sentences
from hearts.text.names import SUIT_NAMES, after_the, signs

HIGH_HEART = 7  # a heart of this rank or more often wins
# With this many lower spades, the queen or a spade above her can usually be held back.
ENOUGH_GUARDS = 3
CLOSE = _("The {card} could go instead: it is a close choice.")
FOR_THE_MOON = _(
    "This hand can try for the moon. For that, pass cards that could lose a trick, and keep high "
    "cards and long suits."
)


def explained(view: SeatView, passed: Cards, is_shooting: bool) -> Text:
    """Why each card goes, and why the one that most would think of stays."""
    if is_shooting:
        return FOR_THE_MOON
    kept = without(view.hand, *passed)
    # A reason to pass a card would fit a higher one of its suit too.
    higher = [card for card in kept if card.rank >= TEN and any(map(card.beats, passed))]
    obvious = sorted(without(normal.choose_pass(view), *passed), key=normal.danger)
    stays = (_stays(view, card, passed) for card in dict.fromkeys(obvious[-1:] + higher[-1:]))
    return sentences([*_why_they_go(passed, kept), *stays])


def against(view: SeatView, best: Cards, chosen: Cards, is_for_moon: bool) -> Text:
    """What the chosen pass should have had in it, and what it should not."""
    kept, missed = without(view.hand, *best), without(best, *chosen)
    *others, worst = wrong = sorted(without(chosen, *best), key=normal.danger)
    swap = _("It is better to pass {best} than {other}.")
    swap = swap.format(best=signs(missed), other=signs(wrong))
    if is_for_moon:
        return sentences([swap, FOR_THE_MOON])
    stays = (_stays(view, card, best) for card in (worst, *others[:1]))
    firm = (why for why in stays if why.english != CLOSE.english)
    return sentences([swap, *_why_they_go(missed, kept), *firm])


def _why_they_go(cards: Cards, kept: Cards) -> list[Message]:
    """Cards that go for one reason share a sentence."""
    groups: dict[Message, list[Card]] = {}
    for card in sorted(cards, reverse=True):
        groups.setdefault(next(_why_it_goes(card, kept)), []).append(card)
    return [why.format(cards=signs(group)) for why, group in groups.items()]


def _why_it_goes(card: Card, kept: Cards) -> Iterator[Message]:
    left, suit = len(by_suit(kept)[card.suit]), SUIT_NAMES[card.suit]
    if card == QUEEN:
        if sum(map(QUEEN.beats, kept)) <= ENOUGH_GUARDS:
            yield _("Pass {cards}: you have too few low spades to hold her back.")
        yield _("Pass {cards}: she is 13 points, and this way you know who has her.")
    if card.beats(QUEEN) and QUEEN not in kept:
        yield _("Pass {cards}: a spade above the queen could catch her 13 points.")
    if not left:
        why = _("Pass {cards}: with no {suit}, you can discard when they are led.")
        yield why.format(suit=suit)
    is_top = not any(each.beats(card) for each in kept)
    if card.suit is HEARTS and card.rank >= HIGH_HEART and (is_top or card.rank > JACK.rank):
        yield _("Pass {cards}: a heart this high can win a trick full of points.")
    if card.suit is HEARTS and card.rank >= HIGH_HEART:
        yield _("Pass {cards}: a middle heart can win points, but seldom stops a moon.")
    if card.rank >= TEN - (left > 1) and is_top and not QUEEN.beats(card):
        yield _("Pass {cards}: a high card wins tricks that you do not want.")
    yield _("Pass {cards}: with fewer {suit}, you can discard on them sooner.").format(suit=suit)


def _stays(view: SeatView, card: Card, passed: Cards) -> Message:
    kept = without(view.hand, *passed)
    lower = (each for each in kept if min(card, QUEEN).beats(each))
    guards = [each for each in lower if each.rank < TEN or card >= QUEEN][:ENOUGH_GUARDS]
    is_outranking = any(map(card.beats, passed))
    why = CLOSE
    if view.rules.jack and (card == JACK or card.beats(JACK)):
        why = _("Keep the {card}, to win the jack of diamonds’ bonus.")
    elif card < QUEEN and card.suit not in (HEARTS, CLUBS) and is_outranking:
        pass  # whatever protects it would protect the passed card too
    elif QUEEN.beats(card):
        why = _("Keep the {card}: a spade below the queen can never take her.")
    elif card.beats(QUEEN) and QUEEN in kept:
        why = _("The {card} can stay: you hold the queen, so it cannot take her.")
    elif card.rank < HIGH_HEART:
        why = _("Keep the {card}: a low card loses tricks for you.")
    elif card.suit is HEARTS and card.rank > TEN and (is_outranking or not guards):
        why = _("The {card} can stay: a high heart can stop a moon.")
    elif len(guards) >= (2 if card >= QUEEN else 1) and not (is_outranking and card.suit is CLUBS):
        why = _("The {card} can stay: you can play your {low} first.").format(low=signs(guards))
    elif card.suit is CLUBS and view.shape.opening_card not in kept:
        why = _("The {card} can stay: you can get rid of it on the first trick.")
    return why.format(card=after_the(card))
