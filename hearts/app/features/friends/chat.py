"""Shows and speaks what people say, and who has come to watch or been given help."""

from hearts.app.features.friends import news
from hearts.app.play.company import names_of
from hearts.app.play.session import Session
from hearts.app.table.sounds import Sound
from hearts.match.talk import Remark, Saying
from hearts.match.view import DeviceView
from hearts.text.message import Text, _

BUBBLE_MILLISECONDS, LINE_MILLISECONDS = 4000, 8000
REMARKS = {
    Remark.HELLO: _("Hello!"),
    Remark.WELL_PLAYED: _("Well played"),
    Remark.OUCH: _("Ouch"),
    Remark.SORRY: _("Sorry!"),
    Remark.THANKS: _("Thanks"),
    Remark.ONE_MOMENT: _("One moment"),
}


def line_of(said: Saying, view: DeviceView) -> Text:
    """With its speaker's name."""
    names = dict(enumerate(names_of(view.occupants)))
    words = REMARKS[said.remark] if said.remark else said.typed
    if said.nudged is not None and said.nudged in names:
        words = _("Your turn, {name}!").format(name=names[said.nudged])
    speaker = news.name_or_someone(said.name)
    if not said.name and said.seat is not None:
        speaker = names.get(said.seat, speaker)
    return _("{name}: {remark}").format(name=speaker, remark=words)


class Chat:
    """A remark shows beside its seat. Anything longer goes above the hand, clear of the trick."""

    def __init__(self, session: Session, view: DeviceView) -> None:
        self._session, self._context, self._before = session, session.context, view
        self.shown: dict[int | None, Text] = {}  # by seat, or for that line, None
        self._latest: dict[int | None, object] = {}
        self._nudge: Text | None = None

    def hear(self, view: DeviceView) -> None:
        """Take in a new view. What was said before this page came is not said again."""
        before, self._before = self._before, view
        if not (before.views and view.views):
            return
        if view.step != before.step and self.shown.get(None) is self._nudge:
            self.shown.pop(None, None)  # it would no longer be true
        for said in view.talk:
            if said not in before.talk:
                self._hear_saying(said, view)
        known = {(each.device, each.face) for each in (*before.watchers, *before.occupants)}
        for watcher in view.watchers:
            if (watcher.device, watcher.face) not in known and watcher.device != view.device:
                self._tell(_("{name} is watching.").format(name=news.name_or_someone(watcher.name)))
        for name, old, new in zip(
            names_of(view.occupants), before.occupants, view.occupants, strict=False
        ):
            if new.is_helped and not old.is_helped:
                self._tell(_("{name} gets hints and warnings.").format(name=name))

    def _hear_saying(self, said: Saying, view: DeviceView) -> None:
        is_muted = not (self._context.settings.stored.shows_remarks or said.seat in view.own)
        if said.nudged is not None and (said.nudged in view.own or not is_muted):
            self._nudge = line_of(said, view)
            self._tell(self._nudge, Sound.NUDGE if said.nudged in view.own else Sound.RAISE)
        elif said.remark and said.seat is not None and not is_muted:
            self._show(said.seat, REMARKS[said.remark], BUBBLE_MILLISECONDS)
            self._context.narrator.say(line_of(said, view), Sound.RAISE)
        elif not is_muted:
            self._tell(line_of(said, view), Sound.RAISE)

    def _tell(self, line: Text, sound: Sound | None = None) -> None:
        self._show(None, line, LINE_MILLISECONDS)
        self._context.narrator.say(line, sound)

    def _show(self, place: int | None, words: Text, milliseconds: int) -> None:
        def fade() -> None:
            if self._latest[place] is this:
                self.shown.pop(place, None)
                self._session.refresh()

        self.shown[place] = words
        this = self._latest[place] = object()
        self._context.tasks.after(milliseconds, fade)
