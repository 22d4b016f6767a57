"""The wait for a table of friends."""

from collections.abc import Callable

from hearts.app.core.dialogs import Dialog


class FindingDialog(Dialog):
    """Stands in front of the solo game until the table that the player asked for can show."""

    name = "finding"
    is_urgent = hides_table = True

    def __init__(self, give_up: Callable[[], None]) -> None:
        self._give_up = give_up

    def closed(self) -> None:
        self._give_up()
