"""The lessons, what follows the last, and the puzzles by theme."""

from collections import Counter

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import do
from hearts.app.features.lessons.basics import BASICS
from hearts.app.features.lessons.course import LESSONS
from hearts.app.features.lessons.feature import LessonsFeature
from hearts.app.features.lessons.teacher import LessonsDialog, LessonsDoneDialog
from hearts.app.features.puzzles import choosing
from hearts.app.features.puzzles.feature import PuzzlesFeature
from hearts.app.features.puzzles.solving import PuzzlesDialog
from hearts.app.state import AppState
from hearts.engine.cards import Card, parse_cards
from hearts.text.message import _, pgettext
from web.markup import Html, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.menu_page import menu_page
from web.view.dialogs.parts import button, figures, frame, icon, image, main_button, picture, prompt
from web.view.dialogs.settings import warning_switch

# The card that each is about.
LESSON_CARDS = parse_cards("KC 9H 7H AS 2D QS AH KH 3C KS JD 4H")
THEME_CARDS = dict(zip(choosing.THEMES, parse_cards("QS 2D AS AH KH TH 3C KS JD 7C"), strict=True))


def _emblem(card: Card) -> Html:
    return tag("span", picture(card), aria_hidden=True)


def _bar(done: int, whole: int) -> Html:
    return tag("svg.bar", tag("rect", width=f"{done / whole:.0%}", height="100%"), aria_hidden=True)


@contents.register(LessonsDialog)
def lessons(dialog: LessonsDialog, state: AppState) -> list[Html]:
    """Each lesson, with a tick if it is finished."""
    done = sum(lesson.name in dialog.finished for lesson in LESSONS)
    body = [tag("p.note", _("Each takes about a minute.")), _bar(done, len(LESSONS))]
    tick = image("span.done", pgettext("a lesson", "finished"), icon("done"))
    for lesson, card in zip(LESSONS, LESSON_CARDS, strict=True):
        label = [_emblem(card), tag("b", lesson.title), lesson.name in dialog.finished and tick]
        body.append(button(do(LessonsFeature.begin, lesson.name), label, "entry"))
        if lesson is BASICS[-1]:
            body.append(tag("h3", _("For regular players")))
    return menu_page(dialog, body)


@contents.register(LessonsDoneDialog)
def lessons_done(dialog: LessonsDoneDialog, state: AppState) -> list[Html]:
    """The way on to a lesson's puzzles; or to a real game, with the offer of warnings."""
    if theme := dialog.lesson.puzzles:
        practise = main_button(do(PuzzlesFeature.begin, theme), _("Try puzzles on this"))
        more = button(LessonsFeature.open, _("More lessons"))
        return frame(
            dialog.lesson.title,
            tag("p", _("You have finished this lesson.")),
            [more, practise],
            "own",
            is_long=False,
        )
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
    body = [figures([(_("Your puzzle rating"), rating), (_("Solved"), solved.total())])]
    for theme, name in choosing.THEMES.items():
        if themes[theme]:
            count = _("{done} of {all}").format(done=solved[theme], all=themes[theme])
            words = tag("span.titled-bar", tag("b", name), _bar(solved[theme], themes[theme]))
            label = [_emblem(THEME_CARDS[theme]), words, tag("span.note", count)]
            body.append(button(do(PuzzlesFeature.begin, theme), label, "entry"))
    return menu_page(dialog, body, main_button(PuzzlesFeature.begin, _("Next puzzle")), focus="own")
