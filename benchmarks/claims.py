"""Checks what the coach's reasons claim against the real deal. It shares no code with them.

A reason is read as the English that the player sees. Each claim is a phrase, and a test of
whether it holds with one card as the better and another as the worse. A sound reason has at least
one claim, all of its claims hold, and they do not all hold with the two cards swapped.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import product

from benchmarks.certain_losses import losing_cards
from hearts.ai.expert.forecast import Forecast
from hearts.engine.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SPADES, Card
from hearts.engine.legality import legal_plays
from hearts.engine.round import Round
from hearts.engine.tricks import Play, trick_points, winning_play

QUEEN, JACK = QUEEN_OF_SPADES, JACK_OF_DIAMONDS
NAMES = ("Zoe", "Mia", "Leo", "Noa")
SUITS = ("club", "diamond", "heart", "spade")


class Facts:
    """One turn of a real deal, with `a` as the better card and `b` as the worse."""

    def __init__(
        self, position: Round, a: Card, b: Card, text: str, forecasts: Mapping[Card, Forecast]
    ) -> None:
        self.a, self.b, self.text, self.forecasts = a, b, text, forecasts
        self.position, self.seat = position, position.turn
        self.view = position.view(self.seat)
        self.trick = [card for _, card in self.view.trick]
        self.others = [
            card for seat in range(4) if seat != self.seat for card in position.hands[seat]
        ]
        self.later = [(self.seat + step) % 4 for step in range(1, 4 - len(self.trick))]
        self.numbers = [*map(int, re.findall(r"(?<![−\w])\d+(?![\d%♣♦♥♠])", text))]
        self.named = [NAMES.index(name) for name in re.findall("|".join(NAMES), text)]

    def out(self, card: Card) -> list[Card]:
        """The other hands' cards of this card's suit."""
        return [other for other in self.others if other.suit is card.suit]

    def held(self, card: Card) -> int:
        """How many of this card's suit the seat holds."""
        return sum(other.suit is card.suit for other in self.view.hand)

    def higher(self, card: Card) -> int:
        """How many cards in other hands beat this one."""
        return sum(other > card for other in self.out(card))

    def beaten(self, card: Card) -> float:
        """The same, as a share."""
        return self.higher(card) / max(len(self.out(card)), 1)

    def takers(self, card: Card) -> set[int]:
        """Who takes the trick after this card, over all that the later seats could really play."""
        replies = (
            [
                Play(seat, each)
                for each in self.position.hands[seat]
                if each.suit is (self.trick or [card])[0].suit
            ]
            or [Play(seat, self.position.hands[seat][0])]
            for seat in self.later
        )
        start = (*self.view.trick, Play(self.seat, card))
        return {winning_play((*start, *rest)).seat for rest in product(*replies)}

    def wins(self, card: Card) -> bool:
        """Whether the card takes the trick, whatever follows."""
        return self.takers(card) == {self.seat}

    def loses(self, card: Card) -> bool:
        """Whether the card loses the trick, whatever follows."""
        return self.seat not in self.takers(card)

    def could_win(self, card: Card) -> bool:
        """Whether the card is winning so far, and for a lead, need not be beaten."""
        if not self.trick:
            return self.beaten(card) < 1
        return card.beats(winning_play(self.view.trick).card)

    def may_hold(self, seat: int, card: Card) -> bool:
        """Whether a later seat could hold the card, as far as this one knows."""
        return seat in self.later and card in self.others and card.suit not in self.view.voids[seat]

    def has_every_point(self, seat: int) -> bool:
        """Whether the seat has some points, and no other has any."""
        return 0 < self.position.points[seat] == sum(self.position.points)

    def odds(self, field: str, *cards: Card) -> bool:
        """Whether the odds in the text are those cards' forecasts, in that order."""
        said = [*map(int, re.findall(r"(\d+)%", self.text))]
        forecast = [100 * getattr(self.forecasts[card], field) for card in cards]
        return len(said) == len(cards) and all(
            abs(a - b) <= 5 for a, b in zip(said, forecast, strict=True)
        )

    def more(self, field: str) -> bool:
        """Whether the worse card's forecast is the higher."""
        return bool(getattr(self.forecasts[self.b], field) > getattr(self.forecasts[self.a], field))

    def less(self, field: str) -> bool:
        """Whether the worse card's forecast is the lower."""
        return bool(getattr(self.forecasts[self.b], field) < getattr(self.forecasts[self.a], field))


def _is_clean(f: Facts) -> bool:
    return not trick_points(f.view.trick) + f.a.points


def _takes_jack(f: Facts, card: Card) -> bool:
    return JACK in (*f.trick, card) and f.wins(card)


def _void_thrower(f: Facts) -> bool:
    is_void = f.b.suit in f.view.voids[f.named[0]] and f.named[0] in f.later and f.could_win(f.b)
    has_void = [seat for seat in f.later if f.a.suit in f.view.voids[seat]]
    return is_void and (f.named[0] not in has_void or f.loses(f.a))


# In these phrases A is the better card, B the worse, and S and T are their suits.
CLAIMS: dict[str, Callable[[Facts], object]] = {
    "The queen is in this trick": lambda f: QUEEN in f.trick,
    "B would (take|win)|you would have to lead again|B is sure to win": lambda f: f.wins(f.b),
    "B could (take (her|this)|win)|(queen|her) on the B": lambda f: f.could_win(f.b),
    r"(?<!her, and )the A cannot\.": lambda f: f.loses(f.a),
    r"(?<!her\. )The A cannot\.|A, which cannot win": lambda f: f.loses(f.a),
    r"her(\. The|, and the) A cannot\.": lambda f: f.loses(f.a) or QUEEN.beats(f.a),
    "A cannot win this trick, so": lambda f: f.loses(f.a) and f.loses(f.b),
    r"with \d+ points? in it": lambda f: f.numbers == [trick_points(f.view.trick)],
    "Play the queen now": lambda f: f.a == QUEEN and f.loses(QUEEN),
    "she would win this trick": lambda f: f.b == QUEEN and f.wins(QUEEN),
    "she could win this trick": lambda f: f.b == QUEEN and f.could_win(QUEEN),
    "whoever has the queen can give her": lambda f: f.b.beats(QUEEN) and QUEEN in f.others,
    "after you, and the chance that": lambda f: (
        f.b.beats(QUEEN) and all(f.may_hold(seat, QUEEN) for seat in f.named)
    ),
    "has the queen and plays after you": lambda f: (
        f.b.beats(QUEEN) and f.named[0] in f.later and QUEEN in f.position.hands[f.named[0]]
    ),
    "it would go to another player": lambda f: f.b == JACK and f.loses(JACK),
    "low spade like the A|A is below the queen|A to force out the queen: it is below": lambda f: (
        QUEEN.beats(f.a) and QUEEN in f.others
    ),
    "has no Ts and (could|may)(?! discard points)": _void_thrower,
    "discard (the queen|her) on the B|queen to discard": lambda f: QUEEN in f.others and f.later,
    "has no Ss and may discard points": lambda f: (
        f.named[0] in f.later
        and f.a.suit in f.view.voids[f.named[0]]
        and any(card.points and f.may_hold(f.named[0], card) for card in f.others)
    ),
    "discard points on the A than on the B": lambda f: any(
        card.points and card.suit is not f.b.suit for card in f.others
    ),
    "discard a heart": lambda f: any(card.suit is HEARTS for card in f.others),
    "A could take the queen later": lambda f: f.a.beats(QUEEN) and QUEEN in f.others,
    "while that cannot happen": lambda f: (
        f.loses(f.a) or not any(QUEEN in f.position.hands[s] for s in f.later)
    ),
    "keep the B: when spades are led": lambda f: QUEEN.beats(f.b) and max(f.view.hand) >= QUEEN,
    "keep the B: until the queen is played": lambda f: QUEEN.beats(f.b) and QUEEN in f.others,
    "You have the queen yourself": lambda f: QUEEN in f.view.hand and f.a.suit is SPADES,
    "A to force out the queen: none": lambda f: (
        f.a.suit is SPADES and QUEEN in f.others and max(f.view.hand) < QUEEN
    ),
    "A is your last S": lambda f: f.held(f.a) == 1,
    r"you have only \d+": lambda f: f.numbers == [f.held(f.a)] and f.held(f.a) < f.held(f.b),
    "you have one left": lambda f: f.held(f.a) == 2,
    "you can discard the queen": lambda f: QUEEN in f.view.hand,
    r"A is likelier than the B to be beaten, so": lambda f: f.higher(f.a) > f.higher(f.b),
    "keep the B (for later|to lose)": lambda f: f.a.beats(f.b) and f.higher(f.b),
    "Even the B would win": lambda f: f.wins(f.a) and f.wins(f.b),
    "You play last and the trick has no points": lambda f: not f.later and _is_clean(f),
    "The first trick almost never": lambda f: (
        len(f.view.plays) < 4 and not f.view.rules.first_trick_points
    ),
    r"The others have \d+ Ss": lambda f: f.numbers == [len(f.out(f.a))],
    "and fewer Ts": lambda f: len(f.out(f.a)) > len(f.out(f.b)),
    "Nobody else has Ts": lambda f: not f.out(f.b),
    "nobody has a higher S": lambda f: not f.higher(f.a) and f.higher(f.b),
    "Nobody has a higher T than the B": lambda f: not f.higher(f.b) and f.higher(f.a),
    "A is likelier than the B to win a trick later": lambda f: (
        f.beaten(f.a) < f.beaten(f.b)
        and f.numbers == [len(f.out(f.a)) - f.higher(f.a), len(f.out(f.a))]
    ),
    "A is likelier than the B to be beaten:": lambda f: (
        f.beaten(f.a) > f.beaten(f.b) and f.numbers == [f.higher(f.a), len(f.out(f.a))]
    ),
    "Discard the A: it gives a point away": lambda f: (
        f.a.suit is HEARTS and f.loses(f.a) and f.out(f.a)
    ),
    "Let someone else lead": lambda f: f.loses(f.a) and f.beaten(f.a) == 1,
    "keep the B: it is lower than any": lambda f: f.beaten(f.b) == 1,
    "Leading a heart puts points": lambda f: f.b.suit is HEARTS and not f.a.points and not f.trick,
    # House rules.
    "A is sure to win the jack|Your A is sure to win this trick, and is": lambda f: (
        f.view.rules.jack
        and _takes_jack(f, f.a)
        and ((f.b != JACK and JACK not in f.trick) or f.higher(f.b) or f.loses(f.b))
    ),
    "jack of diamonds is in this trick": lambda f: (
        JACK in f.trick and f.could_win(f.a) and f.loses(f.b)
    ),
    "it is not sure to win this trick": lambda f: f.b == JACK and (f.higher(JACK) or f.loses(JACK)),
    "A later player may have the jack": lambda f: (
        f.a.beats(JACK) and (JACK.beats(f.b) or f.loses(f.b)) and JACK in f.others
    ),
    "Keep the B: it is likelier than the A to win a later": lambda f: JACK in f.others,
    "keep the B to win the jack": lambda f: f.b.beats(JACK) and JACK in f.others,
    "keep the B: when higher diamonds": lambda f: (
        JACK.beats(f.b) and JACK in f.view.hand and f.higher(JACK)
    ),
    "you have none yet": lambda f: f.view.rules.no_tricks and not f.view.takings.tricks[f.seat],
    # Plans.
    "After the B, you lose it for certain": lambda f: f.b in losing_cards(f.view),
    "Go for the moon": lambda f: (
        sum(f.position.points) == f.position.points[f.seat] and f.less("own_moon")
    ),
    "B would give a point to": lambda f: f.b.points and f.loses(f.b),
    "you need the points in this trick": lambda f: (
        trick_points(f.view.trick) and f.loses(f.b) and f.could_win(f.a)
    ),
    "A is sure to win this trick": lambda f: f.wins(f.a),
    "play the weak A": lambda f: f.higher(f.a) and not f.higher(f.b) and _is_clean(f),
    "Chance that it works": lambda f: f.odds("own_moon", f.a, f.b),
    "The chance that it works is": lambda f: f.odds("own_moon", f.a),
    "has every point so far": lambda f: f.has_every_point(f.named[0]) and f.more("their_moon"),
    "Take this trick with the A": lambda f: f.wins(f.a) and not _is_clean(f),
    "A gives points to": lambda f: f.takers(f.a) == {f.named[-1]} and not _is_clean(f),
    "makes sure that someone else gets one": lambda f: (
        f.named[0] not in f.takers(f.a) and not _is_clean(f)
    ),
    "B would only help their moon": lambda f: f.b.points and f.takers(f.b) == {f.named[0]},
    "A could take this trick’s points": lambda f: (
        trick_points(f.view.trick) and f.could_win(f.a) and f.loses(f.b)
    ),
    "Keep the B: it is likelier than the A to win": lambda f: f.beaten(f.b) < f.beaten(f.a),
    "Chance of a moon": lambda f: f.odds("their_moon", f.b, f.a),
    "Let .* shoot the moon": lambda f: f.has_every_point(f.named[0]) and f.less("their_moon"),
    "moon would end the game with you behind": lambda f: f.more("own_moon"),
    "[Yy]ou win the game(:| a little)": lambda f: (
        f.less("win") and ("a little" in f.text or f.odds("win", f.a, f.b))
    ),
    # Odds alone.
    "It is close": lambda f: 0 < f.forecasts[f.b].cost_over(f.forecasts[f.a]) < 1,
    "Chance that the queen costs|take the queen a little": lambda f: (
        f.more("queen") and ("a little" in f.text or f.odds("queen", f.b, f.a))
    ),
    "On average you take": lambda f: f.more("hearts"),
    "(?i)someone else shoots": lambda f: (
        f.more("their_moon") and ("a little" in f.text or f.odds("their_moon", f.b, f.a))
    ),
    "Chance that you shoot|You shoot the moon": lambda f: (
        f.less("own_moon") and ("a little" in f.text or f.odds("own_moon", f.a, f.b))
    ),
    "[Yy]ou win the jack": lambda f: (
        f.less("jack") and ("a little" in f.text or f.odds("jack", f.a, f.b))
    ),
    "[Yy]ou take no trick": lambda f: (
        f.less("no_tricks") and ("a little" in f.text or f.odds("no_tricks", f.a, f.b))
    ),
}


def sign(card: Card) -> str:
    """The card as the coach writes it."""
    return str(card)[0].replace("T", "10") + "♣♦♥♠"[card.suit]


def claims_in(text: str, best: Card, other: Card) -> Iterator[str]:
    """The phrases of CLAIMS that are in a reason."""
    words = {"A": sign(best), "B": sign(other), "S": SUITS[best.suit], "T": SUITS[other.suit]}
    for phrase in CLAIMS:
        if re.search(
            re.sub(r"\b[ABST](?=s?\b)(?! later player)", lambda found: words[found[0]], phrase),
            text,
        ):
            yield phrase


def fault_in(
    text: str, position: Round, best: Card, other: Card, forecasts: Mapping[Card, Forecast]
) -> str | None:
    """What is wrong with a reason for `best` over `other`, if anything is."""
    assert {best, other} <= {*legal_plays(position.view(position.turn))}
    phrases = [*claims_in(text, best, other)]
    facts, swapped = (
        Facts(position, *pair, text, forecasts) for pair in ((best, other), (other, best))
    )
    if not phrases:
        return "no claim that can be checked"
    if false := [phrase for phrase in phrases if not CLAIMS[phrase](facts)]:
        return f"false: {false[0]}"
    return (
        "as true of the other card" if all(CLAIMS[phrase](swapped) for phrase in phrases) else None
    )
