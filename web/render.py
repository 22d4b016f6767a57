"""Draws the scene into the page."""

from pyscript import document

from hearts.app import wording
from hearts.app.layout import Box, Layout, lay_out
from hearts.app.narration import Narrator
from hearts.app.scene import Scene, compose
from hearts.app.sitting import PLAYER
from hearts.app.state import AppState, TableState
from hearts.cards import Card, format_cards
from hearts.tricks import hearts_broken
from web.cards import CardNodes
from web.dialog import Dialog
from web.dom import Node, Nodes, focus, or_none

SPOKEN_LINES_KEPT = 12


class PageScreen:
    def __init__(self, felt: str | None) -> None:
        self._nodes = Nodes()
        self._root = Node(document.documentElement)
        self._felt = f"--felt:{felt};" if felt else ""
        self.cards = CardNodes(self._nodes["cards"].element)
        self.dialog = Dialog(self._nodes)
        self._state: AppState | None = None
        self._layout = self._measure()

    def resize(self) -> None:
        self._layout = self._measure()
        if self._state:
            # Cards jump to their new places: flying there would lag behind the window.
            table = self._nodes["table"]
            table.flag("data-still", True)
            self.show(self._state)
            table.element.getBoundingClientRect()
            table.flag("data-still", False)

    def show(self, state: AppState) -> None:
        self._state = state
        scene, table = compose(state, self._layout), state.table
        self._show_settings(state)
        self.cards.draw(scene.sprites, self._layout, _tab_stop(table))
        self._show_seats(scene, state.names)
        self._show_middle(scene, state)
        self._show_hooks(scene, table)
        self.dialog.show(state)
        if table.cursor and table.cursor in table.hand and state.panel is None and _focus_is_free():
            self.focus_card(table.cursor)

    def focus_card(self, card: Card) -> None:
        focus(self.cards.nodes[card].element)

    def announce(self, text: str) -> None:
        log, line = self._nodes["spoken"].element, document.createElement("p")
        line.textContent = text
        log.append(line)
        if log.childElementCount > SPOKEN_LINES_KEPT:
            log.firstElementChild.remove()

    def _measure(self) -> Layout:
        table = self._nodes["table"].element
        layout = lay_out(table.clientWidth, table.clientHeight)
        for name, box in (*layout.areas.items(), ("passing", layout.trick)):
            self._nodes[name].style(_position(box))
        for seat, box in enumerate(layout.seats):
            self._nodes[f"seat-{seat}"].flag("data-upright", box.height > 0.6 * box.width)
        self._nodes["dialog-menu"].style(_position(layout.menu))
        return layout

    def _show_settings(self, state: AppState) -> None:
        layout, settings = self._layout, state.settings
        x, y = layout.trick.centre
        self._root.style(
            f"{self._felt}--pace:{settings.speed.time_scale};--unit:{layout.unit:.3f};"
            f"--card:{layout.card_width:.1f}px;--deck-x:{x:.0f}px;--deck-y:{y:.0f}px"
        )
        self._root.flag("data-four-colours", settings.four_colours)
        self._nodes["sound"].attribute("aria-pressed", str(settings.sound).lower())
        self._nodes["round-name"].text(wording.round_name(len(state.table.game.rounds)))
        self._nodes["level-name"].text(wording.level_line(state.table.game))

    def _show_seats(self, scene: Scene, names: tuple[str, ...]) -> None:
        for seat, plate in enumerate(scene.plates):
            self._nodes[f"name-{seat}"].text(names[seat])
            self._nodes[f"cards-{seat}"].text(plate.cards)
            self._nodes[f"points-{seat}"].text(plate.points)
            self._nodes[f"total-{seat}"].text(plate.total)
            node = self._nodes[f"seat-{seat}"]
            node.flag("data-to-play", plate.has_turn)
            node.flag("data-scored", plate.points > 0)

    def _show_middle(self, scene: Scene, state: AppState) -> None:
        nodes, table, narrator = self._nodes, state.table, Narrator(state.names)
        nodes["passing"].flag("hidden", not table.is_choosing_pass)
        nodes["pass"].flag("disabled", not table.can_pass)
        if table.is_choosing_pass:
            direction = table.game.round.direction
            receiver = state.names[direction.receiver(PLAYER)]
            nodes["passing"].attribute("data-direction", direction)
            nodes["pass-prompt"].text(wording.pass_prompt(direction, receiver))
            nodes["pass-label"].text(wording.pass_button(len(table.raised), direction))
        nodes["finish"].flag("hidden", not table.can_finish)
        nodes["hint"].attribute("aria-disabled", str(not table.can_hint).lower())
        nodes["undo"].attribute("aria-disabled", str(not table.can_undo).lower())
        nodes["title-button"].flag("hidden", state.is_practice)
        nodes["end-practice"].flag("hidden", not state.is_practice)
        nodes["message-text"].text(scene.message)
        nodes["message"].flag("data-remark", scene.is_remark)
        nodes["trick-text"].text(narrator.read_trick(table))
        hearts = "broken" if hearts_broken(table.game.round.plays) else "closed"
        nodes["status"].attribute("data-hearts", hearts)
        nodes["hearts-state"].text(wording.HEARTS_STATES[hearts])

    def _show_hooks(self, scene: Scene, table: TableState) -> None:
        node = self._nodes["table"]
        node.attribute("data-beat", table.beat)
        node.attribute("data-plays", format_cards(play.card for play in table.game.round.plays))
        node.attribute("data-phase", scene.phase)
        node.attribute("data-turn", scene.turn)


def _focus_is_free() -> bool:
    """Whether the focus is on a card or on nothing, and not on a button that the player chose."""
    active = or_none(document.activeElement)
    return active is None or not (active.hasAttribute("data-action") and active.offsetWidth)


def _tab_stop(table: TableState) -> Card | None:
    """The hand is one tab stop."""
    choices = table.choices
    return table.cursor if table.cursor in choices else next(iter(choices), None)


def _position(box: Box) -> str:
    return f"left:{box.x:.1f}px;top:{box.y:.1f}px;width:{box.width:.1f}px;height:{box.height:.1f}px"
