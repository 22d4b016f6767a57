"""Play with friends: at this device, at others over a relay, or both.

Only `feature.py` is downloaded with the game. The rest comes when it is wanted.
"""
