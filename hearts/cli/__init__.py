"""The command line. None of it ships to the page."""
