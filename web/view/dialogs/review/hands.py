"""The review's table: each hand with a row for each suit, and the trick in the middle."""

from hearts.app.features.review.dialog import ReviewDialog
from hearts.app.table.preferences import SuitOrder, arranged
from hearts.coach.review import OVERVIEW, PASS, Review
from hearts.engine.cards import SUIT_LETTERS, SUITS, Card, Cards
from hearts.engine.shape import FOUR_SEATS
from hearts.engine.tricks import Plays, takings, winning_play
from hearts.match.view import PLAYER
from hearts.text.message import Names, _, ngettext, with_commas
from hearts.text.names import card_name, rank_sign
from web.markup import Child, Html, tag
from web.view.dialogs.asking import card_buttons
from web.view.dialogs.parts import LED, picture
from web.view.tiles import suit_sign


def trick_on_show(review: Review) -> Plays:
    """The four cards in the middle, or none before the first trick."""
    return review.shown.tricks[review.step - 1] if review.step > PASS else ()


def open_table(dialog: ReviewDialog, names: Names, order: SuitOrder) -> Html:
    """Each hand is as it was when its seat chose, so it still has the card that was played."""
    review = dialog.review
    position, trick = review.shown, trick_on_show(review)
    points = position.rules.without_moon(
        takings(position.plays[: 4 * max(review.step, 0)], review.round.shape)
    )
    seats = []
    for seat in FOUR_SEATS.seats:
        later = (card for by, card in position.plays[4 * max(review.step - 1, 0) :] if by == seat)
        hand = arranged(position.dealt[seat] if review.step == PASS else later, order)
        chosen = tuple(card for by, card in trick if by == seat)
        chosen = position.passes[seat] if review.step == PASS else chosen
        taken = ngettext("{count} point", "{count} points", points[seat]) if trick else ""
        led = tag("small", LED) if trick and trick[0].seat == seat else None
        caption = tag("p", tag("b", tag("bdi", names[seat])), " ", led, " ", tag("span", taken))
        cards = _own_hand(dialog, hand, chosen) if seat == PLAYER else _rows(hand, chosen, order)
        seats.append(
            tag(f"div.open-hand.at-{seat}", caption, cards, role="group", aria_label=names[seat])
        )
    return tag("div.open-table" + ".at-rest" * (review.step == OVERVIEW), seats, _trick(trick))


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
        return tag(
            "i.chosen" if card in chosen else "i", rank_sign(card), role="img", aria_label=label
        )

    suits = (SUITS[SUIT_LETTERS.index(letter)] for letter in order.value)
    rows = (
        tag(
            f"span.suit-{suit.value}",
            suit_sign(suit),
            tag("span", (rank(card) for card in hand if card.suit is suit)),
        )
        for suit in suits
    )
    return tag("div.suit-rows", rows)


def _trick(trick: Plays) -> Child:
    if not trick:
        return None
    best = winning_play(trick)
    cards = (
        tag(
            f"div.at-{play.seat}" + ".led" * (play == trick[0]),
            picture(play.card, *["winning"] * (play == best)),
        )
        for play in trick
    )
    return tag("div.open-trick", cards)
