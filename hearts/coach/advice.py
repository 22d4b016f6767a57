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
from hearts.coach.reasons.contrast import Contrast, Facts, names_best, names_other
from hearts.coach.review import SLIGHT, SLIGHTLY_OFF
from hearts.coach.stakes import MOVES_CHANCE, ends_a_moon, is_fatal, lets_moon_live, misses_a_moon
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.engine.cards import Card, Cards
from hearts.engine.certainty import is_scored
from hearts.engine.view import SeatView
from hearts.text.message import Message, Names, Text, _, sentences

MOST_LINES = 3  # in a hint, so that a phone can show it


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
        close = _("The {other} is about as good as the {best}.")
        close = alike if chosen in judged.alike else close
        return Advice(best, forecasts, (Contrast(view, best, chosen, forecasts, names).say(close),))
    other = chosen if chosen and chosen != best else _card_in_mind(judged)
    plans = Plan.AVOID if idea or other == chosen else plan_before(view), idea or plan_of(view)
    contrast = Contrast(view, best, other, forecasts, names)
    lines = [*filter(None, _lines(judged, contrast, *plans, stale))]
    if other != chosen and plans[1] in (Plan.AVOID, Plan.HUNT) and len(lines) < MOST_LINES:
        told = [line.english for line in lines]
        lines += [each for each in _about_a_third(judged, contrast) if each.english not in told][:1]
    return Advice(best, forecasts, tuple(lines), other)


def advise_pass(view: SeatView) -> tuple[Cards, Text]:
    """The best three cards, and what they do for the hand."""
    best = assess_pass(view).best
    return best, passes.explained(view, best, plan_of(view) is Plan.SHOOT)


def against_pass(view: SeatView, chosen: Cards, answer: Cards = ()) -> Text:
    """Why the best pass, or a puzzle's `answer`, is better than the chosen one; or hardly is."""
    judged = assess_pass(view, chosen)
    if judged.cost < SLIGHTLY_OFF:
        return _("Your pass is about as good as the best one.")
    is_for_moon = misses_a_moon(judged.forecast, judged.of_best)
    return passes.against(view, answer or judged.best, chosen, is_for_moon)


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
        yield None if said else c.say(moons.why_not_stop(c))
    elif not view.trick and before is Plan.HUNT and plan is not before:
        is_over = QUEEN.beats(c.other) and judged.cost(c.other) >= SLIGHT
        yield _("Stop forcing out the queen for now.") if is_over else None
    if not said and plan is not Plan.SHOOT:
        said = _ordinary(c, judged.is_worse(c.other), stale)
    yield from said
    if closing := _closing(judged, c, said):
        yield c.say(closing)


def _closing(judged: Assessment, c: Contrast, said: list[Message]) -> Message | None:
    """Whatever the facts leave unsaid of the two cards."""
    if is_fatal(c.view, c.other, c.best):
        return _("After the {other} you lose the game for certain, so play the {best}.")
    if not said:
        alike = _("It makes little difference here: the {other} is about as good as the {best}.")
        better = _("On average, the {best} does better than the {other}.")
        return better if judged.is_worse(c.other) else alike
    is_close = not judged.is_worse(c.other) and judged.cost(c.other) < SLIGHT
    is_close &= not ends_a_moon(c.view, c.best) or ends_a_moon(c.view, c.other)
    has_best, has_other = any(map(names_best, said)), any(map(names_other, said))
    close = _("It is close, though: the {other} is about as good as the {best}.")
    if is_close and (not has_other or (has_best and c.other == obvious_card(c.view))):
        return close
    if has_best:
        return None if has_other else _("That makes it a better choice than the {other}.")
    # These fit both cards, so they can only follow a fact that tells the two apart.
    facts = moons.shooting if plan_of(c.view) is Plan.SHOOT else _in_this_spot(c)
    thirds = (card for card in judged.forecasts if c.view.trick and card not in judged.alike)
    own = (f for pair in (c, *map(c.against, thirds)) for f in facts(pair) if not names_other(f))
    return next(filter(names_best, own), close if is_close else _("So play the {best}."))


def _about_a_third(judged: Assessment, c: Contrast) -> Iterator[Message]:
    """A higher card that the reason would fit too; or else the one that a beginner would play."""
    is_high_lead = not c.view.trick and c.share_higher(c.best) < 1 / 2
    is_rid = c.is_discarding or c.best.beats(c.other) or is_high_lead
    higher = [card for card in judged.forecasts if card.beats(c.best) and card not in judged.alike]
    # One that could win this trick, or the queen, is plainly another matter.
    same = [card for card in higher if c.loses(card) or not (c.loses(c.best) or card >= QUEEN)]
    if same and is_rid and c.other not in same:
        card = same[-1]
    elif c.is_discarding:
        card = max(judged.forecasts, key=lambda card: (card.points, card.rank))
    else:
        card = max(judged.forecasts, key=lambda card: (c.loses(card), c.share_higher(card)))
    is_told = card.suit is c.other.suit and card not in same and c.loses(card) == c.loses(c.other)
    if card not in judged.alike and card != c.other and not is_told:
        if judged.cost(card) >= SLIGHT:
            yield from filter(names_other, _ordinary(c.against(card), judged.is_worse(card), ()))
        elif not judged.is_worse(card):
            yield c.against(card).say(_("The {other} would do about as well."))


def _ordinary(c: Contrast, is_worse: bool, stale: Container[str]) -> list[Message]:
    """The forecasts say which kinds of fact come first, and that holds with the cards swapped."""
    is_guard = c.cause is Cause.THEIR_MOON or c.takes_points(c.best)
    risks_queen = c.other.beats(QUEEN) and c.later_holders(QUEEN) and not c.best.beats(QUEEN)
    kinds = [
        (totals.facts, c.gain("win") >= MOVES_CHANCE / 2 or c.other == QUEEN),
        (partner.facts, True),
        (bonuses.jack, c.gain("jack") >= MOVES_CHANCE),
        (bonuses.no_tricks, c.gain("no_tricks") >= MOVES_CHANCE),
        (moons.guarding, is_guard and c.gain("their_moon") <= -MOVES_CHANCE / 4),
        (price.facts, c.takes_points(c.best) and not risks_queen),
        (_in_this_spot(c), True),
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


def _in_this_spot(c: Contrast) -> Facts:
    return (
        following.facts if c.is_following else discarding.facts if c.view.trick else leading.facts
    )


def _no_choice(judged: Assessment) -> Message:
    if len(judged.forecasts) == 1:
        return _("It is the only card that you may play.")
    if judged.is_open:
        return _("Any of these will do: they win and lose exactly the same tricks.")
    if is_scored(judged.view):
        return _("Any of these will do: the score cannot change now.")
    return _("Any of these will do: you win all the tricks that are left.")
