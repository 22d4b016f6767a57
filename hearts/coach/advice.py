"""The best card or pass, and why it is better than the one that the player has in mind."""

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from hearts.ai.expert.forecast import Cause, Forecast
from hearts.coach.assessment import Assessment, assess, assess_pass
from hearts.coach.plan import Plan, plan_before, plan_news, plan_of
from hearts.coach.question import by_temptation, obvious_card
from hearts.coach.reasons import (
    bonuses,
    discarding,
    following,
    leading,
    moons,
    partner,
    passes,
    played_out,
    price,
    totals,
)
from hearts.coach.reasons.contrast import Contrast, names_best, names_other
from hearts.coach.review import SLIGHTLY_OFF
from hearts.coach.stakes import MOVES_CHANCE, ends_a_moon, is_fatal, lets_moon_live, misses_a_moon
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.engine.cards import Card, Cards
from hearts.engine.certainty import is_scored
from hearts.engine.view import SeatView
from hearts.text.message import Message, Names, Text, _, sentences

SLIGHT = 0.1  # a card that costs this much is no mistake, but there is something to say against it


class Advice(NamedTuple):
    """What to play, and why."""

    card: Card
    forecasts: Mapping[Card, Forecast]  # for every legal card
    lines: tuple[Message, ...]
    other: Card | None = None  # what they compare it with, if they do

    @property
    def reason(self) -> Text:
        return sentences(self.lines)


def advise_play(
    view: SeatView,
    names: Names,
    chosen: Card | None = None,
    stale: Container[str] = (),
    idea: Plan | None = None,
) -> Advice:
    """Against `chosen`, or else the most tempting card. It avoids lines that are `stale`.

    A puzzle gives its own `idea`, and has no earlier plan.
    """
    judged = assess(view)
    best, forecasts = judged.best, judged.forecasts
    if not judged.is_open or {*forecasts} == {*judged.alike}:
        return Advice(best, forecasts, (_no_choice(judged),))
    if chosen and chosen != best and not judged.is_worse(chosen):
        alike = _("The {other} is as good as the {best}: they win and lose the same tricks.")
        close = (
            alike if chosen in judged.alike else _("The {other} is about as good as the {best}.")
        )
        return Advice(best, forecasts, (Contrast(view, best, chosen, forecasts, names).say(close),))
    other = chosen if chosen and chosen != best else _card_in_mind(judged)
    plans = (Plan.AVOID, idea) if idea else (plan_before(view), plan_of(view))
    contrast = Contrast(view, best, other, forecasts, names)
    lines = [*_lines(judged, contrast, *plans, stale)]
    if other != chosen and plans[1] in (Plan.AVOID, Plan.HUNT):
        lines += _about_a_third(judged, contrast)
    return Advice(best, forecasts, tuple(filter(None, lines)), other)


def advise_pass(view: SeatView) -> tuple[Cards, Text]:
    """The best three cards, and what they do for the hand."""
    best = assess_pass(view).best
    return best, passes.explained(view, best, plan_of(view) is Plan.SHOOT)


def against_pass(view: SeatView, chosen: Cards) -> Text:
    """Why the best pass is better than the chosen one, or that it hardly is."""
    judged = assess_pass(view, chosen)
    if judged.cost < SLIGHTLY_OFF:
        return _("Your pass is about as good as the best one.")
    return passes.against(view, judged.best, chosen, misses_a_moon(judged.forecast, judged.of_best))


def _card_in_mind(judged: Assessment) -> Card:
    """The obvious card. If that is the best, the next that is worse and not absurd."""
    view = judged.view
    tempting = by_temptation(view, judged.best)
    others = [card for card in tempting if card not in judged.alike]
    if tempting[0] not in judged.alike:
        return others[0]
    sane = (card for card in others[:3] if view.trick or card < QUEEN)
    worse = (card for card in sane if judged.is_worse(card) or judged.cost(card) >= SLIGHT)
    return next(worse, others[0])


def _lines(
    judged: Assessment, c: Contrast, before: Plan, plan: Plan, stale: Container[str]
) -> Iterator[Message | None]:
    """The plan, and then the reason."""
    view, is_for_moon = c.view, c.gain("their_moon") <= -MOVES_CHANCE / 2
    yield plan_news(view, c.names, before, plan)
    said: list[Message] = []
    if plan is Plan.SHOOT:
        said = c.explain(moons.shooting, stale)
    elif plan is Plan.STOP:
        if is_for_moon or lets_moon_live(view, c.other, c.best):
            said = c.explain(moons.stopping, stale)
        yield None if said else moons.why_not_stop(c)
    elif not view.trick and before is Plan.HUNT and plan is not before:
        yield _("Stop forcing out the queen for now.") if QUEEN.beats(c.other) else None
    if not said and plan is not Plan.SHOOT:
        said = _ordinary(c, judged.is_worse(c.other), stale)
    yield from said
    yield _closing(judged, c, said)


def _closing(judged: Assessment, c: Contrast, said: list[Message]) -> Message | None:
    """Whatever the facts leave unsaid of the two cards."""
    if is_fatal(c.view, c.other, c.best):
        return c.say(_("After the {other} you lose the game for certain, so play the {best}."))
    if not said:
        better = _("On average, the {best} does better than the {other}.")
        return c.say(better if judged.is_worse(c.other) else _why_alike(c))
    is_close = not judged.is_worse(c.other) and judged.cost(c.other) < SLIGHT
    is_close &= not ends_a_moon(c.view, c.best) or ends_a_moon(c.view, c.other)
    if is_close and (c.other == obvious_card(c.view) or not any(map(names_other, said))):
        return c.say(_("It is close, though: the {other} is about as good as the {best}."))
    if not any(map(names_other, said)):
        return c.say(_("That makes it a better choice than the {other}."))
    if any(map(names_best, said)):
        return None
    is_low_lead = not c.view.trick and c.share_higher(c.best) >= 1 / 2 and c.higher(c.best) > 1
    low = _("So lead the {best}, which at least half of the others’ {suit} beat.")
    return c.say(low if is_low_lead else _("So play the {best}."))


def _why_alike(c: Contrast) -> Message:
    if c.loses(c.best) and c.loses(c.other) and not c.is_discarding:
        return _("The {other} is about as good as the {best}: neither can win this trick.")
    if c.wins(c.best) and c.wins(c.other):
        return _("The {other} is about as good as the {best}: either wins this trick.")
    return _("It makes little difference here: the {other} is about as good as the {best}.")


def _about_a_third(judged: Assessment, c: Contrast) -> Iterator[Message]:
    """A higher card that the reason would fit too; or else the one that a beginner would play."""
    is_high_lead = not c.view.trick and c.share_higher(c.best) < 1 / 2
    is_rid = c.is_discarding or c.best.beats(c.other) or is_high_lead
    higher = [card for card in judged.forecasts if card.beats(c.best) and card not in judged.alike]
    # One that could win this trick, or the queen, is plainly another matter.
    same = [card for card in higher if c.loses(card) or not (c.loses(c.best) or card >= QUEEN)]
    naive = (max if c.is_discarding else min)(judged.forecasts, key=lambda card: card.rank)
    card = same[-1] if same and is_rid else naive
    is_new = card.suit not in (c.best.suit, c.other.suit) or (
        same and is_rid and c.other not in same
    )
    third = Contrast(c.view, c.best, card, c.forecasts, c.names)
    if is_new and judged.is_worse(card):
        yield from [*filter(names_other, _ordinary(third, True, ()))][:1]
    elif is_new and card in same and judged.cost(c.other) >= SLIGHT:
        yield third.say(_("The {other} would do about as well."))


def _ordinary(c: Contrast, is_worse: bool, stale: Container[str]) -> list[Message]:
    """The forecasts say which kinds of fact come first, and that holds with the cards swapped."""
    in_this_spot = following if c.is_following else discarding if c.is_discarding else leading
    is_guard = c.cause is Cause.THEIR_MOON or c.takes_points(c.best)
    risks_queen = c.other.beats(QUEEN) and c.later_holders(QUEEN) and not c.best.beats(QUEEN)
    kinds = [
        (totals.facts, c.gain("win") >= MOVES_CHANCE / 2 or c.other == QUEEN),
        (partner.facts, True),
        (bonuses.jack, c.gain("jack") >= MOVES_CHANCE),
        (bonuses.no_tricks, c.gain("no_tricks") >= MOVES_CHANCE),
        (moons.guarding, is_guard and c.gain("their_moon") <= -MOVES_CHANCE / 4),
        (price.facts, c.takes_points(c.best) and not risks_queen),
        (in_this_spot.facts, True),
    ]

    def facts(pair: Contrast) -> Iterator[Message]:
        for kind, applies in kinds:
            # The price of the best card is told even if the other has one too.
            if applies and (pair is c or kind is not price.facts):
                yield from kind(pair)

    said = c.explain(facts, stale)
    if is_worse and not said:
        said = c.explain(lambda pair: played_out.facts(pair) if pair is c else ())
    return said


def _no_choice(judged: Assessment) -> Message:
    if len(judged.forecasts) == 1:
        return _("It is the only card that you may play.")
    if judged.is_open:
        return _("Any of these will do: they win and lose exactly the same tricks.")
    if is_scored(judged.view):
        return _("Any of these will do: the score cannot change now.")
    return _("Any of these will do: you win all the tricks that are left.")
