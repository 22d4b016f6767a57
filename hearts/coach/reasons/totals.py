"""Facts about the game's totals, where they matter more than this round's points."""

from collections.abc import Iterator

from hearts.coach.reasons.contrast import Contrast
from hearts.coach.stakes import MOVES_CHANCE
from hearts.engine.certainty import has_every_point, moon_result, rival_shooter
from hearts.engine.rules import add_scores
from hearts.engine.tricks import Play, winning_play
from hearts.text.message import Message, _
from hearts.text.names import rival_name

CLEAR_LEAD = 5  # points


def facts(c: Contrast) -> Iterator[Message]:
    view, rival = c.view, rival_shooter(c.view)
    if rival is not None and moon_result(view, rival) > 0 and c.gain("their_moon") >= MOVES_CHANCE:
        yield _(
            "Let {name} shoot the moon, because that wins you the game. The {best} helps more "
            "than the {other}."
        ).format(name=rival_name(rival, view.shape, c.names))
    could_shoot = has_every_point(view, view.seat) and c.gain("own_moon") <= -MOVES_CHANCE
    if could_shoot and moon_result(view, view.seat) < 0:
        yield _("The {other} would help you to a moon, which would end the game with you behind.")
    taker = winning_play((*view.trick, Play(view.seat, c.other))).seat
    if taker not in view.side:
        yield from _about_the_taker(c, taker)


def _about_the_taker(c: Contrast, taker: int) -> Iterator[Message]:
    """That seat is winning the trick, and still would be after the other card."""
    view, name = c.view, rival_name(taker, c.view.shape, c.names)
    totals = add_scores(view.scores, view.side_points)
    leader = min(view.rivals, key=totals.__getitem__)
    highest = max(totals[at] for at in view.rivals)
    after = totals[taker] + c.points + c.other.points
    is_end = not view.rules.rounds and totals[taker] < view.rules.end_total <= after
    if is_end and totals[view.seat] > min(totals):
        text = _("The {other} could give {name} enough points to end the game with you behind.")
        yield text.format(name=name)
    is_gift = c.best.points > c.other.points and c.loses(c.best) and not view.yet_to_play[1:]
    if is_gift and totals[taker] == totals[leader] < highest:
        text = _("{name} is your best-placed rival and is winning this trick, so add the {best}.")
        yield text.format(name=name)
    is_behind = totals[taker] > totals[leader] + CLEAR_LEAD and len(view.hand) > 2
    if c.other.points > c.best.points and not view.yet_to_play and is_behind:
        text = _("Keep the {other} for {leader}, your best-placed rival. {name} would get it now.")
        yield text.format(leader=rival_name(leader, view.shape, c.names), name=name)
