"""The card elements. Each is moved by a transform, and CSS animates the difference."""

from typing import Any

from hearts.app.state import AppState
from hearts.app.table.layout import CARD_RATIO, Layout, Place, Slot
from hearts.app.table.preferences import arranged
from hearts.app.table.scene import HAND, HELD, TAKEN, TRICK, Scene, Sprite, card_label
from hearts.engine.cards import DECK, Card
from web.platform.dom import Node


class CardNodes:
    """Keeps the elements in step with a scene's sprites."""

    def __init__(self, container: Any) -> None:
        # In a hand's usual order, which is then the order that a screen reader meets them in.
        cards = arranged(DECK)
        self.nodes = dict(zip(cards, map(Node, container.children), strict=True))
        self._pictures = dict(zip(cards, map(Node, container.querySelectorAll("use")), strict=True))
        self._drawn: dict[Card, tuple[Sprite, bool, bool, bool]] = {}
        self._in_view: set[Card] = set()
        self._hidden: set[Card] = set()
        self._gathered: set[Card] = set()
        self._frame: object = None  # all else that a card's look depends on
        self._faces = "face"

    def draw(self, scene: Scene, layout: Layout, state: AppState) -> None:
        """Place and label the cards that have changed."""
        sprites, cursor, choices = scene.sprites, state.table.cursor, state.table.choices
        tab_stop = cursor if cursor in choices else next(iter(choices), None)  # the hand has one
        self._faces = "large" if state.settings.large_print else "face"
        frame = layout.card_width, layout.hand, len(scene.seats), self._faces, state.language
        if frame != self._frame:
            self._frame, self._drawn = frame, {}
        # Only the latest trick keeps its faces, or the next deal would have every card to redraw.
        taken = {card for card, sprite in sprites.items() if sprite.zone == TAKEN}
        leaving = self._in_view & taken
        is_one_trick = 0 < len(leaving) <= len(scene.seats)
        self._gathered = leaving if is_one_trick else self._gathered & taken
        self._in_view = {card for card, sprite in sprites.items() if sprite.zone in (HAND, TRICK)}
        self._launch(sprites, layout)
        for card, sprite in sprites.items():
            is_face_up = card in self._in_view or card in self._gathered
            # Only for the pass is a card a toggle button.
            is_toggle = sprite.zone == HAND and scene.phase == "passing"
            look = sprite, card == tab_stop, is_face_up, is_toggle
            if (before := self._drawn.get(card)) != look:
                self._drawn[card] = look
                if before and before[0].origin is not None and sprite.zone == HELD:
                    # Taken back, it returns to the seat that the player saw it come from.
                    sprite = sprite._replace(place=layout.at_seat(before[0].origin))
                self._place(card, sprite, layout, is_face_up)
                self._label(card, sprite, card == tab_stop, is_toggle)

    def _launch(self, sprites: dict[Card, Sprite], layout: Layout) -> None:
        """Move each card that comes out of hiding to its seat, so that it flies from there."""
        node = None
        for card, sprite in sprites.items():
            if sprite.origin is not None and card in self._hidden:
                node = self.nodes[card]
                node.style(f"{_position(layout.at_seat(sprite.origin), layout)};transition:none")
        if node:
            node.element.getBoundingClientRect()  # makes the browser take in those places
        self._hidden = {card for card, sprite in sprites.items() if sprite.zone == HELD}

    def _place(self, card: Card, sprite: Sprite, layout: Layout, is_face_up: bool) -> None:
        node = self.nodes[card]
        node.style(f"{_position(sprite.place, layout)};z-index:{sprite.layer}")
        suit = f"suit-{card.suit.value}" if is_face_up else ""
        node.attribute("class", " ".join(["card", suit, *sprite.marks]))
        node.attribute("data-zone", sprite.zone)
        self._pictures[card].point_at(f"{self._faces}-{card}" if is_face_up else "back")

    def _label(self, card: Card, sprite: Sprite, is_tab_stop: bool, is_toggle: bool) -> None:
        node, in_hand = self.nodes[card], sprite.zone == HAND
        node.attribute("data-card", str(card) if sprite.zone in (HAND, TRICK) else None)
        node.flag("data-hint", "hinted" in sprite.marks)
        node.flag("disabled", not in_hand)
        node.attribute("tabindex", "0" if is_tab_stop else "-1")
        node.attribute("aria-hidden", None if in_hand else "true")
        node.attribute("aria-label", card_label(card, sprite) if in_hand else None)
        node.attribute("aria-disabled", str("shaded" in sprite.marks).lower() if in_hand else None)
        node.attribute("aria-pressed", str("raised" in sprite.marks).lower() if is_toggle else None)


def _position(place: Place | Slot, layout: Layout) -> str:
    if isinstance(place, Slot):
        one, two, is_in_front, cards, row = place
        return f"--one:{one:g};--two:{two:g};--front:{is_in_front:d};--cards:{cards};--row:{row}"
    # Cards are placed from the corner of the hand's area, which holds them all.
    left = place.x - layout.card_width / 2 - layout.hand.x
    top = place.y - layout.card_width * CARD_RATIO / 2 - layout.hand.y
    return f"transform:translate({left:.1f}px,{top:.1f}px) scale({place.scale:.3f})"
