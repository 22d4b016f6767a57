"""Compares the shuffle with a perfectly fair one: python -m benchmarks.shuffle"""

from argparse import ArgumentParser
from collections import Counter
from math import comb
from statistics import NormalDist

from hearts.engine.cards import DECK, QUEEN_OF_SPADES, SPADES, Card
from hearts.engine.round import deal_hands
from hearts.engine.shape import FOUR_SEATS

ROUNDS_PER_GAME = 10
LONG_SUIT = 8


def report(name: str, chi_squared: float, freedom: int) -> None:
    """Print a chi-squared statistic and its p-value."""
    # The Wilson-Hilferty approximation of the chi-squared distribution.
    spread = 2 / (9 * freedom)
    p = 1 - NormalDist(1 - spread, spread**0.5).cdf((chi_squared / freedom) ** (1 / 3))
    print(f"{name}: chi-squared {chi_squared:.1f} on {freedom} degrees of freedom, p = {p:.2f}")


def main() -> None:
    """Deal many rounds, and print how closely the hands match a fair shuffle's."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    games = parser.parse_args().games
    deals = games * ROUNDS_PER_GAME
    holders, lengths, repeats = Counter[tuple[Card, int]](), Counter[int](), 0
    for game in range(games):
        rounds = [
            deal_hands(str(game), number + 1, FOUR_SEATS) for number in range(ROUNDS_PER_GAME)
        ]
        for hands in rounds:
            holders.update((card, seat) for seat, hand in enumerate(hands) for card in hand)
            lengths[min(LONG_SUIT, sum(card.suit is SPADES for card in hands[0]))] += 1
        queens = [[QUEEN_OF_SPADES in hand for hand in hands] for hands in rounds]
        repeats += sum(queens[at] == queens[at - 1] for at in range(1, ROUNDS_PER_GAME))

    print(f"{deals:,} deals")
    misfit = sum((holders[card, seat] - deals / 4) ** 2 for card in DECK for seat in range(4))
    # Hands are always 13 cards, which ties the counts together: hence 51/52, and 51 × 3.
    report("Who gets each card", misfit / (deals / 4) * 51 / 52, 51 * 3)
    fair = [deals * comb(13, n) * comb(39, 13 - n) / comb(52, 13) for n in range(LONG_SUIT)]
    fair.append(deals - sum(fair))
    report(
        "The player's spades", sum((lengths[n] - e) ** 2 / e for n, e in enumerate(fair)), LONG_SUIT
    )
    queen = holders[QUEEN_OF_SPADES, 0] / deals
    print(f"The player is dealt the queen in {queen:.2%} of deals; fair is 25%")
    print(f"She goes to the same seat again in {repeats / (deals - games):.2%}; fair is 25%")


if __name__ == "__main__":
    main()
