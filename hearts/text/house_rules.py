"""Each rule in one plain line, for the dialog that chooses them and for the help."""

from dataclasses import replace

from hearts.engine.rules import (
    ALL_POINTS,
    JACK_BONUS,
    NO_TRICKS_BONUS,
    OMNIBUS,
    STANDARD,
    Moon,
    Passing,
    Rules,
)
from hearts.engine.shape import Direction
from hearts.text.message import Message, _, either, ngettext, pgettext
from hearts.text.names import card_sign

HOUSE_RULES, PARTNERS = _("House rules"), _("Partners")
# The rules that have a name, whatever the game's length.
PRESETS = {STANDARD: pgettext("rules", "Standard"), OMNIBUS: pgettext("rules", "Jack of diamonds")}
TO_TOTAL = pgettext("a game’s length", "To {total} points")
# By their fields in `Rules`.
SWITCHES = {
    "jack": _("The jack of diamonds is worth −{points} points.").format(points=JACK_BONUS),
    "no_tricks": _(
        "Taking no trick is worth −{points} points, unless someone shoots the moon."
    ).format(points=NO_TRICKS_BONUS),
    "queen_breaks": _("The queen of spades breaks hearts too."),
    "lead_hearts": _("Hearts may be led at any time."),
    "spare_queen": _("With only the queen of spades and hearts, you may lead a heart."),
    "first_trick_points": _("Hearts and the queen of spades may be played on the first trick."),
    "play_off": _("If the lowest total is tied at the end, you play more rounds until it is not."),
}
MOONS = {
    moon: line.format(points=ALL_POINTS)
    for moon, line in {
        Moon.ADDS: _("Shooting the moon gives everyone else {points} points."),
        Moon.SUBTRACTS: _(
            "Shooting the moon takes {points} points off your total, and gives the others none."
        ),
        Moon.SAFE: _(
            "Shooting the moon gives everyone else {points} points. If that would lose you the "
            "game, it takes {points} off your total instead."
        ),
    }.items()
}
PAIR_MOONS = {
    moon: line.format(points=ALL_POINTS)
    for moon, line in {
        Moon.ADDS: _("Shooting the moon gives the other pair {points} points."),
        Moon.SAFE: _(
            "Shooting the moon gives the other pair {points} points. If that would lose you the "
            "game, it takes {points} off your total instead."
        ),
    }.items()
}
PASSES = {
    Passing.CYCLE: _("The pass goes left, right and across; every fourth round has none."),
    Passing.LEFT: _("The pass always goes left."),
    Passing.NO_HOLD: _("The pass goes left, right and across, and then left again."),
    Passing.NEVER: _("No cards are passed."),
}
# At a table where nobody sits across.
SIDEWAYS_PASSES = {
    Passing.CYCLE: _("The pass goes left and then right; every third round has none."),
    Passing.NO_HOLD: _("The pass goes left and right in turn."),
}


def house_part(rules: Rules) -> Rules:
    """Neither a game's length nor its table is a house rule."""
    return replace(
        with_table(rules, STANDARD), end_total=STANDARD.end_total, rounds=STANDARD.rounds
    )


def with_table(rules: Rules, table: Rules) -> Rules:
    """These rules at another table, less any that cannot be played there."""
    no_tricks = rules.no_tricks and not table.partners
    return replace(rules, players=table.players, partners=table.partners, no_tricks=no_tricks)


def rules_name(rules: Rules) -> Message:
    """A preset's name, or else "House rules"."""
    return PRESETS.get(house_part(rules), HOUSE_RULES)


def table_name(rules: Rules) -> Message:
    """As in "5 players" or "Partners"."""
    return (
        PARTNERS if rules.partners else ngettext("{count} player", "{count} players", rules.players)
    )


def table_line(rules: Rules) -> Message | None:
    """How the table differs from the usual one, if it does."""
    shape = rules.shape
    if rules.partners:
        return _("You and the player across from you are partners, with one score.")
    line = ngettext(
        "Each player has {count} card. The deck has no {cards}.",
        "Each player has {count} cards. The deck has no {cards}.",
        shape.hand_size,
    )
    return line.format(cards=either(map(card_sign, shape.removed))) if shape.removed else None


def moon_line(rules: Rules) -> Message:
    return (MOONS | PAIR_MOONS if rules.partners else MOONS)[rules.moon]


def pass_line(rules: Rules) -> Message:
    has_across = Direction.ACROSS in rules.shape.passes
    return (PASSES if has_across else PASSES | SIDEWAYS_PASSES)[rules.passing]


def length_name(rules: Rules) -> Message:
    """As in "4 rounds" or "To 50 points"."""
    if rules.rounds:
        return ngettext("{count} round", "{count} rounds", rules.rounds)
    return TO_TOTAL.format(total=rules.end_total)


def goal(rules: Rules) -> Message:
    """When the game ends, and who wins it."""
    if rules.rounds:
        return ngettext(
            "The lowest total after {count} round wins.",
            "The lowest total after {count} rounds wins.",
            rules.rounds,
        )
    return _("When someone reaches {total} points, the lowest total wins.").format(
        total=rules.end_total
    )


def in_play(rules: Rules) -> list[Message]:
    """The differences that matter once the pass is over, but for the end of the game."""
    return differences(replace(rules, passing=STANDARD.passing, play_off=False))


def differences(rules: Rules) -> list[Message]:
    """A line for each house rule."""
    # Where hearts may always be led, these change nothing.
    moot = ("queen_breaks", "spare_queen") if rules.lead_hearts else ()
    lines = [line for name, line in SWITCHES.items() if getattr(rules, name) and name not in moot]
    if rules.moon is not STANDARD.moon:
        lines.append(moon_line(rules))
    if rules.passing is not STANDARD.passing:
        lines.append(pass_line(rules))
    return lines
