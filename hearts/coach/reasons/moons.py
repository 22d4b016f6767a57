"""Facts about shooting the moon, and about stopping one."""

from collections.abc import Iterator

from hearts.coach.reasons.contrast import Contrast
from hearts.coach.stakes import ends_a_moon
from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES
from hearts.engine.certainty import possible_takers, rival_shooter
from hearts.engine.rules import ALL_POINTS
from hearts.text.message import Message, _
from hearts.text.names import after_the


def shooting(c: Contrast) -> Iterator[Message]:
    """How the best card serves the seat's own moon."""
    is_clean = not c.points + c.best.points
    is_long = len(c.held[c.other.suit]) > len(c.out[c.other.suit]) > 0
    is_long &= c.other.suit is not c.best.suit
    if c.wins(c.best) and 0 < c.points + c.best.points == ALL_POINTS - sum(c.view.points):
        yield _("The {best} wins the last of the points, and completes your moon.")
    if c.gives_away(c.other) and c.other.points:
        yield _("The {other} would score for an opponent, and end your moon.")
    if c.points and not c.loses(c.best) and c.gives_away(c.other):
        yield _("You need the points in this trick. The {best} can win it, and the {other} cannot.")
    if c.wins(c.best) and c.other.beats(c.best) and c.other != QUEEN_OF_SPADES:
        yield _("The {best} is enough to win this trick, so keep the higher {other}.")
    has_loser = any(c.best.beats(card) and c.higher(card) for card in c.view.hand)
    if c.wins(c.best) and has_loser and not c.view.trick:
        yield _("The {best} wins, and draws out the {suit} that could beat your lower ones.")
    if c.wins(c.best):
        yield _("The {best} is sure to win, so you lead next.")
    if not c.wins(c.other) and c.other.points + c.points:
        yield _("The {other} could lose this trick, and its points with it.")
    if c.wins(c.best) and not c.wins(c.other):
        yield _("With the {other}, someone else could take the lead.")
    if is_clean and c.higher(c.best) and (not c.is_stronger(c.best, c.other) or is_long):
        yield _("The {best} can be beaten, so get rid of it while the trick has no points.")
    if not c.view.trick and c.best.points and c.higher(c.best):
        yield _("The {best} is your weak spot. Try it now, while a failed moon costs you less.")
    is_likelier = c.share_higher(c.best) < c.share_higher(c.other)
    if c.view.trick and is_likelier and not (c.loses(c.best) or c.wins(c.other)):
        yield _("The {best} is likelier than the {other} to win this trick, and give you the lead.")
    if c.other == QUEEN_OF_SPADES:
        yield _("Hold back the {other}: if the moon fails, you may still get rid of her.")
    if not c.higher(c.other):
        yield _("Keep the {other}: nobody can beat it, so it can win points later.")
    if c.is_stronger(c.other, c.best) or c.other.beats(c.best):
        yield _("Keep the {other}, which has more chance of winning a later trick.")
    if is_long:
        yield _("Keep the {other}: it will win once the others have run out of {other_suit}.")


def stopping(c: Contrast) -> Iterator[Message]:
    """How the best card hinders the seat that has every point."""
    view, rival = c.view, rival_shooter(c.view)
    rivals = {*view.shape.side_of(rival)} if rival is not None else set()
    if ends_a_moon(view, c.best) and c.wins(c.best):
        yield _("Stop it by taking this trick with the {best}: a few points beat a moon’s 26.")
    elif ends_a_moon(view, c.best):
        yield _("The {best} stops it, since this trick’s points then go to someone else.")
    elif c.points + c.best.points and not c.loses(c.best):
        yield _("The {best} could take this trick’s points, and so stop it.")
    elif c.best.points and possible_takers(view, c.best) - rivals:
        yield _("The {best} stops it if someone else wins this trick.")
    elif not c.loses(c.best) and c.throwers(c.best):
        yield _("The {best} can win this trick, and any heart discarded on it stops the moon.")
    if c.other.points + c.points and possible_takers(view, c.other) <= rivals:
        yield _("With the {other}, this trick’s points would only help that moon.")
    is_spent = c.loses(c.other) or not c.points + c.other.points
    if is_spent and (c.is_stronger(c.other, c.best) or c.other.beats(c.best)):
        yield _("Keep the {other}: it may win a trick with points later, and stop the moon.")
    if not c.points + c.other.points and ends_a_moon(view, c.best):
        yield _("The {other} has no point to give away.")


def why_not_stop(c: Contrast) -> Message:
    """For a best card that does no more against a moon than the other."""
    view, out = c.view, c.out[HEARTS]
    tops = [card for card in view.hand if out and card.beats(out[-1]) and card != c.best]
    if ends_a_moon(view, c.best):
        return _("This trick will stop it.")
    if tops:
        return _("Your {card} can stop it later.").format(card=after_the(tops[0]))
    if any(ends_a_moon(view, card) for card in c.forecasts):
        return _("It may still fail, and stopping it now would cost you too much.")
    return _("No card is sure to stop it in this trick.")


def guarding(c: Contrast) -> Iterator[Message]:
    """How the best card allows for a moon that nobody has begun in earnest."""
    is_possible = rival_shooter(c.view) is not None or not any(c.view.points)
    if is_possible and c.takes_points(c.best) and not c.takes_points(c.other):
        yield _("A few points taken with the {best} make sure that nobody else shoots the moon.")
    is_high = c.share_higher(c.other) <= 1 / 3 and (c.other.points or c.other.beats(c.best))
    if is_possible and is_high and c.view.trick and c.loses(c.other):
        yield _("Keep the {other}: if someone tries for the moon, a high card can stop them.")
    if ends_a_moon(c.view, c.best):
        yield _("The {best} gives a second player points, so nobody can shoot the moon.")
