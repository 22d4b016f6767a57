"""The cards' faces and the back, as SVG symbols 100 wide and 140 tall."""

from collections.abc import Iterator

from hearts.engine.cards import ACE, DECK, HEARTS, JACK, QUEEN_OF_SPADES, SPADES, Card, Suit
from hearts.text.names import COURT_LETTERS
from web.art import courts, glyphs
from web.art.courts import GOLD, IVORY, OUTLINE, fill, line
from web.markup import Child, Html, join, tag

PANEL = {"x": 28, "y": 5, "width": 44, "height": 130, "rx": 5}
LARGE_PANEL = {"x": 44, "y": 62, "width": 50, "height": 72, "rx": 5}
TURNED = "rotate(180 50 70)"
# For each rank, the heights of the pips that stand in pairs, and of those in the middle.
PIPS: dict[int, tuple[list[int], list[int]]] = {
    2: ([], [28, 112]),
    3: ([], [28, 70, 112]),
    4: ([24, 116], []),
    5: ([24, 116], [70]),
    6: ([24, 70, 116], []),
    7: ([24, 70, 116], [47]),
    8: ([24, 70, 116], [47, 93]),
    9: ([19, 53, 87, 121], [70]),
    10: ([19, 53, 87, 121], [36, 104]),
}


def card_symbols() -> Iterator[Html]:
    """The SVG for every card's two faces and its corner, the back, and the shapes they share."""
    for suit, path in glyphs.SUITS.items():
        yield tag("path", id=f"suit-{suit.value}", d=path)
    for letter, path in glyphs.RANKS.items():
        name = f"letter-{letter}" if letter.isalpha() and letter != "T" else f"rank-{letter}"
        yield tag("path", id=name, d=path, stroke_width=4, **OUTLINE)
    # The page points each of these at the language's own letter.
    for letter in COURT_LETTERS:
        yield tag("use", id=f"rank-{letter}", href=f"#letter-{letter}")
    for rank, half in courts.HALVES.items():
        yield tag("g", half, id=f"court-{rank}")
    for card in DECK:
        yield _symbol(f"face-{card}", _both_ways(_index(card)), _middle(card))
        yield _symbol(f"corner-{card}", _index(card), box="-3 1 34 58")
        yield _symbol(f"large-{card}", _large(card))
    yield _symbol("back", _back())


def _symbol(name: str, *parts: Child, box: str = "0 0 100 140") -> Html:
    return tag("symbol", parts, id=name, viewBox=box, fill="currentColor")


def _both_ways(half: Html) -> Html:
    return join([half, tag("g", half, transform=TURNED)])


def _pip(suit: Suit, x: float, y: float, size: float, colour: str | None = None) -> Html:
    turn = " rotate(180)" if y > 70 else ""
    transform = f"translate({x:g} {y:g}) scale({size / 20:g}){turn}"
    return tag("use", href=f"#suit-{suit.value}", transform=transform, fill=colour)


def _index(card: Card) -> Html:
    rank = tag("use", href=f"#rank-{str(card)[0]}", transform="translate(6.6 8) scale(.92)")
    return join([rank, _pip(card.suit, 14, 45, 18)])


def _middle(card: Card) -> Child:
    if card.rank == ACE:
        ring = line(GOLD, glyphs.oval(50, 70, 24, 24), 1.2) if card.suit is SPADES else None
        return [ring, _pip(card.suit, 50, 70, 34 if ring else 42)]
    if card.rank >= JACK:
        return [
            _court(card, PANEL, _both_ways(_figure(card)), 2 if card == QUEEN_OF_SPADES else 0.9),
            line(GOLD, "M28 70H72", 1.6),
            tag("circle", cx=50, cy=70, r=7.5, fill=IVORY, stroke=GOLD, stroke_width=1.4),
            _pip(card.suit, 50, 70, 9.5),
        ]
    pairs, singles = PIPS[card.rank]
    places = [(x, y) for y in pairs for x in (39.5, 60.5)] + [(50, y) for y in singles]
    size = 17 if card.rank <= 8 else 15
    pips = (_pip(card.suit, x, y, 23 if card.rank <= 3 else size) for x, y in places)
    # The frame keeps the corner's pip from being counted with the others.
    return [tag("rect", fill="#faf3df", stroke="#e6cf94", stroke_width=0.8, **PANEL), pips]


def _figure(card: Card, transform: str | None = None) -> Html:
    robe = "#8253c4" if card == QUEEN_OF_SPADES else None
    return tag("use", href=f"#court-{card.rank}", color=robe, transform=transform)


def _court(card: Card, panel: dict[str, int], figure: Html, border: float) -> Child:
    # The queen of spades alone stands on a dark ground, which shows even in a narrow strip.
    ground = tag("rect", fill="#241638" if card == QUEEN_OF_SPADES else "#f1e2b8", **panel)
    return [ground, figure, tag("rect", fill="none", stroke=GOLD, stroke_width=border, **panel)]


def _large(card: Card) -> Child:
    """A large index, all within the strip that shows in a hand; and a picture below it."""
    rank = tag("use", href=f"#rank-{str(card)[0]}", transform="translate(11 9) scale(1.6)")
    index = [rank, _pip(card.suit, 24, 67, 29)]
    if JACK <= card.rank < ACE:
        figure = _figure(card, "translate(14 56.8) scale(1.1)")
        return [index, _court(card, LARGE_PANEL, figure, 1.4)]
    big = tag("use", href=f"#suit-{card.suit.value}", transform="translate(68 108) scale(2.3)")
    return [index, big]


def _back() -> Child:
    """Its colour is the `currentColor` of wherever it is shown."""
    lattice = "".join(
        f"M{x} {y - 6}l6 6l-6 6l-6 -6Z" for x in range(20, 81, 12) for y in range(22, 119, 12)
    )
    return [
        tag("rect", x=5, y=5, width=90, height=130, rx=5),
        fill("rgb(255 255 255 / .1)", lattice),
        tag("rect", x=10, y=10, width=80, height=120, rx=3, fill="none", stroke=GOLD),
        tag("circle", cx=50, cy=70, r=19, stroke=GOLD, stroke_width=1.5),
        _pip(HEARTS, 50, 70, 20, GOLD),
    ]
