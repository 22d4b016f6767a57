"""The rules that a game is played by: what scores, what a moon does, the pass and the end."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES, Card
from hearts.engine.shape import BY_SIZE, PARTNERS, BySeat, Direction, Shape
from hearts.engine.tricks import Takings
from hearts.errors import ParseError, excerpt

# The thirteen hearts and the queen of spades. To take them all is to shoot the moon.
ALL_POINTS = 26
JACK_BONUS, NO_TRICKS_BONUS = 10, 5
END_TOTALS, ROUND_COUNTS, PLAYER_COUNTS = range(25, 251), range(1, 21), range(3, 7)
MAX_TEXT_LENGTH = 500


class Moon(StrEnum):
    """What a moon does. Each value is its word, and the standard one has none."""

    ADDS = ""  # to each other seat
    SUBTRACTS = "moon-subtracts"  # from the shooter
    SAFE = "moon-safe"  # adds, unless that would end the game without the shooter winning


class Passing(StrEnum):
    """Where the passes go. Each value is its word, and the standard one has none."""

    CYCLE = ""  # left, right, across, and a round with none
    LEFT = "pass-left"
    NO_HOLD = "no-hold"  # left, right, across, and again
    NEVER = "no-pass"


def add_scores(totals: BySeat, scores: BySeat) -> BySeat:
    return tuple(total + score for total, score in zip(totals, scores, strict=True))


@dataclass(frozen=True)
class Rules:
    """One way to play Hearts. The defaults are the standard game.

    A switch's word is its field's name with hyphens. `str(rules)` gives the words in this order.
    """

    jack: bool = False  # the jack of diamonds takes JACK_BONUS off
    no_tricks: bool = False  # so does taking no trick, NO_TRICKS_BONUS, unless a moon is shot
    queen_breaks: bool = False  # the queen of spades breaks hearts
    lead_hearts: bool = False  # hearts may be led at any time
    spare_queen: bool = False  # with only the queen and hearts, a heart may be led
    first_trick_points: bool = False  # penalty cards may be thrown on the first trick
    moon: Moon = Moon.ADDS
    passing: Passing = Passing.CYCLE
    end_total: int = 100  # the game ends after a round in which a total reaches this…
    rounds: int = 0  # …unless this is set, and it ends after so many rounds
    play_off: bool = False  # it does not end while seats are tied for lowest
    players: int = 4
    partners: bool = False  # seats across from each other have one score

    def __post_init__(self) -> None:
        if not (isinstance(self.moon, Moon) and isinstance(self.passing, Passing)):
            raise TypeError("make rules from their words, with Rules.parse")
        for word in self.words:
            _meaning(word)
        if self.rounds and self.end_total != Rules.end_total:
            raise _conflict(_word("end_total", self.end_total), _word("rounds", self.rounds))
        if self.partners and self.players != PARTNERS.size:
            raise _conflict(_word("players", self.players), "partners")
        if self.partners and self.no_tricks:
            raise _conflict("no-tricks", "partners")

    @staticmethod
    def parse(text: str) -> "Rules":
        """The rules in a text such as `jack,to-50`. Order, letter case and spaces do not matter."""
        if len(text) > MAX_TEXT_LENGTH:
            raise ParseError(f"the rules are longer than {MAX_TEXT_LENGTH} characters")
        values: dict[str, Any] = {}
        words: dict[str, str] = {}
        for word in re.findall(r"[^,\s\ufeff]+", re.sub(r"\s*-\s*", "-", text.lower())):
            name, value = _meaning(word)
            topic = "end_total" if name == "rounds" else name
            if topic in words and values.get(name) != value:
                raise _conflict(words[topic], word)
            words[topic], values[name] = word, value
        return Rules(**values)

    @property
    def words(self) -> tuple[str, ...]:
        """A word for each way in which these differ from the standard rules."""
        changed = (each for each in fields(self) if getattr(self, each.name) != each.default)
        return tuple(_word(each.name, getattr(self, each.name)) for each in changed)

    def __str__(self) -> str:
        return ",".join(self.words)

    @property
    def shape(self) -> Shape:
        """The table that these rules are played at."""
        return PARTNERS if self.partners else BY_SIZE[self.players]

    @property
    def table(self) -> "Rules":
        """The standard rules at the same table."""
        return Rules(players=self.players, partners=self.partners)

    @property
    def can_subtract(self) -> bool:
        """Whether a round can lower a total."""
        return self.jack or self.no_tricks or self.moon is not Moon.ADDS

    def direction(self, number: int) -> Direction:
        """Where the pass goes in round `number`, counted from 1."""
        cycle = {
            Passing.CYCLE: self.shape.passes,
            Passing.NO_HOLD: tuple(each for each in self.shape.passes if each != Direction.NONE),
            Passing.LEFT: (Direction.LEFT,),
            Passing.NEVER: (Direction.NONE,),
        }[self.passing]
        return cycle[(number - 1) % len(cycle)]

    def breaks_hearts(self, card: Card) -> bool:
        """Whether hearts are broken once this card is played."""
        return card.suit is HEARTS or (self.queen_breaks and card == QUEEN_OF_SPADES)

    def shooters(self, takings: Takings) -> Sequence[int]:
        """The seat or the pair that took every point, if one did."""
        points = self.shape.pooled(takings.points)
        return self.shape.side_of(points.index(ALL_POINTS)) if ALL_POINTS in points else ()

    def without_moon(self, takings: Takings) -> BySeat:
        """Each seat's points less the bonuses that it has earned, with no moon scored."""
        points = self.shape.pooled(takings.points)
        scores = self._with_jack(points, takings)
        is_over = sum(takings.tricks) == self.shape.hand_size
        if not (self.no_tricks and is_over) or ALL_POINTS in points:
            return scores
        return add_scores(
            scores, tuple(0 if count else -NO_TRICKS_BONUS for count in takings.tricks)
        )

    def scores(self, takings: Takings, totals: BySeat, number: int) -> BySeat:
        """What round `number` adds to these totals."""
        points = self.shape.pooled(takings.points)
        if ALL_POINTS not in points:
            return self.without_moon(takings)
        added = self._with_jack(tuple(ALL_POINTS - taken for taken in points), takings)
        winners = self.winners(add_scores(totals, added), number)
        would_lose = bool(winners) and points.index(ALL_POINTS) not in winners
        if self.moon is Moon.SUBTRACTS or (self.moon is Moon.SAFE and would_lose):
            return tuple(score - ALL_POINTS for score in added)
        return added

    def reaches_end(self, totals: BySeat, number: int) -> bool:
        """Whether these totals after round `number` end the game, but for a play-off."""
        return number >= self.rounds if self.rounds else max(totals) >= self.end_total

    def winners(self, totals: BySeat, number: int) -> tuple[int, ...]:
        """The seats that win with these totals after round `number`: none if the game goes on."""
        if not self.reaches_end(totals, number):
            return ()
        lowest = tuple(seat for seat, total in enumerate(totals) if total == min(totals))
        return () if self.play_off and len(lowest) > self.shape.side_size else lowest

    def winners_after(self, takings: Takings, totals: BySeat, number: int) -> tuple[int, ...]:
        """The seats that win if round `number` ends with these takings."""
        return self.winners(add_scores(totals, self.scores(takings, totals, number)), number)

    def _with_jack(self, scores: BySeat, takings: Takings) -> BySeat:
        if not self.jack or takings.jack is None:
            return scores
        side = self.shape.side_of(takings.jack)
        return tuple(
            score - JACK_BONUS if seat in side else score for seat, score in enumerate(scores)
        )


class RuleError(ParseError):
    """Rule words that cannot be used. `words` are the ones at fault."""

    def __init__(self, text: str, *words: str) -> None:
        super().__init__(text)
        self.words = words


def moon_takings(shooter: int, jack: int | None, shape: Shape) -> Takings:
    """The end of a round in which `shooter` took every point, and `jack` the jack of diamonds."""
    points = tuple(ALL_POINTS if seat == shooter else 0 for seat in shape.seats)
    tricks = tuple(shape.hand_size if seat == shooter else 0 for seat in shape.seats)
    return Takings(points, tricks, jack)


_COUNTED = {
    "to": ("end_total", END_TOTALS),
    "rounds": ("rounds", ROUND_COUNTS),
    "players": ("players", PLAYER_COUNTS),
}


def _word(name: str, value: object) -> str:
    stems = {field: stem for stem, (field, _span) in _COUNTED.items()}
    if name in stems:
        return f"{stems[name]}-{value}"
    return name.replace("_", "-") if value is True else str(value)


# The field and the value behind each word that has no number.
_MEANINGS: dict[str, tuple[str, object]] = {
    **{_word(each.name, True): (each.name, True) for each in fields(Rules) if each.type is bool},
    **{moon.value: ("moon", moon) for moon in Moon if moon},
    **{passing.value: ("passing", passing) for passing in Passing if passing},
}


def _conflict(first: str, second: str) -> RuleError:
    return RuleError(f"the rules {first!r} and {second!r} conflict", first, second)


def _meaning(word: str) -> tuple[str, object]:
    stem, _, digits = word.partition("-")
    if stem in _COUNTED:
        name, span = _COUNTED[stem]
        if digits.isdecimal() and int(digits) in span:
            return name, int(digits)
        advice = f"{stem}-N takes N from {span[0]} to {span[-1]}"
    elif word in _MEANINGS:
        return _MEANINGS[word]
    else:
        advice = f"use {', '.join(_MEANINGS)}, to-N, rounds-N or players-N"
    raise RuleError(f"{excerpt(word)} is not a rule: {advice}", word)


STANDARD = Rules()
QUICK = Rules(rounds=4)
OMNIBUS = Rules(jack=True)
TABLES = (*(Rules(players=count) for count in PLAYER_COUNTS), Rules(partners=True))
