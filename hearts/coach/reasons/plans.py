"""Plans that outrank the points in one trick: the game itself, and moons."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from hearts.ai.expert.forecast import Cause, Forecast, forecast_plays
from hearts.ai.survival import survives
from hearts.coach.reasons.contrast import Contrast
from hearts.coach.review import MISTAKE
from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES, Card
from hearts.engine.certainty import (
    has_every_point,
    may_end_game,
    moon_result,
    possible_takers,
    sure_taker,
)
from hearts.engine.certainty import rival_shooter as rival_shooter
from hearts.engine.rules import ALL_POINTS, add_scores
from hearts.engine.tricks import trick_points
from hearts.engine.view import SeatView
from hearts.text.formats import chance
from hearts.text.message import Message, Names, Text, _, ngettext, sentences
from hearts.text.names import after_the, rival_name

# A moon becomes the plan at this chance, and stays it down to the second, so that hints agree.
SHOOT_FROM, SHOOT_UNTIL = 0.25, 0.1
# With every point so far and this many, a moon is the point of the round, whatever its chance.
FAR_ALONG = 16
# Another seat's moon is worth naming once some card leaves it this chance, and it has these points.
THREAT, THREAT_POINTS = 0.15, 3
# A card matters to a moon, or to winning the game, if it moves the chance this much.
MOVES_CHANCE = 0.04
# So many hearts, from two tricks or more, look like a moon to anyone at the table.
TELLING_HEARTS = 5


def risks_game(view: SeatView, forecasts: Mapping[Card, Forecast], card: Card, best: Card) -> bool:
    """Whether a card loses the game for certain, or clearly more often than the best one."""
    wins_less = forecasts[best].win - forecasts[card].win >= MOVES_CHANCE
    return may_end_game(view) and (wins_less or is_fatal(view, card, best))


def is_fatal(view: SeatView, card: Card, best: Card) -> bool:
    """Whether a card loses the game for certain, and the best one does not."""
    return not survives(view, card) and survives(view, best)


def is_shooting(view: SeatView, likelihood: float) -> bool:
    """Whether the plan is this seat's own moon, which has this chance."""
    if likelihood < SHOOT_UNTIL or moon_result(view, view.seat) < 0:
        return False
    return (
        likelihood >= SHOOT_FROM or view.side_points[view.seat] >= FAR_ALONG or was_shooting(view)
    )


def was_shooting(view: SeatView) -> bool:
    """Whether a moon was the plan at this seat's last card."""
    mine = [index for index, play in enumerate(view.plays) if play.seat == view.seat]
    if not mine:
        return False
    card = view.plays[mine[-1]].card
    earlier = replace(view, hand=tuple(sorted((*view.hand, card))), plays=view.plays[: mine[-1]])
    if not has_every_point(earlier, view.seat):
        return False
    return is_shooting(earlier, max(each.own_moon for each in forecast_plays(earlier).values()))


def moon_warning(
    view: SeatView, forecasts: Mapping[Card, Forecast], best: Card, names: Names, has_reason: bool
) -> Text:
    """Of another seat's moon in the making, for a hint whose reason is something else."""
    rival = rival_shooter(view)
    if rival is None or moon_result(view, rival) > 0:
        return ""
    scoring = [trick for trick in view.tricks if trick_points(trick)]
    hearts = sum(card.suit is HEARTS for trick in scoring for _seat, card in trick)
    chances = [each.their_moon for each in forecasts.values()]
    is_telling = len(scoring) > 1 and (
        hearts >= TELLING_HEARTS or view.side_points[rival] >= FAR_ALONG
    )
    is_likely = max(chances) >= THREAT and view.side_points[rival] >= THREAT_POINTS
    if not (max(chances) and (is_telling or is_likely)) or (has_reason and ends_a_moon(view, best)):
        return ""
    # A hint with no reason allows every card.
    left = forecasts[best].their_moon if has_reason else max(chances)
    # The reason that follows may be to duck, which needs a word on why that is safe.
    out = view.out[HEARTS]
    tops = [card for card in view.hand if out and card.beats(out[-1]) and card != best]
    if tops and has_reason and left < THREAT:
        later = _("{name} has every point so far, but your {card} can stop a moon later.")
        return later.format(name=rival_name(rival, view.shape, names), card=after_the(tops[-1]))
    if left < THREAT:
        return _("{name} has every point so far, but a moon is unlikely.").format(
            name=rival_name(rival, view.shape, names)
        )
    watch = _("{name} has every point so far, so watch for a moon.").format(
        name=rival_name(rival, view.shape, names)
    )
    is_as_good = has_reason and chance(left) == chance(min(chances))
    as_good = _("No card does more to stop it than the {best}.").format(best=after_the(best))
    return sentences([watch, as_good if is_as_good else None])


def end_warning(view: SeatView, forecasts: Mapping[Card, Forecast], names: Names) -> Text:
    """Of a seat about to end a game that this one is not leading, if the choice bears on that."""
    totals, wins = (
        add_scores(view.scores, view.side_points),
        [each.win for each in forecasts.values()],
    )
    last, end = max(view.shape.seats, key=totals.__getitem__), view.rules.end_total
    is_behind = last not in view.side and totals[view.seat] > min(totals)
    to_come = min(ALL_POINTS - sum(view.points), QUEEN_OF_SPADES.points)
    is_near = not view.rules.rounds and totals[last] < end <= totals[last] + to_come
    has_points_to_give = bool(view.trick) and any(card.points for card in forecasts)
    matters = has_points_to_give or max(wins) - min(wins) >= MOVES_CHANCE
    if not (is_behind and is_near and matters):
        return ""
    near = ngettext(
        "Careful: {count} more point for {name} ends the game, and you would not win it as "
        "things stand.",
        "Careful: {count} more points for {name} end the game, and you would not win it as "
        "things stand.",
        end - totals[last],
    )
    return near.format(name=rival_name(last, view.shape, names))


def names_a_shooter(reason: Message) -> bool:
    """Whether a reason already tells of another seat's moon. Each that does begins alike."""
    return reason.english.startswith(("{name} has every point", "Let {name} shoot"))


def ends_a_moon(view: SeatView, card: Card) -> bool:
    """Whether another seat has every point so far, and this card is sure to put one elsewhere."""
    rival = rival_shooter(view)
    has_points = trick_points(view.trick) + card.points > 0
    if rival is None or not has_points:
        return False
    return possible_takers(view, card).isdisjoint(view.shape.side_of(rival))


def lets_moon_live(view: SeatView, card: Card, best: Card) -> bool:
    """Whether another seat's moon is far along, and only the best card is sure to end it."""
    is_far_along = max(view.side_points) >= FAR_ALONG
    return is_far_along and ends_a_moon(view, best) and not ends_a_moon(view, card)


def when_any_will_do(
    view: SeatView, best: Card, forecasts: Mapping[Card, Forecast], names: Names
) -> Message | None:
    """The plan alone, when no card serves it better than the rest."""
    forecast, rival = forecasts[best], rival_shooter(view)
    if is_shooting(view, forecast.own_moon):
        going = _("Go for the moon: the chance that it works is {chance}. Any of these will do.")
        return going.format(chance=chance(forecast.own_moon))
    if rival is not None and forecast.their_moon >= 2 * THREAT:
        threat = _(
            "{name} has every point so far, and the chance of a moon is {chance}. Any of these "
            "will do."
        )
        return threat.format(
            name=rival_name(rival, view.shape, names), chance=chance(forecast.their_moon)
        )
    return None


def facts(c: Contrast) -> Iterator[Message]:
    """The plan that the best card serves better than the other, if there is one."""
    view, (best, other), rival = c.view, c.both, rival_shooter(c.view)
    if is_fatal(view, c.other, c.best):
        if view.rules.reaches_end(add_scores(view.scores, view.side_points), view.number):
            yield _(
                "The {best} keeps your chance to win the game. After the {other}, you lose it "
                "for certain."
            )
        yield _("The {best} keeps you in the game. After the {other}, you lose it for certain.")
    gain = best.own_moon - other.own_moon
    # A moon is not the reason for a cost that its chance cannot explain.
    if gain > 0 and ALL_POINTS * gain > (c.cost - 2) / 2 and is_shooting(view, best.own_moon):
        yield from shooting(c)
    if rival is not None:
        drop = other.their_moon - best.their_moon
        if -drop >= MOVES_CHANCE and moon_result(view, rival) > 0:
            yield _(
                "Let {name} shoot the moon, because that wins you the game. The {best} helps "
                "more than the {other}."
            ).format(name=rival_name(rival, view.shape, c.names))
        is_threat = other.their_moon >= THREAT and view.side_points[rival] >= THREAT_POINTS
        is_hindered = drop >= MOVES_CHANCE / 2 and (is_threat or c.cause is Cause.THEIR_MOON)
        if is_hindered or lets_moon_live(view, c.other, c.best):
            yield from (
                fact.format(name=rival_name(rival, view.shape, c.names))
                for fact in stopping(c, rival)
            )
    could_shoot = has_every_point(view, view.seat)
    if could_shoot and -gain >= MOVES_CHANCE and moon_result(view, view.seat) < 0:
        yield _(
            "A moon would end the game with you behind, and the {other} makes one likelier than "
            "the {best}."
        )


def for_the_win(c: Contrast) -> Message:
    """For a card that saves no points, but wins the game more often."""
    apart = _("Chance that you win the game: {better} with the {best}, {worse} with the {other}.")
    close = _("You win the game a little more often with the {best} than with the {other}.")
    return c.odds("win", apart, close)


def shooting(c: Contrast) -> Iterator[Message]:
    """How the best card serves the seat's own moon."""
    has_points = trick_points(c.view.trick) > 0
    gives_a_point = c.gives_away(c.best) and (has_points or c.best.points)
    if c.gives_away(c.other) and c.other.points and not gives_a_point:
        yield _("Go for the moon with the {best}: the {other} would give a point to someone else.")
    if has_points and c.only_best_can_win and c.gives_away(c.other):
        yield _(
            "Go for the moon: you need the points in this trick. The {best} can win it, and the "
            "{other} cannot."
        )
    if c.wins(c.best) and not c.wins(c.other):
        yield _("Go for the moon: the {best} is sure to win this trick, and the {other} is not.")
    if not has_points and not c.best.points and c.higher(c.best) and not c.higher(c.other):
        yield _(
            "Go for the moon: play the weak {best} while the trick has no points, and keep the "
            "{other}, which nobody can beat."
        )
    apart = _(
        "Go for the moon. Chance that it works: {better} with the {best}, {worse} with the {other}."
    )
    close = _(
        "Go for the moon with the {best}. The chance that it works is {better}, and a little "
        "less with the {other}."
    )
    yield c.odds("own_moon", apart, close)


def stopping(c: Contrast, rival: int) -> Iterator[Message]:
    """How the best card hinders another seat's moon. That seat is the blank {name}."""
    view = c.view

    def stopper(card: Card) -> int | None:
        return sure_taker(view, card) if ends_a_moon(view, card) else None

    taker = stopper(c.best)
    if taker == view.seat and stopper(c.other) is None:
        yield _(
            "{name} has every point so far. Take this trick with the {best}, and nobody can "
            "shoot the moon."
        )
    elif taker is not None and stopper(c.other) is None:
        yield _(
            "{name} has every point so far. The {best} gives points to {taker}, so nobody can "
            "shoot the moon."
        ).format(taker=c.names[taker])
    elif ends_a_moon(view, c.best) and not trick_points(view.trick) + c.other.points:
        yield _(
            "{name} has every point so far. The {best} makes sure that someone else gets one, so "
            "nobody can shoot the moon."
        )
    goes_to_rival = possible_takers(view, c.other) <= {*view.shape.side_of(rival)}
    if c.other.points > c.best.points and goes_to_rival:
        yield _(
            "{name} has every point so far, and the {other} would only help their moon. Keep it, "
            "and play the {best}."
        )
    if trick_points(view.trick) and c.only_best_can_win and c.gives_away(c.other):
        yield _(
            "{name} has every point so far. The {best} could take this trick’s points and stop "
            "the moon, and the {other} cannot."
        )
    could_stop = c.other.suit is HEARTS or not c.higher(c.other)
    if c.loses(c.other) and c.other_is_stronger and could_stop:
        yield _(
            "{name} has every point so far. Keep the {other}: it is likelier than the {best} to "
            "win a point later, and stop the moon."
        )
    apart = _(
        "{name} has every point so far. Chance of a moon: {worse} with the {other}, {better} "
        "with the {best}."
    )
    close = _(
        "{name} has every point so far, and a moon is a little likelier with the {other} than "
        "with the {best}."
    )
    odds = c.odds("their_moon", apart, close)
    if odds.english == apart.english or c.cost >= MISTAKE or lets_moon_live(view, c.other, c.best):
        yield odds
