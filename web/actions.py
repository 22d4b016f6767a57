"""What each button and each choice in a dialog does, by its name in the page."""

from collections.abc import Callable
from functools import partial

from hearts.app.controller import Controller
from hearts.app.settings import Speed
from hearts.app.state import Panel
from hearts.game import Level


def button_actions(controller: Controller) -> dict[str, Callable[[], None]]:
    panels = (Panel.HELP, Panel.SETTINGS, Panel.RECORD, Panel.RESET, Panel.LOOK_BACK)
    return {
        **{panel.replace("_", "-"): partial(controller.open_panel, panel) for panel in panels},
        "close": controller.close_panel,
        "pass": controller.table.pass_cards,
        "finish": controller.table.finish_round,
        "continue": controller.carry_on,
        "new-game": controller.new_game,
        "confirm-new-game": controller.confirm_new_game,
        "confirm-reset": controller.reset_record,
        "sound": controller.toggle_sound,
        "read-trick": controller.read_trick,
        "read-hand": controller.read_hand,
        "read-scores": controller.read_scores,
    }


def choice_actions(controller: Controller) -> dict[str, Callable[[str], None]]:
    return {
        "level": lambda value: controller.set_level(Level(value)),
        "speed": lambda value: controller.set_speed(Speed(value)),
        "deck": lambda value: controller.set_four_colours(value == "four"),
    }
