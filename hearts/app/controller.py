"""Joins the table to everything around it: saves, settings, dialogs, other tabs and the host."""

from hearts.ai import Player
from hearts.app import saves, wording
from hearts.app.address import Address
from hearts.app.coaching import Coach
from hearts.app.downloads import POLICY, Downloads
from hearts.app.narration import Cue, Narrator
from hearts.app.notices import Notices
from hearts.app.ports import Ports
from hearts.app.profile import Profile
from hearts.app.settings import Settings, Speed
from hearts.app.sitting import DAILY, Sitting, is_under_way, is_untouched, new_id
from hearts.app.sounds import Sound
from hearts.app.state import AppState, Beat, Panel
from hearts.app.table import Table
from hearts.errors import ParseError
from hearts.game import Game, Level
from hearts.players import opponent

HOST_MESSAGE_VERSION = 1
RETRY_MILLISECONDS = 3000


class Controller:
    _sitting: Sitting
    profile: Profile

    def __init__(self, ports: Ports, address: Address) -> None:
        self.ports = ports
        self.downloads = Downloads(ports.site, ports.clock)
        self.narrator = Narrator(address.names)
        self.table = Table(self, ports.clock, self.narrator)
        self.coach = Coach(self)
        self._address = address
        self._notices = Notices(ports.screen)
        self._saves = saves.Saves(ports.storage, self._notices.add)
        self._panel: Panel | None = None
        self._way_back: Panel | None = None
        self._panel_note = ""
        self._next_deal: str | None = None
        self._owes_host_a_round = False

    def start(self) -> None:
        for complaint in self._address.complaints:
            self._notices.add(complaint)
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
        stored = self.profile.settings
        return stored._replace(
            level=self._address.level or stored.level, speed=self._address.speed or stored.speed
        )

    @property
    def panel(self) -> Panel | None:
        if self._panel is None and self.table.state.beat is Beat.SCORING:
            return Panel.PRACTICE_OVER if self.coach.is_practising else Panel.SCOREBOARD
        return self._panel

    @property
    def state(self) -> AppState:
        return AppState(
            table=self.table.state,
            settings=self.settings,
            record=self.profile.record,
            names=self._address.names,
            panel=self.panel,
            panel_note=self._panel_note,
            notice=self._notices.text,
            review=self.coach.review,
            is_practice=self.coach.is_practising,
            link=self.link if self._panel is Panel.DEALS else "",
        )

    def show(self) -> None:
        self.ports.screen.show(self.state)

    def remark(self, text: str) -> None:
        """Answer the player, in the open dialog or on the table."""
        if self.panel is None:
            self.table.remark(text)
        else:
            self._panel_note = text
            self.show()
            self.ports.screen.announce(text)

    # The table's surroundings.

    @property
    def time_scale(self) -> float:
        return self.settings.speed.time_scale

    @property
    def is_practice(self) -> bool:
        return self.coach.is_practising

    def opponent(self, level: Level) -> Player | None:
        if level is not Level.EXPERT or self.downloads.has(POLICY):
            return opponent(level)
        self.downloads.need(POLICY, self._expert_arrived)
        return None

    def table_changed(self, cue: Cue) -> None:
        if self.check_other_tab():
            return
        if self.panel is None:
            self._panel_note = ""
        if self.table.state.beat is not Beat.WAITING:
            self._notices.drop_seen()
        if not self.coach.is_practising:
            self._keep_up_with_table()
        if self.table.state.beat is Beat.WAITING and self.panel is None:
            self._notices.mark_seen()
        self.show()
        self._perform(cue)

    def note_help(self) -> None:
        if not self.coach.is_practising:
            self._sitting = self._sitting._replace(helped=True)
            self._save_game()

    # Dialogs. The game waits while one is open.

    def open_panel(self, panel: Panel) -> None:
        if self._panel not in (Panel.OTHER_TAB, Panel.WHICH_DEAL):
            if self._panel not in (panel, Panel.HELP, Panel.RESET):
                self._way_back = self._panel
            self._set_panel(panel)

    def close_panel(self) -> None:
        if self._panel is Panel.OTHER_TAB:
            self._take_over()
        elif self._panel in (Panel.HELP, Panel.RESET):
            self._set_panel(self._way_back)
        elif self._panel is not None:
            if self._panel is Panel.WHICH_DEAL:
                self._drop("deal", "level")
            self._set_panel(None)

    # Games.

    def carry_on(self) -> None:
        """The button at the end of a round."""
        if self.panel is Panel.PRACTICE_OVER:
            self.coach.end_practice()
        elif self.panel is Panel.SCOREBOARD and self.table.state.game.is_over:
            self.new_game()
        elif self.panel is Panel.SCOREBOARD:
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
        self._panel, self._owes_host_a_round = None, False
        self.coach.forget()
        self._save_game()
        self.table.resume()
        self.table.deal(self._sitting.game)

    def play_daily_deal(self) -> None:
        deal, game = DAILY + self.ports.clock.today(), self._sitting.game
        if deal == game.deal and not game.is_over:
            self.remark(wording.ALREADY_DAILY)
        else:
            self.new_game(deal)

    @property
    def link(self) -> str:
        game = self._sitting.game
        return self.ports.site.link({"deal": game.deal, "level": game.level.value})

    # Settings and the record.

    def set_level(self, level: Level) -> None:
        self._drop("level")
        self._change_settings(self.profile.settings._replace(level=level))
        game = self._sitting.game
        if is_untouched(game):
            self.table.open(Game.start(game.deal, level), self._sitting.raised)

    def set_speed(self, speed: Speed) -> None:
        self._drop("speed")
        self._change_settings(self.profile.settings._replace(speed=speed))

    def set_four_colours(self, on: bool) -> None:
        self._change_settings(self.profile.settings._replace(four_colours=on))

    def toggle_sound(self) -> None:
        on = not self.profile.settings.sound
        self._change_settings(self.profile.settings._replace(sound=on))
        self._perform(Cue(Sound.RAISE, wording.SOUND_ON if on else wording.SOUND_OFF))

    def reset_record(self) -> None:
        self.profile.set_record(self.profile.record.cleared())
        self.open_panel(Panel.RECORD)

    def import_record(self, data: bytes) -> None:
        try:
            self.remark(wording.imported(self.profile.import_record(data)))
        except ParseError as error:
            self.remark(wording.not_imported(str(error)))

    # Other tabs.

    def check_other_tab(self) -> bool:
        """Stand aside if another tab has the game, and say whether one has."""
        taken = self._saves.is_taken_over
        if taken and self._panel is not Panel.OTHER_TAB:
            self._set_panel(Panel.OTHER_TAB)
        return taken

    def _take_over(self) -> None:
        self._panel, self._owes_host_a_round = None, False
        self.coach.forget()
        self._load()
        if self._address.deal not in (None, self._sitting.game.deal):
            self._drop("deal", "level")
        self.table.resume()
        self._seat()

    def _load(self) -> None:
        self._saves.claim()
        self.profile = Profile(self._saves)
        self._sitting = self._saves.load(saves.GAME, Sitting.load) or self._new_sitting(None)

    def _seat(self) -> None:
        self._save_game()
        self.table.open(self._sitting.game, self._sitting.raised)

    def _new_sitting(self, deal: str | None) -> Sitting:
        return Sitting(new_id(), Game.start(deal or new_id(), self.settings.level))

    def _keep_up_with_table(self) -> None:
        state, before = self.table.state, self._sitting
        game, raised = state.game, state.raised if state.is_choosing_pass else ()
        if game is not before.game or raised != before.raised:
            self._sitting = before._replace(game=game, raised=raised)
            self._owes_host_a_round = game.round.is_over
            self._save_game()
        if self._owes_host_a_round and state.beat is Beat.SCORING:
            self._owes_host_a_round = False
            self._tell_host("round-over", points=game.round.scores, totals=game.totals)
            if game.is_over:
                self._tell_host("game-over", totals=game.totals, winners=game.winners)

    def _save_game(self) -> None:
        self._saves.store(saves.GAME, self._sitting.dump())
        if self._sitting.game.is_over:
            now = self.ports.clock.now()
            self.profile.set_record(self.profile.record.with_game(self._sitting, now))
            self.coach.study_finished_game(self._sitting)

    def _expert_arrived(self, ready: bool) -> None:
        if ready:
            self._notices.withdraw(wording.EXPERT_UNAVAILABLE)
        else:
            self._notices.add(wording.EXPERT_UNAVAILABLE)
            self.show()
        self.ports.clock.after(0 if ready else RETRY_MILLISECONDS, self.table.wake)

    def _set_panel(self, panel: Panel | None) -> None:
        self._panel, self._panel_note = panel, ""
        if panel is None:
            self.table.resume()
        else:
            self.table.pause()
        self.show()

    def _change_settings(self, settings: Settings) -> None:
        self.profile.set_settings(settings)
        self.show()

    def _drop(self, *parameters: str) -> None:
        """Stop following some of the address's parameters."""
        self._address = self._address._replace(**dict.fromkeys(parameters))  # type: ignore[arg-type]
        for parameter in parameters:
            self.ports.site.drop_parameter(parameter)

    def _tell_host(self, event: str, **details: object) -> None:
        header = {"source": "hearts", "version": HOST_MESSAGE_VERSION, "event": event}
        self.ports.site.tell_host(header | details)

    def _perform(self, cue: Cue) -> None:
        if cue.sound and self.profile.settings.sound:
            self.ports.speaker.play(cue.sound)
        if cue.spoken:
            self.ports.screen.announce(cue.spoken)
