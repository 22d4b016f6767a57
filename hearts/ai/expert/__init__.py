"""Expert plays the card that a network, trained by self-play, scores highest."""

from collections.abc import Iterable

from hearts.ai.expert.encoding import card_id, pack_pass, pack_play, stand_in
from hearts.ai.expert.safeguards import allowed_plays
from hearts.ai.expert.weights import loaded
from hearts.ai.partner import without_gift
from hearts.ai.weight_files import policy_file
from hearts.engine.cards import DECK, Card, Cards, without
from hearts.engine.shape import PASS_SIZE
from hearts.engine.view import SeatView


def choose_pass(view: SeatView) -> Cards:
    """Three cards, picked one at a time as the network's best."""
    picked: Cards = ()
    while len(picked) < PASS_SIZE:
        scores = loaded(policy_file(view.rules)).scores(pack_pass(view, picked))
        picked += (_best(without_gift(view, without(view.hand, *picked)), scores),)
    return picked


def choose_play(view: SeatView) -> Card:
    """The card that the network scores highest, of those that the safeguards allow."""
    packed = pack_play(view)
    cards = sorted({DECK[stand_in(packed, card)] for card in allowed_plays(view)})
    if len(cards) == 1:
        return cards[0]
    return _best(cards, loaded(policy_file(view.rules)).scores(packed))


def _best(cards: Iterable[Card], scores: dict[int, int]) -> Card:
    return max(cards, key=lambda card: scores[card_id(card)])
