"""The comparison of any choice with the hint, and the warning before a big mistake."""

from hearts.app.features.hints.dialogs import AskDialog, WarningDialog
from hearts.app.state import AppState
from hearts.text.message import _, sentences
from hearts.text.names import after_the
from web.markup import Html, tag
from web.view.dialogs.cards import card_buttons, figures_table
from web.view.dialogs.contents import contents
from web.view.dialogs.parts import button, frame, question


@contents.register(AskDialog)
def ask(dialog: AskDialog, state: AppState) -> list[Html]:
    """The cards that can be chosen, and what is likely to happen with the one that is."""
    answer, best = dialog.answer, state.table.hint.cards if state.table.hint else ()
    body = [
        card_buttons(AskDialog.ask, dialog.cards, dialog.cards, dialog.chosen, best, {}),
        tag("p.note", _("Choose a card to compare with the hint, which is blue.")),
        tag("p.line", answer.text if answer else _("Choose three cards first.")),
        answer and figures_table(answer),
    ]
    show = answer and button(AskDialog.show, _("Show me"), "primary")
    return frame(_("Why not another card?"), body, [show])


@contents.register(WarningDialog)
def warning(dialog: WarningDialog, state: AppState) -> list[Html]:
    """Says why."""
    cards, why = dialog.answer.cards, sentences([dialog.answer.verdict, dialog.answer.reason])
    title, anyway = _("Play the {card}?").format(card=after_the(cards[0])), _("Play it anyway")
    if len(cards) > 1:
        title, anyway = _("Pass these cards?"), _("Pass them anyway")
    return question(title, why, _("Choose again"), button(WarningDialog.play_anyway, anyway))
