"""The 52 card elements. Each is moved by a transform, and CSS animates the difference."""

from typing import Any

from hearts.app.table.layout import Layout
from hearts.app.table.placement import Place, Slot, at_seat
from hearts.app.table.preferences import arranged
from hearts.app.table.scene import HAND, HELD, TAKEN, TRICK, Sprite, card_label
from hearts.engine.cards import DECK, Card
from hearts.engine.shape import FOUR_SEATS
from web.platform.dom import Node


class CardNodes:
    """Keeps the elements in step with a scene's sprites."""

    def __init__(self, container: Any) -> None:
        # In a hand's usual order, which is then the order that a screen reader meets them in.
        cards = arranged(DECK)
        self.nodes = {
            card: Node(child) for card, child in zip(cards, container.children, strict=True)
        }
        self._pictures = {
            card: Node(picture)
            for card, picture in zip(cards, container.querySelectorAll("use"), strict=True)
        }
        self._drawn: dict[Card, tuple[Sprite, bool, bool]] = {}
        self._in_view: set[Card] = set()
        self._hidden: set[Card] = set()
        self._gathered: set[Card] = set()
        self._frame: object = None  # all else that a card's look depends on
        self._faces = "face"

    def draw(
        self, sprites: dict[Card, Sprite], layout: Layout, tab_stop: Card | None, is_large: bool
    ) -> None:
        """Place and label the cards that have changed. Tab reaches only `tab_stop`."""
        if (frame := (layout.card_width, layout.hand, is_large)) != self._frame:
            self._frame, self._drawn, self._faces = frame, {}, "large" if is_large else "face"
        # Only the latest trick keeps its faces, or the next deal would have all 52 to redraw.
        taken = {card for card, sprite in sprites.items() if sprite.zone == TAKEN}
        leaving = self._in_view & taken
        self._gathered = (leaving if len(leaving) <= len(FOUR_SEATS.seats) else set()) or (
            self._gathered & taken
        )
        self._in_view = {card for card, sprite in sprites.items() if sprite.zone in (HAND, TRICK)}
        self._launch(sprites, layout)
        for card, sprite in sprites.items():
            is_face_up = card in self._in_view or card in self._gathered
            look = sprite, card == tab_stop, is_face_up
            if (before := self._drawn.get(card)) != look:
                self._drawn[card] = look
                if before and before[0].origin is not None and sprite.zone == HELD:
                    # Taken back, it returns to the seat that the player saw it come from.
                    sprite = sprite._replace(place=at_seat(layout, before[0].origin))
                self._place(card, sprite, layout, is_face_up)
                self._label(card, sprite, card == tab_stop)

    def forget(self) -> None:
        """Draw every card again next time, as after a change of language."""
        self._drawn = {}

    def _launch(self, sprites: dict[Card, Sprite], layout: Layout) -> None:
        """Move each card that comes out of hiding to its seat, so that it flies from there."""
        node = None
        for card, sprite in sprites.items():
            if sprite.origin is not None and card in self._hidden:
                node = self.nodes[card]
                node.style(f"{_position(at_seat(layout, sprite.origin), layout)};transition:none")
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

    def _label(self, card: Card, sprite: Sprite, is_tab_stop: bool) -> None:
        node, in_hand = self.nodes[card], sprite.zone == HAND
        node.attribute("data-card", str(card) if sprite.zone in (HAND, TRICK) else None)
        node.flag("data-hint", "hinted" in sprite.marks)
        node.flag("disabled", not in_hand)
        node.attribute("tabindex", "0" if is_tab_stop else "-1")
        node.attribute("aria-hidden", None if in_hand else "true")
        node.attribute("aria-label", card_label(card, sprite) if in_hand else None)
        for name, mark in (("aria-disabled", "shaded"), ("aria-pressed", "raised")):
            node.attribute(name, str(mark in sprite.marks).lower() if in_hand else None)


def _position(place: Place | Slot, layout: Layout) -> str:
    if isinstance(place, Slot):
        one, two, is_in_front, cards = place
        return f"--one:{one:g};--two:{two:g};--front:{is_in_front:d};--cards:{cards}"
    # Cards are placed from the corner of the hand's area, which holds them all.
    left = place.x - layout.card_width / 2 - layout.hand.x
    top = place.y - layout.card_height / 2 - layout.hand.y
    return f"transform:translate({left:.1f}px,{top:.1f}px) scale({place.scale:.3f})"
