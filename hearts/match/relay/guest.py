"""A guest's end: keeps asking for what the device wants until the host's view shows it."""

from collections.abc import Sequence

from hearts.engine.level import Level
from hearts.engine.rules import STANDARD
from hearts.errors import ParseError
from hearts.match.connection import Connection
from hearts.match.moves import Move
from hearts.match.people import Person
from hearts.match.relay import ledger
from hearts.match.relay.ledger import Exchange, Ledger
from hearts.match.relay.post import TICKS_TO_ASK, OtherProtocolError, Post
from hearts.match.relay.sent_view import SentView
from hearts.match.relay.wire import Answer, Json, Purpose, Request, SentMove, in_short
from hearts.match.seating import Admission
from hearts.match.talk import LINES_KEPT, Saying
from hearts.match.view import DeviceView
from hearts.typed_json import read

# Stands for the view until the host has answered.
UNANSWERED = DeviceView(Admission.WELCOME, Level.NORMAL, STANDARD, ())
TICKS_TO_MISS = TICKS_TO_ASK + 2
# A host who has yet to answer at all has only so long.
TICKS_TO_GIVE_UP = 3
# Games that a browser has no room for would otherwise be sent again and again.
MOST_FRUITLESS_EXCHANGES = 5


class Guest(Connection):
    """It only looks at the table until it is told to ask for more."""

    def __init__(self, post: Post, games: Ledger) -> None:
        super().__init__()
        self.view, self.request = UNANSWERED, Request(purpose=Purpose.LOOK)
        self.silence = TICKS_TO_MISS - TICKS_TO_GIVE_UP  # in ticks
        self._post, self._host_key, self._games = post, post.invitation.host_key, games
        self._fields: Json = {}
        self._unsaid: list[Saying] = []
        self._hosts_digest, self._offered_at, self._fruitless = "", ("", ""), 0

    @property
    def is_heard(self) -> bool:
        """Whether the host has let in the people at this device, as they last asked."""
        return self.view.is_admitted and self.view.asks >= self.request.asks

    def ask(self, people: Sequence[Person], asks: int) -> None:
        """Ask to play. A higher count than before also takes back the host's last "no"."""
        self.request = self.request._replace(purpose=Purpose.SIT, people=tuple(people), asks=asks)
        self._send(wants_answer=True)

    def go(self, purpose: Purpose) -> None:
        """Say goodbye, for now or for good."""
        self.request = Request(purpose=purpose)
        self._send()

    def send(self, seat: int, move: Move) -> None:
        """Answer the present view. The move is sent again until a view shows that it is settled."""
        others = (each for each in self.request.moves if each.seat != seat)
        self._owe(*others, SentMove.of(seat, self.view.step, move))
        self._send()

    def say(self, said: Saying) -> None:
        """It too is sent again until a view has it."""
        self._unsaid = [*self._unsaid, said][-LINES_KEPT:]
        self._send()

    def receive(self, envelope: bytes) -> None:
        """A message has come. One that is not the host's own latest changes nothing."""
        try:
            sender, body, is_fresh = self._post.open(envelope)
            if sender == self._host_key and is_fresh:
                self._hear(read(Answer, body))
            elif sender == self._host_key:
                self._send(wants_answer=True)
        except OtherProtocolError as error:
            if error.sender == self._host_key:
                self.is_other_release = True
                self.changed.emit(None)
        except ParseError:
            pass

    def tick(self) -> None:
        """Call this every TICK_MILLISECONDS while the relay can be reached."""
        if self.view.admission is Admission.ENDED:
            return
        self.silence += 1
        if self.request.moves or self._unsaid or not self.is_heard or self.silence > TICKS_TO_ASK:
            self._send(wants_answer=True)
        elif self.silence == 2:
            self._offer_games()  # an exchange may have been cut short
        if self.silence == TICKS_TO_MISS:
            self.is_host_silent = True
            self.changed.emit(None)

    def connected(self) -> None:
        """The relay can be reached again, and anything may have been lost."""
        self._send(wants_answer=True)

    def _hear(self, answer: Answer) -> None:
        if (fields := answer.applied_to(self._fields)) is None:
            if not answer.is_whole:
                self._send(wants_whole=True)
            return
        before = self.view, self.is_host_silent, self.is_other_release
        if fields != self._fields:
            sent = read(SentView, fields)
            self._take(sent.unpacked())
            self._fields, self._hosts_digest = fields, sent.ledger
        self.silence, self.is_host_silent, self.is_other_release = 0, False, False
        # The host drops a guest who is away as a new night begins, and must be told of them again.
        is_dropped = before[0].is_admitted and not self.view.is_admitted
        if answer.wants_answer or is_dropped:
            self._send()
        if (self.view, False, False) != before:
            self.changed.emit(None)
        if answer.exchange:
            self._games.take(self.view.table.id, answer.exchange.games)
        if answer.exchange or self._digests != self._offered_at:
            self._offer_games(answer.exchange.ids if answer.exchange else "")

    def _take(self, view: DeviceView) -> None:
        self.view = view
        moves = (each for each in self.request.moves if each.step == view.step)
        self._owe(*(each for each in moves if each.seat in view.awaited))
        heard, seats = {each.id for each in view.talk}, view.own or (None,)
        self._unsaid = [
            each for each in self._unsaid if each.id not in heard and each.seat in seats
        ]

    def _owe(self, *moves: SentMove) -> None:
        self.request = self.request._replace(moves=moves)
        self.view = self.view._replace(sent=tuple((each.seat, each.cards) for each in moves))

    @property
    def _digests(self) -> tuple[str, str]:
        """Of the table's games on this page, and on the host's."""
        table_id = self.view.table.id
        return ledger.digest(self._games, table_id) if table_id else "", self._hosts_digest

    def _offer_games(self, wanted: str = "") -> None:
        """Begin or go on with an exchange, while either page lacks a game and it gets anywhere."""
        own, hosts = digests = self._digests
        self._fruitless = self._fruitless + 1 if own != hosts and digests == self._offered_at else 0
        self._offered_at = digests
        if own != hosts and self._fruitless < MOST_FRUITLESS_EXCHANGES:
            self._send(exchange=ledger.offer(self._games, self.view.table.id, wanted))

    def _send(
        self,
        wants_answer: bool = False,
        wants_whole: bool = False,
        exchange: Exchange | None = None,
    ) -> None:
        request = self.request._replace(people=(), asks=0) if self.is_heard else self.request
        request = request._replace(wants_answer=wants_answer, wants_whole=wants_whole)
        request = request._replace(said=next(iter(self._unsaid), None), exchange=exchange)
        # A question goes in full, in case the host's page has reloaded.
        self._post.send(self._host_key, in_short(request), is_brief=not wants_answer)
