"""A result to send, a side activity's summary, and the question when another tab has the game."""

from hearts.app.core.dialogs import Dialogs
from hearts.app.play.endings import ResultDialog, Summary
from hearts.app.play.finding import FindingDialog
from hearts.app.play.session import Session
from hearts.app.state import AppState
from hearts.app.storage.tabs import OtherTabDialog
from hearts.match.view import PLAYER
from hearts.text.message import _
from web.markup import Html, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.parts import (
    button,
    close_button,
    figures,
    heading,
    name_field,
    question,
    scrolling,
    sending,
    sheet,
)
from web.view.dialogs.play.scoreboard import way_back


@contents.register(ResultDialog)
def result(dialog: ResultDialog, state: AppState) -> list[Html]:
    """A finished Quick game in three lines, to copy or to share."""
    title = _("Challenge a friend")
    by_link = _(
        "Your friend plays the same cards against your score, and can then see how you played."
    )
    by_code = _(
        "Your friend chooses “New game”, then “Play a deal that a friend sent”, and pastes this "
        "there."
    )
    body = [
        tag("p", by_link if dialog.is_link else by_code),
        name_field(
            PLAYER, _("Your name"), state.settings.names[PLAYER], _("Your name, if you like")
        ),
        tag("textarea", dialog.text, id="link", readonly=True, rows=4, aria_label=_("Your result")),
    ]
    return [
        tag("div.head", heading(title), close_button()),
        scrolling(body, title),
        tag("div.foot", sending(dialog, state.reply)),
    ]


@contents.register(Summary)
def summary(dialog: Summary, state: AppState) -> list[Html]:
    """A few figures, and the button that goes on."""
    body = [figures(dialog.figures.items()), tag("p.note.centred", dialog.note)]
    onward = button(Session.go_on, dialog.button, "primary", first=True)
    return sheet(heading(dialog.title), body, [way_back(state), onward])


@contents.register(OtherTabDialog)
def other_tab(dialog: OtherTabDialog, state: AppState) -> list[Html]:
    """While another tab has the game."""
    return question(
        _("The game is open in another tab"),
        _("It is paused here, so that nothing is played or counted twice."),
        _("Play here"),
    )


@contents.register(FindingDialog)
def finding(dialog: FindingDialog, state: AppState) -> list[Html]:
    """Until a table of friends can show."""
    return sheet(
        heading(_("Play with friends")),
        tag("p", _("Connecting…")),
        button(Dialogs.close, _("Cancel"), first=True),
    )
