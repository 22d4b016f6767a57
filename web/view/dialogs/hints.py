"""The comparison of any choice with the hint, and the warning before a big mistake."""

from hearts.app.features.hints.dialogs import AskDialog, WarningDialog
from hearts.app.state import AppState
from hearts.text.message import _, sentences
from hearts.text.names import after_the
from web.markup import Html, tag
from web.view.dialogs.asking import card_buttons, figures_table
from web.view.dialogs.contents import contents
from web.view.dialogs.parts import button, close_button, heading, question, scrolling


@contents.register(AskDialog)
def ask(dialog: AskDialog, state: AppState) -> list[Html]:
    """The cards that can be chosen, and what is likely to happen with the one that is."""
    answer, title = dialog.answer, _("Why not another card?")
    best = state.table.hint.cards if state.table.hint else ()
    body = [
        card_buttons(AskDialog.ask, dialog.cards, dialog.cards, dialog.chosen, best, {}),
        tag("p.note", _("Choose a card to compare with the hint, which is blue.")),
        [tag("p.line", answer.text), figures_table(answer)]
        if answer
        else tag("p.line", _("Choose three cards first.")),
    ]
    show = button(AskDialog.show, _("Show me"), "primary") if answer else None
    return [
        tag("div.head", heading(title), close_button(first=True)),
        scrolling(body, title),
        tag("div.foot", show),
    ]


@contents.register(WarningDialog)
def warning(dialog: WarningDialog, state: AppState) -> list[Html]:
    """Says why."""
    answer = dialog.answer
    title, anyway = (
        _("Play the {card}?").format(card=after_the(answer.cards[0])),
        _("Play it anyway"),
    )
    if answer.cards[1:]:
        title, anyway = _("Pass these cards?"), _("Pass them anyway")
    return question(
        title,
        sentences([answer.verdict, answer.reason]),
        _("Choose again"),
        button(WarningDialog.play_anyway, anyway),
    )
