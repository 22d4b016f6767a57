"""Tells someone that the table waits for them, wherever they are looking."""

from hearts.app.features.friends.network import Attention
from hearts.app.play.session import Session
from hearts.app.table.sounds import Sound
from hearts.app.table.state import Beat
from hearts.match.view import DeviceView
from hearts.text.message import _
from hearts.text.page import TITLE


def is_awaited(view: DeviceView) -> bool:
    """Whether the table waits for this device. A finished game does once a rematch is asked for."""
    playing = {at for at, each in enumerate(view.occupants) if each.is_person and not each.is_held}
    own = {*view.own} & {*view.awaited} & playing - {seat for seat, _cards in view.sent}
    return bool(own) and not (view.is_game_over and playing == {*view.awaited})


class Alerts:
    """It goes by the referee's view, since the table's beats hardly run in a hidden tab."""

    def __init__(self, session: Session, attention: Attention) -> None:
        self._session, self._attention = session, attention
        self._rung = ""  # the step of the last turn that was sounded
        self._last_nudge = ""

    def update(self, view: DeviceView, is_linked: bool) -> None:
        """On one device, whoever is next is in the room, so the screen only stays on."""
        is_turn = is_linked and is_awaited(view)
        self._show(is_turn)
        self._attention.stay_awake(view.is_admitted and not view.is_game_over)
        if is_turn and view.step != self._rung and self._is_time_to_ring(view):
            self._rung = view.step
            self._session.context.narrator.say("", Sound.TURN)
            self._attention.vibrate()
        nudge = next((each.id for each in view.talk[::-1] if each.nudged in view.own), "")
        if is_turn and nudge not in ("", self._last_nudge):
            self._attention.vibrate()
        self._last_nudge = nudge

    def clear(self) -> None:
        """The player has left the table."""
        self._show(False)
        self._attention.stay_awake(False)

    def _show(self, is_turn: bool) -> None:
        title = _("Your turn – {title}").format(title=TITLE) if is_turn else TITLE
        self._attention.show_title(str(title), is_turn)

    def _is_time_to_ring(self, view: DeviceView) -> bool:
        """In sight, the cards before the player's own land first. A round's end has its tune."""
        session, context = self._session, self._session.context
        if self._attention.is_hidden or view.views[0].is_over:
            return self._attention.is_hidden
        is_paused = context.dialogs.top or session.waits_for_guide or session.is_looking_back
        return bool(is_paused) or context.table.state.beat is Beat.WAITING
