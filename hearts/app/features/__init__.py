"""One folder for each. Its `feature.py` has the intents that lead into it.

Those are all made at the start, so each imports the rest of its folder only when it is wanted.
"""
