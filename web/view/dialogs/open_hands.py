"""The review's table: each hand with a row for each suit, and the trick in the middle."""

from hearts.app.features.review.dialog import ReviewDialog
from hearts.app.table.preferences import SuitOrder, arranged
from hearts.coach.review import OVERVIEW, PASS
from hearts.engine.cards import Card, Cards
from hearts.engine.tricks import Plays, takings, winning_play
from hearts.match.view import PLAYER
from hearts.text.message import Names, _, with_commas
from hearts.text.names import card_name, rank_sign
from web.markup import Html, classes, tag
from web.view.dialogs.cards import LED, card_buttons, picture
from web.view.dialogs.parts import image, points
from web.view.tiles import suit_sign, suits_in


def open_table(dialog: ReviewDialog, trick: Plays, names: Names, order: SuitOrder) -> Html:
    """Each hand is as it was when its seat chose, so it still has the card that was played."""
    position, step = dialog.review.shown, dialog.review.step
    shape = position.shape
    taken = position.rules.without_moon(takings(position.plays[: shape.size * max(step, 0)], shape))
    later, seats = position.plays[shape.size * max(step - 1, 0) :], []
    for seat in shape.seats:
        hand = arranged((card for by, card in later if by == seat), order)
        chosen = tuple(card for by, card in trick if by == seat)
        if step == PASS:
            hand, chosen = arranged(position.dealt[seat], order), position.passes[seat]
        led = trick and trick[0].seat == seat and tag("small", LED)
        total = tag("span", trick and points(taken[seat]))
        caption = tag("p", tag("b", tag("bdi", names[seat])), " ", led, " ", total)
        cards = _own_hand(dialog, hand, chosen) if seat == PLAYER else _rows(hand, chosen, order)
        look = f"div.open-hand.at-{seat}"
        seats.append(tag(look, caption, cards, role="group", aria_label=names[seat]))
    return tag(classes("div.open-table", at_rest=step == OVERVIEW), seats, trick and _trick(trick))


def _own_hand(dialog: ReviewDialog, hand: Cards, chosen: Cards) -> Html:
    choice = dialog.review.choice
    if choice is None:
        return card_buttons(ReviewDialog.ask, hand, (), chosen, (), {})
    legal = hand if choice.step == PASS else tuple(choice.costs)
    best = choice.best if choice.is_open else ()
    return card_buttons(ReviewDialog.ask, hand, legal, dialog.in_question, best, choice.costs)


def _rows(hand: Cards, chosen: Cards, order: SuitOrder) -> Html:
    def rank(card: Card) -> Html:
        label = with_commas([card_name(card), _("chosen") if card in chosen else ""])
        return image(classes("i", chosen=card in chosen), label, rank_sign(card))

    rows = []
    for suit in suits_in(order):
        ranks = tag("span", (rank(card) for card in hand if card.suit is suit))
        rows.append(tag(f"span.suit-{suit.value}", suit_sign(suit), ranks))
    return tag("div.suit-rows", rows)


def _trick(trick: Plays) -> Html:
    cards = []
    for play in trick:
        place = classes(f"div.at-{play.seat}", led=play == trick[0])
        cards.append(tag(place, picture(play.card, play == winning_play(trick))))
    return tag("div.open-trick", cards)
