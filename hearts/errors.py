"""What the engine raises. Text that cannot be read and moves that break a rule differ."""


class HeartsError(ValueError):
    """The base of every error that bad input causes."""


class ParseError(HeartsError):
    """Text or data that cannot be read."""


class LaterVersionError(ParseError):
    """Stored data that a later version of the game wrote."""


class IllegalMoveError(HeartsError):
    """A pass or play that the rules forbid."""


def excerpt(value: object) -> str:
    """Enough of a bad value to find it by, however large it is."""
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."
