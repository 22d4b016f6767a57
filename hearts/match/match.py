"""The referee: holds the game, takes the people's moves and makes the computer's.

It has no clock, display or network, and it is the same whoever fills the seats.
"""

import os
from dataclasses import dataclass, field, replace

from hearts.ai import Player, normal
from hearts.engine.cards import Cards
from hearts.engine.certainty import is_decided
from hearts.engine.game import Game
from hearts.engine.legality import legal_plays
from hearts.engine.packing import pack_open_rounds
from hearts.engine.round import Round
from hearts.engine.view import SeatView
from hearts.errors import IllegalMoveError
from hearts.match.moves import FinishRound, Move, PassCards, PlayCard, Ready
from hearts.match.seating import HOST_DEVICE, Occupant, Seating
from hearts.match.view import DeviceView, MissedGame
from hearts.players import move, play_round
from hearts.typed_json import require


def new_id() -> str:
    """A name that nothing else will have."""
    return os.urandom(8).hex()


def secret_deal() -> str:
    """A deal text that a guest cannot find from their cards by trying them all."""
    return os.urandom(16).hex()


@dataclass
class Match:
    """It is stored whole, with every hand in it, so it stays on the referee's own device."""

    game: Game
    seating: Seating
    id: str = field(default_factory=new_id)  # the game's; it says nothing of the cards
    # The engine takes passes in seat order, so one that comes early waits here, by seat.
    early_passes: list[Cards] = field(default_factory=list)
    ready: set[int] = field(default_factory=set)
    missed: MissedGame | None = None
    missed_by: set[str] = field(default_factory=set)  # devices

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
        for seat, cards in enumerate(self.early_passes):
            if cards:
                position.checked_pass(seat, cards)

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats to pass, to play or to be ready: people's, or if none is, the computer's."""
        position, playing = self.game.round, self.seating.playing
        if self.seating.is_in_lobby:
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
        seating, game = self.seating, self.game
        own = () if seating.is_ended else seating.seats_of(device)
        occupants = tuple(map(seating.occupant, seating.seats))
        if not own:
            host = occupants[0]._replace(remark=None, remarks=0)
            occupants = (host, *(Occupant() for _ in occupants[1:]))
        view = DeviceView(seating.admission(device), game.level, game.rules, occupants, own)
        if seating.is_in_lobby or not own:
            return view
        return view._replace(
            game_id=self.id,
            views=tuple(map(self._seat_view, own)),
            awaited=self.awaited,
            finished=game.rounds if game.round.is_over else game.rounds[:-1],
            missed=self.missed if device in self.missed_by else None,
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

    def deal_if_ready(self) -> None:
        """Call this after any move, or any change to the seating."""
        seating = self.seating
        if self.game.round.is_over:
            seating.former_seats = {}
        if self.ready and self.ready >= seating.playing:
            self.ready = set()
            if self.game.is_over:
                self._begin_another_game()
            else:
                self.game = self.game.next_round()
        seating.is_in_round = not (seating.is_in_lobby or self.game.round.is_over)

    def play_computer(self, player: Player) -> bool:
        """Make the computer's moves up to a person's turn, and say whether there were any."""
        before = self.game
        while (awaited := self.awaited) and awaited[0] not in self.seating.playing:
            self.game = self.game.with_round(move(self.game.round, player))
            self._make_early_passes()
        self.deal_if_ready()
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
        """Nobody may play other people's cards."""
        view = self.game.round.view(seat)
        return len(self.seating.people) == 1 and not view.is_over and is_decided(view)

    def _begin_another_game(self) -> None:
        self.missed_by = {*self.seating.away}
        self.missed = MissedGame(self.id, pack_open_rounds(self.game.rounds))
        self.game, self.id = Game.start(secret_deal(), self.game.level, self.game.rules), new_id()

    def _pass(self, seat: int, cards: Cards) -> None:
        self.early_passes[seat] = self.game.round.checked_pass(seat, cards)
        self._make_early_passes()

    def _make_early_passes(self) -> None:
        while self.game.round.is_passing and (cards := self.early_passes[self.game.round.turn]):
            self.early_passes[self.game.round.turn] = ()
            self.game = self.game.pass_cards(cards)
