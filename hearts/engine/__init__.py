"""The rules of Hearts, as values: cards, tricks, rounds, games and their records."""
