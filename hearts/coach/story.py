"""A round's story: where the points came from, whether that could be helped, and what to change."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.ai.expert.forecast import Cause
from hearts.coach.hinting import answer_for
from hearts.coach.review import PASS, Choice, Review, position_at
from hearts.engine.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, QUEEN_POINTS, Card
from hearts.engine.certainty import moon_result, possible_takers
from hearts.engine.round import Round
from hearts.engine.rules import ALL_POINTS, JACK_BONUS, NO_TRICKS_BONUS
from hearts.engine.tricks import Plays, trick_points, winning_play
from hearts.match.view import PLAYER
from hearts.text.message import Message, Names, Text, _, ngettext, sentences
from hearts.text.names import after_the, signs

LIKELY = 0.5  # for a moon of one's own
NEAR_MOON = 2  # points


class Line(NamedTuple):
    """One part of the story, and the step that it is about."""

    text: Text
    step: int


def story(review: Review, names: Names) -> list[Line]:
    """Two or three lines, for a round whose choices have been judged."""
    played, choices = review.round, review.choices
    told, trick, harm = _what_happened(played, names)
    opening = Line(told, trick)
    if PLAYER in played.shooters:
        return [opening, _risk_of_moon(played, choices)]

    def lesson(choice: Choice) -> Text:
        answer = answer_for(position_at(played, choice.step).view(PLAYER), names, choice.chosen)
        source = "" if choice.step == PASS else _("The coach’s advice at that point:")
        return sentences([source, answer.reason])

    # The last of them is the one that gave it up for good.
    if lost := next(filter(_lets_a_moon_go, reversed(choices)), None):
        return [opening, Line(_lost_moon(lost), lost.step), Line(lesson(lost), lost.step)]
    excuse = _excuse(played, choices, trick, harm)
    faults = (each for each in choices if each.is_mistake or each.risks_game)
    mistakes = sorted(faults, key=lambda each: each.gravity)
    if not mistakes:
        return [opening, _credit(review, excuse, trick, harm)]
    worst = mistakes[-1]
    to_blame = [each for each in mistakes if harm and _led_to(harm, each, played)]
    # A card is nearer to what happened than the pass is.
    to_blame = [each for each in to_blame if each.step != PASS] or to_blame
    if harm and to_blame and not (worst.loses_game and worst not in to_blame):
        blamed = to_blame[-1]
        parts = _blame(harm, blamed, played), lesson(blamed)
        return [opening, *(Line(part, blamed.step) for part in parts)]
    change = Line(sentences([_about(worst, *_CHANGE), lesson(worst)]), worst.step)
    return [opening, Line(excuse, trick), change] if excuse else [opening, change]


# Each pair is the sentence for a card, and the one for the pass.
_CHANGE = (
    _("One thing to do differently: in trick {trick}, the {best} was better than your {chosen}."),
    _("One thing to do differently: it was better to pass {cards}."),
)
# By what hurt the player.
_BLAME = {
    Cause.QUEEN: (
        _("You risked the queen in trick {trick}, where the {best} was safer than your {chosen}."),
        _("Your pass left you open to the queen. It was better to pass {cards}."),
    ),
    Cause.HEARTS: (
        _("You risked hearts in trick {trick}, where the {best} was safer than your {chosen}."),
        _("Your pass left you open to hearts. It was better to pass {cards}."),
    ),
    Cause.THEIR_MOON: (
        _("In trick {trick}, the {best} was likelier than your {chosen} to stop the moon."),
        _("Your pass made their moon likelier. It was better to pass {cards}."),
    ),
}


def _led_to(harm: Cause, choice: Choice, played: Round) -> bool:
    """Whether a mistake ran this risk, and a player can see how the risk then came true."""
    if choice.cause != harm or not choice.is_mistake:
        return False
    return harm is Cause.THEIR_MOON or _came_true(harm, choice, played) is not None


def _came_true(harm: Cause, choice: Choice, played: Round) -> tuple[int, Card] | None:
    """The trick in which the choice brought the queen or hearts, and the card that won it."""
    for number, trick in _tricks_won(played):
        card = winning_play(trick).card
        has_queen = any(each == QUEEN_OF_SPADES for _seat, each in trick)
        has_hearts = any(each.suit is HEARTS for _seat, each in trick)
        if number < choice.step or not (has_queen if harm is Cause.QUEEN else has_hearts):
            continue
        kept_the_winner = card in choice.best and card not in choice.chosen
        is_own = winning_play(trick).seat == PLAYER
        spent_a_lower = is_own and choice.step != PASS and card.beats(choice.chosen[0])
        kept_the_lead = 0 < choice.step == number - 1 and trick[0].seat == PLAYER
        if number == choice.step or kept_the_winner or spent_a_lower or kept_the_lead:
            return number, card
    return None


def _excuse(played: Round, choices: tuple[Choice, ...], trick: int, harm: Cause | None) -> Text:
    """For the trick that cost the most, if the player's card in it was no mistake."""
    choice = next(each for each in choices if each.step == trick)
    is_own = winning_play(played.tricks[trick - 1]).seat == PLAYER
    if (
        harm not in (Cause.QUEEN, Cause.HEARTS)
        or choice.is_mistake
        or choice.risks_game
        or not is_own
    ):
        return ""
    if len(choice.costs) == 1:
        return _("In trick {trick} you had no other card to play.").format(trick=trick)
    view = position_at(played, trick).view(PLAYER)
    losers = [each for each in choice.costs if PLAYER not in possible_takers(view, each)]
    if losers and view.trick:
        later = _(
            "In trick {trick} the {best} would have lost the trick, but to be left with your "
            "{chosen} was about as risky."
        )
        return _about(choice._replace(best=(max(losers),)), later)
    return _("By trick {trick} you had no clearly better card to play.").format(trick=trick)


def _taking(played: Round, card: Card) -> tuple[int, int]:
    """The number of the trick that has this card, and who took it."""
    index = [play.card for play in played.plays].index(card) // played.shape.size
    return index + 1, winning_play(played.tricks[index]).seat


def _what_happened(played: Round, names: Names) -> tuple[Text, int, Cause | None]:
    """In words; the trick that it is about; and what hurt the player most, if anything did."""
    trick, taker = _taking(played, QUEEN_OF_SPADES)
    bonuses, side = [*_bonuses(played)], played.shape.side_of(PLAYER)
    if PLAYER in played.shooters:
        mine = _("You shot the moon! You took the queen in trick {trick}, and all 13 hearts.")
        if played.rules.partners:
            mine = _("You and your partner shot the moon! The queen came in trick {trick}.")
        return sentences([mine.format(trick=trick), *bonuses]), trick, None
    for shooter in played.shooters:
        theirs = _("{name} shot the moon, taking the queen in trick {trick} and all 13 hearts.")
        if played.rules.partners:
            theirs = _("The other pair shot the moon, with the queen in trick {trick}.")
        theirs, score = theirs.format(name=names[shooter], trick=trick), played.scores[PLAYER]
        if moon_result(played.view(PLAYER), shooter) > 0:
            return sentences([theirs, _("That won you the game.")]), trick, None
        scored = ngettext("You scored {count} point.", "You scored {count} points.", score)
        if played.scores[shooter] <= -ALL_POINTS:
            scored = _("That took {points} points off their total.").format(points=ALL_POINTS)
        return sentences([theirs, scored]), trick, Cause.THEIR_MOON
    if taker in side:
        told = _took_queen(trick, played, taker)
        return sentences([*told, *bonuses]), trick, Cause.QUEEN
    queen = _("{name} took the queen, in trick {trick}.").format(name=names[taker], trick=trick)
    if not played.side_points[PLAYER]:
        return sentences([_("A good round: you took no hearts."), queen, *bonuses]), trick, None
    worst, won = max(_tricks_won(played), key=lambda each: trick_points(each[1]))
    hearts = _took_hearts(played, trick_points(won)).format(trick=worst)
    return sentences([hearts, queen, *bonuses]), worst, Cause.HEARTS


def _took_queen(trick: int, played: Round, taker: int) -> Iterator[Message]:
    points = played.side_points[PLAYER]
    own = _("You took the queen in trick {trick}, for 13 points.")
    partners = _("Your partner took the queen in trick {trick}, for 13 points.")
    yield (own if taker == PLAYER else partners).format(trick=trick)
    if hearts := points - QUEEN_POINTS:
        alone = ngettext("You also took {count} heart.", "You also took {count} hearts.", hearts)
        yield _pair_took(hearts) if played.rules.partners else alone
    if ALL_POINTS - points <= NEAR_MOON:
        yield ngettext(
            "That was {count} point short of the moon.",
            "That was {count} points short of the moon.",
            ALL_POINTS - points,
        )


def _pair_took(hearts: int) -> Message:
    return ngettext(
        "Between you, you took {count} heart.", "Between you, you took {count} hearts.", hearts
    )


def _took_hearts(played: Round, most: int) -> Message:
    """`most` of them came in the worst trick."""
    count = played.side_points[PLAYER]
    if played.rules.partners:
        return _pair_took(count)
    if most == count:
        return ngettext(
            "You took {count} heart, in trick {trick}.",
            "You took {count} hearts, in trick {trick}.",
            count,
        )
    if most == 1:
        return ngettext(
            "You took {count} heart, starting in trick {trick}.",
            "You took {count} hearts, starting in trick {trick}.",
            count,
        )
    return ngettext(
        "You took {count} heart, with {most} in trick {trick}.",
        "You took {count} hearts, including {most} in trick {trick}.",
        count,
    ).format(most=most)


def _tricks_won(played: Round) -> list[tuple[int, Plays]]:
    """The player's and any partner's, each with its number."""
    side = played.shape.side_of(PLAYER)
    return [each for each in enumerate(played.tricks, 1) if winning_play(each[1]).seat in side]


def _bonuses(played: Round) -> Iterator[Message]:
    trick, taker = _taking(played, JACK_OF_DIAMONDS)
    if played.rules.jack and taker == PLAYER:
        jack = _("You won the jack of diamonds in trick {trick}, for −{points} points.")
        yield jack.format(trick=trick, points=JACK_BONUS)
    elif played.rules.jack and taker in played.shape.side_of(PLAYER):
        jack = _("Your partner won the jack of diamonds in trick {trick}, for −{points} points.")
        yield jack.format(trick=trick, points=JACK_BONUS)
    if played.rules.no_tricks and not played.takings.tricks[PLAYER]:
        yield _("You took no trick, for −{points} points.").format(points=NO_TRICKS_BONUS)


def _risk_of_moon(played: Round, choices: tuple[Choice, ...]) -> Line:
    """By its chance at the first trick with points, for from then on a miss is costly."""
    trick = next(at for at, each in enumerate(played.tricks, 1) if trick_points(each))
    chances = {each.step: each.forecast.own_moon for each in choices}
    if moon_result(played.view(PLAYER), PLAYER) < 0:
        return Line(_("But it ended the game, with another player ahead of you."), trick)
    if chances[trick] < LIKELY:
        risk = _(
            "It was a gamble: when you took your first points, in trick {trick}, good players "
            "would usually have stopped you."
        )
    else:
        risk = _(
            "It was a good plan: from your first points, in trick {trick}, it was likely to work."
        )
    return Line(risk.format(trick=trick), trick)


def _lets_a_moon_go(choice: Choice) -> bool:
    is_about_moon = choice.is_mistake and choice.step != PASS and choice.cause == Cause.OWN_MOON
    return is_about_moon and choice.of_best.own_moon >= LIKELY


def _lost_moon(choice: Choice) -> Message:
    text = _(
        "You had a good chance to shoot the moon in trick {trick}, with the {best}, but played "
        "the {chosen}."
    )
    if choice.of_best.own_moon == 1:
        text = _(
            "You had a sure moon in trick {trick}, with the {best}, and let it go with the "
            "{chosen}."
        )
    return _about(choice, text)


def _credit(review: Review, excuse: Text, trick: int, harm: Cause | None) -> Line:
    finds = (each for each in review.choices if each.is_find and each.step not in review.hinted)
    praise = _("Well played: you made no real mistake.")
    if harm in (Cause.QUEEN, Cause.THEIR_MOON):
        praise = _("That was hard to avoid: you made no real mistake.")
    elif find := next(finds, None):
        praise = _(
            "Well played: you made no real mistake, and your {chosen} in trick {trick} was a "
            "clever choice."
        )
        return Line(_about(find, praise), find.step)
    return Line(sentences([praise, excuse]), trick)


def _blame(harm: Cause, choice: Choice, played: Round) -> Text:
    blame = _about(choice, *_BLAME[harm])
    outcome = None if harm is Cause.THEIR_MOON else _came_true(harm, choice, played)
    if outcome is None or outcome[0] == choice.step:
        return blame
    (trick, card), chosen = outcome, choice.chosen[0]
    if winning_play(played.tricks[trick - 1]).seat != PLAYER:
        return blame
    is_left = card in choice.best
    if choice.step != PASS:
        # A lower card of the suit that was played would not have done worse than that one.
        is_left = card.beats(chosen) or (is_left and not chosen.beats(card))
    later = _("You were left with the {card}, which won trick {trick}.")
    return sentences([blame, later.format(card=after_the(card), trick=trick) if is_left else ""])


def _about(choice: Choice, of_a_card: Message, of_the_pass: Message | None = None) -> Message:
    if of_the_pass and choice.step == PASS:
        return of_the_pass.format(cards=signs(choice.best))
    best, chosen = after_the(choice.best[0]), after_the(choice.chosen[0])
    return of_a_card.format(trick=choice.step, best=best, chosen=chosen)
