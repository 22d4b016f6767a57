"""Answers the bot protocol's `explain` with the game's own coach."""

from hearts.cli.protocol import read_play
from hearts.coach.assessment import assess
from hearts.coach.reasons.advice import advise_play
from hearts.engine.cards import Card
from hearts.engine.legality import refusal
from hearts.engine.shape import FOUR_SEATS
from hearts.errors import ParseError
from hearts.fields import Fields
from hearts.text.message import sentences
from hearts.text.names import USUAL_NAMES


def explain(question: Fields) -> dict[str, object]:
    """The coach's card, the reason for it, and a forecast for every legal card."""
    view = read_play(question)
    has_chosen = question.values.get("chosen") is not None
    chosen = Card.parse(question.get("chosen", str)) if has_chosen else None
    if chosen and (reason := refusal(view, chosen)):
        raise ParseError(f"chosen cannot be {chosen}: {reason.value}")
    # The seat that asks is "you", and the others are named as they are round the player.
    names = tuple(USUAL_NAMES[(seat - view.seat) % 4] for seat in FOUR_SEATS.seats)
    advice = advise_play(view, names, chosen)
    unused = {name for name in ("jack", "no_tricks") if not getattr(view.rules, name)}
    forecasts = {
        str(card): {"cost": assess(view).cost(card)}
        | {
            name: round(value, 3)
            for name, value in forecast._asdict().items()
            if name not in unused
        }
        for card, forecast in advice.forecasts.items()
    }
    said = str(sentences([advice.news, advice.reason]))
    return {"card": str(advice.card), "reason": said, "forecast": forecasts}
