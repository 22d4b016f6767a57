"""The installed app's icon: the heart pip on felt."""

from hearts.engine.cards import HEARTS
from web.art.glyphs import SUITS

# The heart is about half as wide as the icon, so that no launcher's crop cuts into it.
APP_ICON = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<radialGradient id="felt" cy=".4" r=".674">
  <stop stop-color="#20744e"/><stop offset=".35" stop-color="#1d6d49"/>
  <stop offset=".7" stop-color="#16573a"/><stop offset="1" stop-color="#0b3826"/>
</radialGradient>
<rect width="100" height="100" fill="url(#felt)"/>
<path d="{SUITS[HEARTS]}" fill="#f4c854" transform="translate(50 52) scale(2.6)"/>
</svg>"""

# A tab's, while a table of friends waits for its player: bright enough to notice at 16 pixels.
TURN_ICON = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<circle cx="50" cy="50" r="50" fill="#f4c854"/>
<path d="{SUITS[HEARTS]}" fill="#b3121f" transform="translate(50 53) scale(3.1)"/>
</svg>"""
