"""Plans that outrank the points in one trick: the game itself, and moons."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from hearts.ai.expert.forecast import Cause, Forecast, forecast_plays
from hearts.ai.survival import surviving_plays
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
from hearts.engine.rules import ALL_POINTS, add_scores
from hearts.engine.shape import FOUR_SEATS
from hearts.engine.tricks import trick_points
from hearts.engine.view import SeatView
from hearts.text.formats import chance
from hearts.text.message import Message, Names, Text, _, ngettext, sentences
from hearts.text.names import after_the

# A moon becomes the plan at this chance, and stays it down to the second, so that hints agree.
SHOOT_FROM, SHOOT_UNTIL = 0.25, 0.1
# With every point so far and this many, a moon is the point of the round, whatever its chance.
FAR_ALONG = 16
# Another seat's moon is worth naming once some card leaves it this chance, and it has these points.
THREAT, THREAT_POINTS = 0.15, 3
# A card matters to a moon, or to winning the game, if it moves the chance this much.
MOVES_CHANCE = 0.04
# Below this chance of winning, a game is as good as lost, and no card is blamed for it.
REAL_CHANCE = 0.02
# So many hearts, from two tricks or more, look like a moon to anyone at the table.
TELLING_HEARTS = 5


def risks_game(view: SeatView, forecasts: Mapping[Card, Forecast], card: Card, best: Card) -> bool:
    """Whether a card loses the game for certain, or clearly more often than the best one."""
    wins_less = forecasts[best].win - forecasts[card].win >= MOVES_CHANCE
    return may_end_game(view) and (wins_less or is_fatal(view, card, best))


def is_fatal(view: SeatView, card: Card, best: Card) -> bool:
    """Whether a card loses the game for certain, and the best one does not."""
    alive = surviving_plays(view) if may_end_game(view) else ()
    return best in alive and card not in alive


def loses_game(view: SeatView, forecasts: Mapping[Card, Forecast], card: Card, best: Card) -> bool:
    """The same, where the best card leaves a real chance of winning."""
    return forecasts[best].win >= REAL_CHANCE and is_fatal(view, card, best)


def is_shooting(view: SeatView, likelihood: float) -> bool:
    """Whether the plan is this seat's own moon, which has this chance."""
    if likelihood < SHOOT_UNTIL or moon_result(view, view.seat) < 0:
        return False
    return likelihood >= SHOOT_FROM or view.points[view.seat] >= FAR_ALONG or was_shooting(view)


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


def rival_shooter(view: SeatView) -> int | None:
    """The other seat that has every point so far, if one has."""
    scorers = [seat for seat in FOUR_SEATS.seats if view.points[seat]]
    return scorers[0] if len(scorers) == 1 and view.seat not in scorers else None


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
    is_telling = len(scoring) > 1 and (hearts >= TELLING_HEARTS or view.points[rival] >= FAR_ALONG)
    is_likely = max(chances) >= THREAT and view.points[rival] >= THREAT_POINTS
    if not (max(chances) and (is_telling or is_likely)):
        return ""
    # A hint with no reason allows every card.
    left = forecasts[best].their_moon if has_reason else max(chances)
    if has_reason and ends_a_moon(view, best):
        return ""
    # The reason that follows may be to duck, which needs a word on why that is safe.
    out = [card for card in view.unseen if card.suit is HEARTS]
    tops = [card for card in view.hand if out and card.beats(out[-1]) and card != best]
    if tops and has_reason and left < THREAT:
        later = _("{name} has every point so far, but your {card} can stop a moon later.")
        return later.format(name=names[rival], card=after_the(tops[-1]))
    if left < THREAT:
        return _("{name} has every point so far, but a moon is unlikely.").format(name=names[rival])
    watch = _("{name} has every point so far, so watch for a moon.").format(name=names[rival])
    is_as_good = has_reason and chance(left) == chance(min(chances))
    as_good = _("No card does more to stop it than the {best}.").format(best=after_the(best))
    return sentences([watch, as_good if is_as_good else None])


def end_warning(view: SeatView, forecasts: Mapping[Card, Forecast], names: Names) -> Text:
    """Of a seat about to end a game that this one is not leading, if the choice bears on that."""
    totals, wins = add_scores(view.scores, view.points), [each.win for each in forecasts.values()]
    last, end = max(FOUR_SEATS.seats, key=totals.__getitem__), view.rules.end_total
    is_behind = last != view.seat and totals[view.seat] > min(totals)
    to_come = min(ALL_POINTS - sum(view.points), QUEEN_OF_SPADES.points)
    is_near = not view.rules.rounds and totals[last] < end <= totals[last] + to_come
    has_points_to_give = bool(view.trick) and any(card.points for card in forecasts)
    if not (
        is_behind and is_near and (has_points_to_give or max(wins) - min(wins) >= MOVES_CHANCE)
    ):
        return ""
    near = ngettext(
        "Careful: {count} more point for {name} ends the game, and you would not win it as "
        "things stand.",
        "Careful: {count} more points for {name} end the game, and you would not win it as "
        "things stand.",
        end - totals[last],
    )
    return near.format(name=names[last])


def names_a_shooter(reason: Message) -> bool:
    """Whether a reason already tells of another seat's moon. Each that does begins alike."""
    return reason.english.startswith(("{name} has every point", "Let {name} shoot"))


def ends_a_moon(view: SeatView, card: Card) -> bool:
    """Whether another seat has every point so far, and this card is sure to put one elsewhere."""
    rival = rival_shooter(view)
    has_points = trick_points(view.trick) + card.points > 0
    return rival is not None and has_points and rival not in possible_takers(view, card)


def lets_moon_live(view: SeatView, card: Card, best: Card) -> bool:
    """Whether another seat's moon is far along, and only the best card is sure to end it."""
    is_far_along = max(view.points) >= FAR_ALONG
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
        return threat.format(name=names[rival], chance=chance(forecast.their_moon))
    return None


def facts(c: Contrast) -> Iterator[Message]:
    """The plan that the best card serves better than the other, if there is one."""
    view, best, other = c.view, c.forecasts[c.best], c.forecasts[c.other]
    if is_fatal(view, c.other, c.best):
        yield c.say(
            _(
                "The {best} keeps your chance to win the game. After the {other}, you lose it "
                "for certain."
            )
            if view.rules.reaches_end(add_scores(view.scores, view.points), view.number)
            else _("The {best} keeps you in the game. After the {other}, you lose it for certain.")
        )
    # A moon is not the reason for a cost that its chance cannot explain.
    is_about_moon = ALL_POINTS * (best.own_moon - other.own_moon) > (other.cost_over(best) - 2) / 2
    if best.own_moon > other.own_moon and is_about_moon and is_shooting(view, best.own_moon):
        yield from shooting(c)
    rival = rival_shooter(view)
    if (
        rival is not None
        and moon_result(view, rival) > 0
        and best.their_moon - other.their_moon >= MOVES_CHANCE
    ):
        letting = _(
            "Let {name} shoot the moon, because that wins you the game. The {best} helps more "
            "than the {other}."
        )
        yield c.say(letting, name=c.names[rival])
    is_threat = (
        other.their_moon >= THREAT and max(view.points) >= THREAT_POINTS
    ) or c.cause is Cause.THEIR_MOON
    is_hindered = is_threat and other.their_moon - best.their_moon >= MOVES_CHANCE / 2
    if rival is not None and (is_hindered or lets_moon_live(view, c.other, c.best)):
        yield from stopping(c, rival)
    if (
        has_every_point(view, view.seat)
        and moon_result(view, view.seat) < 0
        and other.own_moon - best.own_moon >= MOVES_CHANCE
    ):
        yield c.say(
            _(
                "A moon would end the game with you behind, and the {other} makes one "
                "likelier than the {best}."
            )
        )


def for_the_win(c: Contrast) -> Message:
    """For a card that saves no points, but wins the game more often."""
    better, worse = (chance(c.forecasts[card].win) for card in (c.best, c.other))
    if better == worse:
        return c.say(
            _("You win the game a little more often with the {best} than with the {other}.")
        )
    sentence = _(
        "Chance that you win the game: {better} with the {best}, {worse} with the {other}."
    )
    return c.say(sentence, better=better, worse=worse)


def shooting(c: Contrast) -> Iterator[Message]:
    """How the best card serves the seat's own moon."""
    has_points = trick_points(c.view.trick) > 0
    if (
        c.loses(c.other)
        and c.other.points
        and not (c.loses(c.best) and (has_points or c.best.points))
    ):
        yield c.say(
            _("Go for the moon with the {best}: the {other} would give a point to someone else.")
        )
    if has_points and c.loses(c.other) and not c.loses(c.best):
        yield c.say(
            _(
                "Go for the moon: you need the points in this trick. The {best} can win it, and "
                "the {other} cannot."
            )
        )
    if c.wins(c.best) and not c.wins(c.other):
        yield c.say(
            _("Go for the moon: the {best} is sure to win this trick, and the {other} is not.")
        )
    if not has_points and not c.best.points and c.higher(c.best) and not c.higher(c.other):
        yield c.say(
            _(
                "Go for the moon: play the weak {best} while the trick has no points, and keep "
                "the {other}, which nobody can beat."
            )
        )
    better, worse = (chance(c.forecasts[card].own_moon) for card in (c.best, c.other))
    if better != worse:
        yield c.say(
            _(
                "Go for the moon. Chance that it works: {better} with the {best}, {worse} with "
                "the {other}."
            ),
            better=better,
            worse=worse,
        )
    yield c.say(
        _(
            "Go for the moon with the {best}. The chance that it works is {better}, and a little "
            "less with the {other}."
        ),
        better=better,
    )


def stopping(c: Contrast, rival: int) -> Iterator[Message]:
    """How the best card hinders another seat's."""

    def stopper(card: Card) -> int | None:
        return sure_taker(c.view, card) if ends_a_moon(c.view, card) else None

    name, taker = c.names[rival], stopper(c.best)
    if taker == c.view.seat and stopper(c.other) is None:
        yield c.say(
            _(
                "{name} has every point so far. Take this trick with the {best}, and nobody can "
                "shoot the moon."
            ),
            name=name,
        )
    if taker not in (None, c.view.seat) and stopper(c.other) is None:
        giving = _(
            "{name} has every point so far. The {best} gives points to {taker}, so nobody can "
            "shoot the moon."
        )
        yield c.say(giving, name=name, taker=c.names[taker or 0])
    is_pointless = not trick_points(c.view.trick) + c.other.points
    if taker is None and ends_a_moon(c.view, c.best) and is_pointless:
        elsewhere = _(
            "{name} has every point so far. The {best} makes sure that someone else gets one, so "
            "nobody can shoot the moon."
        )
        yield c.say(elsewhere, name=name)
    if (
        c.other.points
        and c.loses(c.other)
        and sure_taker(c.view, c.other) == rival
        and c.other.points > c.best.points
    ):
        yield c.say(
            _(
                "{name} has every point so far, and the {other} would only help their moon. Keep "
                "it, and play the {best}."
            ),
            name=name,
        )
    if trick_points(c.view.trick) and c.loses(c.other) and not c.loses(c.best):
        yield c.say(
            _(
                "{name} has every point so far. The {best} could take this trick’s points and "
                "stop the moon, and the {other} cannot."
            ),
            name=name,
        )
    is_kept = (
        c.loses(c.other)
        and c.out(c.other.suit)
        and c.share_higher(c.other) < c.share_higher(c.best)
    )
    if is_kept and (c.other.suit is HEARTS or not c.higher(c.other)):
        yield c.say(
            _(
                "{name} has every point so far. Keep the {other}: it is likelier than the {best} "
                "to win a point later, and stop the moon."
            ),
            name=name,
        )
    better, worse = (chance(c.forecasts[card].their_moon) for card in (c.best, c.other))
    if better != worse:
        odds = _(
            "{name} has every point so far. Chance of a moon: {worse} with the {other}, {better} "
            "with the {best}."
        )
        yield c.say(odds, name=name, better=better, worse=worse)
    is_costly = c.forecasts[c.other].cost_over(c.forecasts[c.best]) >= MISTAKE
    if is_costly or lets_moon_live(c.view, c.other, c.best):
        likelier = _(
            "{name} has every point so far, and a moon is a little likelier with the {other} "
            "than with the {best}."
        )
        yield c.say(likelier, name=name)
