"""Answers the bot protocol's `explain` with the game's own coach."""

from hearts.ai import Player
from hearts.cli.protocol import read_play
from hearts.coach.advice import advise_play
from hearts.coach.assessment import assess
from hearts.engine.cards import Card
from hearts.engine.legality import refusal
from hearts.errors import ParseError
from hearts.fields import Fields
from hearts.players import opponent
from hearts.text.names import USUAL_NAMES


def explain(player: Player, question: Fields) -> dict[str, object]:
    """The coach's card, the reason for it, and a forecast for every legal card."""
    if player is not opponent("expert"):
        raise ParseError("only the expert bot can explain")
    view = read_play(question)
    has_chosen = question.values.get("chosen") is not None
    chosen = Card.parse(question.get("chosen", str)) if has_chosen else None
    if chosen and (reason := refusal(view, chosen)):
        raise ParseError(f"chosen cannot be {chosen}: {reason.value}")
    # The seat that asks is "you", and the others are named as they are round the player.
    names = tuple(USUAL_NAMES[(seat - view.seat) % view.shape.size] for seat in view.shape.seats)
    advice = advise_play(view, names, chosen)
    unused = {"sides", *(name for name in ("jack", "no_tricks") if not getattr(view.rules, name))}
    forecasts = {}
    for card, forecast in advice.forecasts.items():
        used = {name: round(x, 3) for name, x in forecast._asdict().items() if name not in unused}
        forecasts[str(card)] = {"cost": assess(view).cost(card), **used}
    return {"card": str(advice.card), "reason": str(advice.reason), "forecast": forecasts}
