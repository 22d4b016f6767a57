"""A game as text. Loading replays it through the rules, so no impossible position can load."""

from contextlib import suppress

from hearts.engine.cards import format_cards, parse_cards
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.rules import STANDARD, Rules
from hearts.errors import HeartsError, ParseError
from hearts.fields import Fields, to_json

VERSION = 2
# Room for about 900 rounds. The longest games, to 250 with every bonus, take about 100.
MAX_LENGTH = 200_000


def dump_game(game: Game) -> str:
    """The game as one line of JSON. One with hand-set cards or totals raises HeartsError."""
    text = to_json(game_to_fields(game))
    with suppress(ParseError):
        if load_game(text) == game:
            return text
    raise HeartsError("the game has a round that does not follow from its deal text and its moves")


def load_game(text: str) -> Game:
    """The game that `dump_game` wrote. Anything else raises ParseError."""
    return game_from_fields(Fields.parse(text, "the game record", MAX_LENGTH))


def game_to_fields(game: Game) -> dict[str, object]:
    """The game as a JSON object: its deal text, its level, and each round's moves."""
    rounds = [
        {
            "passes": [format_cards(cards) for cards in position.passes],
            "plays": format_cards(play.card for play in position.plays),
        }
        for position in game.rounds
    ]
    terms = {"deal": game.deal, "level": str(game.level), "rules": str(game.rules)}
    return {"version": VERSION, **terms, "rounds": rounds}


def game_from_fields(fields: Fields) -> Game:
    """Replay what `game_to_fields` wrote. A bad field or an illegal move raises ParseError."""
    fields.check_version(VERSION)
    rules = Rules.parse(fields.get("rules", str)) if fields.get("version", int) > 1 else STANDARD
    game = Game.start(fields.get("deal", str), Level.parse(fields.get("level", str)), rules)
    rounds = fields.get("rounds", list)
    if not rounds:
        raise ParseError("the game record has no rounds")
    for number, entry in enumerate(rounds, 1):
        try:
            game = _replayed(game if number == 1 else game.next_round(), Fields(entry, "a round"))
        except HeartsError as error:
            raise ParseError(f"round {number}: {error}") from error
    return game


def _replayed(game: Game, moves: Fields) -> Game:
    position = game.round
    for codes in moves.items("passes", str):
        position = position.pass_cards(parse_cards(codes))
    for card in parse_cards(moves.get("plays", str)):
        position = position.play(card)
    return game.with_round(position)
