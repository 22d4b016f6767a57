"""Dialogs that ask before something is lost. The safe answer has the focus."""

from hearts.app.state import AppState
from hearts.app.wording import dialogs as words
from web.markup import Html, tag
from web.panels.parts import button, heading, sheet


def _question(title: str, text: str, safe: str, *others: Html) -> Html:
    answers = [button("close", safe, "plain" if others else "primary", first=True), *others]
    return sheet(heading(title), tag("p", text), answers)


def abandon(_state: AppState) -> Html:
    confirm = button("confirm-new-game", words.NEW_GAME, "primary")
    return _question(words.ABANDON_TITLE, words.ABANDON_TEXT, words.KEEP_PLAYING, confirm)


def which_deal(_state: AppState) -> Html:
    confirm = button("confirm-new-game", words.PLAY_THE_LINK, "primary")
    return _question(words.WHICH_DEAL_TITLE, words.WHICH_DEAL_TEXT, words.KEEP_MY_GAME, confirm)


def reset(_state: AppState) -> Html:
    confirm = button("confirm-reset", words.RESET_CONFIRM, "primary")
    return _question(words.RESET_TITLE, words.RESET_TEXT, words.RESET_CANCEL, confirm)


def other_tab(_state: AppState) -> Html:
    return _question(words.OTHER_TAB_TITLE, words.OTHER_TAB_TEXT, words.PLAY_HERE)
