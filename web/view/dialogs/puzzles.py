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
from web.view.dialogs.parts import button, figures, main_button


@contents.register(PuzzlesDialog)
def puzzles(dialog: PuzzlesDialog, state: AppState) -> list[Html]:
    """Each theme begins those puzzles."""
    known, tried = choosing.every_puzzle(dialog.progress), dialog.progress.tried
    ever = choosing.retired() | known
    done = {name: ever[name] for name in tried if name in ever and tried[name].is_solved}
    themes, solved = (Counter(each.theme for each in of.values()) for of in (known | done, done))
    rating = choosing.rating_of(dialog.progress)
    about = _(
        "You start at {rating}. Your rating rises when you solve a puzzle at the first try, and "
        "brings harder ones. Your own costly mistakes become puzzles too."
    )
    body = [
        figures([(_("Your puzzle rating"), rating), (_("Solved"), solved.total())]),
        tag("p.note", about.format(rating=choosing.FIRST_RATING)),
    ]
    for theme, name in choosing.THEMES.items():
        if themes[theme]:
            count = _("{done} of {all}").format(done=solved[theme], all=themes[theme])
            label = [tag("b", name), tag("span.note", count)]
            body.append(button(do(PuzzlesFeature.begin, theme), label, "entry"))
    return menu_page(dialog, body, main_button(PuzzlesFeature.begin, _("Next puzzle")), first=False)
