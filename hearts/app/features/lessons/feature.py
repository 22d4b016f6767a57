"""Lists the lessons, and begins or resumes one."""

from hearts.app.core.intents import intent
from hearts.app.play.session import Feature
from hearts.app.storage.progress import Played


class LessonsFeature(Feature):
    """With every lesson finished, the next is the first again."""

    @intent("lessons")
    def open(self) -> None:
        from hearts.app.features.lessons.teacher import LessonsDialog

        self._context.dialogs.open(LessonsDialog(self._context))

    @intent("lesson")
    def begin(self, bookmark: str = "") -> None:
        """A bookmark is a lesson's name, and then how far it has got. With none, the next one."""
        from hearts.app.features.lessons.course import LESSONS
        from hearts.app.features.lessons.teacher import Teacher

        progress, (name, *place) = self._context.progress, bookmark.split(" ", 2)
        progress.played.add(Played(begun=True))
        named = [lesson for lesson in LESSONS if lesson.name == name]
        unfinished = [each for each in LESSONS if each.name not in progress.learning.value.lessons]
        lesson = (named or unfinished or LESSONS)[0]
        self._session.begin(Teacher(self._context, lesson, *place if named else ()))
