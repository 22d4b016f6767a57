"""What each button and each field does, by its name in the page."""

from collections.abc import Callable
from functools import partial
from typing import Any

from hearts.app.controller import Controller
from hearts.app.settings import Speed
from hearts.app.state import Panel, TableState
from hearts.game import Level
from web import transfer

PANELS = (Panel.HELP, Panel.SETTINGS, Panel.RECORD, Panel.DEALS, Panel.RESET, Panel.LOOK_BACK)


def button_actions(controller: Controller) -> dict[str, Callable[[], None]]:
    table, coach, narrator = controller.table, controller.coach, controller.narrator

    def read(describe: Callable[[TableState], str]) -> Callable[[], None]:
        return lambda: controller.ports.screen.announce(describe(table.state))

    return {
        **{panel.replace("_", "-"): partial(controller.open_panel, panel) for panel in PANELS},
        "close": controller.close_panel,
        "pass": table.pass_cards,
        "finish": table.finish_round,
        "continue": controller.carry_on,
        "new-game": controller.new_game,
        "confirm-new-game": controller.confirm_new_game,
        "daily": controller.play_daily_deal,
        "copy-link": partial(transfer.copy_link, controller),
        "confirm-reset": controller.reset_record,
        "export": partial(transfer.export_record, controller),
        "import": transfer.choose_record_file,
        "sound": controller.toggle_sound,
        "read-trick": read(narrator.read_trick),
        "read-hand": read(narrator.read_hand),
        "read-scores": read(narrator.read_scores),
        "hint": coach.hint,
        "undo": coach.undo,
        "review": coach.open_review,
        "earlier-step": partial(coach.step_by, -1),
        "later-step": partial(coach.step_by, 1),
        "earlier-round": partial(coach.turn_round, -1),
        "later-round": partial(coach.turn_round, 1),
        "practise": coach.practise,
        "end-practice": coach.end_practice,
    }


def field_actions(controller: Controller) -> dict[str, Callable[[Any], None]]:
    return {
        "level": lambda field: controller.set_level(Level(field.value)),
        "speed": lambda field: controller.set_speed(Speed(field.value)),
        "deck": lambda field: controller.set_four_colours(field.value == "four"),
        "record-file": partial(transfer.import_record, controller),
    }
