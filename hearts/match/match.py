"""The referee: holds the game, takes the people's moves and makes the computer's.

It has no clock, display or network, and it is the same whoever fills the seats.
"""

import os
from dataclasses import dataclass, field, replace

from hearts.ai import Player, normal
from hearts.engine.cards import Cards
from hearts.engine.certainty import is_decided, is_scored
from hearts.engine.game import Game
from hearts.engine.legality import legal_plays
from hearts.engine.level import Level
from hearts.engine.round import Round
from hearts.engine.rules import PLAYER_COUNTS, STANDARD, Rules
from hearts.engine.view import SeatView
from hearts.errors import IllegalMoveError
from hearts.match.moves import FinishRound, Move, PassCards, PlayCard, Ready
from hearts.match.people import HOST_DEVICE, HOST_SEAT, Occupant, Participant, device_tag
from hearts.match.seating import Seating, Stage
from hearts.match.stints import Stint, owners, with_seats
from hearts.match.talk import LINES_KEPT, Saying, tidy_line
from hearts.match.view import DeviceView, TableCard, participants
from hearts.players import move, play_round
from hearts.typed_json import require


def new_id() -> str:
    """A name that nothing else will have."""
    return os.urandom(8).hex()


def secret_deal() -> str:
    """A deal text that a guest cannot find from their cards by trying them all."""
    return os.urandom(16).hex()


def seats_needed(people: int) -> int:
    """As many as there are people. Too few for a table of their own get the usual one."""
    return STANDARD.players if people < min(PLAYER_COUNTS) else min(people, max(PLAYER_COUNTS))


@dataclass
class Match:
    """It is stored whole, with every hand in it, so it stays on the referee's own device."""

    game: Game
    seating: Seating
    id: str = field(default_factory=new_id)  # the game's; it says nothing of the cards
    # The engine takes passes in seat order, so one that comes early waits here, by seat.
    early_passes: list[Cards] = field(default_factory=list)
    ready: set[int] = field(default_factory=set)
    result: tuple[Participant, ...] | None = None  # from when the game is over
    table: TableCard = TableCard()  # noqa: RUF009
    stints: list[Stint] = field(default_factory=list)  # at a table of friends
    talk: list[Saying] = field(default_factory=list)  # the latest

    def __post_init__(self) -> None:
        self.early_passes = self.early_passes or [()] * len(self.seating.seats)

    @staticmethod
    def solo(game: Game) -> "Match":
        """With the player at seat 0, and the computer in the rest."""
        return Match(game, Seating.of(game.rules.shape))

    def check(self) -> None:
        """Refuse a stored match whose parts do not fit."""
        position, seats = self.game.round, self.seating.seats
        require(len(seats) == len(self.early_passes) == len(position.hands), "the seats do not fit")
        require(self.seating.seats_of(HOST_DEVICE), "nobody sits at this device")
        require(position.is_over or not self.ready, "someone is ready too soon")
        had_seats = {each.seat for each in self.stints}
        require(had_seats in (set(), {*position.shape.seats}), "the stints do not fit")
        for seat, cards in enumerate(self.early_passes):
            if cards:
                position.checked_pass(seat, cards)

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats to pass, to play or to be ready: people's, or if none is, the computer's."""
        position, playing = self.game.round, self.seating.playing
        if self.seating.stage is Stage.LOBBY:
            return ()
        if position.is_over:
            return tuple(sorted(playing - self.ready))
        if not position.is_passing:
            return (position.turn,)
        # The computer passes last, so that a game is untouched until a person has moved.
        seats = [at for at in position.shape.seats[position.turn :] if not self.early_passes[at]]
        return tuple(at for at in seats if at in playing) or tuple(seats)

    def view(self, device: str) -> DeviceView:
        """What the people at a device may know."""
        seating, game, here = self.seating, self.game, self.seating.people_at(device)
        occupants = tuple(map(seating.occupant, seating.seats))
        view = DeviceView(seating.admission(device), game.level, game.rules, occupants, self.table)
        if not here:
            host, *others = occupants
            faces = (Occupant(face=each.face) for each in others)
            return view._replace(occupants=(host, *faces), table=self.table._replace(id=""))
        if seating.stage is Stage.ENDED:
            return view
        own = seating.seats_of(device)
        view = view._replace(
            own=own,
            device=device_tag(device),
            asks=max(each.asks for each in here),
            watchers=tuple(map(seating.occupant, seating.watchers)),
            talk=tuple(self.talk),
            lost_seat=seating.lost_seats.get(device),
            namesakes_seat=None if own else seating.namesakes_seat(here[0]),
        )
        if seating.stage is Stage.LOBBY:
            return view
        return view._replace(
            game_id=self.id,
            views=tuple(map(self._seat_view, own)) or (game.round.view(HOST_SEAT).in_public(),),
            awaited=self.awaited,
            finished=game.rounds if game.round.is_over else game.rounds[:-1],
            result=self.result or (),
        )

    def take(self, device: str, seat: int, wanted: Move) -> None:
        """Make a person's move. A wrong one raises IllegalMoveError, and changes nothing."""
        position = self.game.round
        if seat not in self.awaited or seat not in self.seating.seats_of(device):
            raise IllegalMoveError(f"it is not this device's turn at seat {seat}")
        match wanted:
            case PassCards(cards):
                self._pass(seat, cards)
            case PlayCard(card):
                self.game = self.game.play(card)
            case FinishRound() if self._may_finish(seat):
                # No choice matters now, so the quickest player makes them all.
                everyone = [normal] * position.shape.size
                self.game = self.game.with_round(play_round(position, everyone))
            case Ready() if position.is_over:
                self.ready.add(seat)
            case _:
                raise IllegalMoveError(f"seat {seat} cannot make that move now")

    def say(self, device: str, said: Saying) -> None:
        """Add to the talk, unless it is there already, or not this device's to say."""
        seating = self.seating
        speakers = {seat: seating.people[seat] for seat in seating.seats_of(device)}
        watcher = next((each for each in seating.watchers if each.device == device), None)
        speaker = watcher if said.seat is None else speakers.get(said.seat)
        if speaker and all(each.id != said.id for each in self.talk):
            nudged = said.nudged if device == HOST_DEVICE else None
            said = said._replace(typed=tidy_line(said.typed), nudged=nudged, name=speaker.name)
            self.talk = [*self.talk, said][-LINES_KEPT:]

    def gather(self) -> None:
        """Put the game away and go back to the lobby. Guests who are away lose their seats."""
        seating = self.seating
        seating.stage, seating.lost_seats, seating.former_seats = Stage.LOBBY, {}, {}
        for device in seating.away - {HOST_DEVICE}:
            seating.leave(device)
        for key in seating.everyone:
            seating.change(key, is_held=False)
        self._shuffle(self.game.level, self.game.rules)

    def set_terms(self, level: Level, rules: Rules) -> None:
        """Before a deal. The table fits the people, unless its size is fixed."""
        seating = self.seating
        if self.table.follows_people:
            size = seats_needed(len(seating.people) + len(seating.hopeful))
            rules = replace(rules, players=size, partners=False)
        seating.fit(rules.players)
        if (level, rules) != (self.game.level, self.game.rules):
            self._shuffle(level, rules)

    def deal(self) -> None:
        """Begin a new game, with any watchers that there is room for."""
        for watcher in self.seating.watchers:
            self.seating.change(watcher.key, is_held=False)
        self._shuffle(self.game.level, self.game.rules)
        self.set_terms(self.game.level, self.game.rules)
        self.seating.stage, self.seating.lost_seats = Stage.ROUND, {}
        self._note_seats()

    def settle(self) -> None:
        """Call this after any move, or any change to the seating. It deals when all are ready."""
        seating = self.seating
        if seating.stage is Stage.LOBBY:
            self.set_terms(self.game.level, self.game.rules)
        if seating.stage in (Stage.LOBBY, Stage.ENDED):
            return
        seating.stage = Stage.SCORES if self.game.round.is_over else Stage.ROUND
        self._note_seats()
        if seating.stage is Stage.ROUND:
            return
        seating.former_seats = {}
        if self.game.is_over:
            seating.stage = Stage.OVER
            # A wish for a rematch lapses when its person goes.
            self.ready &= {at for at, p in seating.people.items() if p.device not in seating.away}
        if self.ready and self.ready >= seating.playing:
            if self.game.is_over:
                self.deal()
            else:
                self.game, self.ready, seating.stage = self.game.next_round(), set(), Stage.ROUND

    def play_computer(self, player: Player) -> bool:
        """Make the computer's moves up to a person's turn, and say whether there were any."""
        before = self.game
        while (awaited := self.awaited) and awaited[0] not in self.seating.playing:
            self.game = self.game.with_round(move(self.game.round, player))
            self._make_early_passes()
        self.settle()
        return self.game is not before

    def last_choice(self, seat: int, limit: Round | None) -> Round | None:
        """Before a seat's last card that was not forced, or its pass; but not before `limit`."""
        position = self.game.round
        if position.is_over:
            return None
        for index in reversed(range(len(limit.plays) if limit else 0, len(position.plays))):
            if position.plays[index].seat == seat:
                earlier = position.rewound(index)
                if len(legal_plays(earlier.view(seat))) > 1:
                    return earlier
        return position.rewound(None) if position.passes and not (limit and limit.passes) else None

    def _seat_view(self, seat: int) -> SeatView:
        view = self.game.round.view(seat)
        return replace(view, passed=self.early_passes[seat]) if self.early_passes[seat] else view

    def _may_finish(self, seat: int) -> bool:
        """Other people's cards are played for them only when none can score."""
        view = self.game.round.view(seat)
        is_settled = is_decided if len(self.seating.people) == 1 else is_scored
        return not view.is_over and is_settled(view)

    def _note_seats(self) -> None:
        """And once the game is over, whose result it is. That never changes afterwards."""
        seats, cards = self.seating.seats, sum(len(each.plays) for each in self.game.rounds)
        if self.result is None and self.table.id:
            self.stints = with_seats(self.stints, seats, cards)
        if self.result is None and self.game.is_over:
            seats = owners(self.stints, cards) if self.stints else seats
            self.result = participants(self.game.rounds, map(self.seating.occupant, seats))

    def _shuffle(self, level: Level, rules: Rules) -> None:
        self.game, self.id = Game.start(secret_deal(), level, rules), new_id()
        self.early_passes, self.ready = [()] * rules.players, set()
        self.result, self.stints = None, []

    def _pass(self, seat: int, cards: Cards) -> None:
        self.early_passes[seat] = self.game.round.checked_pass(seat, cards)
        self._make_early_passes()

    def _make_early_passes(self) -> None:
        while self.game.round.is_passing and (cards := self.early_passes[self.game.round.turn]):
            self.early_passes[self.game.round.turn] = ()
            self.game = self.game.pass_cards(cards)
