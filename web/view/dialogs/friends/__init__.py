"""The dialogs of play with friends. This folder is downloaded late."""

from web.view.dialogs.friends import people, standings, ways_in

__all__ = ["people", "standings", "ways_in"]
