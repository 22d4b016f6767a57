"""The dialog that starts a game: the opponents, the length and the rules.

Each field's value is the whole text of the rules that choosing it gives.
"""

from dataclasses import replace
from typing import Any

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import Intent, do
from hearts.app.features.friends.feature import FriendsFeature
from hearts.app.features.game.dialogs import OTHER, NewGameDialog, StartsGame
from hearts.app.features.game.feature import GameFeature
from hearts.app.state import AppState
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.rules import (
    ALL_POINTS,
    END_TOTALS,
    QUICK,
    ROUND_COUNTS,
    STANDARD,
    Moon,
    Passing,
    Rules,
)
from hearts.text import house_rules
from hearts.text.message import Message, Text, _, pgettext, sentences
from hearts.text.names import LEVEL_NOTES, LEVELS
from web.markup import Child, Html, symbol, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.parts import button, choice, close_button, field_name, heading, scrolling

LENGTHS = (QUICK, Rules(end_total=50), STANDARD)
TOTALS_STEP = 5
MOON_NAMES = {
    Moon.ADDS: pgettext("a moon", "Others +{points}").format(points=ALL_POINTS),
    Moon.SUBTRACTS: pgettext("a moon", "Shooter −{points}").format(points=ALL_POINTS),
    Moon.SAFE: pgettext("a moon", "Whichever is safe"),
}
PASS_NAMES = {
    Passing.CYCLE: pgettext("the pass", "Usual"),
    Passing.LEFT: pgettext("the pass", "Always left"),
    Passing.NO_HOLD: pgettext("the pass", "Every round"),
    Passing.NEVER: pgettext("the pass", "Never"),
}


@contents.register(NewGameDialog)
def new_game(dialog: NewGameDialog, state: AppState) -> list[Html]:
    """Three questions, and the button that deals."""
    rules, level = dialog.wanted.rules or STANDARD, dialog.wanted.level or Level.NORMAL
    ways = [
        _way(FriendsFeature.offer, "friends", _("Play with friends")),
        _way(NewGameDialog.send_rules, "deals", _("Send these rules as a link"))
        if dialog.can_send
        else None,
        _way(GameFeature.open_deals, "new-game", _("Play a deal that a friend sent")),
    ]
    body = [
        (_waiting(*each) for each in dialog.waiting.items()),
        choice(field_name(NewGameDialog.choose_level), _("Opponents"), LEVELS, level),
        tag("p.note", LEVEL_NOTES[level]),
        _length(rules, "length" in dialog.opened),
        _rules(rules, "house" in dialog.opened),
        tag("div.ways", ways) if dialog.deals else None,
    ]
    loses_a_game = dialog.at_stake is not None
    deal = pgettext("a verb", "Deal") if dialog.deals else _("Done")
    foot = [
        tag("p.answer", what_is_lost(dialog.at_stake)) if dialog.at_stake else None,
        button(Dialogs.close, _("Keep playing"), first=True) if loses_a_game else None,
        button(StartsGame.confirm, deal, "primary", first=not loses_a_game),
    ]
    title = _("New game")
    head = tag("div.head", heading(title), None if loses_a_game else close_button())
    return [head, scrolling(body, title), tag("div.foot", foot)]


def what_is_lost(game: Game) -> Message:
    """Names the game that a new one would replace."""
    lost = _("Your game at the {level} level, now in round {number}, will be lost.")
    return lost.format(level=LEVELS[game.level], number=len(game.rounds))


def _way(action: Intent, icon: str, label: Message) -> Html:
    return button(action, [symbol(f"icon-{icon}"), tag("span", label)], "entry")


def _waiting(game_id: str, game: Game) -> Html:
    label = _("Continue your game at the {level} level, in round {number}")
    label = label.format(level=LEVELS[game.level], number=len(game.rounds))
    return button(do(GameFeature.take_up, game_id), label, "quiet.wide")


def _as_long_as(length: Rules, rules: Rules) -> Rules:
    return replace(rules, end_total=length.end_total, rounds=length.rounds)


def _length(rules: Rules, is_open: bool) -> Child:
    def option(length: Rules) -> Html:
        chosen = _as_long_as(length, rules)
        return tag(
            "option", house_rules.length_name(length), value=chosen, selected=chosen == rules
        )

    few = {str(_as_long_as(each, rules)): house_rules.length_name(each) for each in LENGTHS}
    is_other, other = is_open or str(rules) not in few, pgettext("a game’s length", "Other")
    totals = sorted({*END_TOTALS[::TOTALS_STEP], rules.end_total})
    every = *(Rules(rounds=n) for n in ROUND_COUNTS), *(Rules(end_total=n) for n in totals)
    return [
        choice(
            field_name(NewGameDialog.choose_rules, "length"),
            _("Length"),
            few | {OTHER: other},
            OTHER if is_other else str(rules),
        ),
        tag(
            "select.line",
            map(option, every),
            id="length",
            name=field_name(NewGameDialog.choose_rules, "any"),
            aria_label=_("Length"),
        )
        if is_other
        else None,
    ]


def _rules(rules: Rules, is_open: bool) -> Child:
    presets = {str(_as_long_as(rules, each)): name for each, name in house_rules.PRESETS.items()}
    is_house = is_open or str(rules) not in presets
    options = presets | {OTHER: house_rules.HOUSE_RULES}
    note: Text = sentences([house_rules.goal(rules), *house_rules.differences(rules)])
    return [
        choice(
            field_name(NewGameDialog.choose_rules, "house"),
            _("Rules"),
            options,
            OTHER if is_house else str(rules),
        ),
        _house_rules(rules) if is_house else tag("p.note", note),
    ]


def _house_rules(rules: Rules) -> Child:
    def changed(**fields: Any) -> Rules:
        return replace(rules, **fields)

    def switch(name: str, line: Message) -> Html:
        is_on = getattr(rules, name)
        field = tag(
            "input",
            type="checkbox",
            name=field_name(NewGameDialog.choose_rules, "switch"),
            id=f"rule-{name}",
            value=changed(**{name: not is_on}),
            checked=is_on,
        )
        return tag("label.rule", field, tag("span", line))

    def group(name: str, title: Message, names: dict[Any, Message], line: Message) -> Child:
        options = {str(changed(**{name: value})): label for value, label in names.items()}
        return [
            choice(field_name(NewGameDialog.choose_rules, name), title, options, str(rules)),
            tag("p.note", line),
        ]

    return [
        (switch(name, line) for name, line in house_rules.SWITCHES.items()),
        group("moon", _("Shooting the moon"), MOON_NAMES, house_rules.MOONS[rules.moon]),
        group("passing", _("The pass"), PASS_NAMES, house_rules.PASSES[rules.passing]),
    ]
