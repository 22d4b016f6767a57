"""What each key asks for."""

from hearts.app.core.intents import Action
from hearts.app.state import AppState
from hearts.coach.review import OVERVIEW
from web.input.targets import Target, button_intent

PRESS = ("enter", " ")
ARROWS = ("arrowleft", "arrowright")
# Each is an action, and after a space its value.
ANYWHERE = {"m": "sound", "?": "help", "t": "read trick", "c": "read hand", "s": "read scores"}
# By the name of the dialog on show. None is the table.
BY_DIALOG: dict[str | None, dict[str, str]] = {
    None: {
        "p": "pass",
        "f": "finish",
        "l": "look-back",
        "h": "hint",
        "u": "undo",
        "arrowleft": "step-cursor -1",
        "arrowright": "step-cursor 1",
        **dict.fromkeys(PRESS, "choose-at-cursor"),
    },
    "look-back": {"l": "close"},
    "round-review": {
        "arrowleft": "turn-step -1",
        "arrowright": "turn-step 1",
        "home": f"go-to {OVERVIEW}",
    },
    "scoreboard": {"r": "review", "enter": "continue"},
}


def key_name(key: str, code: str) -> str:
    """A key in lower case. On a layout with no Latin letters, the letter in its place on QWERTY."""
    is_foreign = not key.isascii() and code.startswith("Key")
    return (code.removeprefix("Key") if is_foreign else key).lower()


def key_intent(key: str, focus: Target, state: AppState) -> Action | None:
    """The intent of a key, named in lower case. None leaves the key to the browser."""
    is_letter = len(key) == 1 and key != " "
    if focus.is_text_field and key != "escape":
        return None
    if (key in PRESS and focus.is_control) or (is_letter and not state.settings.letter_keys):
        return None
    if key == "escape" and state.dialog:
        return Action("close")
    guide = state.activity.guide
    if key in PRESS and guide and guide.button and not (guide.covers_hand or state.dialog):
        return Action("continue")
    here = BY_DIALOG.get(state.dialog.name if state.dialog else None, {})
    action, _space, value = (ANYWHERE | here).get(key, "").partition(" ")
    return button_intent(action, value)
