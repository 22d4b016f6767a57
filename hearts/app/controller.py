"""Joins the table to everything around it: saves, settings, the record, dialogs and the host."""

from hearts.ai import Player
from hearts.app import saves, wording
from hearts.app.address import Address
from hearts.app.narration import Cue, Narrator
from hearts.app.ports import Ports
from hearts.app.settings import Settings, Speed
from hearts.app.sitting import Sitting, is_under_way, is_untouched, new_id
from hearts.app.sounds import Sound
from hearts.app.state import AppState, Beat, Panel
from hearts.app.stats import Record
from hearts.app.table import Table
from hearts.game import Game, Level
from hearts.players import opponent

HOST_MESSAGE_VERSION = 1


class Controller:
    _sitting: Sitting
    _stored_settings: Settings
    _record: Record

    def __init__(self, ports: Ports, address: Address) -> None:
        self._ports = ports
        self._address = address
        self._saves = saves.Saves(ports.storage, self._add_notice)
        self._narrator = Narrator(address.names)
        self.table = Table(self, ports.clock, self._narrator)
        self._panel: Panel | None = None
        self._notices: list[str] = []
        self._next_deal: str | None = None

    def start(self) -> None:
        for complaint in self._address.complaints:
            self._add_notice(complaint)
        self._load()
        game, deal = self._sitting.game, self._address.deal
        if deal and deal != game.deal:
            if is_under_way(game):
                self._next_deal, self._panel = deal, Panel.WHICH_DEAL
                self.table.pause()
            else:
                self._sitting = self._new_sitting(deal)
        elif self._address.level and is_untouched(game):
            self._sitting = self._sitting._replace(game=Game.start(game.deal, self._address.level))
        self._seat()
        self._tell_host("ready")

    @property
    def settings(self) -> Settings:
        """The stored settings, under what the address asks for."""
        stored = self._stored_settings
        return stored._replace(
            level=self._address.level or stored.level, speed=self._address.speed or stored.speed
        )

    @property
    def panel(self) -> Panel | None:
        if self._panel is None and self.table.state.beat is Beat.SCORING:
            return Panel.SCOREBOARD
        return self._panel

    @property
    def state(self) -> AppState:
        return AppState(
            self.table.state,
            self.settings,
            self._record,
            self._address.names,
            self.panel,
            " ".join(self._notices),
        )

    # The table's surroundings.

    @property
    def time_scale(self) -> float:
        return self.settings.speed.time_scale

    def opponent(self, level: Level) -> Player | None:
        return opponent(level)

    def table_changed(self, cue: Cue) -> None:
        if self.check_other_tab():
            return
        state, before = self.table.state, self._sitting
        raised = state.raised if state.is_choosing_pass else ()
        if state.game is not before.game or raised != before.raised:
            if state.beat is Beat.EXCHANGING or (state.trick[-1:] and state.trick[-1].seat == 0):
                self._notices.clear()
            self._sitting = before._replace(game=state.game, raised=raised)
            self._save_game()
            if state.game.round.is_over and not before.game.round.is_over:
                self._report_round(state.game)
        self._show()
        self._perform(cue)

    # Dialogs. The game waits while one is open.

    def open_panel(self, panel: Panel) -> None:
        if self._panel not in (Panel.OTHER_TAB, Panel.WHICH_DEAL):
            self._panel = panel
            self.table.pause()
            self._show()

    def close_panel(self) -> None:
        if self._panel is Panel.OTHER_TAB:
            self._take_over()
        elif self._panel is Panel.RESET:
            self.open_panel(Panel.RECORD)
        elif self._panel is not None:
            if self._panel is Panel.WHICH_DEAL:
                self._drop("deal")
                self._drop("level")
            self._panel = None
            self.table.resume()
            self._show()

    # Games.

    def carry_on(self) -> None:
        """The scoreboard's button."""
        if self.panel is not Panel.SCOREBOARD:
            return
        if self.table.state.game.is_over:
            self.new_game()
        else:
            self.table.next_round()

    def new_game(self, deal: str | None = None) -> None:
        self._next_deal = deal
        if is_under_way(self._sitting.game):
            self.open_panel(Panel.ABANDON)
        else:
            self.confirm_new_game()

    def confirm_new_game(self) -> None:
        if self._panel is not Panel.WHICH_DEAL:
            self._drop("deal")
        self._sitting = self._new_sitting(self._next_deal)
        self._panel = None
        self._notices.clear()
        self._save_game()
        self.table.resume()
        self.table.deal(self._sitting.game)

    # Settings and the record.

    def set_level(self, level: Level) -> None:
        self._drop("level")
        self._change_settings(self._stored_settings._replace(level=level))
        game = self._sitting.game
        if is_untouched(game):
            self.table.open(Game.start(game.deal, level), self._sitting.raised)

    def set_speed(self, speed: Speed) -> None:
        self._drop("speed")
        self._change_settings(self._stored_settings._replace(speed=speed))

    def set_four_colours(self, on: bool) -> None:
        self._change_settings(self._stored_settings._replace(four_colours=on))

    def toggle_sound(self) -> None:
        on = not self._stored_settings.sound
        self._change_settings(self._stored_settings._replace(sound=on))
        self._perform(Cue(Sound.RAISE, wording.SOUND_ON if on else wording.SOUND_OFF))

    def reset_record(self) -> None:
        self._change_record(self._record.cleared())
        self.open_panel(Panel.RECORD)

    # Reading out.

    def read_trick(self) -> None:
        self._ports.screen.announce(self._narrator.read_trick(self.table.state))

    def read_hand(self) -> None:
        self._ports.screen.announce(self._narrator.read_hand(self.table.state))

    def read_scores(self) -> None:
        self._ports.screen.announce(self._narrator.read_scores(self.table.state))

    # Other tabs.

    def check_other_tab(self) -> bool:
        """Stand aside if another tab has the game, and say whether one has."""
        taken = self._saves.is_taken_over
        if taken and self._panel is not Panel.OTHER_TAB:
            self._panel = Panel.OTHER_TAB
            self.table.pause()
            self._show()
        return taken

    def _take_over(self) -> None:
        self._panel = None
        self._load()
        if self._address.deal != self._sitting.game.deal:
            self._drop("deal")
        self.table.resume()
        self._seat()

    def _load(self) -> None:
        self._saves.claim()
        self._stored_settings = self._saves.load(saves.SETTINGS, Settings.load) or Settings()
        self._record = self._saves.load(saves.RECORD, Record.load) or Record.empty()
        self._sitting = self._saves.load(saves.GAME, Sitting.load) or self._new_sitting(None)
        self._saves.store(saves.SETTINGS, self._stored_settings.dump())
        self._saves.store(saves.RECORD, self._record.dump())

    def _seat(self) -> None:
        self._save_game()
        self.table.open(self._sitting.game, self._sitting.raised)

    def _new_sitting(self, deal: str | None) -> Sitting:
        return Sitting(new_id(), Game.start(deal or new_id(), self.settings.level))

    def _save_game(self) -> None:
        self._saves.store(saves.GAME, self._sitting.dump())
        if self._sitting.game.is_over:
            self._change_record(self._record.with_game(self._sitting, self._ports.clock.now()))

    def _change_record(self, record: Record) -> None:
        self._record = record
        self._saves.store(saves.RECORD, record.dump())

    def _change_settings(self, settings: Settings) -> None:
        self._stored_settings = settings
        self._saves.store(saves.SETTINGS, settings.dump())
        self._show()

    def _drop(self, parameter: str) -> None:
        """Stop following one of the address's parameters."""
        self._address = self._address._replace(**{parameter: None})  # type: ignore[arg-type]
        self._ports.site.drop_parameter(parameter)

    def _report_round(self, game: Game) -> None:
        self._tell_host("round-over", points=game.round.scores, totals=game.totals)
        if game.is_over:
            self._tell_host("game-over", totals=game.totals, winners=game.winners)

    def _tell_host(self, event: str, **details: object) -> None:
        header = {"source": "hearts", "version": HOST_MESSAGE_VERSION, "event": event}
        self._ports.site.tell_host(header | details)

    def _add_notice(self, text: str) -> None:
        """Shown until the player's next move."""
        if text not in self._notices:
            self._notices.append(text)
            self._ports.screen.announce(text)

    def _perform(self, cue: Cue) -> None:
        if cue.sound and self._stored_settings.sound:
            self._ports.speaker.play(cue.sound)
        if cue.spoken:
            self._ports.screen.announce(cue.spoken)

    def _show(self) -> None:
        self._ports.screen.show(self.state)
