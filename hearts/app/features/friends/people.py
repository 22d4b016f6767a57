"""The dialogs at a table: who is there, what the host can change, and what can be said."""

from collections.abc import Callable

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import do, intent
from hearts.app.features.friends.at_table import AtTable
from hearts.app.features.friends.ways_in import NamesDialog
from hearts.app.play.sharing import SharingDialog
from hearts.app.play.terms import TermsDialog
from hearts.engine.level import Level
from hearts.engine.rules import Rules
from hearts.match.match import Match, new_id
from hearts.match.people import Person
from hearts.match.seating import Seating
from hearts.match.talk import Remark, Saying, tidy_line
from hearts.text.message import Text
from hearts.text.names import tidy_title

AS_NEEDED = "as-needed"  # in place of a table's size


class PeopleDialog(SharingDialog):
    """Who sits where, and the invitation. Only the host's has buttons that change the seating."""

    name = "people"

    def __init__(self, table: AtTable) -> None:
        super().__init__(table.context.site)
        self.table, self._dialogs = table, table.context.dialogs
        self.qr_code = table.link.qr_code() if table.link else []

    @property
    def text(self) -> Text:
        return self.table.link.address if self.table.link else ""

    @intent("person")
    def open_person(self, key: str) -> None:
        if match := self.table.connection.match:
            self._dialogs.open(PersonDialog(self.table, match, key))

    @intent("give-seat")
    def give_seat(self, choice: str) -> None:
        """`choice` is a person's key, a hyphen and a seat."""
        key, _hyphen, seat = choice.rpartition("-")
        self._answer(lambda seating: seating.give_seat(key, int(seat)))

    @intent("turn-away")
    def turn_away(self, key: str) -> None:
        """Say "Not now"."""
        self._answer(lambda seating: seating.change(key, is_held=True))

    @intent("ask-again")
    def ask_again(self) -> None:
        self.table.ask_again()

    @intent("leave-table")
    def leave(self) -> None:
        self.table.ask_to_leave()

    def _answer(self, change: Callable[[Seating], None]) -> None:
        """Once nobody is left to answer, play goes on."""
        self.table.arrange(lambda match: change(match.seating))
        view = self.table.connection.view
        if view.views and all(each.is_held for each in view.watchers):
            self._dialogs.close()


class LobbyDialog(PeopleDialog):
    """The same before a deal, when there is no game behind it."""

    name = "lobby"
    hides_table = True

    def closed(self) -> None:
        self.table.step_away()

    @intent("start")
    def start(self) -> None:
        self.table.arrange(Match.deal)

    @intent("move-seat")
    def move_on(self, seat: str) -> None:
        self.table.arrange(lambda match: match.seating.move_on(int(seat)))

    @intent("table-name")
    def rename(self, name: str) -> None:
        card = self.table.connection.view.table._replace(name=tidy_title(name))
        self.table.arrange(lambda match: setattr(match, "table", card))

    @intent("table-rules")
    def open_rules(self) -> None:
        if match := self.table.connection.match:
            self._dialogs.open(TableRulesDialog(self.table, match))

    @intent("who-is-here")
    def open_names(self) -> None:
        self._dialogs.open(WhoIsHereDialog(self.table))


class TableRulesDialog(TermsDialog):
    """The size, the level and the rules of the table's next game."""

    is_overlay = True

    def __init__(self, table: AtTable, match: Match) -> None:
        super().__init__()
        self._table, self.match = table, match

    @intent("table-size")
    def choose_size(self, words: str) -> None:
        self.match.table = self.match.table._replace(follows_people=words == AS_NEEDED)
        self.take(self.match.game.rules if words == AS_NEEDED else Rules.parse(words))

    def take(self, answer: Level | Rules) -> None:
        level = answer if isinstance(answer, Level) else self.match.game.level
        rules = answer if isinstance(answer, Rules) else self.match.game.rules
        self._table.arrange(lambda match: match.set_terms(level, rules))


class WhoIsHereDialog(NamesDialog):
    """Changes the people at this device, or their names."""

    name = "who-is-here"
    is_overlay = True

    def __init__(self, table: AtTable) -> None:
        ticket, match = table.link and table.link.ticket, table.connection.match
        others = [*ticket.companions] if ticket else []
        if match:
            here = sorted(match.seating.people_at(table.connection.view.device))
            others = [each.typed or each.name for each in here[1:]]
        super().__init__(table.context, others)
        self._table = table

    @property
    def taken_faces(self) -> set[str]:
        view = self._table.connection.view
        people = (each for each in (*view.occupants, *view.watchers) if each.is_person)
        return {each.face for each in people if each.device != view.device}

    @intent("keep-names")
    def confirm(self) -> None:
        self._context.dialogs.close()
        self._table.ask(self._confirmed())

    on_enter = do(confirm)


class PersonDialog(Dialog):
    """What the host can do for one person, or about them."""

    name = "person"
    is_overlay = True

    def __init__(self, table: AtTable, match: Match, key: str) -> None:
        self._table, self.match, self._key = table, match, key

    @property
    def person(self) -> Person | None:
        """None once they have gone."""
        return self.match.seating.everyone.get(self._key)

    @property
    def seat(self) -> int | None:
        seats = self.match.seating.people.items()
        return next((seat for seat, each in seats if each.key == self._key), None)

    @intent("allow-help")
    def allow_help(self, state: str) -> None:
        if person := self.person:
            helped = self.match.seating.helped
            (helped.add if state == "on" else helped.discard)(person.identity)
            self._table.connection.update()

    @intent("nudge")
    def nudge(self) -> None:
        self._table.context.dialogs.replace(self._table.context.dialogs.endings)
        if (seat := self.seat) is not None:
            self._table.nudge(seat)

    @intent("cover-person")
    def cover(self) -> None:
        """Let the computer play for them, until they say that they are back."""
        self._act(lambda seating, person: seating.change(person.key, is_held=True))

    @intent("stand-up")
    def stand_up(self) -> None:
        self._act(lambda seating, person: seating.stand_up(person.key))

    @intent("deal-in")
    def deal_in(self) -> None:
        """Take back a "Not now", or stop the computer playing for them."""
        self._act(lambda seating, person: seating.release(person.key))

    @intent("seat-person")
    def give_seat(self, seat: str) -> None:
        self._act(lambda seating, person: seating.give_seat(person.key, int(seat)))

    @intent("free-seat")
    def remove(self) -> None:
        """With anyone else at their device."""
        self._act(lambda seating, person: seating.remove(person.device))

    def _act(self, change: Callable[[Seating, Person], None]) -> None:
        self._table.context.dialogs.close()
        if person := self.person:
            self._table.arrange(lambda match: change(match.seating, person))


class RemarksDialog(Dialog):
    """What has been said, a few remarks, and a line to type."""

    name = "remarks"

    def __init__(self, table: AtTable) -> None:
        self.table, self.typed = table, ""

    @intent("say")
    def say(self, remark: str) -> None:
        self._send(Remark(remark), "")

    @intent("type-line")
    def type_line(self, text: str) -> None:
        self.typed = text

    @intent("say-typed")
    def say_typed(self) -> None:
        if line := tidy_line(self.typed):
            self._send(None, line)

    on_enter = do(say_typed)

    def _send(self, remark: Remark | None, line: str) -> None:
        """From the seat on show."""
        context = self.table.context
        match = context.table.state.match
        context.dialogs.close()
        seat = None if match.is_watching else match.seat
        self.table.connection.say(Saying(new_id(), seat, remark, line))
