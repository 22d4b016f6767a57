"""The 52 faces and the back, as SVG symbols 100 wide and 140 tall."""

from collections.abc import Iterator

from hearts.engine.cards import ACE, DECK, HEARTS, JACK, QUEEN_OF_SPADES, SPADES, Card, Suit
from hearts.text.names import COURT_LETTERS
from web.art import courts, glyphs
from web.art.courts import GOLD, IVORY, fill, line
from web.markup import Child, Html, join, tag

PANEL = {"x": 28, "y": 5, "width": 44, "height": 130, "rx": 5}
TURNED = "rotate(180 50 70)"
LEFT, MIDDLE, RIGHT = 39.5, 50, 60.5


def _pairs(*heights: float) -> list[tuple[float, float]]:
    return [(x, y) for y in heights for x in (LEFT, RIGHT)]


def _singles(*heights: float) -> list[tuple[float, float]]:
    return [(MIDDLE, y) for y in heights]


PIPS = {
    2: _singles(28, 112),
    3: _singles(28, 70, 112),
    4: _pairs(24, 116),
    5: _pairs(24, 116) + _singles(70),
    6: _pairs(24, 70, 116),
    7: _pairs(24, 70, 116) + _singles(47),
    8: _pairs(24, 70, 116) + _singles(47, 93),
    9: _pairs(19, 53, 87, 121) + _singles(70),
    10: _pairs(19, 53, 87, 121) + _singles(36, 104),
}


def card_symbols() -> Iterator[Html]:
    """The SVG for every card's two faces and its corner, the back, and the shapes they share."""
    for suit, path in glyphs.SUITS.items():
        yield tag("path", id=f"suit-{suit.value}", d=path)
    for letter, path in glyphs.RANKS.items():
        yield tag(
            "path",
            id=f"letter-{letter}" if letter.isalpha() and letter != "T" else f"rank-{letter}",
            d=path,
            fill="none",
            stroke="currentColor",
            stroke_width=4,
            stroke_linecap="round",
            stroke_linejoin="round",
        )
    # The page points each of these at the language's own letter.
    for letter in COURT_LETTERS:
        yield tag("use", id=f"rank-{letter}", href=f"#letter-{letter}")
    for rank, draw in courts.HALVES.items():
        yield tag("g", draw(), id=f"court-{rank}")
    for card in DECK:
        yield _symbol(f"face-{card}", _both_ways(_index(card)), _middle(card))
        yield tag(
            "symbol", _index(card), id=f"corner-{card}", viewBox="-3 1 34 58", fill="currentColor"
        )
        yield _symbol(f"large-{card}", _large(card))
    yield _symbol("back", _back())


def _symbol(name: str, *parts: Child) -> Html:
    return tag("symbol", parts, id=name, viewBox="0 0 100 140", fill="currentColor")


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
    if card.rank < JACK:
        size = 23 if card.rank <= 3 else 17 if card.rank <= 8 else 15
        # The frame keeps the corner's pip from being counted with the others.
        frame = tag("rect", fill="#faf3df", stroke="#e6cf94", stroke_width=0.8, **PANEL)
        return [frame, [_pip(card.suit, x, y, size) for x, y in PIPS[card.rank]]]
    return _court(card)


def _court(card: Card) -> Child:
    # The queen of spades alone stands on a dark ground, which shows even in a narrow strip.
    is_queen = card == QUEEN_OF_SPADES
    figure = tag("use", href=f"#court-{card.rank}", color="#8253c4" if is_queen else None)
    return [
        tag("rect", fill="#241638" if is_queen else "#f1e2b8", **PANEL),
        _both_ways(figure),
        tag("rect", fill="none", stroke=GOLD, stroke_width=2 if is_queen else 0.9, **PANEL),
        line(GOLD, "M28 70H72", 1.6),
        tag("circle", cx=50, cy=70, r=7.5, fill=IVORY, stroke=GOLD, stroke_width=1.4),
        _pip(card.suit, 50, 70, 9.5),
    ]


def _large(card: Card) -> Child:
    """A large index, all within the strip that shows in a hand; and a picture below it."""
    rank = tag("use", href=f"#rank-{str(card)[0]}", transform="translate(11 9) scale(1.6)")
    index = [rank, _pip(card.suit, 24, 67, 29)]
    if not JACK <= card.rank < ACE:
        big = tag("use", href=f"#suit-{card.suit.value}", transform="translate(68 108) scale(2.3)")
        return [index, big]
    is_queen, panel = (
        card == QUEEN_OF_SPADES,
        {"x": 44, "y": 62, "width": 50, "height": 72, "rx": 5},
    )
    figure = tag(
        "use",
        href=f"#court-{card.rank}",
        color="#8253c4" if is_queen else None,
        transform="translate(14 56.8) scale(1.1)",
    )
    ground = tag("rect", fill="#241638" if is_queen else "#f1e2b8", **panel)
    return [index, ground, figure, tag("rect", fill="none", stroke=GOLD, stroke_width=1.4, **panel)]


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
