"""The games at a table of friends, wherever they sit. Nothing is undone there."""

from collections.abc import Callable
from functools import partial

from hearts.app.core.intents import Scope, do, intent
from hearts.app.features.friends import news
from hearts.app.features.friends.at_table import END, AtTable
from hearts.app.features.friends.chat import Chat
from hearts.app.features.friends.people import PeopleDialog, RemarksDialog
from hearts.app.features.friends.standings import StandingsDialog
from hearts.app.play.activity import Policy, Title
from hearts.app.play.company import Company, Offer
from hearts.app.play.saved_activity import SavedActivity
from hearts.app.play.session import Session
from hearts.app.storage.saved_games import Help, OpenGame
from hearts.app.table.state import TableState
from hearts.engine.shape import turned
from hearts.match.match import Match
from hearts.match.moves import Ready
from hearts.match.people import HOST_DEVICE, Person, Presence
from hearts.match.seating import Admission
from hearts.match.view import DeviceView
from hearts.text.message import Text, _, sentences

IDLE_MILLISECONDS = 20_000  # before the host is offered a nudge
SLOW_MILLISECONDS = 300  # before a move shows as on its way
ABSENCES = {Presence.AWAY: _("away"), Presence.COVERED: _("computer")}
TAKE_OVER = _("Let the computer take over")


class FriendsGame(SavedActivity):
    """`on_left` is told when another activity takes the table."""

    policy = Policy("friends", _("Step away"), has_winner=True, is_with_friends=True)

    def __init__(
        self, session: Session, saved: OpenGame, table: AtTable, on_left: Callable[[], None]
    ) -> None:
        super().__init__(session.context, saved, table.connection)
        self.table, self.bookmark, self._session, self._on_left = table, saved.id, session, on_left
        self.is_kept = table.connection.match is not None  # a guest's is, from when they join
        self._chat = Chat(session, table.connection.view)
        self._said: Text = ""  # the news, as last spoken
        self._filed_step = self._step = self._idle_step = self._nudged_step = ""
        self._answered: set[tuple[str, int]] = set()  # requests for a seat that the host has seen
        table.connection.changed.listen(self._hear_people)

    def save(self, _news: None = None) -> None:
        """With what the list of tables shows, and the rounds so far, in case no more come."""
        view, saved = self.connection.view, self.saved
        if not self.is_kept:
            return
        if view.admission is Admission.ENDED:
            self.context.games.save(
                OpenGame(saved.kind, saved.id, table=saved.table, is_ended=True)
            )
            return
        if view.is_admitted:
            people = ((at, each) for at, each in enumerate(view.occupants) if each.is_person)
            others = tuple(each.name for at, each in people if (at,) != view.own)
            now = self.context.clock.now()
            self.saved = saved._replace(company=others, table=view.table, time=now)
        rounds = f"{view.game_id} {len(view.finished)}"
        if view.own and view.finished and not view.result and rounds != self._filed_step:
            self._filed_step = rounds
            self.file()
        if not view.finished and view.game_id and not view.views[0].plays:
            self.help = Help()  # the last game's
        super().save()

    def company(self, view: DeviceView, seat: int) -> Company:
        """With who is away, what has just been said, and any news."""
        presences = turned(tuple(news.presences(view, self.connection.is_host_silent)), seat)
        said = turned(tuple(self._chat.shown.get(at, "") for at in view.rules.shape.seats), seat)
        text, offer = self._news()
        return Company.of(view, seat)._replace(
            bubbles=tuple(map(ABSENCES.get, presences, said)),
            away=tuple(at for at, each in enumerate(presences) if each in ABSENCES),
            news=sentences([self._chat.shown.get(None), text]),
            offer=offer,
            talk=do(FriendsGame.show_remarks) if self.table.link else None,
            helped=tuple(at for at, p in enumerate(turned(view.occupants, seat)) if p.is_helped),
            watching=news.watching(view),
            last_offers=self._last_offers,
        )

    def before_move(self) -> None:
        """A move that is not answered at once shows as on its way."""
        super().before_move()
        connection = self.connection
        self.context.tasks.after(
            SLOW_MILLISECONDS, lambda: connection.update() if connection.view.sent else None
        )

    def next_step(self, table: TableState) -> Ready:
        """Say that the people here are ready, for the next round or for another game."""
        return Ready()

    def left(self) -> None:
        self._on_left()

    @intent("this-game")
    def show_people(self) -> None:
        self._answered |= {(each.key, each.asks) for each in self._unanswered}
        self.context.dialogs.open(PeopleDialog(self.table))
        self._session.refresh()

    @intent("new-game")
    def ask_for_game(self) -> None:
        """It is this table's next game that is meant, and that is for the host to set up."""
        if self.connection.match:
            self.table.ask_to_gather()
        else:
            self.show_people()
            self.context.narrator.answer(_("Only the host can set up a new game at this table."))

    @intent("leave-table")
    def leave(self) -> None:
        self.table.ask_to_leave()

    @intent("standings")
    def show_standings(self, table_id: str = "") -> None:
        table_id = table_id or self.connection.view.table.id
        self.context.dialogs.open(StandingsDialog(self._session, table_id, can_carry_on=False))

    @intent("remarks")
    def show_remarks(self) -> None:
        self.context.dialogs.open(RemarksDialog(self.table))

    @intent("ask-again", Scope.ALWAYS)
    def ask_again(self) -> None:
        self.table.ask_again()

    @intent("nudge", Scope.ALWAYS)
    def nudge(self) -> None:
        self._nudged_step = self._step
        for seat in self._awaited_guests:
            self.table.nudge(seat)

    @intent("computer-plays", Scope.ALWAYS)
    def cover(self) -> None:
        """For the guests who are away; or if none is, for those who have not answered a nudge."""

        def hold(match: Match) -> None:
            people, absent = match.seating.people, match.seating.away - {HOST_DEVICE}
            away = [at for at, each in people.items() if each.device in absent and not each.is_held]
            for seat in away or (self._awaited_guests if self._nudged_step == self._step else ()):
                match.seating.change(people[seat].key, is_held=True)

        self.table.arrange(hold)

    @property
    def _awaited_guests(self) -> list[int]:
        view = self.connection.view
        seats = (at for at in view.awaited if view.occupants[at].presence is Presence.HERE)
        return [seat for seat in seats if seat not in view.own]

    @property
    def _unanswered(self) -> list[Person]:
        """The watchers whom the host could seat now, and has yet to look at."""
        if (match := self.connection.match) is None:
            return []
        asking = (p for p in match.seating.hopeful if (p.key, p.asks) not in self._answered)
        return [each for each in asking if match.seating.seats_for(each)]

    @property
    def _last_offers(self) -> tuple[Offer, ...]:
        standings = do(FriendsGame.show_standings), _("Standings")
        if self.connection.match is None:
            return (standings,)
        change = do(FriendsGame.ask_for_game), _("Set up the next game")
        return standings, change, (do(FriendsGame.leave), END)

    def _news(self) -> tuple[Text, Offer | None]:
        """What holds up the table, if anything does, and a button that helps."""
        view, link = self.connection.view, self.table.link
        if link and link.trouble:
            return link.trouble, None
        if not view.views:
            return "", None
        absence, again = (
            news.absence(view, self.connection.is_host_silent),
            do(FriendsGame.ask_again),
        )
        if self.connection.match:
            return self._hosts_news(view, absence)
        if any(view.occupants[seat].is_held for seat in view.own):
            return _("The computer is playing for you."), (again, _("I am back"))
        if not view.own and all(each.is_held for each in news.own_watchers(view)):
            return absence, (again, _("Ask for a seat"))
        return absence, None

    def _hosts_news(self, view: DeviceView, absence: Text) -> tuple[Text, Offer | None]:
        is_held_up = any(view.occupants[seat].presence is Presence.AWAY for seat in view.awaited)
        if (asking := self._unanswered) and not is_held_up:
            return news.arrival(asking[0].name), (do(FriendsGame.show_people), _("Give a seat"))
        if absence:
            return absence, (do(FriendsGame.cover), TAKE_OVER)
        is_only_theirs = self._awaited_guests and not {*view.own} & {*view.awaited}
        if is_only_theirs and self._nudged_step == view.step:
            return "", (do(FriendsGame.cover), TAKE_OVER)
        if is_only_theirs and self._idle_step == view.step:
            return "", (do(FriendsGame.nudge), _("Nudge"))
        return "", None

    def _hear_people(self, _news: None) -> None:
        view = self.connection.view
        self.title = Title(detail=news.table_name(view) if self.table.link else news.WITH_FRIENDS)
        self._chat.hear(view)
        if view.step != self._step:
            self._step = view.step
            if self.connection.match and self.table.link:
                self.context.tasks.after(IDLE_MILLISECONDS, partial(self._check_idle, view.step))
        text = sentences([self._news()[0], news.watching(view) if view.views else ""])
        if self._session.activity is self and text != self._said:
            self._said = text
            self.context.narrator.say(text)

    def _check_idle(self, step: str) -> None:
        if step == self._step and self._session.activity is self:
            self._idle_step = step
            self._session.refresh()
