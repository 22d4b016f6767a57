"""Why one card, or one pass, is better than another. Only a seat's view goes in.

The forecasts say which cause separates the two. A reason is the fact at the table behind that
cause, and it never holds for the other card too. `advice` is the way in. The other modules yield
sentences, most telling first, and leave the two cards' blanks for `Contrast.say` to fill.
"""
