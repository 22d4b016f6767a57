"""Stops another seat from shooting the moon."""

from hearts.ai.hard import avoiding, stoppers, suspicion
from hearts.ai.hard.knowledge import Knowledge
from hearts.ai.normal import live_leads
from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards, without
from hearts.engine.certainty import moon_result, possible_takers, rival_shooter
from hearts.engine.rules import ALL_POINTS
from hearts.engine.tricks import trick_points, winning_play

# A seat with every point so far is a threat once this many hearts fall, or this few tricks remain.
ALARMING_HEARTS = 4
LAST_TRICKS = 4


def playable(know: Knowledge) -> Cards:
    """The choices that cannot hand another seat the last points of its moon."""
    shooter = _sole_scorer(know)
    if shooter is None:
        return know.choices
    last = (card for card in know.choices if card.points and _finishes_moon(know, shooter, card))
    side = {*know.view.shape.side_of(shooter)}
    gifts = (card for card in last if side & possible_takers(know.view, card))
    return without(know.choices, *gifts)


def play(know: Knowledge) -> Card | None:
    """A card that works against a moon, if one threatens and there is such a card."""
    shooter = _threat(know)
    if shooter is None:
        return _take_care(know)
    if not know.trick:
        return _lead(know, shooter)
    winning = winning_play(know.trick)
    higher = [card for card in know.out[winning.card.suit] if card > winning.card]
    side = know.view.shape.side_of(shooter)
    is_open = any(
        seat in side and know.chance_lacks(seat, higher) < 1 for seat in know.view.yet_to_play
    )
    if winning.seat in side or (is_open and know.can_follow):
        return _win_a_point(know, shooter) or _hold_back(know, shooter)
    if know.can_follow:
        return None
    return (_offer_a_point(know) if is_open else _give_a_point(know)) or _hold_back(know, shooter)


def _sole_scorer(know: Knowledge) -> int | None:
    """The other seat with every point so far, unless its moon would win this seat the game."""
    rival = rival_shooter(know.view)
    return rival if rival is not None and moon_result(know.view, rival) <= 0 else None


def _threat(know: Knowledge) -> int | None:
    hearts_fallen = sum(card.suit is HEARTS for _, card in know.view.plays)
    is_late = hearts_fallen >= ALARMING_HEARTS or len(know.view.hand) <= LAST_TRICKS
    # Two hands together take every point far more often than one does.
    if (is_late or know.view.rules.partners) and any(know.view.points):
        return _sole_scorer(know)
    seat = suspicion.suspect(know.view)
    return seat if seat is not None and moon_result(know.view, seat) <= 0 else None


def _take_care(know: Knowledge) -> Card | None:
    """Even with no sign of a moon, does not throw away the one heart that is sure to stop it."""
    scorer = _sole_scorer(know)
    if scorer is None or not know.trick or know.can_follow:
        return None
    card = avoiding.discard(know)
    is_stopper = card.suit is HEARTS and bool(know.out[HEARTS]) and know.view.is_top(card)
    if not is_stopper or winning_play(know.trick).seat not in know.view.shape.side_of(scorer):
        return None
    return _hold_back(know, scorer)


def _lead(know: Knowledge, shooter: int) -> Card | None:
    """A heart that is sure to win ends the matter. Otherwise the stoppers stay in hand."""
    hearts = [card for card in know.choices if card.suit is HEARTS and know.view.is_top(card)]
    if hearts and know.out[HEARTS] and know.risk(hearts[0]) < QUEEN_OF_SPADES.points / 2:
        return hearts[0]
    return min(
        live_leads(know.view, know.choices),
        key=lambda card: avoiding.lead_cost(know, card) + stoppers.loss(know, shooter, card),
    )


def _win_a_point(know: Knowledge, shooter: int) -> Card | None:
    """Wins a trick with points, but risks the queen only if this trick would finish the moon."""
    if not trick_points(know.trick):
        return None
    winners = [card for card in know.choices if know.view.takes_over(card)]
    if not _finishes_moon(know, shooter, know.choices[0]):
        winners = [card for card in winners if know.risk(card) < QUEEN_OF_SPADES.points / 2]
    return max(winners, default=None)


def _hold_back(know: Knowledge, shooter: int) -> Card | None:
    """A card that loses the trick, and is of the least use against the moon."""
    losers = [card for card in know.choices if not know.view.takes_over(card)]
    if QUEEN_OF_SPADES in losers:
        return QUEEN_OF_SPADES

    def relief(card: Card) -> tuple[float, int]:
        return avoiding.relief(know, card) - stoppers.loss(know, shooter, card), card.rank

    return max(losers, key=relief, default=None)


def _give_a_point(know: Knowledge) -> Card | None:
    """Throws a penalty card on a trick that a third seat is winning."""
    return max((card for card in know.choices if card.points), default=None)


def _offer_a_point(know: Knowledge) -> Card | None:
    """The shooter may yet win this trick, so the best heart is not spent on it."""
    if QUEEN_OF_SPADES in know.choices:
        return QUEEN_OF_SPADES
    return max((card for card in know.mine[HEARTS][:-1] if card in know.choices), default=None)


def _finishes_moon(know: Knowledge, shooter: int, card: Card) -> bool:
    return know.view.side_points[shooter] + trick_points(know.trick) + card.points == ALL_POINTS
