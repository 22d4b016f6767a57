"""The best card or pass, and the reason for it against the player's or the most tempting other."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from hearts.ai import normal
from hearts.ai.expert.forecast import Cause, Forecast
from hearts.coach.assessment import Assessment, assess, assess_pass
from hearts.coach.reasons import bonuses, odds, partner, passes, plans, queen, tricks
from hearts.coach.reasons.contrast import Contrast
from hearts.coach.review import MISTAKE, SLIGHTLY_OFF
from hearts.engine.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Cards
from hearts.engine.certainty import has_every_point, is_scored, possible_takers, queen_is_taken
from hearts.engine.view import SeatView
from hearts.text.formats import chance
from hearts.text.message import Message, Names, Text, _
from hearts.text.names import after_the

# A card that costs this much is no mistake, but a hint may still teach from a fact against it.
SLIGHT = 0.1
LARGE_PART = 0.3  # of a card's cost
_FACTS: dict[Cause, tuple[Callable[[Contrast], Iterator[Message]], ...]] = {
    Cause.QUEEN: (queen.in_this_trick, queen.later, queen.thrown_later, tricks.facts),
    Cause.HEARTS: (tricks.hearts_thrown, tricks.facts),
    Cause.JACK: (bonuses.jack,),
    Cause.NO_TRICKS: (bonuses.no_tricks, tricks.facts),
}


class Advice(NamedTuple):
    """What to play, and why."""

    card: Card
    reason: Message
    forecasts: Mapping[Card, Forecast]  # for every legal card
    other: Card | None = None  # what the reason compares it with, if it does
    news: Text = ""  # comes before the reason: a danger that it leaves out, or a plan
    aside: Text = ""  # comes after it


def advise_play(view: SeatView, names: Names, chosen: Card | None = None) -> Advice:
    """The reason is against `chosen`; or if that is the best card too, the most tempting other."""
    judged = assess(view)
    advice = _advice(judged, names, chosen)
    if not judged.is_open:
        return advice
    advice = advice._replace(news=_news(judged, advice, names))
    return advice._replace(aside=_aside(judged, advice, names))


def _aside(judged: Assessment, advice: Advice, names: Names) -> Text:
    """Of a card that anyone would think of, if it is as good and the reason leaves it out."""

    def is_left_out(card: Card) -> bool:
        return advice.other not in (None, card) and not judged.is_worse(card)

    if QUEEN_OF_SPADES in judged.forecasts and _is_safe_queen(judged):
        as_good = _("Giving away the queen now is about as good.")
        return as_good if is_left_out(QUEEN_OF_SPADES) else ""
    usual = normal.choose_play(judged.view)
    c = Contrast(judged.view, judged.best, usual, judged.forecasts, names)
    is_duck = c.loses(usual) and not c.is_discarding and usual not in judged.alike
    looks_better = is_duck and (not c.loses(c.best) or usual.beats(c.best))
    # A hint that has a danger or a plan to tell is long enough.
    has_more = advice.news or "moon" in advice.reason.english or next(plans.facts(c), None)
    if looks_better and is_left_out(usual) and not has_more:
        return c.say(_("The {other} is about as good as the {best}."))
    return ""


def _is_safe_queen(judged: Assessment) -> bool:
    view = judged.view
    is_lost = bool(view.trick) and possible_takers(view, QUEEN_OF_SPADES).isdisjoint(view.side)
    return is_lost and judged.best != QUEEN_OF_SPADES


def _news(judged: Assessment, advice: Advice, names: Names) -> Text:
    view, forecasts, english = judged.view, judged.forecasts, advice.reason.english
    if plans.names_a_shooter(advice.reason):
        return ""
    if english.startswith("Go for the moon"):
        own = _("Your chance to shoot the moon is {chance}.")
        is_told = "hance" in english or view.side_points[view.seat] >= plans.FAR_ALONG
        return "" if is_told else own.format(chance=chance(forecasts[judged.best].own_moon))
    if not has_every_point(view, view.seat) and plans.was_shooting(view):
        return _("You can no longer shoot the moon.")
    moon = plans.moon_warning(view, forecasts, judged.best, names, advice.other is not None)
    return moon or (plans.end_warning(view, forecasts, names) if advice.other else "")


def _advice(judged: Assessment, names: Names, chosen: Card | None) -> Advice:
    view, best, forecasts = judged.view, judged.best, judged.forecasts
    others = [card for card in forecasts if card not in judged.alike]
    if not (judged.is_open and others):
        return Advice(best, _no_choice(judged), forecasts)
    worse = [*filter(judged.is_worse, others)]
    if chosen and chosen != best and chosen not in worse:
        close = _("The {other} is about as good as the {best}.")
        if chosen in judged.alike:
            close = _("The {other} is as good as the {best}: they win and lose the same tricks.")
        return Advice(best, close.format(best=after_the(best), other=after_the(chosen)), forecasts)
    slightly = [card for card in others if judged.cost(card) >= SLIGHT]
    candidates = (
        [chosen] if chosen and chosen in worse else _by_temptation(judged, worse or slightly)
    )
    contrasts = [Contrast(view, best, other, forecasts, names) for other in candidates]
    for contrast in contrasts:
        if found := contrast.first(_facts(contrast)):
            return Advice(best, found, forecasts, contrast.other)
    if worse:
        return Advice(best, _bare_odds(contrasts[0]), forecasts, contrasts[0].other)
    if plan := plans.when_any_will_do(view, best, forecasts, names):
        return Advice(best, plan, forecasts)
    # The forecasts cannot tell the cards apart, but a rule of thumb may.
    for other in _by_temptation(judged, others):
        c = Contrast(view, best, other, forecasts, names)
        if fact := c.first(chain(partner.facts(c), queen.in_this_trick(c), tricks.facts(c))):
            return Advice(best, fact, forecasts, other)
    return Advice(best, _close(Contrast(view, best, others[0], forecasts, names)), forecasts)


def _no_choice(judged: Assessment) -> Message:
    if len(judged.forecasts) == 1:
        return _("It is the only card that you may play.")
    if judged.is_open:
        return _("Any of these will do: they win and lose exactly the same tricks.")
    if is_scored(judged.view):
        return _("Any of these will do: the score cannot change now.")
    return _("Any of these will do: you win all the tricks that are left.")


def advise_pass(view: SeatView) -> tuple[Cards, Text]:
    """The best three cards, and what they do for the hand."""
    judged = assess_pass(view)
    is_shooting = plans.is_shooting(view, judged.forecast.own_moon)
    return judged.best, passes.explained(view.hand, judged.best, is_shooting)


def against_pass(view: SeatView, chosen: Cards) -> Text:
    """Why the best pass is better than the chosen one, or that it hardly is."""
    judged = assess_pass(view, chosen)
    if judged.cost < SLIGHTLY_OFF:
        return _("Your pass is about as good as the best one.")
    fact = next(passes.differences(view.hand, judged.best, chosen), None)
    cause = judged.forecast.main_cause(judged.of_best)
    return fact if fact and cause in (Cause.QUEEN, Cause.HEARTS) else odds.BETWEEN_PASSES[cause]


def _by_temptation(judged: Assessment, cards: list[Card]) -> list[Card]:
    """A card that risks the queen comes first; then what rules of thumb would choose."""
    view, best, forecasts = judged.view, judged.best, judged.forecasts
    usual = normal.choose_play(view)
    is_discard = bool(view.trick) and view.trick[0].card.suit is not best.suit

    def order(card: Card) -> tuple[bool, bool, bool, int]:
        catches = card.beats(QUEEN_OF_SPADES) and QUEEN_OF_SPADES in view.unseen and not is_discard
        is_danger = catches and forecasts[card].costs_over(forecasts[best])[Cause.QUEEN] >= MISTAKE
        is_prize = card == QUEEN_OF_SPADES or (view.rules.jack and card == JACK_OF_DIAMONDS)
        # A queen that can be given away tempts anyone. To waste the jack, or to risk her, does not.
        is_gift = card == QUEEN_OF_SPADES and _is_safe_queen(judged)
        # People discard their highest cards, and otherwise play their lowest.
        rank = -card.rank if is_discard else card.rank
        return not (is_danger or is_gift), is_prize, card != usual, rank

    # A reason to play a high card names the one to keep, which should be the lowest.
    lower = sorted(card for card in cards if best.beats(card))
    return sorted((card for card in cards if card not in lower[1:]), key=order)


def _facts(c: Contrast) -> Iterator[Message]:
    """Plans, then facts about the main cause of the cost, then those about a large part of it."""
    yield from plans.facts(c)
    yield from partner.facts(c)
    if c.cost < SLIGHT:
        return
    best, other = c.both
    if other.queen > best.queen:
        yield from queen.catcher_goes(c)
    parts = other.costs_over(best)
    large = [each for each in parts if each is not c.cause and parts[each] >= c.cost * LARGE_PART]
    for cause in (c.cause, *sorted(large, key=parts.__getitem__, reverse=True)):
        if not (cause is Cause.QUEEN and queen_is_taken(c.view)):
            for facts in _FACTS.get(cause, ()):
                yield from facts(c)


def _bare_odds(c: Contrast) -> Message:
    if c.cost < SLIGHTLY_OFF:
        return plans.for_the_win(c)
    if c.cost < MISTAKE and not plans.risks_game(c.view, c.forecasts, c.other, c.best):
        return c.say(
            _("It is close, but the {best} does a little better than the {other} on average.")
        )
    return odds.between_cards(c)


def _close(c: Contrast) -> Message:
    """Why no card is better than another."""
    if c.is_following and all(map(c.loses, c.forecasts)):
        return _("Any of these will do: none of them can win this trick.")
    if all(map(c.wins, c.forecasts)):
        if c.view.is_in_trick(QUEEN_OF_SPADES):
            return _("Any of these will do: each of them wins this trick, and the queen with it.")
        return _("Any of these will do: each of them wins this trick.")
    return _("Any of these will do: they are about equally good.")
