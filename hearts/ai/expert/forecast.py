"""How a round is likely to end after each card, from the coach's network and one seat's view.

It assumes that everyone plays like Expert from then on. What the view makes certain is exact.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from math import exp
from typing import NamedTuple

from hearts.ai.expert.encoding import card_id, pack_pass, pack_play, stand_in
from hearts.ai.expert.network import UNIT
from hearts.ai.expert.weights import loaded
from hearts.ai.weight_files import costs_file
from hearts.engine.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, QUEEN_POINTS, Card, Cards
from hearts.engine.certainty import possible_takers, sure_taker
from hearts.engine.legality import legal_plays
from hearts.engine.rules import ALL_POINTS, JACK_BONUS, NO_TRICKS_BONUS
from hearts.engine.tricks import winning_play
from hearts.engine.view import SeatView

ALL_HEARTS = ALL_POINTS - QUEEN_POINTS
# The network's outputs: seven chances, as log-odds over LOGIT_SCALE, and then the other seats'
# claims to the queen, from the left.
CHANCES, LOGIT_SCALE = 7, 4


class Cause(StrEnum):
    """What a round's points come from."""

    QUEEN = auto()
    HEARTS = auto()
    THEIR_MOON = auto()
    OWN_MOON = auto()
    JACK = auto()
    NO_TRICKS = auto()


class Forecast(NamedTuple):
    """What a seat, or its pair, can expect at the end of the round. Most are chances."""

    queen: float  # it has the queen of spades, and no moon is shot
    hearts: float  # how many it has, counting none in a round with a moon
    their_moon: float
    own_moon: float
    jack: float  # it has the jack of diamonds, where he scores
    no_tricks: float  # it has the bonus for no tricks, where there is one
    win: float  # it goes on to win the game
    sides: int  # how many scores the table keeps

    @property
    def losses(self) -> dict[Cause, float]:
        """The points that each cause costs against the table's mean, but for a constant."""
        # A moon lifts the mean, and by more at a larger table.
        their_moon = 2 * ALL_POINTS / self.sides
        return {
            Cause.QUEEN: QUEEN_POINTS * self.queen,
            Cause.HEARTS: self.hearts,
            Cause.THEIR_MOON: their_moon * self.their_moon,
            Cause.OWN_MOON: (their_moon - ALL_POINTS) * self.own_moon,
            Cause.JACK: -JACK_BONUS * self.jack,
            Cause.NO_TRICKS: -NO_TRICKS_BONUS * self.no_tricks,
        }

    def costs_over(self, other: "Forecast") -> dict[Cause, float]:
        """By cause, how many more points this loses than `other`."""
        theirs = other.losses
        return {cause: loss - theirs[cause] for cause, loss in self.losses.items()}

    def main_cause(self, other: "Forecast") -> Cause:
        """What this loses the most points to, against `other`."""
        costs = self.costs_over(other)
        return max(costs, key=costs.__getitem__)

    def cost_over(self, other: "Forecast") -> float:
        """The same in all, to a tenth. A forecast that looks better than `other` costs nothing."""
        return round(max(sum(self.costs_over(other).values()), 0.0), 1)


def forecast_plays(view: SeatView) -> dict[Card, Forecast]:
    """A forecast for every legal card. Cards that play alike have the same one."""
    packed = pack_play(view)
    outputs = loaded(costs_file(view.rules)).outputs(packed)
    return {
        card: _made_exact(_read(outputs[stand_in(packed, card)], view), view, card)
        for card in legal_plays(view)
    }


def forecast_picks(view: SeatView, picked: Cards) -> dict[Card, Forecast]:
    """A forecast for every card that could join `picked` in the pass."""
    outputs = loaded(costs_file(view.rules)).outputs(pack_pass(view, picked))
    return {card: _read(outputs[card_id(card)], view) for card in view.hand if card not in picked}


def _read(outputs: Sequence[int], view: SeatView) -> Forecast:
    odds = (exp(-LOGIT_SCALE * each / UNIT) for each in outputs[:CHANCES])
    chances = Forecast._make([*(1 / (1 + each) for each in odds), view.shape.sides])
    # These three rule each other out.
    share = 1 / max(chances.queen + chances.their_moon + chances.own_moon, 1)
    return chances._replace(
        queen=chances.queen * share,
        their_moon=chances.their_moon * share,
        own_moon=chances.own_moon * share,
        hearts=ALL_HEARTS * chances.hearts,
        jack=chances.jack if view.rules.jack else 0.0,
        no_tricks=chances.no_tricks if view.rules.no_tricks else 0.0,
    )


def _made_exact(forecast: Forecast, view: SeatView, card: Card) -> Forecast:
    """The forecast with what is already settled, by past tricks or by this one, put in."""
    sides = range(view.shape.sides)
    side, piles = view.seat % len(sides), [list[Card]() for _ in sides]
    for trick in view.tricks:
        piles[winning_play(trick).seat % len(sides)] += (each for _, each in trick)
    on_table = [card, *(each for _, each in view.trick)]
    takers = {seat % len(sides) for seat in possible_takers(view, card)}
    if len(takers) == 1:
        piles[min(takers)] += on_table
    kept = [each for each in view.hand if each != card]
    if sure_taker(view, card) == view.seat and all(map(view.is_top, kept)):
        # It then leads only winners, and takes the rest.
        piles[side] += [*kept, *view.unseen]
    # With only cards that must lose, or whose suits nobody else can lead, it takes nothing more.
    can_win = any(each.beats(other) for each in kept for other in view.unseen)
    is_done = side not in takers and not (can_win or (kept and view.rules.partners))
    mine, gone = piles[side], [each for pile in piles for each in pile]
    scorers = {each for each in sides if any(card.points for card in piles[each])}
    queen, hearts, theirs, own, jack, no_tricks = forecast[:6]
    if is_done:
        own = hearts = 0.0
    if sum(each.points for each in gone) == ALL_POINTS:
        own = theirs = 1.0
    if len(takers) > 1 and side not in takers:
        gone += on_table
    # Only a side that has every point so far, and can take those on the table, may yet shoot.
    scores_now = any(each.points for each in on_table)
    shooters = {each for each in (takers if scores_now else sides) if scorers <= {each}}
    own = own if side in shooters else 0.0
    theirs = theirs if shooters - {side} else 0.0
    no_moon = max(1 - own - theirs, 0)
    if is_done or QUEEN_OF_SPADES in gone:
        queen = no_moon if QUEEN_OF_SPADES in mine else 0.0
    if is_done or JACK_OF_DIAMONDS in gone:
        jack = float(view.rules.jack and JACK_OF_DIAMONDS in mine)
    if is_done and view.rules.no_tricks:
        no_tricks = no_moon
    held, fallen = (sum(each.suit is HEARTS for each in cards) for cards in (mine, gone))
    hearts = max(no_moon * held, min(hearts, no_moon * (held + ALL_HEARTS - fallen)))
    return Forecast(queen, hearts, theirs, own, jack, 0.0 if mine else no_tricks, *forecast[6:])
