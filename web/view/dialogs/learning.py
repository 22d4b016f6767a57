"""The lessons, what follows the last, and the puzzles by theme."""

from collections import Counter

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import do
from hearts.app.features.lessons.course import LESSONS
from hearts.app.features.lessons.feature import LessonsFeature
from hearts.app.features.lessons.teacher import LessonsDialog, LessonsDoneDialog
from hearts.app.features.puzzles import choosing
from hearts.app.features.puzzles.feature import PuzzlesFeature
from hearts.app.features.puzzles.solving import PuzzlesDialog
from hearts.app.state import AppState
from hearts.text.message import _, pgettext
from web.markup import Html, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.menu_page import menu_page
from web.view.dialogs.parts import button, figures, icon, image, main_button, prompt
from web.view.dialogs.settings import warning_switch


@contents.register(LessonsDialog)
def lessons(dialog: LessonsDialog, state: AppState) -> list[Html]:
    """Each lesson, with a tick if it is finished."""
    body = [tag("p.note", _("Each takes about a minute, and your game waits for you."))]
    tick = image("span.done", pgettext("a lesson", "finished"), icon("done"))
    for number, lesson in enumerate(LESSONS, 1):
        is_done = lesson.name in dialog.finished
        label = [tag("span.number", number), tag("b", lesson.title), is_done and tick]
        body.append(button(do(LessonsFeature.begin, lesson.name), label, "entry"))
    return menu_page(dialog, body)


@contents.register(LessonsDoneDialog)
def lessons_done(dialog: LessonsDoneDialog, state: AppState) -> list[Html]:
    """The way on to a real game, with the offer of warnings."""
    ready = _(
        "You are ready for a game. Below your cards, the light bulb suggests a card and says "
        "why, the arrow undoes a move, and the eye shows the last trick."
    )
    body = [tag("p", ready), warning_switch(state.settings)]
    return prompt(_("That is Hearts"), body, main_button(Dialogs.close, pgettext("a deal", "Play")))


@contents.register(PuzzlesDialog)
def puzzles(dialog: PuzzlesDialog, state: AppState) -> list[Html]:
    """The player's rating, and how many are solved of each theme, which begins those puzzles."""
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
    return menu_page(dialog, body, main_button(PuzzlesFeature.begin, _("Next puzzle")), focus="own")
