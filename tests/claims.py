"""Checks the coach's sentences against the real deal. It shares no code with the coach.

Each claim is a phrase, and a test of the cards. It never looks at a forecast. A sentence that only
judges what is likely, such as "on average it does better", is listed apart.
"""

import re
from itertools import product

from hearts.engine.cards import DECK, HEARTS, SPADES
from hearts.engine.cards import JACK_OF_DIAMONDS as JACK
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.engine.legality import legal_plays
from hearts.engine.tricks import Play, trick_points, winning_play

NAMES = ("Zoe", "Mia", "Leo", "Noa", "Ida", "Max")


def sign(card):
    return str(card)[0].replace("T", "10") + "♣♦♥♠"[card.suit]


CARDS = {sign(card): card for card in DECK}


class Facts:
    """One sentence at one turn. `a` is the card that it favours, and `b` the other."""

    def __init__(self, position, line):
        self.position, self.seat, blanks = position, position.turn, dict(line.blanks)
        self.view = view = position.view(self.seat)
        self.a, self.b, self.card = (
            CARDS.get(str(blanks.get(k))) for k in ("best", "other", "card")
        )
        self.numbers = [*map(int, re.findall(r"(?<![−\w])\d+(?![\d♣♦♥♠])", str(line)))]
        self.named = [NAMES.index(name) for name in re.findall("|".join(NAMES), str(line))]
        self.trick, self.points = [card for _, card in view.trick], trick_points(view.trick)
        size, hands = len(position.hands), position.hands
        self.others = [card for seat in range(size) if seat != self.seat for card in hands[seat]]
        self.later = [(self.seat + step) % size for step in range(1, size - len(self.trick))]
        self.behind = [card for seat in self.later for card in hands[seat]]
        self.scorers = {seat % view.shape.sides for seat in range(size) if position.points[seat]}

    def out(self, card):
        return [other for other in self.others if other.suit is card.suit]

    def held(self, card):
        return [other for other in self.view.hand if other.suit is card.suit]

    def higher(self, card):
        return sum(other > card for other in self.out(card))

    def lower(self, card):
        return len(self.out(card)) - self.higher(card)

    def takers(self, card):
        """Who takes the trick after this card, over all that the later seats could really play."""
        led, hands = (self.trick or [card])[0].suit, self.position.hands
        replies = (
            [Play(seat, each) for each in hands[seat] if each.suit is led]
            or [Play(seat, hands[seat][0])]
            for seat in self.later
        )
        start = (*self.view.trick, Play(self.seat, card))
        return {winning_play((*start, *rest)).seat for rest in product(*replies)}

    def wins(self, card):
        return self.takers(card) == {self.seat}

    def loses(self, card):
        return self.seat not in self.takers(card)

    def is_ahead(self, card):
        """Whether the card is winning so far; and for a lead, need not be beaten."""
        if not self.trick:
            return self.lower(card) or not self.out(card)
        return card.beats(winning_play(self.view.trick).card)

    def gives_away(self, card):
        return self.takers(card).isdisjoint(self.view.side)

    def stops(self, card):
        sides = {seat % self.view.shape.sides for seat in self.takers(card)}
        return self.points + card.points and sides.isdisjoint(self.scorers)

    def is_leader(self, seat):
        totals = [*map(sum, zip(self.view.scores, self.view.side_points, strict=True))]
        return totals[seat] == min(totals[each] for each in self.view.rivals)


# In these phrases A is the better card, B the other, and S and T are their suits.
CLAIMS = {
    "The queen is in this trick": lambda f: QUEEN in f.trick,
    "B would (take|win)|have to lead again|B is sure to win": lambda f: f.wins(f.b),
    "B could(,| take (her|this)| win)|If the B wins|points on the B": lambda f: f.is_ahead(f.b),
    "A cannot( win this trick|\\.)|A is the highest of": lambda f: (
        f.loses(f.a) or (f.b > QUEEN and f.a < QUEEN)
    ),
    "A is the highest of": lambda f: all(map(f.is_ahead, filter(lambda c: c > f.a, f.held(f.a)))),
    "B cannot\\.": lambda f: f.loses(f.b) or JACK.beats(f.b),
    "A (is sure|is enough) to win|A wins, and|A can win it for|trick with the A": lambda f: f.wins(
        f.a
    ),
    "A (can|could) win it|A could take this trick’s": lambda f: f.is_ahead(f.a),
    "in it\\. The A": lambda f: f.numbers == [f.points],
    "keeps the queen out|cost you 13 points\\.|her own 13|Hold back the B": lambda f: f.b == QUEEN,
    "she cannot win, so|must take her": lambda f: f.a == QUEEN and f.gives_away(QUEEN),
    "13 points later|as costly as she is": lambda f: f.a == QUEEN,
    "has the queen and plays after": lambda f: (
        QUEEN in {*f.position.hands[f.named[0]]} & {*f.behind}
    ),
    "may have the queen|can give her to you": lambda f: f.b.beats(QUEEN) and QUEEN in f.others,
    "could take the queen later": lambda f: f.a.beats(QUEEN) and QUEEN in f.others,
    "while that cannot happen": lambda f: f.loses(f.a) or QUEEN not in f.behind,
    "force (out the queen:|her out)|A is below the queen": lambda f: (
        QUEEN.beats(f.a) and QUEEN in f.others
    ),
    "a spade below the queen can never": lambda f: QUEEN.beats(f.b) and QUEEN in f.others,
    "You have the queen yourself|discard the queen when|your queen": lambda f: QUEEN in f.view.hand,
    "nobody else has the queen": lambda f: QUEEN not in f.others and f.b.suit is SPADES,
    "has no T, and could": lambda f: (
        f.named[0] in f.later and not {*f.out(f.b)} & {*f.position.hands[f.named[0]]}
    ),
    "[Nn]obody else has T": lambda f: not f.out(f.b),
    "draws out|brings you nearer": lambda f: f.out(f.a),
    "is your last": lambda f: f.held(f.a) == [f.a],
    "you have no lower": lambda f: f.held(f.a)[0] == f.a,
    "lower \\S+ to play first": lambda f: (
        f.numbers == [sum(map(min(f.b, QUEEN).beats, f.held(f.b)))]
    ),
    "saves you from playing your": lambda f: f.card.beats(f.b) and f.card in f.view.hand,
    "higher A|higher than the B|lower B|B to lose a later": lambda f: f.a.beats(f.b),
    "B to lose a later": lambda f: f.higher(f.b),
    "higher B": lambda f: f.b.beats(f.a),
    "A: nobody can beat it": lambda f: not f.higher(f.a),
    "B: nobody can beat it|Nobody can beat the B": lambda f: not f.higher(f.b),
    "A: it beats": lambda f: f.numbers == [f.lower(f.a), len(f.out(f.a))],
    "B is likelier to win: it beats": lambda f: f.numbers == [f.lower(f.b), len(f.out(f.b))],
    "A will probably lose:": lambda f: f.numbers == [f.higher(f.a), len(f.out(f.a))],
    "the others have \\S+ S": lambda f: f.numbers == [len(f.out(f.a))],
    "all the others’ S beat it": lambda f: f.loses(f.a) and not f.lower(f.a),
    "B: it is sure to lose|all the others’ T": lambda f: f.higher(f.b) and not f.lower(f.b),
    "most of the others’ T beat it": lambda f: f.higher(f.b) > f.lower(f.b),
    "Someone has no T left": lambda f: len(f.out(f.b)) < len(f.later),
    "nobody else has S": lambda f: not f.out(f.a),
    "completes your moon": lambda f: (
        f.wins(f.a) and 0 < f.points + f.a.points == 26 - f.view.side_points[f.seat]
    ),
    "half of the others’ S beat": lambda f: f.higher(f.a) >= f.lower(f.a),
    "if it is beaten|A can be beaten|weak spot": lambda f: f.higher(f.a),
    "may get to discard the queen": lambda f: QUEEN in f.view.hand,
    "even the queen": lambda f: f.a.beats(QUEEN) and QUEEN in f.others,
    "have run out of T": lambda f: len(f.held(f.b)) > len(f.out(f.b)),
    "A can win this trick": lambda f: f.is_ahead(f.a),
    "likelier than the B to be beaten|B is likelier than the A to win": lambda f: (
        f.higher(f.a) > f.higher(f.b) and f.later
    ),
    "more S are out|Few T are left": lambda f: len(f.out(f.a)) > len(f.out(f.b)),
    "none of your cards is sure to lose": lambda f: all(
        f.lower(c) or not f.out(c) for c in f.view.hand if c != f.b
    ),
    "someone else gets its point": lambda f: f.a.suit is HEARTS and f.gives_away(f.a),
    "give its point": lambda f: f.a.suit is HEARTS and f.higher(f.a),
    "would break hearts": lambda f: f.b.suit is HEARTS and not f.view.hearts_broken,
    "safe to use up|Nobody after you": lambda f: (
        not f.a.beats(QUEEN)
        or not f.later
        or (not {*f.later} & {*f.view.holders(QUEEN)} or QUEEN not in f.others)
    ),
    "You play last": lambda f: not f.later,
    "trick has no points": lambda f: not f.points + f.a.points,
    "The first trick almost": lambda f: not f.view.tricks and not f.view.rules.first_trick_points,
    "Nobody after you can put a point": lambda f: (
        not any(
            c.points and c.suit is not f.a.suit and not {*f.out(f.a)} & {*f.position.hands[s]}
            for s in f.later
            if s not in f.view.side
            for c in f.position.hands[s]
        )
    ),
    "Even the B": lambda f: f.wins(f.a) and f.wins(f.b),
    "only card that you may": lambda f: len(legal_plays(f.view)) == 1,
    "(Go|going) for the moon|Give up on the moon": lambda f: (
        f.scorers <= {f.seat % f.view.shape.sides}
    ),
    "Your moon is off": lambda f: f.scorers - {f.seat % f.view.shape.sides},
    "has every point so far|still has every point": lambda f: (
        f.scorers == {(f.named or [f.seat + 1])[0] % f.view.shape.sides}
    ),
    "B would score for": lambda f: f.b.points and f.gives_away(f.b),
    "You need the points|A takes these points": lambda f: f.points + f.a.points,
    "A stops it, since|Stop it by|This trick will stop|gives a second player": lambda f: f.stops(
        f.a
    ),
    "would only help that moon": lambda f: not f.stops(f.b) and f.points + f.b.points,
    "B has no point": lambda f: not f.b.points,
    "No card is sure to stop": lambda f: f.later or not any(map(f.stops, legal_plays(f.view))),
    "can stop it later": lambda f: f.card in f.view.hand and not f.higher(f.card),
    "Your partner is winning": lambda f: winning_play(f.view.trick).seat in f.view.side,
    "Your pair takes this trick": lambda f: f.takers(f.a) <= {*f.view.side},
    "your partner plays after you": lambda f: {*f.view.side} & {*f.later},
    "best-placed rival": lambda f: f.view.rules.partners or f.is_leader(f.named[0]),
    "would get it now|trick, so add": lambda f: (
        f.view.rules.partners or winning_play(f.view.trick).seat == f.named[-1]
    ),
    "could win the jack of diamonds in": lambda f: f.is_ahead(f.a) and JACK in f.trick + f.others,
    "win the jack of diamonds later": lambda f: JACK in f.others,
    "jack of diamonds|worth −\\S+ points[.:]": lambda f: f.view.rules.jack,
    "you have none yet": lambda f: f.view.rules.no_tricks and not f.view.takings.tricks[f.seat],
}
JUDGEMENTS = (
    "likel|probabl|often|may never|On average|as good as|about as well|better choice|So play|"
    "too much|will do|Stop forcing|more chance|could take the lead|could lose|can "
    "stop|"
    "may win a trick|stops it if|shoots? the moon|for certain|end the game"
)


def claims_in(line):
    """The phrases of CLAIMS that are in a sentence."""
    words = {"best": "A", "other": "B", "suit": "S", "other_suit": "T"}
    text = re.sub(r"{(\w+)}", lambda blank: words.get(blank[1], "X"), line.english)
    return [phrase for phrase in CLAIMS if re.search(phrase, text)]


def fault_in(line, position):
    """What is wrong with a sentence, if anything is."""
    facts, phrases = Facts(position, line), claims_in(line)
    if not phrases and not re.search(JUDGEMENTS, line.english):
        return "it has no claim that can be checked"
    return next((f"false: {phrase}" for phrase in phrases if not CLAIMS[phrase](facts)), None)
