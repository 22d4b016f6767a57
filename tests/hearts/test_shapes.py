"""The other tables, held to a naive referee that shares no code with the engine."""

from random import Random
from typing import NamedTuple

import pytest

from hearts import (
    Card,
    Game,
    IllegalMoveError,
    ParseError,
    Round,
    Rules,
    SeatView,
    dump_game,
    legal_plays,
    load_game,
    opponent,
    play_game,
    play_round,
)
from hearts.engine.chance import Chance
from hearts.engine.packing import pack_game, pack_open_rounds, unpack_game, unpack_open_rounds
from hearts.engine.round import deal_round

RANKS = "23456789TJQKA"


class Table(NamedTuple):
    size: int
    removed: str
    opens: str
    steps: tuple[int, ...]  # by round, how many seats to the left the pass goes
    sides: tuple[int, ...]  # by seat


TABLES = {
    "players-3": Table(3, "2D", "2C", (1, 2, 0), (0, 1, 2)),
    "players-5": Table(5, "2C 2D", "3C", (1, 4, 0), (0, 1, 2, 3, 4)),
    "players-6": Table(6, "2C 3C 2D 3D", "4C", (1, 5, 3, 0), (0, 1, 2, 3, 4, 5)),
    "partners": Table(4, "", "2C", (1, 3, 2, 0), (0, 1, 0, 1)),
}
CHOICES = [
    *([word, ""] for word in ("jack", "no-tricks", "queen-breaks", "spare-queen", "play-off")),
    *([word, "", ""] for word in ("lead-hearts", "first-trick-points")),
    ["", "moon-subtracts", "moon-safe"],
    ["", "", "pass-left", "no-hold", "no-pass"],
    ["to-40", "rounds-5"],
]
at_each_table = pytest.mark.parametrize("word", TABLES)


def worth(card):
    return 13 if card == "QS" else int(card[1] == "H")


def height(card):
    return RANKS.index(card[0]), card


class Referee:
    """Cards are their codes."""

    def __init__(self, words):
        self.words, self.table = words, TABLES[words[0]]
        self.totals, self.number = [0] * self.table.size, 0

    def deal(self, text):
        self.number += 1
        deck = [r + s for s in "CDHS" for r in RANKS if r + s not in self.table.removed.split()]
        deck, each = (
            Chance(f"deal:{self.number}:{text}").shuffled(deck),
            len(deck) // self.table.size,
        )
        self.hands = [{*deck[at : at + each]} for at in range(0, len(deck), each)]
        self.piles, self.played, self.trick = [[] for _ in self.hands], [], []

    @property
    def step(self):
        steps = [each for each in self.table.steps if each or "no-hold" not in self.words]
        steps = [1] if "pass-left" in self.words else [0] if "no-pass" in self.words else steps
        return steps[(self.number - 1) % len(steps)]

    def exchange(self, passes):
        for seat, cards in enumerate(passes):
            self.hands[seat] -= cards
            self.hands[(seat + self.step) % self.table.size] |= cards
        self.turn = next(at for at, hand in enumerate(self.hands) if self.table.opens in hand)

    def allowed(self):
        hand, words = self.hands[self.turn], self.words
        if not self.played:
            return {self.table.opens}
        if self.trick:
            is_clean = self.trick == self.played and "first-trick-points" not in words
            follows = {card for card in hand if card[1] == self.trick[0][1]}
            return follows or {card for card in hand if not (is_clean and worth(card))} or hand
        is_open = any(c[1] == "H" or (c == "QS" and "queen-breaks" in words) for c in self.played)
        if is_open or "lead-hearts" in words or ("spare-queen" in words and all(map(worth, hand))):
            return hand
        return {card for card in hand if card[1] != "H"} or hand

    def play(self, card):
        self.hands[self.turn].remove(card)
        self.played.append(card)
        self.trick.append(card)
        self.turn = (self.turn + 1) % self.table.size
        if len(self.trick) == self.table.size:
            heights = [RANKS.index(r) if s == self.trick[0][1] else -1 for r, s in self.trick]
            self.turn = (self.turn + heights.index(max(heights))) % self.table.size
            self.piles[self.turn] += self.trick
            self.trick = []

    def score(self):
        """Says whether there was a moon."""
        sides, words = self.table.sides, self.words
        taken = [
            [card for seat, pile in enumerate(self.piles) if sides[seat] == side for card in pile]
            for side in sides
        ]
        points = [sum(map(worth, cards)) for cards in taken]
        for seat, cards in enumerate(taken):
            self.totals[seat] += 26 - points[seat] if 26 in points else points[seat]
            self.totals[seat] -= 10 if "jack" in words and "JD" in cards else 0
            self.totals[seat] -= 5 if "no-tricks" in words and not cards and 26 not in points else 0
        if 26 in points:
            loses = self.winners() and points.index(26) not in self.winners()
            if "moon-subtracts" in words or ("moon-safe" in words and loses):
                self.totals = [total - 26 for total in self.totals]
        return 26 in points

    def winners(self):
        is_end = self.number >= 5 if "rounds-5" in self.words else max(self.totals) >= 40
        lowest = [seat for seat, total in enumerate(self.totals) if total == min(self.totals)]
        is_tie = len({self.table.sides[seat] for seat in lowest}) > 1
        return lowest if is_end and not (is_tie and "play-off" in self.words) else []


def played_by_both(game, referee, chance):
    """Seat 0 mostly plays to win tricks and the others to lose them, so that moons come up."""
    referee.deal(game.deal)
    assert [{*map(str, hand)} for hand in game.round.hands] == referee.hands
    hands = [sorted(hand, key=height) for hand in referee.hands if referee.step]
    passes = [{*hand[-3:]} if seat else {*hand[:3]} for seat, hand in enumerate(hands)]
    for cards in passes:
        game = game.pass_cards(map(Card.parse, cards))
    referee.exchange(passes)
    while any(referee.hands):
        seat, allowed = referee.turn, referee.allowed()
        assert (game.round.turn, {*map(str, legal_plays(game.round.view(seat)))}) == (seat, allowed)
        for card in sorted(referee.hands[seat] - allowed)[:1]:
            with pytest.raises(IllegalMoveError):
                game.play(Card.parse(card))
        cards = sorted(allowed, key=height)
        is_discard = bool(referee.trick) and cards[0][1] != referee.trick[0][1]
        card = (
            cards[0 if bool(seat) != is_discard else -1]
            if chance.random() < 0.9
            else chance.choice(cards)
        )
        game = game.play(Card.parse(card))
        referee.play(card)
    return game


@at_each_table
def test_random_games_under_any_house_rules_go_as_the_referee_says(word):
    chance, moons = Random(0), 0
    for number in range(80):
        words = [word, *filter(None, map(chance.choice, CHOICES))]
        words = [each for each in words if (word, each) != ("partners", "no-tricks")]
        game, referee = Game.start(str(number), rules=",".join(words)), Referee(words)
        while True:
            game = played_by_both(game, referee, chance)
            moons += referee.score()
            assert ([*game.totals], [*game.winners]) == (referee.totals, referee.winners())
            if game.is_over:
                break
            game = game.next_round()
    assert moons > 2


@pytest.mark.parametrize(
    "words",
    ["partners,no-tricks", "players-5,partners", "players-3,players-6", "players-4,players-5"],
)
def test_a_conflict_names_both_words(words):
    with pytest.raises(ParseError, match="conflict") as raised:
        Rules.parse(words)
    assert all(repr(word) in str(raised.value) for word in words.split(","))


def test_four_players_are_the_standard_table_and_seven_are_refused():
    assert (Rules.parse(" Players - 4 "), str(Rules.parse("players-4,partners"))) == (
        Rules(),
        "partners",
    )
    with pytest.raises(ParseError, match="from 3 to 6"):
        Rules.parse("players-7")


def test_a_round_must_fit_its_table():
    five, pairs = Rules(players=5), Rules(partners=True)
    hands = deal_round("fit", 1, rules=five).hands
    with pytest.raises(ParseError, match="use left, right, none"):
        Round.start(hands, "across", rules=five)
    with pytest.raises(ParseError, match="must be 5 totals"):
        Round.start(hands, "left", (0, 0, 0, 0), five)
    with pytest.raises(ParseError, match="partners have one total"):
        deal_round("fit", 1, (1, 2, 3, 2), pairs)
    assert SeatView(0, hands[0], rules=five).scores == (0,) * 5


@at_each_table
@pytest.mark.parametrize("words", ["to-50", "jack,moon-safe,no-hold,to-40,play-off"])
def test_the_levels_play_a_game_that_can_be_saved_and_packed(word, words):
    levels = [*map(opponent, ["hard", "expert", "normal", "easy"] * 2)]
    start = Game.start("shapes", rules=f"{word},{words}")
    game = play_game(start, levels)
    assert load_game(dump_game(game)) == game
    assert unpack_game(start, pack_game(game)) == game
    assert unpack_open_rounds(pack_open_rounds(game.rounds), game.rules) == game.rounds


@at_each_table
def test_hard_plays_a_last_round_at_every_seat(word):
    totals = tuple(99 - 7 * side for side in TABLES[word].sides)
    for number in range(1, 5):
        position = deal_round("last", number, totals, Rules.parse(f"{word},jack"))
        assert sum(play_round(position, [opponent("hard")] * len(totals)).points) == 26
