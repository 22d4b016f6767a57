"""A game in play: who sits where, the referee, and each device's connection to it."""
