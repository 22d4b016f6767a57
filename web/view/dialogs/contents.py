"""Finds the view of a dialog. Each registers itself here, by the dialog's class."""

from functools import singledispatch
from importlib import import_module

from hearts.app.core.dialogs import Dialog
from hearts.app.state import AppState
from web.markup import Html

# The modules with views. Those for friends come with the rest of that code.
FOLDERS = ("help", "play", "settings", "game", "statistics", "daily", "learning", "hints", "review")
# A dialog's view is in the module named after its folder in the app, but for these.
SHARED = {"storage": "play", "lessons": "learning", "puzzles": "learning"}


@singledispatch
def contents(dialog: Dialog, state: AppState) -> list[Html]:
    raise LookupError(f"{type(dialog).__name__} has no view")


def load_views(folder: str) -> None:
    """Import the views for one of the app's folders, which the first table does not need."""
    import_module(f"web.view.dialogs.{SHARED.get(folder, folder)}")


def dialog_parts(state: AppState) -> list[Html]:
    if (dialog := state.dialog) is None:
        return []
    load_views(dialog.__module__.split(".")[-2])
    return contents(dialog, state)
