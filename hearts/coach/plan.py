"""The one plan for a round. It follows from a seat's view, so hints and reviews agree on it."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache

from hearts.ai import normal
from hearts.ai.expert.forecast import Cause
from hearts.coach.assessment import assess, assess_pass
from hearts.coach.stakes import FAR_ALONG, MOVES_CHANCE, ends_a_moon, risks_game
from hearts.engine.cards import QUEEN_OF_SPADES, QUEEN_POINTS, Card
from hearts.engine.certainty import has_every_point, may_end_game, moon_result, rival_shooter
from hearts.engine.legality import legal_plays
from hearts.engine.rules import ALL_POINTS
from hearts.engine.view import SeatView
from hearts.text.message import Message, Names, _

# A moon becomes the plan at the first chance, or at the second if it decides the card. It stays
# the plan down to the third, so that hints do not waver.
SHOOT_FROM, SHOOT_IF_IT_DECIDES, SHOOT_UNTIL = 0.35, 0.12, 0.04
# Stopping one begins once some card leaves it this chance, and its seat has these points.
THREAT, THREAT_POINTS = 0.12, 3


class Plan(Enum):
    """Most of the time it is only to avoid points, and to get out of the lead."""

    AVOID = auto()
    HUNT = auto()  # the queen, with low spades
    SHOOT = auto()
    STOP = auto()  # another seat's moon


def earlier_turns(view: SeatView) -> Iterator[tuple[SeatView, Card]]:
    """This seat's real choices of card so far, the latest first, each with what it played."""
    hand = view.hand
    for index, (seat, card) in reversed([*enumerate(view.plays)]):
        if seat == view.seat:
            hand = tuple(sorted((*hand, card)))
            earlier = replace(view, hand=hand, plays=view.plays[:index])
            if legal_plays(earlier)[1:]:
                yield earlier, card


def plan_of(view: SeatView) -> Plan:
    return _plan(view, view.number)


def plan_before(view: SeatView) -> Plan:
    """At this seat's last choice. A hunt lasts from a low spade's lead until the queen falls."""
    turns = [*earlier_turns(view)]
    leads = (_is_hunting(earlier, card) for earlier, card in turns if not earlier.trick)
    last = plan_of(turns[0][0]) if turns else _plan_of_pass(view)
    if last in (Plan.SHOOT, Plan.STOP):
        return last
    return Plan.HUNT if next(leads, False) and QUEEN_OF_SPADES in view.unseen else Plan.AVOID


def plan_news(view: SeatView, names: Names, before: Plan, plan: Plan) -> Message | None:
    """What a hint says first: that a moon is the plan, still is, or no longer is."""
    rival = rival_shooter(view)
    if plan is Plan.SHOOT:
        begins = _("Go for the moon: no opponent has taken a point, and you have a real chance.")
        return _("Keep going for the moon.") if before is plan else begins
    if before is Plan.SHOOT and sum(view.points) < ALL_POINTS:
        if has_every_point(view, view.seat):
            return _("Give up on the moon: it is now too unlikely.")
        return _("Your moon is off, since an opponent has taken a point.")
    if plan is Plan.STOP and rival is not None:
        news = _("{name} has every point so far, and may shoot the moon.")
        if before is plan:
            news = _("{name} still has every point, and can shoot the moon.")
        pair = _("The other pair has every point so far, and may shoot the moon.")
        return pair if view.rules.partners else news.format(name=names[rival])
    is_over = rival is None or ends_a_moon(view, assess(view).best)
    if before is Plan.STOP:
        return _("Nobody can shoot the moon now.") if is_over else _("A moon is now unlikely.")
    could_stop = any(ends_a_moon(view, card) for card in legal_plays(view)) and not is_over
    is_wondered = could_stop and sum(view.points) >= QUEEN_POINTS and not may_end_game(view)
    return _("A moon is unlikely, so you need not stop one yet.") if is_wondered else None


@lru_cache(maxsize=16)
def _plan(view: SeatView, _number: int) -> Plan:
    if view.is_passing:
        is_likely = assess_pass(view).forecast.own_moon >= SHOOT_FROM
        return Plan.SHOOT if is_likely and moon_result(view, view.seat) >= 0 else Plan.AVOID
    if has_every_point(view, view.seat) and sum(view.points) < ALL_POINTS and _is_shooting(view):
        return Plan.SHOOT
    rival = rival_shooter(view)
    if rival is not None and moon_result(view, rival) <= 0 and _is_threat(view, rival):
        return Plan.STOP
    return Plan.HUNT if not view.trick and _is_hunting(view, assess(view).best) else Plan.AVOID


def _plan_of_pass(view: SeatView) -> Plan:
    """It counts only if the seat made the best pass."""
    if not view.passed:
        return Plan.AVOID
    held = {*view.hand, *(card for seat, card in view.plays if seat == view.seat), *view.passed}
    hand = tuple(sorted(held - {*view.received}))
    dealt = replace(view, hand=hand, passed=(), received=(), plays=())
    return plan_of(dealt) if {*assess_pass(dealt).best} == {*view.passed} else Plan.AVOID


def _is_shooting(view: SeatView) -> bool:
    judged = assess(view)
    best = judged.forecasts[judged.best]
    if best.own_moon < SHOOT_UNTIL or moon_result(view, view.seat) < 0:
        return False
    if best.own_moon >= SHOOT_FROM or view.side_points[view.seat] >= FAR_ALONG:
        return True
    card = normal.choose_play(view)
    usual = judged.forecasts[card]
    is_main = best.own_moon >= SHOOT_IF_IT_DECIDES and usual.main_cause(best) is Cause.OWN_MOON
    is_for_game = risks_game(view, judged.forecasts, card, judged.best)
    is_for_game &= usual.cost_over(best) < 1
    decides = best.own_moon - usual.own_moon >= MOVES_CHANCE and (is_main or is_for_game)
    return decides or plan_before(view) is Plan.SHOOT


def _is_threat(view: SeatView, rival: int) -> bool:
    chance = max(each.their_moon for each in assess(view).forecasts.values())
    points = view.side_points[rival]
    if (chance >= THREAT and points >= THREAT_POINTS) or (chance and points >= FAR_ALONG):
        return True
    return chance >= MOVES_CHANCE / 2 and plan_before(view) is Plan.STOP


def _is_hunting(view: SeatView, lead: Card) -> bool:
    return QUEEN_OF_SPADES.beats(lead) and QUEEN_OF_SPADES in view.unseen
