"""What people should know of the way that their messages go."""

import re

from hearts.app.features.friends.network import Network
from hearts.text.message import Text, _, listed, sentences

# Names and numbers that lead somewhere only within one home: RFCs 1918, 3927, 4193, 6762 and 8375.
AT_HOME = re.compile(
    r"[^.:]+|.+\.(local|localhost|lan|internal|home\.arpa)|\[(::1|f[cde].*)\]"
    r"|(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+"
)


def reach_of(network: Network, link: str = "") -> Text:
    """Whether a link works only at home, and which relays are not the site's own."""
    host = re.sub(r":\d+$", "", link.partition("://")[2].partition("/")[0])
    outside = [name for name, is_own in network.relay_hosts.items() if not is_own]
    own = [host] if len(outside) < len(network.relay_hosts) else []
    is_home_only = AT_HOME.fullmatch(host) or all(map(AT_HOME.fullmatch, outside + own))
    relayed = _("Messages go through {relays}, sealed so that only this table can read them.")
    return sentences(
        [
            _("This link works only on this network.") if link and is_home_only else "",
            relayed.format(relays=listed(outside)) if outside else "",
        ]
    )
