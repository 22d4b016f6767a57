"""Ranks and suits as paths, so that they look the same everywhere and never become emoji."""

from hearts.engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES


def oval(x: float, y: float, across: float, down: float) -> str:
    """Path data for an ellipse centred on (x, y), with the radii `across` and `down`."""
    arc = f"a{across} {down} 0 1 0"
    return f"M{x - across:g} {y:g}{arc} {2 * across} 0{arc} {-2 * across} 0Z"


# Strokes in a box 16 wide and 24 tall.
RANKS = {
    "2": "M1.5 6C1.7 2.4 4.4 0 8 0s6.5 2.3 6.5 6.2C14.5 12 4 16.5 1.3 24H15",
    "3": "M2 0H14L7 9.5C12 9 15 12 15 16.5S12 24 7.8 24C4.7 24 2.3 22.7 1 20.2",
    "4": "M12 24V0L.5 17H16",
    "5": "M14 0H3.5L2.3 10.5C4 9.3 6 8.7 8 8.7c4.3 0 7 3.1 7 7.5S12 24 7.6 24"
    "C4.7 24 2.4 22.8 1.2 20.6",
    "6": "M12.5 .2C5.5 -.5 1 6 1 16.5" + oval(8, 16.5, 7, 7.5),
    "7": "M1 0H15C10 8 7 15 6 24",
    "8": oval(8, 5.4, 5.8, 5.4) + oval(8, 17.4, 7, 6.6),
    "9": "M3.5 23.8C10.5 24.5 15 18 15 7.5" + oval(8, 7.5, 7, 7.5),
    "T": "M-1.5 2L1 0V24M7.5 6a5 6 0 0 1 10 0V18a5 6 0 0 1 -10 0Z",
    "J": "M6.5 0H13.5V17c0 4.5-2.2 7-6 7S1.9 22 1.5 18.5",
    "Q": oval(8, 11.6, 7.8, 11.6) + "M9 16.5L16.5 25",
    "K": "M1.5 0V24M14.5 0L2 14M6.8 9.5L15.5 24",
    "A": "M0 24L8 0L16 24M2.8 17H13.2",
}
# The same for other languages' jacks, queens and kings, and the Russian ace.
_B = "M2 11H8.5a5.5 5.5 0 0 0 0 -11H2V24H8.8a6.5 6.5 0 0 0 0 -13"
RANKS |= {
    "B": _B,
    "D": "M1.5 0V24H5C12 24 15.5 19.5 15.5 12S12 0 5 0Z",
    "R": "M2 24V0H8.5a6.3 6.3 0 0 1 0 12.6H2M8.3 12.6L15 24",
    "V": "M0 0L8 24L16 0",
    "\N{CYRILLIC CAPITAL LETTER VE}": _B,
    "\N{CYRILLIC CAPITAL LETTER DE}": "M-.5 25V20H16.5V25M2 20C4.2 15 4.8 8 5 0H13.6V20",
    "\N{CYRILLIC CAPITAL LETTER KA}": RANKS["K"],
    "\N{CYRILLIC CAPITAL LETTER TE}": "M0 0H16M8 0V24",
}

# Fills in a box from -10 to 10 each way.
SUITS = {
    CLUBS: oval(0, -5.2, 4.8, 4.8)
    + oval(-5.2, 2, 4.8, 4.8)
    + oval(5.2, 2, 4.8, 4.8)
    + "M0 -4L-2.5 0L-.9 3C-1 6.5 -2 8.5 -3.8 10H3.8C2 8.5 1 6.5 .9 3L2.5 0Z",
    DIAMONDS: "M0 -10.5Q3.6 -4.6 8.4 0Q3.6 4.6 0 10.5Q-3.6 4.6 -8.4 0Q-3.6 -4.6 0 -10.5Z",
    HEARTS: "M0 9.8 C-2.5 5.5 -10 1.2 -10 -4.2 C-10 -7.4 -7.7 -9.4 -5.1 -9.4 "
    "C-2.7 -9.4 -.7 -8 0 -5.5 C.7 -8 2.7 -9.4 5.1 -9.4 "
    "C7.7 -9.4 10 -7.4 10 -4.2 C10 1.2 2.5 5.5 0 9.8 Z",
    SPADES: "M0 -10.5C2.5 -6 9.4 -2.6 9.4 2.3C9.4 5 7.4 6.7 5.1 6.7"
    "C3.3 6.7 1.8 5.8 1 4.4C1.2 7 2.1 8.7 3.8 10H-3.8"
    "C-2.1 8.7 -1.2 7 -1 4.4C-1.8 5.8 -3.3 6.7 -5.1 6.7"
    "C-7.4 6.7 -9.4 5 -9.4 2.3C-9.4 -2.6 -2.5 -6 0 -10.5Z",
}
