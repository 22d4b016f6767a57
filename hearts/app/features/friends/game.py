"""A game with friends, wherever they sit. It has no hint, undo or warning."""

from collections.abc import Callable

from hearts.app.core.intents import Action, Scope, do, intent
from hearts.app.features.friends import news
from hearts.app.features.friends.dialogs import PeopleDialog, RemarksDialog
from hearts.app.features.friends.link import Link
from hearts.app.play.activity import Policy, Title
from hearts.app.play.company import Company, names_of
from hearts.app.play.saved_activity import SavedActivity
from hearts.app.play.session import Session
from hearts.app.storage.saved_games import OpenGame
from hearts.app.table.sounds import Sound
from hearts.app.table.state import TableState
from hearts.engine.shape import turned
from hearts.match.connection import Connection
from hearts.match.moves import Ready
from hearts.match.seating import Presence
from hearts.text.message import Text, _

REMARK_MILLISECONDS = 4000
ABSENCES = {Presence.AWAY: _("away"), Presence.COVERED: _("computer")}


class FriendsGame(SavedActivity):
    """With no `link`, everyone is at this device. `leave` gives up the seat for good."""

    policy, title = Policy("friends", has_winner=True), Title(detail=_("With friends"))

    def __init__(
        self,
        session: Session,
        saved: OpenGame,
        connection: Connection,
        link: Link | None,
        step_away: Callable[["FriendsGame"], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(session.context, saved, connection)
        self.link, self.bookmark, self._session = link, saved.id, session
        self._step_away, self._leave = step_away, leave
        self.is_kept = connection.match is not None  # a guest's is, from when they ask for a seat
        self._heard = connection.view.occupants  # as they were at the last change
        self._bubbles: dict[int, tuple[Text, int]] = {}  # by seat: a remark, and its number
        self._said: Text = ""  # the news, as last spoken
        connection.changed.listen(self._hear_people)

    def save(self, _news: None = None) -> None:
        """With the names that the list of tables shows."""
        view = self.connection.view
        if view.own:
            seats = (at for at, each in enumerate(view.occupants) if each.is_person)
            others = (view.occupants[at].name for at in seats if (at,) != view.own)
            self.saved = self.saved._replace(company=tuple(others))
        if self.is_kept:
            super().save()

    def company(self, seat: int) -> Company:
        """With who is away, what has just been said, and any news."""
        presences, (text, offer) = news.presences(self.connection), self.news()
        said = (self._bubbles.get(at, ("", 0))[0] for at in range(len(presences)))
        bubbles = tuple(
            ABSENCES.get(each, words) for each, words in zip(presences, said, strict=True)
        )
        away = (at for at, each in enumerate(turned(tuple(presences), seat)) if each in ABSENCES)
        return Company.of(self.connection.view, seat)._replace(
            bubbles=turned(bubbles, seat),
            away=tuple(away),
            news=text,
            offer=offer,
            talk=do(FriendsGame.show_remarks) if self.link else None,
        )

    def news(self) -> tuple[Text, tuple[Action, Text] | None]:
        """What holds up the table, if anything does; and for the host, a button that helps."""
        view, match = self.connection.view, self.connection.match
        if self.link and self.link.trouble:
            return self.link.trouble, None
        absence = news.absence(self.connection)
        # Someone who wants a seat comes first only while the game is not held up.
        is_held_up = any(view.occupants[seat].presence is Presence.AWAY for seat in view.awaited)
        if match and match.seating.waiting and not is_held_up:
            offer = do(FriendsGame.show_people), _("Give a seat")
            return news.arrival(match.seating.waiting[0].name), offer
        if match and absence:
            return absence, (do(FriendsGame.cover_absent), _("Let the computer take over"))
        return absence, None

    def next_step(self, table: TableState) -> Ready:
        """Say that the people here are ready, for the next round or for another game."""
        return Ready()

    def left(self) -> None:
        """The seat is kept."""
        self._step_away(self)

    @intent("this-game")
    def show_people(self) -> None:
        self.context.dialogs.open(
            PeopleDialog(self.context, self.connection, self.link, self._leave)
        )

    @intent("remarks")
    def show_remarks(self) -> None:
        self.context.dialogs.open(RemarksDialog(self.context, self.connection))

    @intent("computer-plays", Scope.ALWAYS)
    def cover_absent(self) -> None:
        if match := self.connection.match:
            match.seating.cover_absent()
            self.connection.update()

    def _hear_people(self, _news: None) -> None:
        context, view, before = self.context, self.connection.view, self._heard
        self._heard = view.occupants if view.own else ()
        if self._session.activity is not self or not view.own:
            return
        for seat, (old, new) in enumerate(zip(before, view.occupants, strict=False)):
            is_heard = seat in view.own or context.settings.stored.shows_remarks
            if new.remark and new.remarks > old.remarks and is_heard:
                words, name = news.REMARKS[new.remark], names_of(view.occupants)[seat]
                self._show_remark(seat, (words, new.remarks))
                context.narrator.say(
                    _("{name}: {remark}").format(name=name, remark=words), Sound.RAISE
                )
        if (text := self.news()[0]) != self._said:
            self._said = text
            context.narrator.say(text)

    def _show_remark(self, seat: int, bubble: tuple[Text, int]) -> None:
        def fade() -> None:
            if self._bubbles.get(seat) == bubble:
                del self._bubbles[seat]
                self._session.refresh()

        self._bubbles[seat] = bubble
        self.context.tasks.after(REMARK_MILLISECONDS, fade)
