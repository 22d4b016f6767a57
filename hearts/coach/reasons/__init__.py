"""Why one card, or one pass, is better than another. Only a seat's view goes in.

Each module yields facts at the table, most telling first, with blanks for the two cards. A fact may
speak of either card or both. `Contrast.explain` drops any that would hold with the cards swapped,
and joins the first for each. `hearts.coach.advice` is the way in.
"""
