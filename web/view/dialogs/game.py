"""The dialogs that start a game or share its deal.

A field for the rules has as its value the whole text of the rules that choosing it gives.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import do, name_of
from hearts.app.features.game import dialogs
from hearts.app.features.game.dialogs import AbandonDialog, DealsDialog, NewGameDialog
from hearts.app.features.game.feature import GameFeature
from hearts.app.play.sharing import SharingDialog
from hearts.app.play.terms import OTHER, TermsDialog
from hearts.app.state import AppState
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.rules import (
    ALL_POINTS,
    END_TOTALS,
    QUICK,
    ROUND_COUNTS,
    TABLES,
    Moon,
    Passing,
    Rules,
)
from hearts.text import house_rules
from hearts.text.message import Message, Text, _, pgettext, sentences
from hearts.text.names import LEVEL_NOTES, LEVELS
from web.markup import Child, Html, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.fields import checkbox, choice, field_name, link_field, text_field
from web.view.dialogs.parts import button, frame, prompt, question, sending

LENGTHS = (QUICK, Rules(end_total=50), Rules())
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
WILL_BE_LOST = _("Your game at the {level} level, now in round {number}, will be lost.")
SEND_RULES, ENTER_DEAL = _("Send these rules as a link"), _("Play a deal that a friend sent")


@contents.register(NewGameDialog)
def new_game(dialog: NewGameDialog, state: AppState) -> list[Html]:
    """Four questions, and the button that deals."""
    rules, level = state.settings.rules, state.settings.level
    can_send = dialog.deals and dialog.can_send and house_rules.differences(rules)
    body: list[Child] = []
    for game_id, game in dialog.waiting.items():
        label = _about(game, _("Continue your game at the {level} level, in round {number}"))
        body.append(button(do(GameFeature.take_up, game_id), label, "quiet.wide"))
    note = house_rules.table_line(rules)
    body += [
        choice(_field("table"), _("Players"), table_options(rules), str(rules)),
        note and tag("p.note", note),
        terms(dialog, level, rules),
        can_send and button(NewGameDialog.send_rules, SEND_RULES, "link-like"),
    ]
    title, label = _("New game"), pgettext("a verb", "Deal") if dialog.deals else _("Done")
    deal = button(NewGameDialog.confirm, label, "primary", first=not dialog.at_stake)
    if not dialog.at_stake:
        return frame(title, body, deal, focus="own")
    warning = tag("p.answer", _about(dialog.at_stake, WILL_BE_LOST))
    keep = button(Dialogs.close, _("Keep playing"), first=True)
    return prompt(title, body, warning, keep, deal, is_long=True)


def _about(game: Game, sentence: Message) -> Text:
    """A sentence that names a game by its level and its round."""
    return sentence.format(level=LEVELS[game.level], number=len(game.rounds))


def _field(what: str) -> str:
    return field_name(TermsDialog.choose_rules, what)


def _as_long_as(length: Rules, rules: Rules) -> str:
    return str(replace(rules, end_total=length.end_total, rounds=length.rounds))


def table_options(rules: Rules) -> dict[str, Child]:
    """Each table's label, by these rules as they are played there."""
    return {
        str(house_rules.with_table(rules, table)): house_rules.PARTNERS
        if table.partners
        else table.players
        for table in TABLES
    }


def terms(dialog: TermsDialog, level: Level, rules: Rules) -> Child:
    """The fields for the opponents, the length and the rules."""
    return [
        choice(name_of(TermsDialog.choose_level), _("Opponents"), LEVELS, level),
        tag("p.note", LEVEL_NOTES[level]),
        _length(rules, "length" in dialog.opened),
        _rules(rules, "house" in dialog.opened),
    ]


def _length(rules: Rules, is_open: bool) -> Child:
    def named(*lengths: Rules) -> dict[str, Text]:
        return {_as_long_as(each, rules): house_rules.length_name(each) for each in lengths}

    title, chosen = _("Length"), str(rules)
    few = named(*LENGTHS) | {OTHER: pgettext("a game’s length", "Other")}
    if chosen in few and not is_open:
        return choice(_field("length"), title, few, chosen)
    totals = sorted({*END_TOTALS[::TOTALS_STEP], rules.end_total})
    every = named(*(Rules(rounds=n) for n in ROUND_COUNTS), *(Rules(end_total=n) for n in totals))
    options = (tag("option", every[each], value=each, selected=each == chosen) for each in every)
    select = tag("select.line", options, id="length", name=_field("any"), aria_label=title)
    return [choice(_field("length"), title, few, OTHER), select]


def _rules(rules: Rules, is_open: bool) -> Child:
    presets = {
        _as_long_as(rules, house_rules.with_table(each, rules)): name
        for each, name in house_rules.PRESETS.items()
    }
    options = presets | {OTHER: house_rules.HOUSE_RULES}
    if is_open or str(rules) not in presets:
        row = choice(_field("house"), _("Rules"), options, OTHER)
        return tag("div.unfolded", row, _house_rules(rules))
    note = sentences([house_rules.goal(rules), *house_rules.differences(rules)])
    return [choice(_field("house"), _("Rules"), options, str(rules)), tag("p.note", note)]


def _house_rules(rules: Rules) -> Iterator[Child]:
    for name, line in house_rules.SWITCHES.items():
        if name == "no_tricks" and rules.partners:
            continue
        is_on = getattr(rules, name)
        change: dict[str, Any] = {name: not is_on}
        other = replace(rules, **change)
        yield checkbox(line, name=_field("switch"), id=f"rule-{name}", value=other, checked=is_on)
    moons = {str(replace(rules, moon=each)): name for each, name in MOON_NAMES.items()}
    yield choice(_field("moon"), _("Shooting the moon"), moons, str(rules))
    yield tag("p.note", house_rules.moon_line(rules))
    passes = {str(replace(rules, passing=each)): name for each, name in PASS_NAMES.items()}
    yield choice(_field("passing"), _("The pass"), passes, str(rules))
    yield tag("p.note", house_rules.pass_line(rules))


@contents.register(DealsDialog)
def deals(dialog: DealsDialog, state: AppState) -> list[Html]:
    """A link to the game in progress, and a place to enter a friend's."""
    share, copy = _("Send this deal"), button(SharingDialog.copy, _("Copy"))
    by_link = _("A friend who opens this link gets the same cards in every round.")
    by_code = _("A friend who enters this code below gets the same cards in every round.")
    field = {"id": "deal-code", "name": name_of(DealsDialog.type_code)}
    as_typed = {"autocapitalize": "off", "spellcheck": "false"}
    code = text_field(
        "input", ENTER_DEAL, dialog.code, placeholder=_("Code or link"), **field, **as_typed
    )
    sending = [
        tag("h3", share),
        tag("p", by_link if dialog.is_link else by_code),
        tag("div.buttons.link", link_field("input", share, dialog.text), copy),
    ]
    body = [
        not state.policy.exit_label and sending,  # only the player's own game has a deal to send
        tag("h3", ENTER_DEAL),
        tag("div.buttons.link", code, button(DealsDialog.play_code, pgettext("a deal", "Play"))),
    ]
    reply = state.reply and tag("p.answer", state.reply)
    return frame(_("The same cards as a friend"), body, reply, is_long=False)


@contents.register(dialogs.LinkDialog)
def rules_link(dialog: dialogs.LinkDialog, state: AppState) -> list[Html]:
    about = _("Whoever opens this link plays by these rules, against these opponents.")
    body = [tag("p", about), link_field("input.typed", SEND_RULES, dialog.text)]
    return frame(SEND_RULES, body, sending(dialog, state.reply), focus="own", is_long=False)


@contents.register(AbandonDialog)
def abandon(dialog: AbandonDialog, state: AppState) -> list[Html]:
    """Before a given deal takes the place of one under way."""
    title, lost = _("Start a new game?"), _about(dialog.at_stake, WILL_BE_LOST)
    return question(title, lost, _("Keep playing"), button(AbandonDialog.confirm, _("New game")))


@contents.register(dialogs.WhichDealDialog)
def which_deal(dialog: dialogs.WhichDealDialog, state: AppState) -> list[Html]:
    """When the address names another deal than the game under way."""
    lost = _("If you play it, your game at the {level} level, now in round {number}, will be lost.")
    title, text = _("This link is for another game"), _about(dialog.at_stake, lost)
    go_on = button(AbandonDialog.confirm, _("Play the link"))
    return question(title, text, _("Keep my game"), go_on)
