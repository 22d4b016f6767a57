"""The bot protocol's questions: writing them from a view, and reading them back into one."""

from dataclasses import replace

from hearts.cli.consistency import check_pass, check_play
from hearts.engine.cards import Card, Cards, format_cards
from hearts.engine.legality import legal_plays
from hearts.engine.rules import Rules
from hearts.engine.shape import BySeat, Direction
from hearts.engine.tricks import Play
from hearts.engine.view import SeatView
from hearts.errors import ParseError, excerpt
from hearts.fields import Fields, bounded, expect

MAX_LINE = 65_536
MAX_NUMBER = 100_000  # for a total or a round


def pass_question(view: SeatView) -> dict[str, object]:
    return {
        "ask": "pass",
        "seat": view.seat,
        "hand": codes(view.hand),
        "direction": view.direction.value,
        "scores": view.scores,
        "round": view.number,
    } | ({"rules": view.rules.words} if view.rules.words else {})


def play_question(view: SeatView) -> dict[str, object]:
    """The JSON object that asks a bot for a card, with the legal ones listed."""
    return pass_question(view) | {
        "ask": "play",
        "passed": codes(view.passed),
        "received": codes(view.received),
        "plays": [[seat, str(card)] for seat, card in view.plays],
        "legal": codes(legal_plays(view)),
    }


def read_pass(question: Fields) -> SeatView:
    """The view in a pass question. A malformed or impossible one raises ParseError."""
    view = _shared_part(question)
    check_pass(view)
    return view


def read_play(question: Fields) -> SeatView:
    """The view in a play question. A malformed or impossible one raises ParseError."""
    view = _shared_part(question)
    view = replace(
        view,
        passed=read_cards(question, "passed", []),
        received=read_cards(question, "received", []),
        plays=tuple(_play(entry, view.shape.size) for entry in question.get("plays", list)),
    )
    check_play(view)
    legal = legal_plays(view)
    if read_cards(question, "legal", codes(legal)) != legal:
        raise ParseError(f"legal does not match the rules, which allow {format_cards(legal)}")
    return view


def codes(cards: Cards) -> list[str]:
    """The cards as a list of codes such as `QS`."""
    return [str(card) for card in cards]


def read_cards(fields: Fields, key: str, default: list[str] | None = None) -> Cards:
    """The cards listed at `key`, sorted. A card listed twice raises ParseError."""
    cards = tuple(sorted(map(Card.parse, fields.items(key, str, default))))
    if len(set(cards)) < len(cards):
        raise ParseError(f"{key} has the same card twice")
    return cards


def _shared_part(question: Fields) -> SeatView:
    rules = Rules.parse(",".join(question.items("rules", str, [])))
    number = question.number("round", MAX_NUMBER, 1, least=1)
    return SeatView(
        seat=question.number("seat", rules.shape.size - 1),
        hand=read_cards(question, "hand"),
        direction=Direction.parse(question.get("direction", str)),
        scores=_scores(question, rules, number),
        rules=rules,
        number=number,
    )


def _play(entry: object, seats: int) -> Play:
    pair = expect(entry, list, "each of plays")
    if len(pair) != 2:
        raise ParseError(f"each of plays must be [seat, card], not {excerpt(pair)}")
    return Play(bounded(pair[0], "a seat", seats - 1), Card.parse(expect(pair[1], str, "a card")))


def _scores(question: Fields, rules: Rules, number: int) -> BySeat:
    scores = question.items("scores", int, list(rules.shape.zeros))
    least = -MAX_NUMBER if rules.can_subtract else 0
    totals = tuple(bounded(score, "each of scores", MAX_NUMBER, least) for score in scores)
    rules.shape.check_totals(totals)
    if rules.winners(totals, number - 1):
        raise ParseError(f"the game is over before round {number}, with scores {[*totals]}")
    return totals
