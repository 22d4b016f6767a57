"""The one place that decides whether a press counts.

A gesture is one press, or several in quick succession: a double click, a double tap, Enter twice.
It belongs to the epoch in which it began, and does nothing in the one that it brought up.
"""

from math import dist
from typing import NamedTuple

from hearts.app.core.intents import do, name_of
from hearts.app.features.daily.calendar import CalendarDialog
from hearts.app.play.endings import Scoreboard
from hearts.app.play.session import Session
from hearts.app.settings.feature import SettingsFeature
from hearts.app.state import AppState, InputEpoch
from hearts.app.table.state import Beat
from web.input.targets import Target

# A second tap this soon and this near is part of the first. In milliseconds and CSS pixels.
DOUBLE_TAP_TIME, DOUBLE_TAP_SLIP = 450, 40
DOUBLE_CLICK_TIME = 500  # as most systems have it
# For this long after a dialog comes or goes, a press may still be meant for what was there before.
GRACE, FINAL_RESULT_GRACE = 400, 1300
# A player who pressed this recently is still pressing on, and has not stopped to look.
HURRYING = 4000
# For this long after a press, another in its place may be a stray one, and cannot lift the cover.
STRAY_TIME = 3000
LIFTS_COVER = do(Session.lift_cover)
NO_EPOCH = InputEpoch(-1, -1, 0)  # for a press that is never to count
# These buttons are meant to be pressed again and again, though each press changes the epoch.
REPEATABLE = [*map(name_of, (Session.undo, CalendarDialog.turn_month, SettingsFeature.next_face))]

Point = tuple[float, float]


class Press(NamedTuple):
    """Where and when a pointer or a key went down."""

    time: float
    at: Point
    target: Target
    epoch: InputEpoch  # in which its gesture began
    is_hurrying: bool  # it came while the table was moving by itself


class Gestures:
    """Remembers the latest press of a pointer and of a key."""

    def __init__(self) -> None:
        self._last_press: Press | None = None
        self._before_that: Press | None = None
        self._last_key: Press | None = None

    def press(
        self, time: float, at: Point, target: Target, is_finger: bool, state: AppState
    ) -> Press:
        last, press = self._last_press, _new_press(time, at, target, state)
        if last and dist(last.at, at) < DOUBLE_TAP_SLIP:
            is_soon = time - last.time < STRAY_TIME * state.settings.speed.time_scale
            if is_soon and target.button == LIFTS_COVER != last.target.button:
                return press._replace(epoch=NO_EPOCH)
            is_double_tap = is_finger and time - last.time < DOUBLE_TAP_TIME
            is_echo = is_double_tap or (last.is_hurrying and _is_in_grace(last, time, state))
            if is_echo and last.epoch.dialogs != state.epoch.dialogs:
                # Only one tap is swallowed, or steady tapping would never get through.
                self._last_press = None if is_double_tap and not last.is_hurrying else last
                return press._replace(epoch=last.epoch)
        self._before_that, self._last_press = last, press
        return press

    def repeats_a_move(self, press: Press) -> bool:
        """Whether this is the second half of a double click, whose first half played a card."""
        first = self._before_that
        if first is None or first.is_hurrying or first.epoch.beats == press.epoch.beats:
            return False
        is_near = dist(first.at, press.at) < DOUBLE_TAP_SLIP
        return bool(first.target.card) and is_near and press.time - first.time < DOUBLE_CLICK_TIME

    def counts(self, press: Press, state: AppState, clicks: int = 1) -> bool:
        """Whether a press may act, now that it has ended. A double click has 2 `clicks`."""
        first, began = self._before_that, press.epoch
        is_again = (
            first and first.target == press.target and press.time - first.time < DOUBLE_TAP_TIME
        )
        if is_again and press.target.card and state.table.is_choosing_pass:
            self._last_press = None  # a third press counts
            return False  # it would lower the card that the first has raised
        if clicks > 1 and first and self._last_press is press:
            # Kept, so that a third click belongs to the first one's epoch too.
            began = first.epoch
            self._last_press = press._replace(epoch=began)
            if first.target != press.target:
                return False
        if press.target.button and (clicks == 1 or press.target.button.name in REPEATABLE):
            # A button is the same button whatever the opponents have done meanwhile.
            return began.dialogs == state.epoch.dialogs
        return began == state.epoch

    def key_counts(self, is_press: bool, time: float, state: AppState) -> bool:
        """Whether a key may act. Only Enter and Space, which press things, can come twice."""
        last = self._last_key
        if is_press and last and last.epoch.dialogs != state.epoch.dialogs:
            is_double = last.target.is_control and time - last.time < GRACE
            if is_double or _is_in_grace(last, time, state):
                return False
        if is_press and last and last.epoch.beats != state.epoch.beats and time - last.time < GRACE:
            # The echo of a press that cleared a trick must not lead a card, and the echo of one
            # that played a trick's last card must not gather it.
            is_paced, beat = state.settings.speed.time_scale > 0, state.table.beat
            leads = last.is_hurrying and is_paced and beat is Beat.WAITING
            gathers = not last.is_hurrying and beat is Beat.FULL_TRICK and not state.waits_for_guide
            if leads or gathers:
                return False
        # In a dialog, these keys press one of its buttons.
        target = Target(is_control=state.dialog is not None)
        self._last_key = _new_press(time, (0, 0), target, state) if is_press else None
        return True


def _new_press(time: float, at: Point, target: Target, state: AppState) -> Press:
    is_moving = state.table.beat not in (Beat.WAITING, Beat.SCORING)
    return Press(time, at, target, state.epoch, is_moving and state.dialog is None)


def _is_in_grace(last: Press, time: float, state: AppState) -> bool:
    is_final = isinstance(state.dialog, Scoreboard) and state.dialog.is_final
    grace = FINAL_RESULT_GRACE if is_final else GRACE * state.settings.speed.time_scale
    return time - state.epoch.dialog_since < grace and time - last.time < HURRYING + grace
