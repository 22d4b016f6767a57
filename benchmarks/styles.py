"""Speaks the bot protocol in one of the styles: python -m benchmarks.styles NAME"""

import argparse
import sys

from hearts.cli.bot import run_bot
from tools.styles import STYLES


def main() -> None:
    """Answer the bot protocol on standard input, in the chosen style."""
    parser = argparse.ArgumentParser(description="Speaks the bot protocol in one of the styles.")
    parser.add_argument("style", choices=STYLES)
    run_bot(STYLES[parser.parse_args().style], sys.stdin.buffer, sys.stdout)


if __name__ == "__main__":
    main()
