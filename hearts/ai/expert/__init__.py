"""Expert plays the card that a network, trained by self-play, scores highest."""

from hearts.ai.expert.encoding import card_id, pack_pass, pack_play, stand_in
from hearts.ai.expert.safeguards import allowed_plays
from hearts.ai.expert.weights import POLICY, loaded
from hearts.engine.cards import DECK, Card, Cards
from hearts.engine.shape import PASS_SIZE
from hearts.engine.view import SeatView


def choose_pass(view: SeatView) -> Cards:
    """Three cards, picked one at a time as the network's best."""
    picked: Cards = ()
    while len(picked) < PASS_SIZE:
        scores = loaded(POLICY).scores(pack_pass(view, picked))
        picked += (DECK[max(scores, key=scores.__getitem__)],)
    return picked


def choose_play(view: SeatView) -> Card:
    """The card that the network scores highest, of those that the safeguards allow."""
    packed = pack_play(view)
    cards = sorted({DECK[stand_in(packed, card)] for card in allowed_plays(view)})
    if len(cards) == 1:
        return cards[0]
    scores = loaded(POLICY).scores(packed)
    return max(cards, key=lambda card: scores[card_id(card)])
