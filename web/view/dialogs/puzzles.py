"""The puzzles: the player's rating, and how many are solved of each theme."""

from collections import Counter

from hearts.app.core.intents import do
from hearts.app.features.puzzles import choosing
from hearts.app.features.puzzles.feature import PuzzlesFeature
from hearts.app.features.puzzles.solving import PuzzlesDialog
from hearts.app.state import AppState
from hearts.text.message import _
from web.markup import Html, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.menu_page import menu_page
from web.view.dialogs.parts import button, figures


@contents.register(PuzzlesDialog)
def puzzles(dialog: PuzzlesDialog, state: AppState) -> list[Html]:
    """Each theme begins those puzzles."""
    known, attempts = choosing.every_puzzle(dialog.progress), dialog.progress.tried
    done = {
        name: each
        for name, each in (choosing.retired() | known).items()
        if name in attempts and attempts[name].is_solved
    }
    themes, solved = (Counter(each.theme for each in of.values()) for of in (known | done, done))
    rows = (
        button(
            do(PuzzlesFeature.begin, theme),
            [
                tag("b", name),
                tag(
                    "span.note", _("{done} of {all}").format(done=solved[theme], all=themes[theme])
                ),
            ],
            "entry",
        )
        for theme, name in choosing.THEMES.items()
        if themes[theme]
    )
    rating = figures(
        [
            (_("Your puzzle rating"), choosing.rating_of(dialog.progress)),
            (_("Solved"), solved.total()),
        ]
    )
    note = _(
        "You start at {rating}. Your rating rises when you solve a puzzle at the first try, and "
        "brings harder ones. Your own costly mistakes become puzzles too."
    )
    next_puzzle = button(PuzzlesFeature.begin, _("Next puzzle"), "primary", first=True)
    return menu_page(
        dialog,
        [rating, tag("p.note", note.format(rating=choosing.FIRST_RATING)), rows],
        next_puzzle,
        first=False,
    )
