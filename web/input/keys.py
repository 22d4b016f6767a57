"""What each key asks for."""

from hearts.app.core.dialogs import Dialog, Dialogs
from hearts.app.core.intents import Action, do
from hearts.app.features.help.feature import HelpFeature, LookBackDialog
from hearts.app.features.hints.feature import HintsFeature
from hearts.app.features.review.feature import ReviewFeature
from hearts.app.play.endings import Scoreboard
from hearts.app.play.session import Session
from hearts.app.settings.feature import SettingsFeature
from hearts.app.state import AppState
from hearts.app.table.controls import Controls
from web.input.targets import Target

PRESS = ("enter", " ")
ARROWS = ("arrowleft", "arrowright")
ANYWHERE = {
    "m": do(SettingsFeature.toggle_sound),
    "?": do(HelpFeature.open_help),
    "t": do(HelpFeature.read_out, "trick"),
    "c": do(HelpFeature.read_out, "hand"),
    "s": do(HelpFeature.read_out, "scores"),
}
AT_THE_TABLE = {
    "p": do(Controls.pass_cards),
    "f": do(Controls.finish_round),
    "l": do(HelpFeature.look_back),
    "h": do(HintsFeature.hint),
    "u": do(Session.undo),
    "arrowleft": do(Controls.step_cursor, "-1"),
    "arrowright": do(Controls.step_cursor, "1"),
    **dict.fromkeys(PRESS, do(Controls.choose_at_cursor)),
}
# Keys that lead out of a dialog. Those for its own intents are in its `keys`.
BY_DIALOG: dict[type[Dialog], dict[str, Action]] = {
    LookBackDialog: {"l": do(Dialogs.close)},
    Scoreboard: {"r": do(ReviewFeature.review_last_round), "enter": do(Session.go_on)},
}


def key_name(key: str, code: str) -> str:
    """A key in lower case. On a layout with no Latin letters, the letter in its place on QWERTY."""
    is_foreign = not key.isascii() and code.startswith("Key")
    return (code.removeprefix("Key") if is_foreign else key).lower()


def key_intent(key: str, focus: Target, state: AppState) -> Action | None:
    """The intent of a key, named in lower case. None leaves the key to the browser."""
    is_letter = len(key) == 1 and key != " "
    if focus.is_text_field and key != "escape":
        return state.dialog.on_enter if state.dialog and key == "enter" else None
    if (key in PRESS and focus.is_control) or (is_letter and not state.settings.letter_keys):
        return None
    if key == "escape" and state.dialog:
        return do(Dialogs.close)
    guide = state.guide
    if key in PRESS and guide and guide.button and not (guide.covers_hand or state.dialog):
        return do(Session.go_on)
    if state.dialog:
        return (ANYWHERE | state.dialog.keys | BY_DIALOG.get(type(state.dialog), {})).get(key)
    return (ANYWHERE | AT_THE_TABLE).get(key)
