"""A link to the player's game, a friend's to enter, and the questions before one is played."""

from hearts.app.core.intents import name_of
from hearts.app.features.game.dialogs import (
    AbandonDialog,
    DealsDialog,
    RulesLinkDialog,
    StartsGame,
    WhichDealDialog,
)
from hearts.app.play.sharing import SharingDialog
from hearts.app.state import AppState
from hearts.text.message import _, pgettext
from hearts.text.names import LEVELS
from web.markup import Html, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.game.new_game import what_is_lost
from web.view.dialogs.parts import button, close_button, heading, question, sending, sheet


@contents.register(DealsDialog)
def deals(dialog: DealsDialog, state: AppState) -> list[Html]:
    """A link to the game in progress, and a place to enter a friend's."""
    share = _("Send this deal")
    link = tag("input", id="link", value=dialog.text, readonly=True, aria_label=share)
    by_link = _("A friend who opens this link gets the same cards in every round.")
    by_code = _("A friend who enters this code below gets the same cards in every round.")
    enter = _("Play a deal that a friend sent")
    code = tag(
        "input",
        type="text",
        id="deal-code",
        name=name_of(DealsDialog.type_code),
        value=dialog.code,
        placeholder=_("Code or link"),
        aria_label=enter,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )
    title = _("The same cards as a friend")
    return sheet(
        [heading(title), close_button(first=True)],
        [
            tag("h3", share),
            tag("p", by_link if dialog.is_link else by_code),
            tag("div.buttons.link", link, button(SharingDialog.copy, _("Copy"))),
            tag("h3", enter),
            tag(
                "div.buttons.link", code, button(DealsDialog.play_code, pgettext("a deal", "Play"))
            ),
        ],
        tag("p.answer", state.reply) if state.reply else None,
    )


@contents.register(RulesLinkDialog)
def rules_link(dialog: RulesLinkDialog, state: AppState) -> list[Html]:
    """The link, to copy or to share."""
    title = _("Send these rules as a link")
    body = [
        tag("p", _("Whoever opens this link plays by these rules, against these opponents.")),
        tag("input.typed", id="link", value=dialog.text, readonly=True, aria_label=title),
    ]
    return sheet([heading(title), close_button()], body, sending(dialog, state.reply))


@contents.register(AbandonDialog)
def abandon(dialog: AbandonDialog, state: AppState) -> list[Html]:
    """Before a given deal takes the place of one under way."""
    return question(
        _("Start a new game?"),
        what_is_lost(dialog.at_stake) if dialog.at_stake else "",
        _("Keep playing"),
        button(StartsGame.confirm, _("New game")),
    )


@contents.register(WhichDealDialog)
def which_deal(dialog: WhichDealDialog, state: AppState) -> list[Html]:
    """When the address names another deal than the game under way."""
    game = dialog.at_stake
    assert game
    lost = _("If you play it, your game at the {level} level, now in round {number}, will be lost.")
    return question(
        _("This link is for another game"),
        lost.format(level=LEVELS[game.level], number=len(game.rounds)),
        _("Keep my game"),
        button(StartsGame.confirm, _("Play the link")),
    )
