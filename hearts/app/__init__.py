"""The table without a browser. It reaches the outside only through the protocols in `ports`."""
